// The charts that only analytics has. Each draws one segment's figures.

import { h } from "../lib/dom.js";
import { dayName, figure, ordinal, plural, range } from "../lib/format.js";
import { bars } from "./charts.js";
import { empty } from "./controls.js";

const MOST_OPENERS = 8;
/** With fewer, the spread of the rounds is itself a guess, and an interval would look surer than it is. */
const FEWEST_TO_RANK = 30;
const MOST_COHORTS = 13;

/** @param {Share} share */
export const percent = ({ percent }) => (percent === null ? "–" : `${figure(percent)}%`);

/** @param {string} day */
export const shortDay = (day) => dayName(day, { day: "numeric", month: "short" });

const noDigits = () => empty("No finished round with digits that you may see.");

/** @param {Analytics} figures */
export function favouriteOpeners({ openers }) {
  if (!openers.length) return noDigits();
  return bars(
    "Rounds by first guess",
    openers.slice(0, MOST_OPENERS).map(({ guess, rounds, average_guesses }) => ({
      name: guess,
      value: rounds,
      text: figure(rounds) + (average_guesses ? ` · cracks in ${figure(average_guesses)}` : ""),
    })),
  );
}

/** @param {Analytics} figures */
const bestOf = ({ ranked_openers, shown_rounds }) =>
  shown_rounds < FEWEST_TO_RANK ? [] : ranked_openers.slice(0, MOST_OPENERS);

/** Each opener's estimate and its interval. @param {Analytics} figures @param {Analytics[]} all those that share the scale */
export function bestOpeners(figures, all) {
  const best = bestOf(figures);
  if (!figures.shown_rounds) return noDigits();
  if (!best.length)
    return empty(
      `Ranking openers takes ${FEWEST_TO_RANK} finished rounds whose digits you may see. So far: ${figures.shown_rounds}.`,
    );
  const ends = all.flatMap(bestOf).flatMap(({ low, high }) => [low, high]);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  /** @param {number} guesses */
  const along = (guesses) => (most > least ? (guesses - least) / (most - least) : 0.5);
  const isClose = best.slice(1).some(({ low }) => low <= best[0].high);
  return [
    h(
      "ol.chart.intervals",
      { "aria-label": "Openers by guesses a round, best first" },
      best.map(({ guess, rounds, estimate, low, high }) =>
        h(
          "li",
          h("span", guess, " ", h("small", plural(rounds, "round"))),
          h("i", { vars: { low: along(low), at: along(estimate), high: along(high) } }),
          h(
            "span",
            h("b", estimate.toFixed(2)),
            h("span.unseen", " guesses, likely "),
            h("small", `${low.toFixed(2)}–${high.toFixed(2)}`),
          ),
        ),
      ),
    ),
    isClose && h("p.muted", "The leader’s line overlaps another, so its lead may be chance."),
  ];
}

/** How to read `bestOpeners`, if it draws any. @param {Analytics[]} all */
export const openersKey = (all) =>
  all.flatMap(bestOf).length > 0 &&
  h(
    "p.muted",
    "Guesses a round, so fewer is better. The dot is the estimate and the line its 95% range. Openers rank by the line’s right end, so that luck alone seldom puts a rare one first.",
  );

/** @param {Analytics} figures */
export function cohorts(figures) {
  const latest = figures.cohorts.filter(({ players }) => players).slice(-MOST_COHORTS);
  if (!latest.length) return empty("None of these rounds was a player’s first.");
  const weeks = range(Math.max(...latest.map(({ weeks }) => weeks.length)));
  if (!weeks.length) {
    const players = latest.reduce((sum, { players }) => sum + players, 0);
    return empty(
      `${plural(players, "new player")} so far. Returns show once the week after their first has ended.`,
    );
  }
  /** @param {Share} [back] */
  const cell = (back) =>
    back
      ? h(
          "td",
          { title: `${figure(back.count)} of ${figure(back.of)}`, vars: { share: back.count / back.of } },
          `${Math.round((100 * back.count) / back.of)}%`,
        )
      : h("td", { vars: { share: 0 } }, h("span.unseen", "Not over yet"));
  return [
    h(
      "div.cohorts",
      { role: "group", "aria-label": "Retention by weekly cohort", tabindex: 0 },
      h(
        "table.heatmap",
        h(
          "tr",
          ["Week of", "New", ...weeks.map((index) => `+${index + 1}`)].map((name) =>
            h("th", { scope: "col" }, name),
          ),
        ),
        latest.map(({ week, players, weeks: back }) =>
          h(
            "tr",
            h("th", { scope: "row" }, shortDay(week)),
            h("td", { vars: { share: 0 } }, figure(players)),
            weeks.map((index) => cell(back[index])),
          ),
        ),
      ),
    ),
    h(
      "p.muted",
      "Each week’s new players, and how many of them played 1, 2 or more weeks later. A blank week is not over yet.",
    ),
  ];
}

/** @param {Analytics["race_funnel"]} funnel */
export function raceFunnel(funnel) {
  if (!funnel) return empty("Races are counted only for everyone. Choose Everyone under Players.");
  if (!funnel.created) return empty("No lobby was opened in this time.");
  /** @param {string} name @param {Share} share */
  const stage = (name, share) => ({
    name,
    value: share.count,
    text: `${figure(share.count)} · ${percent(share)}`,
  });
  return [
    bars("Races that reached each stage", [
      { name: "Opened", value: funnel.created },
      stage("Joined", funnel.joined),
      stage("Started", funnel.started),
      stage("Finished", funnel.finished),
    ]),
    h(
      "p.muted",
      `Each percentage is of the stage before. Hosts closed ${plural(funnel.host_left.count, "lobby", "lobbies")}, and ${figure(funnel.timed_out.count)} timed out.`,
    ),
    h("h3", "The people in them"),
    bars("Racers who reached each stage", [
      { name: "Seated", value: funnel.seats_taken },
      stage("Started", funnel.racers_started),
      stage("Played out", funnel.racers_finished),
      stage("Left", funnel.racers_left),
      stage("Out of time", funnel.racers_out_of_time),
    ]),
    h("p.muted", "The last three are out of those in finished races."),
  ];
}

/** @param {Analytics} figures @param {Ruleset} rules */
export function heatmap({ heatmap, shown_guesses }, rules) {
  if (!shown_guesses) return noDigits();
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
