// Racers as others see them.

import { outcomeOf, rulesOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { duration, ordinal } from "../lib/format.js";
import { board, thumbnail } from "./board.js";
import { person } from "./people.js";

/** @param {Race} race @param {Racer} racer */
export function lane(race, racer) {
  const { player, round } = racer;
  return h(
    "section.card.lane",
    { "aria-label": player.name },
    h("header", standing(race, racer), medal(racer)),
    board(rulesOf(race.ruleset), round?.rows ?? [], {
      label: `Guesses by ${player.name}`,
      open: isRacing(race, racer),
    }),
  );
}

/** One line for each racer. @param {Race} race @param {Racer[]} racers */
export function standings(race, racers) {
  return h(
    "ul.rows.standings",
    racers.map((racer) =>
      h("li", medal(racer), standing(race, racer), racer.round && thumbnail(racer.round)),
    ),
  );
}

/** @param {Race} race @param {Racer} racer */
export const isRacing = (race, { left, round }) =>
  race.status === "running" && !left && round?.status === "playing";

/** @param {Racer} racer */
export const medal = ({ place, round }) =>
  place !== null &&
  h("span.medal", { class: place === 1 && round?.status === "solved" && "gold" }, ordinal(place));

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
