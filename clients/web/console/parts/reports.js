import { h } from "../../lib/dom.js";
import { moment } from "../../lib/format.js";
import { button } from "../../parts/controls.js";
import { nameOf } from "../../parts/people.js";
import { act } from "../actions.js";
import { entry, playerLink, status } from "./entries.js";

/** @import { Report } from "../../../js/types.js" */

/** @param {Report} report */
export function reportRow(report) {
  const { id, player, group_id, about, name, comment, reporter, at, open } = report;
  const subject = player ? playerLink(player) : h("a", { href: `#/groups/${group_id}` }, nameOf(report));
  return entry(
    id,
    [
      h("p.name", subject, " ", status(player ? (about === "name" ? "Name" : "Conduct") : "Group name")),
      player && player.name !== name && h("small", "Then called ", nameOf(report)),
      comment && h("blockquote", { dir: "auto" }, comment),
      h("small", "From ", playerLink(reporter), ` · ${moment(at)}`),
    ],
    open
      ? button("Resolve", () => resolve(report), { label: `Resolve the report of ${name}` })
      : status("Resolved", "good"),
  );
}

/** @param {Report} report */
const resolve = (report) =>
  act({
    title: "Resolve this report?",
    effect: [
      "It leaves the queue, with all others that say the same of ",
      h("b", nameOf(report)),
      ". Nothing else changes, and nobody is told.",
    ],
    yes: "Resolve",
    run: ({ admin }, why) => admin.reports.resolve(report.id, why),
    done: "Resolved.",
  });
