// Worked examples. Their digits are in play under every ruleset.

/** @typedef {{ code: string, guess: string, marks: Mark[], byMarks: string, byCounts: string }} Example */

/** @type {Example} */
export const EXAMPLE = {
  code: "4163",
  guess: "4325",
  marks: ["exact", "misplaced", "absent", "absent"],
  byMarks: "4 is in the right place, 3 belongs elsewhere, and 2 and 5 are not in the code.",
  byCounts: "one digit is in the right place (4) and one belongs elsewhere (3). The clue does not say which.",
};

/** @type {Example} */
export const SHUFFLED = {
  code: "4163",
  guess: "3416",
  marks: ["misplaced", "misplaced", "misplaced", "misplaced"],
  byMarks: "all four digits are in the code, and each must move.",
  byCounts: "all four digits are in the code, and each must move.",
};

/** @type {Example} */
export const REPEATED = {
  code: "4163",
  guess: "6661",
  marks: ["absent", "absent", "exact", "misplaced"],
  byMarks: "the code has one 6, and the 6 in the right place uses it up. The other two match nothing.",
  byCounts: "the code has one 6, so only one of the three counts. The 1 belongs elsewhere.",
};

/** @param {Ruleset} rules @param {Example} example @returns {{ clue: Clue, why: string }} */
export function explained(rules, { guess, marks, byMarks, byCounts }) {
  /** @param {Mark} mark */
  const count = (mark) => marks.filter((each) => each === mark).length;
  const marked = rules.feedback === "marks";
  return {
    clue: { guess, exact: count("exact"), misplaced: count("misplaced"), marks: marked ? marks : null },
    why: marked ? byMarks : byCounts,
  };
}
