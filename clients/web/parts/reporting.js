// Telling support staff of a name or a player.

import { client } from "../api/server.js";
import { isMe } from "../api/session.js";
import { h } from "../lib/dom.js";
import { choice, field, select } from "./controls.js";
import { askForm } from "./dialogs.js";
import { icon } from "./icons.js";
import { notify } from "./notices.js";
import { nameOf } from "./people.js";

/** @param {Player} player */
export const canReport = (player) => player.kind === "human" && !isMe(player);

/** Asks on what grounds. True if the report was sent. @param {Player} player */
export function reportPlayer(player) {
  const grounds = h(
    "fieldset",
    h("legend", "What should staff know about ", h("b", nameOf(player)), "?"),
    choice(
      "Their name",
      { type: "radio", name: "about", value: "name", required: true },
      "It is offensive, or poses as someone else.",
    ),
    choice(
      "What they do",
      { type: "radio", name: "about", value: "player" },
      "Such as cheating or pestering.",
    ),
  );
  return report("Report a player", grounds, (comment, values) =>
    client.reports[values.get("about") === "name" ? "name" : "player"](player.id, { comment }),
  );
}

/** True if the report was sent. @param {{ id: string, name: string }} group */
export function reportGroup(group) {
  const question = h("p", "Ask support staff to look at the name ", h("b", nameOf(group)), ".");
  return report("Report this group’s name", question, (comment) =>
    client.reports.groupName(group.id, { comment }),
  );
}

/** For the end of a row. Where there is nobody to report it leaves a gap, so that the rows line up. @param {Player} player */
export function reportButton(player) {
  if (!canReport(player)) return h("span.report");
  const props = { type: "button", "aria-label": `Report ${player.name}`, title: "Report" };
  return h("button.report", { ...props, onclick: () => reportPlayer(player) }, icon("report"));
}

/** For a crowd, whose cards have no room for a button each. @param {Player[]} players */
export async function reportOneOf(players) {
  const others = players.filter(canReport).sort((a, b) => a.name.localeCompare(b.name));
  let chosen = others[0];
  const list = () =>
    select(
      "Racer",
      others.map(({ id, name }) => [id, name]),
      chosen.id,
      (id) => {
        chosen = others.find((player) => player.id === id) ?? chosen;
      },
    );
  if (await askForm("Report a racer", list, "Next", async () => {})) await reportPlayer(chosen);
}

/**
 * @param {string} title
 * @param {View} question
 * @param {(comment: string | undefined, values: FormData) => Promise<unknown>} send
 */
async function report(title, question, send) {
  const fields = () => [
    question,
    field("comment", { label: "Comment (optional)", maxlength: 500 }),
    h("p.muted", "Only support staff see a report."),
  ];
  const isSent = await askForm(title, fields, "Send report", (values) =>
    send(String(values.get("comment")).trim() || undefined, values),
  );
  if (isSent) notify("Thank you. Support staff will take a look.");
  return isSent;
}
