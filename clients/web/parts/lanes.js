// Racers as others see them.

import { hasSolved, isRacing, placeOf } from "../game/racing.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { duration, ordinal } from "../lib/format.js";
import { board, thumbnail } from "./board.js";
import { withRules } from "./controls.js";
import { nameOf, person } from "./people.js";

/** @param {Race} race @param {Racer} racer */
export function lane(race, racer) {
  const { player, round } = racer;
  return h(
    "section.card.lane",
    { "aria-label": player.name },
    h("header", standing(race, racer), medal(race, racer)),
    withRules(race, (rules) =>
      board(rules, round?.rows ?? [], { label: `Guesses by ${player.name}`, open: isRacing(race, racer) }),
    ),
  );
}

/** One line for each racer. @param {Race} race @param {Racer[]} racers @param {(player: Player) => View} [action] */
export function standings(race, racers, action) {
  return h(
    "ul.rows.standings",
    racers.map((racer) =>
      h(
        "li",
        medal(race, racer),
        standing(race, racer),
        racer.round && thumbnail(racer.round),
        action?.(racer.player),
      ),
    ),
  );
}

/** Every rival, small enough to sit above one's own board on a phone. @param {Race} race @param {Racer[]} rivals */
export function ticker(race, rivals) {
  if (rivals.length === 1) return h("div.ticker", standings(race, rivals));
  /** @param {Racer} racer */
  const cell = (racer) =>
    h(
      "li",
      { class: hasSolved(racer) && "solved" },
      nameOf(racer.player),
      h("b", { "aria-hidden": true }, tally(race, racer)),
      h("span.unseen", progress(race, racer)),
    );
  return h("ul.ticker.crowd", { "aria-label": "Rivals" }, rivals.map(cell));
}

/** @param {Race} race @param {Racer} racer */
function tally(race, racer) {
  const made = racer.round?.rows.length ?? 0;
  return hasSolved(racer) ? `✓${made}` : isRacing(race, racer) ? made : "out";
}

/** @param {Race} race @param {Racer} racer */
export function medal(race, racer) {
  const place = placeOf(race, racer);
  return place !== null && h("span.medal", { class: place === 1 && "gold" }, ordinal(place));
}

/** @param {Race} race @param {Racer} racer */
function standing(race, racer) {
  return person(racer.player, progress(race, racer), race.status === "running" ? racer.online : null);
}

/** @param {Race} race @param {Racer} racer */
function progress({ status, starts_at }, { left, round }) {
  if (left || !round) return "Left the race";
  if (round.status === "solved")
    return `${outcomeOf(round)} · ${duration(Date.parse(String(round.finished_at)) - Date.parse(String(starts_at)))}`;
  return status === "finished" && round.status !== "uncracked" ? "Out of time" : outcomeOf(round);
}
