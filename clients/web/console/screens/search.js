import { h } from "../../lib/dom.js";
import { moment } from "../../lib/format.js";
import { choiceInAddress, go } from "../../lib/navigation.js";
import { empty, field, heading, paged } from "../../parts/controls.js";
import { playerRow, standingOf } from "../parts/entries.js";

/** @import { PlayerSummary } from "../../../js/types.js" */

/** The end of a link to a replay or a group, as players send them. */
const LINK = /\/(?:rounds|groups)\/[\w-]+$/;

/** @type {ScreenFactory} */
export function search(context) {
  const query = choiceInAddress(context, "q", null);
  const find = () =>
    query.value ? paged(context, context.client.admin.players.search(query.value), { pageSize: 25 }) : null;
  let found = find();

  const onsubmit = (/** @type {{ target: HTMLFormElement }} */ { target }) => {
    const typed = String(new FormData(target).get("q")).trim();
    const linked = /^https?:/.test(typed) && typed.match(LINK);
    if (linked) return go(linked[0]);
    query.choose(typed);
    found = find();
  };

  return () => [
    heading("Support", "Players"),
    h(
      "section.card",
      { "aria-label": "Search" },
      h(
        "form.inline",
        { role: "search", onsubmit },
        field("q", {
          label: "Find a player",
          type: "search",
          value: query.value,
          maxlength: 255,
          spellcheck: "false",
        }),
        h("button.button.primary", "Search"),
      ),
      found
        ? found.view(resultRow, "Nobody matches. Only a name can be given in part.")
        : empty(
            "Give part of a name, or a whole username, external id, friend code or id. A link to a replay or a group opens it.",
          ),
    ),
  ];
}

/** @param {PlayerSummary} player */
function resultRow(player) {
  const { username, external_id, created_at } = player;
  return playerRow(
    player,
    [h("bdi", username ?? external_id ?? "Guest"), ` · joined ${moment(created_at)}`],
    standingOf(player),
  );
}
