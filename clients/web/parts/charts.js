// Charts are lists and tables with their figures in the text, so they need no separate description.

import { h } from "../lib/dom.js";
import { figure, range } from "../lib/format.js";

/** More columns than this leave no room for their figures. */
const MOST_LABELLED = 7;
/** A distribution leaves out empty bars at its end, down to the first of these. Past the second, guesses share bars. */
const [FEWEST_BARS, MOST_BARS] = [12, 25];

/** @param {[label: string, value: View][]} pairs */
export const tiles = (pairs) =>
  h(
    "dl.figures",
    pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );

/** @param {string} label @param {{ name: View, value: number, text?: string, own?: boolean }[]} items */
export function bars(label, items) {
  const most = Math.max(...items.map(({ value }) => value)) || 1;
  const longest = Math.max(
    ...items.map(({ value, text, own }) => (text ?? figure(value)).length + (own ? 5 : 0)),
  );
  return h(
    "ul.chart",
    { "aria-label": label, vars: { room: `${longest + 1}ch` } },
    items.map(({ name, value, text, own }) =>
      h(
        "li",
        { class: own && "own" },
        h("span", name),
        h(
          "span.track",
          h("i", { vars: { share: value / most } }),
          h("b", text ?? figure(value), own && h("span.tag", "you")),
        ),
      ),
    ),
  );
}

/** @param {Distribution} counts @param {string} [own] */
export function distribution(counts, own) {
  const { X: uncracked, ...cracked } = counts;
  const turns = Object.keys(cracked).filter(
    (turn) => Number(turn) <= FEWEST_BARS || cracked[turn] || turn === own,
  );
  const last = Number(turns.at(-1) ?? 0);
  const step = Math.ceil(last / MOST_BARS) || 1;
  const solves = range(Math.ceil(last / step)).map((index) => {
    const span = range(Math.min(step, last - index * step)).map((turn) => String(index * step + turn + 1));
    return {
      name: [h("span.unseen", "Cracked in "), span.length > 1 ? `${span[0]}–${span.at(-1)}` : span[0]],
      value: span.reduce((sum, turn) => sum + (cracked[turn] ?? 0), 0),
      own: span.includes(own ?? ""),
    };
  });
  const name = [h("span", { "aria-hidden": true }, "✕"), h("span.unseen", "Not cracked:")];
  const failures = uncracked === undefined ? [] : [{ name, value: uncracked, own: own === "X" }];
  return bars("Rounds by number of guesses", [...solves, ...failures]);
}

/** @param {string} label @param {number | null} percent */
export const gauge = (label, percent) =>
  h(
    "span.gauge",
    h("span", label),
    h("i", { vars: { share: (percent ?? 0) / 100 } }),
    h("b", figure(percent)),
  );

/** A series over time. @param {string} label @param {{ name: string, value: number | null }[]} items */
export function columns(label, items) {
  const most = Math.max(...items.map(({ value }) => value ?? 0));
  const labelled = items.length <= MOST_LABELLED;
  return h(
    "div.series",
    h("small", { "aria-hidden": true }, labelled ? "\u00a0" : figure(most)),
    h(
      "ol",
      { "aria-label": label },
      items.map(({ name, value }) => {
        const title = `${name}: ${figure(value)}`;
        return h(
          "li",
          { title, vars: { share: (value ?? 0) / (most || 1) } },
          h("span.unseen", title),
          labelled && h("b", { "aria-hidden": true }, figure(value)),
        );
      }),
    ),
    h("p", { "aria-hidden": true }, h("small", items[0].name), h("small", items.at(-1)?.name)),
    !labelled &&
      h(
        "details",
        h("summary", "Show the figures"),
        h(
          "dl",
          items.map(({ name, value }) => h("div", h("dt", name), h("dd", figure(value)))),
        ),
      ),
  );
}
