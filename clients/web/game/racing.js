// The ways into a race.

import { client } from "../api/server.js";
import { isMe, session } from "../api/session.js";
import { goLater } from "../lib/navigation.js";

/** A race of more people than this has no room for a board each. */
export const MOST_LANES = 8;

export const RATED_TERMS = "Leaving loses, and the code shows when the race ends.";

/** A Daily race is for those who know nothing of today's code. @param {Round | null} daily */
export const canRaceDaily = (daily) =>
  !daily || (daily.status === "playing" && !daily.rows.length && !daily.race_id);

/** What playing the Daily elsewhere would do to the Daily lobby that the player sits in, if they do. */
export function lobbyAtStake() {
  const race = session.inbox?.race;
  if (race?.status !== "lobby" || race.source !== "daily") return null;
  if (!isMe(race.host)) return "give up your seat in the Daily race";
  return race.host_plays ? "cancel your Daily race" : null;
}

/** @param {Race} race */
export const seatIn = (race) => race.racers.find(({ player }) => isMe(player));

/** @param {Race} race */
export const hostPlays = ({ host, racers }) => racers.some(({ player }) => player.id === host.id);

/** Whether the player is the race's host, and has no seat in it. @param {Race} race */
export const isOnlyHosting = (race) => isMe(race.host) && !hostPlays(race);

/** @param {Race} race */
export const isCrowded = ({ racers }) => racers.length > MOST_LANES;

/** @param {Race} race @param {Racer} racer */
export const isRacing = (race, { left, round }) =>
  race.status === "running" && !left && round?.status === "playing";

/** @param {Racer} racer */
export const hasSolved = ({ left, round }) => !left && round?.status === "solved";

/**
 * The place to show for a racer who is done, once it is certain. Nobody has one until somebody has solved.
 * @param {Race} race
 * @param {Racer} racer
 */
export const placeOf = (race, racer) =>
  race.racers.some(hasSolved) && !isRacing(race, racer) ? (racer.place ?? racer.certain_place ?? null) : null;

/**
 * Racers as they stand: solvers, then those still playing, then those who are out. Equals keep their seats' order.
 * @param {Race} race
 * @param {(racer: Racer) => number} [progress] puts some of those still playing ahead of others
 */
export function inOrder(race, progress = () => 0) {
  /** @param {Racer} racer */
  const keyOf = (racer) => {
    const place = racer.place ?? racer.certain_place ?? race.seats;
    if (racer.place !== null) return [0, place];
    if (racer.round && hasSolved(racer))
      return [1, racer.round.rows.length, place, Date.parse(String(racer.round.finished_at))];
    return isRacing(race, racer) ? [2, -progress(racer)] : [racer.left ? 4 : 3, place];
  };
  return race.racers
    .map((racer) => ({ racer, key: keyOf(racer) }))
    .sort((a, b) => a.key.map((part, index) => part - b.key[index]).find(Boolean) ?? 0)
    .map(({ racer }) => racer);
}

/** The rivals to watch in a crowd: solvers, then those who have had the closest clue. @param {Race} race @param {number} count */
export function leadingRivals(race, count) {
  /** @param {Racer} racer */
  const closest = ({ round }) =>
    Math.max(0, ...(round?.rows ?? []).map((row) => 2 * row.exact + row.misplaced));
  return inOrder(race, closest)
    .filter(({ player }) => !isMe(player))
    .slice(0, count);
}

/** @param {NewRace} terms */
export async function openLobby(terms) {
  const open = goLater();
  open(`/races/${(await client.races.create(terms)).id}`);
}

/**
 * For rivals who are always ready: a bot or a ghost.
 * @param {NewRace} terms
 * @param {(path: string) => void} [open] shows the race
 */
export async function raceAtOnce(terms, open = goLater()) {
  await readyUp(await client.races.create(terms), open);
}

/** @param {Race} race */
export async function rematch(race) {
  const open = goLater();
  await readyUp(await client.races.rematch(race.id), open);
}

/** @param {Race} race @param {(path: string) => void} open */
async function readyUp({ id, status }, open) {
  if (status === "lobby") await client.races.ready(id);
  open(`/races/${id}`);
}
