// The order of a table.

/** @import { TableEntry } from "./types.js" */

/** Sorts and ranks entries as the server does. Equal points share a rank. @param {TableEntry[]} entries */
export function ranked(entries) {
  /** @type {Map<number, number>} */
  const ranks = new Map();
  return entries
    .map((entry) => ({ entry, key: sortKey(entry) }))
    .sort((a, b) => compareKeys(a.key, b.key))
    .map(({ entry }, index) => {
      const points = entry.round?.points ?? null;
      if (points !== null && !ranks.has(points)) ranks.set(points, index + 1);
      const rank = points === null ? null : (ranks.get(points) ?? null);
      return rank === entry.rank ? entry : { ...entry, rank };
    });
}

/** Puts those who are done first, by result; then those playing, furthest on first; then the rest. @param {TableEntry} entry */
function sortKey({ player, round }) {
  if (!round) return [2, player.id];
  if (round.points === null) return [1, -round.rows.length, player.id];
  return [0, -round.points, round.rows.length, microseconds(String(round.finished_at)), player.id];
}

/** @param {(number | string)[]} a @param {(number | string)[]} b */
function compareKeys(a, b) {
  const index = a.findIndex((part, place) => part !== b[place]);
  if (index < 0) return 0;
  return a[index] < b[index] ? -1 : 1;
}

/** Reads a timestamp at the server's precision. `Date` keeps only milliseconds. @param {string} timestamp */
export function microseconds(timestamp) {
  const fraction = timestamp.match(/\.\d+/)?.[0] ?? "";
  return Date.parse(timestamp.replace(fraction, "")) * 1000 + Math.round(Number(fraction) * 1e6);
}
