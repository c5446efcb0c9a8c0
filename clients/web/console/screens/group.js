import { hasCode } from "../../../js/index.js";
import { h } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { button, card, field, heading, linkButton, loaded, longList, notice } from "../../parts/controls.js";
import { nameOf } from "../../parts/people.js";
import { act, keepFresh, textOf } from "../actions.js";
import { facts, playerLink, playerRow } from "../parts/entries.js";

/** @import { GroupDetails } from "../../../js/types.js" */

/** @type {ScreenFactory} */
export function group(context, id) {
  const details = context.load(({ admin }) => admin.groups.get(id));
  keepFresh(context, details.reload);
  const members = longList(
    (/** @type {Player} */ member) => playerRow(member),
    () => false,
  );
  return () =>
    hasCode(details.error, "not_found")
      ? notice(
          "No such group",
          "It has been closed, or everyone has left, or the link is incomplete.",
          linkButton("Back to the queue", "/"),
        )
      : loaded(details, (group) => [
          heading(
            `Group · ${plural(group.members.length, "member")}`,
            nameOf(group),
            button("Rename", () => rename(group)),
            button("Close group", () => close(group), { look: "danger" }),
          ),
          h(
            "div.columns",
            card(
              "About",
              facts([
                ["Id", h("code", group.id)],
                ["Owner", playerLink(group.owner)],
              ]),
            ),
            card("Members", members(group.members)),
          ),
        ]);
}

/** @param {GroupDetails} group */
const rename = (group) =>
  act({
    title: "Rename this group?",
    effect: [
      "This resolves any reports of the name ",
      h("b", nameOf(group)),
      ". Its owner can change the new one.",
    ],
    fields: () => field("name", { label: "New name", required: true }),
    yes: "Rename",
    run: ({ admin }, why, values) => admin.groups.rename(group.id, textOf(values, "name"), why),
    done: "Renamed.",
  });

/** @param {GroupDetails} group */
const close = (group) =>
  act({
    title: "Close this group?",
    effect: [
      "Every member leaves ",
      h("b", nameOf(group)),
      ", which ends it and its seasons. They keep their own results. ",
      h("b", "This cannot be undone."),
    ],
    yes: "Close for good",
    isGrave: true,
    run: ({ admin }, why) => admin.groups.close(group.id, why),
    done: "Group closed.",
  });
