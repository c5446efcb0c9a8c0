// The ways into a race.

import { client } from "../api/server.js";
import { isMe, session } from "../api/session.js";
import { goLater } from "../lib/navigation.js";

/** A Daily race is for those who know nothing of today's code. @param {Round | null} daily */
export const canRaceDaily = (daily) =>
  !daily || (daily.status === "playing" && !daily.rows.length && !daily.race_id);

/** What playing the Daily elsewhere would do to the Daily lobby that the player sits in, if they do. */
export function lobbyAtStake() {
  const race = session.inbox?.race;
  if (race?.status !== "lobby" || race.source !== "daily") return null;
  return isMe(race.host) ? "cancel your Daily race" : "give up your seat in the Daily race";
}

/** @param {Race} race */
export const seatIn = (race) => race.racers.find(({ player }) => isMe(player));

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
