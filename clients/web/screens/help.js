import { refreshRulesets, rulesOf } from "../game/catalog.js";
import { examplesOf } from "../game/examples.js";
import { codeCount, digitRange, labelOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { capitalised, figure, guesses, inZone, spelled, timeOfDay } from "../lib/format.js";
import { choiceInAddress } from "../lib/navigation.js";
import { tabStorage } from "../lib/storage.js";
import { clue, swatch } from "../parts/board.js";
import { bars } from "../parts/charts.js";
import { card, heading, linkButton, loaded, rulesetSelect, spinner } from "../parts/controls.js";

/** A longer table of points gives one bar to guesses that score alike. */
const MOST_BARS = 12;

/** Explains the rules last played in this tab, or else today's. @type {ScreenFactory} */
export function help(context) {
  const chosen = choiceInAddress(context, "rules", null);
  const played = tabStorage.get("rules");
  const daily = context.load((client) => client.daily.today());
  refreshRulesets(context);
  return () => {
    const rules = rulesOf(chosen.value) ?? rulesOf(played) ?? rulesOf(daily.value?.ruleset);
    return rules ? guide(rules, chosen.choose, daily.value) : loaded(daily, spinner);
  };
}

/** @param {Ruleset} rules @param {(id: string) => void} choose @param {Daily | null} daily */
function guide(rules, choose, daily) {
  return [
    heading(rules.name, "How to play", rulesetSelect(rules.id, choose)),
    h(
      "div.columns",
      h("div.stack", basics(rules), examples(rules)),
      h(
        "div.stack",
        scoring(rules),
        card(
          "Tips",
          h(
            "ul.bullets",
            tips(rules).map((tip) => h("li", tip)),
          ),
        ),
        modes(daily),
        extras(),
      ),
    ),
  ];
}

/** @param {Ruleset} rules */
function basics(rules) {
  const marked = rules.feedback === "marks";
  /** @param {Mark} mark @param {string} meaning */
  const line = (mark, meaning) =>
    h("li", swatch(mark), h("span", h("b", `${capitalised(labelOf(rules, mark))}. `), meaning));
  return card(
    "Open the safe",
    h(
      "p",
      `The code is ${spelled(rules.length)} digits from ${digitRange(rules)}, ${rules.repeats ? "and a digit may repeat" : "all different, as your guesses must be"}. `,
      `That makes ${figure(codeCount(rules))} codes, and you have ${rules.max_guesses ? guesses(rules.max_guesses) : "as many guesses as you need"}.`,
    ),
    h(
      "p",
      `Tap or type a guess, then check it. ${marked ? "Each digit gets a mark:" : "You get two counts:"}`,
    ),
    h(
      "ul.meanings",
      line(
        "exact",
        marked ? "Leave this digit where it is." : "How many digits are exactly where they belong.",
      ),
      line(
        "misplaced",
        marked
          ? "The code has this digit in another place."
          : "How many more are in the code, in another place.",
      ),
      marked && line("absent", "The code has no copy of this digit left to match."),
    ),
  );
}

/** @param {Ruleset} rules */
function examples(rules) {
  const { code, examples: shown } = examplesOf(rules);
  return card(
    `Suppose the code is ${code}`,
    shown.map((each) => h("div.example", clue(rules, each.clue), h("p", capitalised(each.why)))),
  );
}

/** @param {Ruleset} rules */
function scoring({ points }) {
  if (!points) return card("Scoring", h("p", "There are no points. The fewer guesses, the better."));
  return card(
    "Points for a solve",
    bars("Points by guess", pointBars(points)),
    h("p.muted", "Time never costs points, and a refused guess never costs a turn."),
  );
}

/** @param {number[]} points */
function pointBars(points) {
  const starts = [...points.keys()].filter(
    (turn) => points.length <= MOST_BARS || points[turn] !== points[turn - 1],
  );
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? points.length;
    return { name: end > start + 1 ? `Guesses ${start + 1}–${end}` : `Guess ${end}`, value: points[start] };
  });
}

/** How to begin where each digit gets a mark. @param {Ruleset} rules */
function opening({ digits, length }) {
  const [first, second] = [digits.slice(0, length), digits.slice(length, 2 * length)];
  if (second.length === length)
    return `Open with ${first}, then ${second}: two guesses test ${spelled(2 * length)} digits.`;
  return `Open with ${first.padEnd(length, digits)}: it tests ${spelled(first.length)} digits at once.`;
}

/** @param {Ruleset} rules */
function tips(rules) {
  const { feedback, repeats, points } = rules;
  const free = points ? [...points, null].findIndex((each) => each !== points[0]) : 0;
  return [
    feedback === "marks"
      ? opening(rules)
      : "Change one or two digits at a time, and see which way the counts move.",
    feedback === "counts" && "A clue of two zeros is good news: it rules out every digit in the guess.",
    repeats && "When you run short of digits, try one of them twice.",
    free > 1 && `The first ${free} guesses score the same, so spend the early ones on learning.`,
    "Before you check a guess, ask whether it would have given every clue so far.",
  ].filter(Boolean);
}

/** @param {Daily | null} daily */
function modes(daily) {
  return card(
    "Three ways to play",
    h(
      "p",
      h("b", "Daily. "),
      "One code for everyone, new at midnight",
      daily && ` ${inZone(daily.time_zone)} (${timeOfDay(daily.next_at)} for you)`,
      ". Finishing keeps your streak, cracked or not.",
    ),
    h("p", h("b", "Unlimited. "), "Practise under any rules, with hints. Nothing goes on your record."),
    h(
      "p",
      h("b", "Race. "),
      "Fewest guesses wins, and time breaks a tie. You see your rivals’ clues but not their digits.",
    ),
    h("div.actions", linkButton("Play today’s code", "/", { look: "primary" })),
  );
}

function extras() {
  /** @param {string} name @param {string} text */
  const line = (name, text) => h("p", h("b", `${name}. `), text);
  return card(
    "When you want more",
    line(
      "Rated races",
      "A quick match on a fresh code is rated, and you can make your own fresh-code race rated too. Leaving loses, and the code shows when the race ends. Your rating is on your record.",
    ),
    line(
      "Group races",
      "From a group’s page, offer a race to all its members. Up to 50 can play, and you can host without playing.",
    ),
    line("Reactions", "In a race, send the others one of five emoji."),
    line(
      "The archive",
      "Choose a day that you missed on your record’s calendar, and play its code as practice.",
    ),
  );
}
