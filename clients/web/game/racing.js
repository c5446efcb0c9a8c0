// The ways into a race.

import { client } from "../api/server.js";
import { go } from "../lib/navigation.js";

/** A Daily race is for those who know nothing of today's code. @param {Round | null} daily */
export const canRaceDaily = (daily) =>
  !daily || (daily.status === "playing" && !daily.rows.length && !daily.race_id);

/** @param {object} terms */
export async function openLobby(terms) {
  go(`/races/${(await client.create("/races", terms)).id}`);
}

/** For rivals who are always ready: a bot or a ghost. @param {object} terms */
export async function raceAtOnce(terms) {
  await readyUp(await client.create("/races", terms));
}

/** @param {Race} race */
export async function rematch(race) {
  await readyUp(await client.post(`/races/${race.id}/rematch`));
}

/** @param {Race} race */
async function readyUp({ id, status }) {
  if (status === "lobby") await client.post(`/races/${id}/ready`);
  go(`/races/${id}`);
}
