// A day's Table at earlier times, worked out from the times in its rounds. It matches the server's `?at=`.

import { microseconds, ranked } from "../../js/ranking.js";

/** @typedef {{ at: string, rounds: Round[] }} Moment the rounds in which something happened at one time */

/** Every time at which somebody started, guessed or finished, in order. @param {TableEntry[]} entries */
export function momentsOf(entries) {
  /** @type {Map<number, Moment>} */
  const moments = new Map();
  for (const round of entries.flatMap(({ round }) => round ?? [])) {
    const times = new Set([
      round.started_at,
      ...round.rows.map(({ at }) => at),
      round.finished_at ?? round.started_at,
    ]);
    for (const at of times) {
      const moment = moments.get(microseconds(at)) ?? { at, rounds: [] };
      moment.rounds.push(round);
      moments.set(microseconds(at), moment);
    }
  }
  return [...moments].sort(([a], [b]) => a - b).map(([, moment]) => moment);
}

/** @param {TableEntry[]} entries @param {string | undefined} at undefined for before anybody started */
export function entriesAt(entries, at) {
  return ranked(
    entries.map((entry) => ({ ...entry, round: entry.round && at ? roundAt(entry.round, at) : null })),
  );
}

/** Null if it had not started. One that has stopped counting still does not. @param {Round} round @param {string} at @returns {Round | null} */
export function roundAt(round, at) {
  const now = microseconds(at);
  if (microseconds(round.started_at) > now) return null;
  if (round.finished_at && microseconds(round.finished_at) <= now) return round;
  const status = round.status === "voided" || round.status === "superseded" ? round.status : "playing";
  const rows = round.rows.filter((row) => microseconds(row.at) <= now);
  return { ...round, status, rows, points: null, finished_at: null };
}
