// Lays out the figures of one segment, or of two side by side.

import { h } from "../lib/dom.js";
import { addDays, figure, plural, range } from "../lib/format.js";
import {
  bestOpeners,
  cohorts,
  favouriteOpeners,
  heatmap,
  openersKey,
  percent,
  raceFunnel,
  shortDay,
} from "./analytics-charts.js";
import { bars, columns, distribution, distributions, pairedBars, sideName, tiles } from "./charts.js";
import { card, empty } from "./controls.js";

const MOST_TURNS = 8;
const MOST_DAYS = 60;

/** @typedef {{ name: string, figures: Analytics }} Side */

/** @type {[label: string, text: (figures: Analytics) => string, outOf?: (figures: Analytics) => number][]} */
const HEADLINES = [
  ["Rounds", ({ rounds }) => figure(rounds)],
  ["Guesses", ({ guesses }) => figure(guesses)],
  ["Cracked", ({ solved }) => percent(solved), ({ solved }) => solved.of],
  ["Guesses a solve", ({ average_guesses }) => figure(average_guesses), ({ solved }) => solved.count],
  ["Fitted all clues", ({ consistent }) => percent(consistent), ({ consistent }) => consistent.of],
  ["Back next day", ({ retention }) => percent(retention.day_1), ({ retention }) => retention.day_1.of],
  ["Back in a week", ({ retention }) => percent(retention.day_7), ({ retention }) => retention.day_7.of],
];

/** @type {{ title: string, label: string, unit: string, field: "average_codes_left" | "median_thinking_s" }[]} */
const BY_TURN = [
  {
    title: "Codes left after each guess",
    label: "Average codes left",
    unit: "",
    field: "average_codes_left",
  },
  {
    title: "Median thinking time",
    label: "Seconds before each guess",
    unit: " s",
    field: "median_thinking_s",
  },
];

/** @param {Analytics} figures @param {Ruleset} rules @param {string | null} from the first day asked for */
export function overview(figures, rules, from) {
  const funnel =
    figures.mode !== "practice" && card("Where races lose people", raceFunnel(figures.race_funnel));
  if (!figures.rounds) return [noRounds(), Boolean(figures.race_funnel?.created) && funnel];
  const days = everyDay(figures, from ?? figures.days[0]?.day ?? figures.last_day);
  /** @param {string} label @param {"players" | "average_guesses"} field */
  const byDay = (label, field) =>
    columns(
      label,
      days.map((each) => ({ name: shortDay(each.day), value: each[field] })),
    );
  return [
    h("div.card", tiles(HEADLINES.map(([label, text]) => [label, text(figures)])), spoilerNote(figures)),
    h(
      "div.columns.level",
      days.length > 1 && [
        card("Players each day", byDay("Players each day", "players")),
        card("Guesses a solve, each day", byDay("Guesses a solve", "average_guesses")),
      ],
      card("Guesses to crack it", distribution(figures.distribution)),
      card("Where digits go", heatmap(figures, rules)),
      card("Favourite openers", favouriteOpeners(figures)),
      card("Best openers", openersKey([figures]), bestOpeners(figures, [figures])),
      BY_TURN.map(({ title, label, unit, field }) =>
        card(
          title,
          bars(
            label,
            turnsOf(figures, rules).map(({ turn, [field]: value }) => ({
              name: `Guess ${turn}`,
              value: value ?? 0,
              text: value === null ? "–" : figure(value) + unit,
            })),
          ),
        ),
      ),
      card("Who comes back", cohorts(figures)),
      funnel,
    ),
  ];
}

/** @param {Side[]} sides @param {Ruleset} rules @param {View} note what to know before reading much into a difference */
export function comparison(sides, rules, note) {
  const [names, both] = [sides.map(({ name }) => name), sides.map(({ figures }) => figures)];
  if (!both.some(({ rounds }) => rounds)) return noRounds();
  const turns = range(Math.max(...both.map((figures) => turnsOf(figures, rules).length)));
  /** @param {string} title @param {(figures: Analytics) => View} chart @param {View} [key] */
  const each = (title, chart, key) =>
    card(
      title,
      key,
      h(
        "div.halves",
        sides.map(({ name, figures }, index) =>
          h(
            "div",
            { class: index > 0 && "second" },
            h("h3", sideName(name, index)),
            figures.rounds ? chart(figures) : empty("No rounds."),
          ),
        ),
      ),
    );
  const withRaces = sides.find(({ figures }) => figures.race_funnel);
  return [
    h(
      "div.columns.level",
      card(
        "Side by side",
        headlines(sides),
        sides.map(({ name, figures }) => !figures.rounds && empty(`${name}: no rounds match.`)),
        note && h("p.muted", note),
        spoilerNote(both[0]),
      ),
      card(
        "Guesses to crack it",
        distributions(
          names,
          both.map((figures) => figures.distribution),
        ),
      ),
      BY_TURN.map(({ title, label, unit, field }) =>
        card(
          title,
          pairedBars(
            label,
            names,
            unit,
            turns.map((index) => ({
              name: `Guess ${index + 1}`,
              values: both.map((figures) => figures.turns[index]?.[field] ?? null),
            })),
          ),
        ),
      ),
    ),
    each("Best openers", (figures) => bestOpeners(figures, both), openersKey(both)),
    each("Favourite openers", favouriteOpeners),
    each("Where digits go", (figures) => heatmap(figures, rules)),
    each("Who comes back", cohorts),
    withRaces &&
      card(
        "Where races lose people",
        h("p.muted", "Everyone’s races."),
        raceFunnel(withRaces.figures.race_funnel),
      ),
  ];
}

/** @param {Side[]} sides */
const headlines = (sides) =>
  h(
    "table.compared",
    h(
      "tr",
      h("td"),
      sides.map(({ name }, index) => h("th", { scope: "col" }, sideName(name, index))),
    ),
    HEADLINES.map(([label, text, outOf]) =>
      h(
        "tr",
        h("th", { scope: "row" }, label),
        sides.map(({ figures }) => {
          const whole = outOf?.(figures);
          return h("td", h("b", text(figures)), whole ? h("small", ` from ${figure(whole)}`) : null);
        }),
      ),
    ),
  );

const noRounds = () => empty("No rounds match. Try other filters, or play one.");

/** @param {Analytics} figures */
const spoilerNote = ({ hidden_days }) =>
  hidden_days.length > 0 &&
  h(
    "p.muted",
    `No spoilers: the digits of ${plural(hidden_days.length, "day")} that you have not finished are left out.`,
  );

/** @param {Analytics} figures @param {Ruleset} rules */
const turnsOf = ({ turns }, rules) => turns.slice(0, rules.max_guesses ?? MOST_TURNS);

/**
 * The latest days of a span, with those on which nobody played, which the server leaves out.
 * @param {Analytics} figures
 * @param {string} first
 */
function everyDay({ days, last_day }, first) {
  return range(MOST_DAYS)
    .map((index) => addDays(last_day, index + 1 - MOST_DAYS))
    .filter((day) => day >= first)
    .map((day) => days.find((each) => each.day === day) ?? { day, players: 0, average_guesses: null });
}
