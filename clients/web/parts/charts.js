// Charts are lists and tables with their figures in the text, so they need no separate description.

import { h } from "../lib/dom.js";
import { figure, range } from "../lib/format.js";

/** More columns than this leave no room for their figures. */
const MOST_LABELLED = 7;
/** A distribution leaves out empty bars at its end, down to the first of these. Past the second, guesses share bars. */
const [FEWEST_BARS, MOST_BARS] = [12, 25];
const LINE_STYLES = 6;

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
  return bars(
    "Rounds by number of guesses",
    outcomeBars([counts], own).map(({ name, keys }) => ({
      name,
      value: total(counts, keys),
      own: keys.includes(own ?? ""),
    })),
  );
}

/** Two distributions, each as a percentage of its own rounds. @param {string[]} names @param {Distribution[]} both */
export function distributions(names, both) {
  return pairedBars(
    "Percentage of finished rounds by number of guesses",
    names,
    "%",
    outcomeBars(both).map(({ name, keys }) => ({
      name,
      values: both.map((counts) => (total(counts) ? (100 * total(counts, keys)) / total(counts) : null)),
    })),
  );
}

/** @param {Distribution} counts */
const total = (counts, keys = Object.keys(counts)) => keys.reduce((sum, key) => sum + (counts[key] ?? 0), 0);

/**
 * The bars that distributions under one ruleset need, and the keys that each adds up.
 * @param {Distribution[]} all
 * @param {string} [own]
 * @returns {{ name: View, keys: string[] }[]}
 */
function outcomeBars(all, own) {
  const keys = Object.keys(all[0]);
  const drawn = keys.filter(
    (key) => Number(key) <= FEWEST_BARS || key === own || all.some((each) => each[key]),
  );
  const last = Number(drawn.filter(Number).at(-1) ?? 0);
  const step = Math.ceil(last / MOST_BARS) || 1;
  const spans = range(Math.ceil(last / step)).map((index) =>
    range(Math.min(step, last - index * step)).map((turn) => String(index * step + turn + 1)),
  );
  const openEnded = drawn.filter((key) => key.endsWith("+")).map((key) => [key]);
  const solves = [...spans, ...openEnded].map((span) => ({
    name: [h("span.unseen", "Cracked in "), span.length > 1 ? `${span[0]}–${span.at(-1)}` : span[0]],
    keys: span,
  }));
  const name = [h("span", { "aria-hidden": true }, "✕"), h("span.unseen", "Not cracked:")];
  return keys.includes("X") ? [...solves, { name, keys: ["X"] }] : solves;
}

/** The name of the first or second side of a comparison, with the look of its bars. @param {string} name @param {number} index */
export const sideName = (name, index) =>
  h("span.side", { class: index > 0 && "second" }, h("i"), h("span", name));

/**
 * Two series on one scale.
 * @param {string} label
 * @param {string[]} names
 * @param {string} unit
 * @param {{ name: View, values: (number | null)[] }[]} items
 */
export function pairedBars(label, names, unit, items) {
  /** @param {number | null} value */
  const text = (value) => (value === null ? "–" : figure(value) + unit);
  const all = items.flatMap(({ values }) => values);
  const most = Math.max(...all.map((value) => value ?? 0)) || 1;
  const longest = Math.max(...all.map((value) => text(value).length));
  return [
    h("p.sides", { "aria-hidden": true }, names.map(sideName)),
    h(
      "ul.chart.paired",
      { "aria-label": label, vars: { room: `${longest + 2}ch` } },
      items.map(({ name, values }) =>
        h(
          "li",
          h("span", name),
          values.map((value, index) =>
            h(
              "span.track",
              { class: index > 0 && "second" },
              h("span.unseen", `${names[index]}: `),
              h("i", { vars: { share: (value ?? 0) / most } }),
              h("b", text(value)),
            ),
          ),
        ),
      ),
    ),
  ];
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

/**
 * Running totals that start from nothing, a line for each. Make it once for a screen, and draw it with the
 * function returned.
 * @returns {(label: string, steps: string[], series: { name: View, values: number[], own: boolean }[]) => View}
 */
export function lineChart() {
  // A year has thousands of figures, so they are drawn only when asked for.
  let showsFigures = false;
  const ontoggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) => {
    showsFigures = target.open;
  };
  return (label, steps, series) => {
    const most = Math.max(1, ...series.flatMap(({ values }) => values));
    /** @param {number} index @param {string} points */
    const stroke = (index, points) =>
      h("polyline", { class: series[index].own ? "own" : `line-${index % LINE_STYLES}`, points });
    const strokes = series.map(({ values }, index) =>
      stroke(index, [0, ...values].map((value, step) => `${step},${most - value}`).join(" ")),
    );
    const figures = () =>
      h(
        "table",
        h(
          "tr",
          h("td"),
          steps.map((step) => h("th", { scope: "col" }, step)),
        ),
        series.map(({ name, values }) =>
          h(
            "tr",
            h("th", { scope: "row" }, name),
            values.map((value) => h("td", figure(value))),
          ),
        ),
      );
    return h(
      "div.series.lines",
      h("small", { "aria-hidden": true }, figure(most)),
      h(
        "svg.plot",
        {
          role: "img",
          "aria-label": label,
          viewBox: `0 0 ${steps.length} ${most}`,
          preserveAspectRatio: "none",
        },
        strokes.toReversed(),
      ),
      h("p", { "aria-hidden": true }, h("small", "Start"), h("small", steps.at(-1))),
      h(
        "div.line-key",
        { "aria-hidden": true },
        series.map(({ name }, index) =>
          h("span", h("svg", { viewBox: "0 0 20 4" }, stroke(index, "0,2 20,2")), name),
        ),
      ),
      h(
        "details",
        { ontoggle },
        h("summary", "Show the figures"),
        showsFigures && h("div.wide", { role: "group", "aria-label": label, tabindex: 0 }, figures()),
      ),
    );
  };
}
