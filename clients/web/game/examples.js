// Worked examples, made of a ruleset's own digits.

import { listed, range, spelled } from "../lib/format.js";

/** @typedef {{ clue: Clue, why: string }} Example */

/** The order in which examples take digits, so that a code does not look like counting. */
const DIGITS = "4163257890";

/** A code, and guesses at it. The first suits any rules. @param {Ruleset} rules */
export function examplesOf(rules) {
  const digits = [...DIGITS].filter((digit) => rules.digits.includes(digit));
  const code = range(rules.length).map((place) => digits[place % digits.length]);
  const examples = [mixed(rules, code, digits.slice(rules.length))];
  if (digits.length >= rules.length) {
    examples.push(shuffled(rules, code));
    if (rules.repeats) examples.push(repeated(rules, code));
  }
  return { code: code.join(""), examples };
}

/** @param {Ruleset} rules @param {string[]} code @param {string[]} unused @returns {Example} */
function mixed(rules, code, unused) {
  const guess = [code[0], code[code.length - 1], ...unused, ...code.slice(1, -1)].slice(0, code.length);
  const marks = marksOf(code, guess);
  const [exact, misplaced, absent] = ["exact", "misplaced", "absent"].map((mark) =>
    guess.filter((_, place) => marks[place] === mark),
  );
  /** @param {string[]} digits @param {string} one @param {string} many */
  const verb = (digits, one, many) => (digits.length === 1 ? one : many);
  const byMarks = [
    `${listed(exact)} ${verb(exact, "is", "are")} in the right place`,
    `${listed(misplaced)} ${verb(misplaced, "belongs", "belong")} elsewhere`,
    absent.length > 0 && `${listed(absent)} ${verb(absent, "is", "are")} not in the code`,
  ].filter(Boolean);
  const byCounts = [
    `${spelled(exact.length)} ${verb(exact, "digit is", "digits are")} in the right place (${listed(exact)})`,
    `${spelled(misplaced.length)} ${verb(misplaced, "belongs", "belong")} elsewhere (${listed(misplaced)})`,
  ];
  return {
    clue: clueOf(rules, code, guess),
    why:
      rules.feedback === "marks"
        ? `${byMarks.slice(0, -1).join(", ")}, and ${byMarks.at(-1)}.`
        : `${byCounts.join(" and ")}. The clue does not say which.`,
  };
}

/** @param {Ruleset} rules @param {string[]} code @returns {Example} */
function shuffled(rules, code) {
  return {
    clue: clueOf(rules, code, [...code.slice(-1), ...code.slice(0, -1)]),
    why: `all ${spelled(code.length)} digits are in the code, and each must move.`,
  };
}

/** @param {Ruleset} rules @param {string[]} code @returns {Example} */
function repeated(rules, code) {
  const [moved, digit] = code.slice(-3);
  const copies = code.length - 1;
  const others = copies === 2 ? "The other matches" : `The other ${spelled(copies - 1)} match`;
  return {
    clue: clueOf(rules, code, [...digit.repeat(copies), moved]),
    why:
      rules.feedback === "marks"
        ? `the code has one ${digit}, and the ${digit} in the right place uses it up. ${others} nothing.`
        : `the code has one ${digit}, so only one of the ${spelled(copies)} counts. The ${moved} belongs elsewhere.`,
  };
}

/** @param {Ruleset} rules @param {string[]} code @param {string[]} guess @returns {Clue} */
function clueOf(rules, code, guess) {
  const marks = marksOf(code, guess);
  /** @param {Mark} mark */
  const count = (mark) => marks.filter((each) => each === mark).length;
  return {
    guess: guess.join(""),
    exact: count("exact"),
    misplaced: count("misplaced"),
    marks: rules.feedback === "marks" ? marks : null,
  };
}

/**
 * Scores an example. Unlike the server it does not count copies, which these guesses do not need.
 * @param {string[]} code
 * @param {string[]} guess
 * @returns {Mark[]}
 */
function marksOf(code, guess) {
  const unmatched = code.filter((digit, place) => digit !== guess[place]);
  return guess.map((digit, place) =>
    digit === code[place] ? "exact" : unmatched.includes(digit) ? "misplaced" : "absent",
  );
}
