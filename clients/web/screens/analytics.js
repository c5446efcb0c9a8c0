import { findRules, refreshRulesets, rulesets, rulesFor } from "../game/catalog.js";
import { h } from "../lib/dom.js";
import { addDays, dayName, figure, ordinal, plural, range } from "../lib/format.js";
import { choiceInAddress } from "../lib/navigation.js";
import { bars, columns, distribution, tiles } from "../parts/charts.js";
import { card, empty, heading, loaded, select } from "../parts/controls.js";

const MOST_BARS = 8;
const MOST_DAYS = 60;

/** @typedef {Pick<Analytics["days"][0], "day" | "players" | "average_guesses">} Day */

/** @type {ScreenFactory} */
export function analytics(context) {
  /** @param {ReturnType<typeof choiceInAddress>} choice @param {string} label @param {() => [string, string][]} options */
  function asSelect(choice, label, options) {
    /** @param {string} value */
    const choose = (value) => {
      choice.choose(value);
      Object.assign(report, { value: null, error: null }).reload();
    };
    return Object.assign(choice, { view: () => select(label, options(), choice.value, choose) });
  }

  /** @param {string} label @param {string} name @param {[string, string][]} options @param {string} [usual] */
  function filter(label, name, options, usual) {
    const allowed = options.map(([value]) => value);
    return asSelect(choiceInAddress(context, name, allowed, usual), label, () => options);
  }

  const scope = filter("Players", "scope", [
    ["all", "Everyone"],
    ["me", "Only me"],
  ]);
  const mode = filter("Mode", "mode", [
    ["daily", "Daily"],
    ["practice", "Unlimited"],
    ["race", "Fresh-code races"],
  ]);
  const ruleset = asSelect(choiceInAddress(context, "ruleset", null), "Rules", () =>
    [...rulesets.values()].map(({ id, name }) => [id, name]),
  );
  refreshRulesets(context);
  const time = filter(
    "Time",
    "days",
    [
      ["7", "Last 7 days"],
      ["30", "Last 30 days"],
      ["all", "All time"],
    ],
    "30",
  );

  /** @type {Loading<{ figures: Analytics, days: Day[], rules: Ruleset }>} */
  const report = context.load(async (client) => {
    const today = await client.daily.today();
    const rules = (await findRules(ruleset.value)) ?? (await rulesFor(today));
    if (!rulesets.has(ruleset.value)) ruleset.value = rules.id;
    const from = time.value === "all" ? null : addDays(today.day, 1 - Number(time.value));
    const figures = await client.analytics.guesses({
      scope: scope.value,
      mode: /** @type {Round["mode"]} */ (mode.value),
      ruleset: rules.id,
      from,
    });
    return {
      figures,
      rules,
      days: everyDay(figures.days, from ?? figures.days[0]?.day ?? today.day, today.day),
    };
  });

  return () => [
    heading("How people guess", "Analytics"),
    h(
      "div.fields",
      [scope, mode, ruleset, time].map((each) => each.view()),
    ),
    loaded(report, ({ figures, days, rules }) =>
      figures.rounds
        ? charts(figures, days, rules)
        : empty("No rounds match. Try other filters, or play one."),
    ),
  ];
}

/**
 * The latest days of a span, with those on which nobody played, which the server leaves out.
 * @param {Day[]} played
 * @param {string} first
 * @param {string} last
 * @returns {Day[]}
 */
function everyDay(played, first, last) {
  return range(MOST_DAYS)
    .map((index) => addDays(last, index + 1 - MOST_DAYS))
    .filter((day) => day >= first)
    .map((day) => played.find((each) => each.day === day) ?? { day, players: 0, average_guesses: null });
}

/** @param {Share} share */
const percent = ({ percent }) => (percent === null ? "–" : `${figure(percent)}%`);

/** @param {Analytics} figures @param {Day[]} days @param {Ruleset} rules */
function charts(figures, days, rules) {
  const { openers, hidden_days, retention } = figures;
  const turns = figures.turns.slice(0, rules.max_guesses ?? MOST_BARS);
  /** @param {(day: Day) => number | null} pick */
  const byDay = (pick) =>
    days.map((each) => ({ name: dayName(each.day, { day: "numeric", month: "short" }), value: pick(each) }));
  const unseen = empty("No finished round with digits that you may see.");
  return [
    h(
      "div.card",
      tiles([
        ["Rounds", figure(figures.rounds)],
        ["Guesses", figure(figures.guesses)],
        ["Cracked", percent(figures.solved)],
        ["Guesses a solve", figure(figures.average_guesses)],
        ["Fitted all clues", percent(figures.consistent)],
        ["Back next day", percent(retention.day_1)],
        ["Back in a week", percent(retention.day_7)],
      ]),
      hidden_days.length > 0 &&
        h(
          "p.muted",
          `No spoilers: the digits of ${plural(hidden_days.length, "day")} that you have not finished are left out.`,
        ),
    ),
    h(
      "div.columns.level",
      days.length > 1 && [
        card(
          "Players each day",
          columns(
            "Players each day",
            byDay((day) => day.players),
          ),
        ),
        card(
          "Guesses a solve, each day",
          columns(
            "Guesses a solve",
            byDay((day) => day.average_guesses),
          ),
        ),
      ],
      card("Guesses to crack it", distribution(figures.distribution)),
      card(
        "Favourite openers",
        openers.length
          ? bars(
              "Rounds by first guess",
              openers.slice(0, MOST_BARS).map(({ guess, rounds, average_guesses }) => ({
                name: guess,
                value: rounds,
                text: figure(rounds) + (average_guesses ? ` · cracks in ${figure(average_guesses)}` : ""),
              })),
            )
          : unseen,
      ),
      card("Where digits go", figures.shown_guesses ? heatmap(figures, rules) : unseen),
      card(
        "Codes left after each guess",
        bars(
          "Average codes left",
          turns.map(({ turn, average_codes_left: left }) => ({
            name: `Guess ${turn}`,
            value: left ?? 0,
            text: figure(left),
          })),
        ),
      ),
      card(
        "Median thinking time",
        bars(
          "Seconds before each guess",
          turns.map(({ turn, median_thinking_s: seconds }) => ({
            name: `Guess ${turn}`,
            value: seconds ?? 0,
            text: seconds === null ? "–" : `${figure(seconds)} s`,
          })),
        ),
      ),
    ),
  ];
}

/** @param {Analytics} figures @param {Ruleset} rules */
function heatmap({ heatmap, shown_guesses }, rules) {
  const digits = [...rules.digits];
  const most = Math.max(...heatmap.flatMap(({ counts }) => Object.values(counts)));
  /** @param {number} count */
  const cell = (count = 0) =>
    h("td", { vars: { share: count / most } }, Math.round((100 * count) / shown_guesses));
  return h(
    "table.heatmap",
    h("caption", "The percentage of guesses with each digit in each place."),
    h(
      "tr",
      h("td"),
      digits.map((digit) => h("th", { scope: "col" }, digit)),
    ),
    heatmap.map(({ position, counts }) =>
      h(
        "tr",
        h("th", { scope: "row" }, ordinal(position)),
        digits.map((digit) => cell(counts[digit])),
      ),
    ),
  );
}
