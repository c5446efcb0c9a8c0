// Clue rows. Each mark has a shape as well as a colour, and each row a sentence for screen readers.

import { CODE_LENGTH, inWords, labelOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { range } from "../lib/format.js";
import { icon } from "./icons.js";

const ROWS_WITHOUT_LIMIT = 8;

/** @param {Ruleset} rules @param {Clue} clue */
export function clue(rules, { guess, marks, exact, misplaced }) {
  return h(
    "span.clue",
    { role: "img", "aria-label": inWords(rules, { guess, marks, exact, misplaced }) },
    range(CODE_LENGTH).map((place) =>
      h(
        "span.tile",
        { class: `${marks?.[place] ?? "plain"} ${guess ? "" : "veiled"}`, vars: { place } },
        guess?.[place] ?? (!marks && "•"),
        marks && icon(marks[place]),
      ),
    ),
    !marks && h("span.counts", count("exact", exact), count("misplaced", misplaced)),
  );
}

/** @param {Ruleset} rules @param {Row[]} rows @param {{ label: string, open?: boolean, draft?: string }} options */
export function board(rules, rows, { label, open = false, draft = "" }) {
  const length = rules.max_guesses ?? Math.max(ROWS_WITHOUT_LIMIT, rows.length + Number(open));
  return h(
    "ol.board",
    { "aria-label": label, vars: { half: Math.ceil(length / 2) } },
    range(length).map((index) => {
      const current = open && index === rows.length;
      return h(
        "li",
        { class: current && "current", "aria-hidden": rows[index] ? null : true },
        h("span.turn", index + 1),
        rows[index] ? clue(rules, rows[index]) : blank(rules, current ? draft : ""),
        rules.points && h("span.worth", { "aria-hidden": true }, `${rules.points[index]} pts`),
      );
    }),
  );
}

/** @param {Ruleset} rules */
export function legend(rules) {
  /** @type {Mark[]} */
  const marks = rules.feedback === "marks" ? ["exact", "misplaced", "absent"] : ["exact", "misplaced"];
  return h(
    "p.legend",
    marks.map((mark) => h("span", swatch(mark), labelOf(rules, mark))),
  );
}

/** @param {Mark} mark */
export const swatch = (mark) => h("span.swatch", { class: mark }, icon(mark));

/** A whole round in a thumbnail: a column for each guess, as high as it was close. @param {Round} round */
export function thumbnail({ rows }) {
  return h(
    "span.trail",
    { "aria-hidden": true },
    rows.slice(-ROWS_WITHOUT_LIMIT).map(({ exact, misplaced }) =>
      h(
        "span",
        range(CODE_LENGTH).map((level) =>
          h("i", { class: level < exact ? "exact" : level < exact + misplaced ? "misplaced" : "" }),
        ),
      ),
    ),
  );
}

/** @param {Mark} mark @param {number} matched */
const count = (mark, matched) => h("span.count", { class: matched ? mark : "absent" }, icon(mark), matched);

/** @param {Ruleset} rules @param {string} draft */
function blank(rules, draft) {
  return h(
    "span.clue",
    { key: "blank" },
    range(CODE_LENGTH).map((place) => h("span.tile.blank", draft[place])),
    rules.feedback !== "marks" && h("span.counts"),
  );
}
