import { nameOf, rulesets, rulesOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { addDays, dayName, figure, ordinal, plural } from "../lib/format.js";
import { bars, columns, distribution, tiles } from "../parts/charts.js";
import { card, empty, heading, loaded, select } from "../parts/controls.js";

const MOST_BARS = 8;
const MOST_DAYS = 60;

/** @type {ScreenFactory} */
export function analytics(context) {
  const chosen = { scope: "all", mode: "daily", ruleset: "", days: "30" };
  /** @type {Promise<Daily>} */
  const daily = context.get("/daily");
  /** @type {Loading<Analytics>} */
  const report = context.load(async () => {
    const today = await daily;
    chosen.ruleset ||= today.ruleset;
    const { days, ...query } = chosen;
    return context.get(
      `/analytics/guesses?${new URLSearchParams(days ? { ...query, from: addDays(today.day, 1 - Number(days)) } : query)}`,
    );
  });

  /** @param {string} label @param {keyof typeof chosen} name @param {[string, string][]} options */
  const filter = (label, name, options) =>
    select(label, options, chosen[name], (value) => {
      chosen[name] = value;
      report.reload();
    });

  return () => [
    heading("How people guess", "Analytics"),
    h(
      "div.fields",
      filter("Players", "scope", [
        ["all", "Everyone"],
        ["me", "Only me"],
      ]),
      filter("Mode", "mode", [
        ["daily", "Daily"],
        ["practice", "Unlimited"],
        ["race", "Fresh-code races"],
      ]),
      filter(
        "Rules",
        "ruleset",
        [...rulesets.values()].map((rules) => [rules.id, nameOf(rules)]),
      ),
      filter("Time", "days", [
        ["7", "Last 7 days"],
        ["30", "Last 30 days"],
        ["", "All time"],
      ]),
    ),
    loaded(report, (figures) =>
      figures.rounds ? charts(figures) : empty("No rounds match. Try other filters, or play one."),
    ),
  ];
}

/** @param {Share} share */
const percent = ({ percent }) => (percent === null ? "–" : `${figure(percent)}%`);

/** @param {Analytics} figures */
function charts(figures) {
  const { openers, hidden_days, retention } = figures;
  const [turns, days] = [figures.turns.slice(0, MOST_BARS), figures.days.slice(-MOST_DAYS)];
  /** @param {(day: Analytics["days"][0]) => number | null} pick */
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
      card("Where digits go", figures.shown_guesses ? heatmap(figures) : unseen),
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

/** @param {Analytics} figures */
function heatmap({ heatmap, ruleset, shown_guesses }) {
  const digits = [...rulesOf(ruleset).digits];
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
