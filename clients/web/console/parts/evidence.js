// A player's evidence of outside knowledge: its course over time, and the rounds that weigh most.

import { h } from "../../lib/dom.js";
import { addDays, dayName, figure, plural, range } from "../../lib/format.js";
import { shortDay } from "./entries.js";

/** @import { FairPlay, WeighedRound } from "../../../js/types.js" */

export const WHAT_A_FLAG_SHOWS =
  "A flag shows outside knowledge, not guilt: the guesses fitted the code better than the player’s own clues could explain. A friend’s clues or a hint can do that too.";

const HEAVIEST = 5;
const MOST_GRIDLINES = 4;
/** More rounds than this leave no room for a dot each. */
const MOST_DOTS = 40;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Evidence runs from tiny fractions to numbers of many digits. @param {number} value */
export function amount(value) {
  if (value < 10) return String(Number(value.toPrecision(2)));
  if (value < 1e6) return figure(Math.floor(value));
  const [digits, power] = value.toExponential(1).split("e+");
  const tens = `10${[...power].map((digit) => SUPERSCRIPTS[Number(digit)]).join("")}`;
  return digits === "1.0" ? tens : `${digits} × ${tens}`;
}

/** Evidence by day on a log scale, from its start at 1. @param {FairPlay} fairPlay one that has a round */
export function evidenceChart({ rounds, threshold, evidence }) {
  const points = [{ day: addDays(rounds[0].day, -1), evidence: 1 }, ...rounds];
  const powers = [threshold, ...points.map((point) => point.evidence)].map(Math.log10);
  const [low, high] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers) + 0.3)];
  const [first, last] = [points[0].day, points[rounds.length].day];
  /** @param {string} day */
  const x = (day) =>
    `${(100 * (Date.parse(day) - Date.parse(first))) / (Date.parse(last) - Date.parse(first))}%`;
  /** @param {number} value */
  const y = (value) => `${(100 * (high - Math.log10(value))) / (high - low)}%`;
  /** @param {string} look @param {number} value */
  const level = (look, value) => h("line", { class: look, x1: 0, x2: "100%", y1: y(value), y2: y(value) });
  const step = Math.ceil((high - low) / MOST_GRIDLINES);
  const gridlines = range(high - low + 1)
    .map((index) => low + index)
    .filter((power) => power % step === 0)
    .map((power) => 10 ** power);
  const label = `Evidence over ${plural(rounds.length, "round")}. It has reached ${amount(evidence)}, and the threshold is ${figure(threshold)}.`;
  return h(
    "figure.evidence",
    h(
      "svg",
      { role: "img", "aria-label": label },
      gridlines.map((value) => [level("gridline", value), h("text", { x: -6, y: y(value) }, amount(value))]),
      level("threshold", threshold),
      rounds.map((round, index) =>
        h("line.course", {
          x1: x(points[index].day),
          y1: y(points[index].evidence),
          x2: x(round.day),
          y2: y(round.evidence),
        }),
      ),
      rounds.length <= MOST_DOTS &&
        rounds.map((round) =>
          h(
            "circle",
            { cx: x(round.day), cy: y(round.evidence), r: 3 },
            h("title", `${shortDay(round.day)}: ${amount(round.evidence)}`),
          ),
        ),
    ),
    h("p", h("small", shortDay(first)), h("small", shortDay(last))),
    h("figcaption", h("small", `Log scale. Dashed line: flag at ${figure(threshold)}.`)),
  );
}

/** Links to the replays of the rounds that weigh most, if any added to the evidence. @param {WeighedRound[]} rounds */
export function heaviestRounds(rounds) {
  const heaviest = rounds
    .filter(({ weight }) => weight > 1)
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, HEAVIEST);
  /** @param {WeighedRound} round */
  const link = ({ id, day, weight }) =>
    h(
      "li",
      h(
        "a",
        { href: `#/rounds/${id}` },
        dayName(day, { day: "numeric", month: "short" }),
        " ",
        h("b", `×${amount(weight)}`),
      ),
    );
  return (
    heaviest.length > 0 &&
    h("div.replays", h("small", "Replay the rounds that weigh most"), h("ul", heaviest.map(link)))
  );
}

/** The chart's figures, newest first. @param {FairPlay} fairPlay */
export const evidenceTable = ({ rounds }) =>
  h(
    "details",
    h("summary", "Show every round"),
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          ["Round", "Weight", "Evidence"].map((name) => h("th", { scope: "col" }, name)),
        ),
      ),
      h(
        "tbody",
        rounds
          .toReversed()
          .map(({ id, day, weight, evidence }) =>
            h(
              "tr",
              h("td", h("a", { href: `#/rounds/${id}` }, shortDay(day))),
              h("td", `×${amount(weight)}`),
              h("td", amount(evidence)),
            ),
          ),
      ),
    ),
  );
