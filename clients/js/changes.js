// Applies change frames, which tell of what is not an event: a new member, a new name, digits that have opened.

/** @import { ChangeFrame, Player, Racer, Round, TableEntry } from "./types.js" */

/** @type {ChangeFrame["type"][]} */
const CHANGES = [
  "member_joined",
  "member_changed",
  "member_left",
  "results_changed",
  "group_changed",
  "player_changed",
  "digits_revealed",
  "places_certain",
  "reaction",
];

/** @param {{ type: string }} frame @returns {frame is ChangeFrame} */
export const isChange = (frame) => CHANGES.some((type) => type === frame.type);

/** @param {Player} player @param {ChangeFrame} change */
export const changePlayer = (player, change) =>
  change.type === "player_changed" && change.player.id === player.id ? change.player : player;

/** @param {Round} round @param {ChangeFrame} change @returns {Round} */
export function changeRound(round, change) {
  if (change.type !== "digits_revealed") return { ...round, player: changePlayer(round.player, change) };
  const guesses = change.guesses[round.id] ?? [];
  const rows = round.rows.map((row, index) => ({ ...row, guess: guesses[index] ?? row.guess }));
  return { ...round, code: change.code, rows };
}

/**
 * Changes a seat in a race, or an entry in a table.
 * @template {Racer | TableEntry} T
 * @param {T} seat
 * @param {ChangeFrame} change
 * @returns {T}
 */
export const changeSeat = (seat, change) => ({
  ...seat,
  player: changePlayer(seat.player, change),
  round: seat.round && changeRound(seat.round, change),
});

/** Sets each racer's `certain_place`. @param {Racer[]} racers @param {Record<string, number>} places by round id */
export const withCertainPlaces = (racers, places) =>
  racers.map((racer) => ({ ...racer, certain_place: places[racer.round?.id ?? ""] ?? null }));

/** Changes a table's entries in place. @param {Map<string, TableEntry>} entries by player id @param {ChangeFrame} change */
export function changeEntries(entries, change) {
  switch (change.type) {
    case "member_joined":
    case "member_changed":
      entries.set(change.entry.player.id, change.entry);
      break;
    case "member_left":
      entries.delete(change.player_id);
      break;
    case "player_changed": {
      const entry = entries.get(change.player.id);
      if (entry) entries.set(change.player.id, changeSeat(entry, change));
      break;
    }
    case "digits_revealed":
      for (const [id, entry] of entries) entries.set(id, changeSeat(entry, change));
  }
}
