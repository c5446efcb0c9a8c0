// Clue rows. Each mark has a shape as well as a colour, and each row a sentence for screen readers.

import { rulesOf } from "../game/catalog.js";
import { inWords, labelOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { range } from "../lib/format.js";
import { icon } from "./icons.js";

/** What fits beside the safe. A board that allows more guesses grows as they are made. */
const ROWS_AT_FIRST = 8;
/** A row of more tiles than this is set closer, and is given more room. */
const ROOMY_TILES = 4;

/** @param {Ruleset} rules */
export const canGrow = ({ max_guesses }) => (max_guesses ?? Number.POSITIVE_INFINITY) > ROWS_AT_FIRST;

/** @param {Ruleset} rules */
const widthOf = ({ length }) => ({ class: length > ROOMY_TILES && "long", vars: { length } });

/** @param {Ruleset} rules @param {Clue} clue */
export function clue(rules, { guess, marks, exact, misplaced }) {
  return h(
    "span.clue",
    { ...widthOf(rules), role: "img", "aria-label": inWords(rules, { guess, marks, exact, misplaced }) },
    range(rules.length).map((place) =>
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
  const wanted = Math.max(ROWS_AT_FIRST, rows.length + Number(open));
  const length = Math.min(wanted, rules.max_guesses ?? wanted);
  const worth = `${Math.max(...(rules.points ?? [0]))} pts`.length;
  return h(
    "ol.board",
    { "aria-label": label, vars: { half: Math.ceil(length / 2), worth: `${worth}ch` } },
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
export function thumbnail({ rows, ruleset }) {
  return h(
    "span.trail",
    { "aria-hidden": true },
    rows.slice(-ROWS_AT_FIRST).map(({ exact, misplaced }) =>
      h(
        "span",
        range(rulesOf(ruleset)?.length ?? 0).map((level) =>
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
    { ...widthOf(rules), key: "blank" },
    range(rules.length).map((place) => h("span.tile.blank", draft[place])),
    rules.feedback !== "marks" && h("span.counts"),
  );
}
