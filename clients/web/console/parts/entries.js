// The pieces that the console's lists are made of.

import { h } from "../../lib/dom.js";
import { dayName } from "../../lib/format.js";
import { nameOf, person } from "../../parts/people.js";

/** A row of several lines, with any buttons at its end. @param {string} key @param {View} lines @param {View[]} actions */
export const entry = (key, lines, ...actions) =>
  h("li.entry", { key }, h("div", lines), h("div.actions", actions));

/** @param {View} text @param {"good" | "bad" | "note"} [tone] */
export const status = (text, tone = "note") => h("span.status", { class: tone }, text);

/** Pairs with no value are left out. @param {[label: string, value: View][]} pairs */
export const facts = (pairs) =>
  h(
    "dl.facts",
    pairs.map(([label, value]) => value && h("div", h("dt", label), h("dd", value))),
  );

/** A bot or a ghost has no page. @param {Player} player */
export const playerLink = (player) =>
  player.kind === "bot" || player.kind === "ghost"
    ? nameOf(player)
    : h("a", { href: `#/players/${player.id}` }, nameOf(player));

/** @param {{ id: string, name: string }} player @param {View} [detail] @param {View} [after] */
export const playerRow = (player, detail, after) =>
  h("li", h("a", { href: `#/players/${player.id}` }, person({ ...player, kind: "human" }, detail), after));

/** @param {{ status?: string, hidden: boolean }} player */
export const standingOf = (player) => [
  player.status === "banned" && status("Banned", "bad"),
  player.hidden && status("Hidden"),
];

/** @param {string} day */
export const shortDay = (day) => dayName(day, { dateStyle: "medium" });
