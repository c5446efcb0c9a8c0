// Applies an event or a presence frame to a round, race or table, and gives the next state.
// An event that the state already shows, that is about something else, or whose type is unknown changes nothing.

const ROUND_EVENTS = ["round_started", "guess_scored", "round_finished"];

/** @param {Round} round @param {TopicUpdate} update @returns {Round} */
export function foldRound(round, update) {
  const { type, position } = update;
  if (!ROUND_EVENTS.includes(type) || update.round_id !== round.id || position <= round.position)
    return round;
  if (type === "guess_scored") {
    const guesses_left = round.guesses_left === null ? null : round.guesses_left - 1;
    return { ...round, position, rows: [...round.rows, update.row], guesses_left };
  }
  if (type === "round_finished")
    return { ...round, position, status: update.status, points: update.points, finished_at: update.at };
  return { ...round, position };
}

/** @param {Race} race @param {TopicUpdate} update @returns {Race} */
export function foldRace(race, update) {
  if (update.type === "presence")
    return { ...race, racers: withPlayer(race.racers, update.player_id, { online: update.online }) };
  const changes = update.position > race.position && raceChanges(race, update);
  return changes ? { ...race, ...changes, position: update.position } : race;
}

/** @param {Table} table @param {TopicUpdate} update @returns {Table} */
export function foldTable(table, update) {
  const { type, position, player_id } = update;
  if (type === "presence")
    return { ...table, items: withPlayer(table.items, player_id, { online: update.online }) };
  if (!ROUND_EVENTS.includes(type) || update.day !== table.day || position <= table.position) return table;
  const entry = table.items.find(({ player }) => player.id === player_id);
  if (!entry) return table;
  // Every board of a day has the same code, so a viewer who sees it on one sees it on all.
  const code = table.items.find(({ round }) => round?.code)?.round?.code ?? null;
  const round =
    type === "round_started"
      ? { ...emptyRound(update), code }
      : entry.round && foldRound(entry.round, update);
  return { ...table, position, items: ranked(withPlayer(table.items, player_id, { round })) };
}

/** @type {Record<string, Function>} */
const FOLDS = { round: foldRound, race: foldRace, friends: foldTable, group: foldTable };

/**
 * Applies an update with the fold that suits its topic. The inbox has none: it changes only by snapshots.
 * @template T
 * @param {string} topic
 * @param {T} state
 * @param {TopicUpdate} update
 * @returns {T}
 */
export const foldTopic = (topic, state, update) => FOLDS[topic.split(":")[0]]?.(state, update) ?? state;

/**
 * Whether an event leaves out something that only a new snapshot can tell, and the server sends none unasked.
 * @param {Partial<Race & Table>} state
 * @param {TopicUpdate} update
 */
export function needsSnapshot({ source, next }, { type }) {
  // No event says when a Daily was opened before its race, or gives the code to a viewer who knows it.
  if (type === "race_started") return source === "daily";
  // A finish may bring in someone from beyond a table's first page.
  return type === "round_finished" && Boolean(next);
}

/**
 * Picks the later of two copies of a round. Replies and the socket both bring one, in either order.
 * @param {Round | null} held
 * @param {Round} arrived
 */
export function newerRound(held, arrived) {
  if (held?.id !== arrived.id) return arrived;
  return held.position > arrived.position ? held : { ...arrived, code: arrived.code ?? held.code };
}

/** The fields that an event changes, or null if it is not one of this race's. @param {Race} race @param {TopicUpdate} event @returns {Partial<Race> | null} */
function raceChanges(race, event) {
  const { racers } = race;
  if (ROUND_EVENTS.includes(event.type)) {
    if (!racers.some(({ round }) => round?.id === event.round_id)) return null;
    return {
      racers: racers.map((racer) => ({ ...racer, round: racer.round && foldRound(racer.round, event) })),
    };
  }
  if (event.race_id !== race.id) return null;
  switch (event.type) {
    case "racer_joined": {
      const seat = {
        player: event.player,
        ready: false,
        online: false,
        left: false,
        round: null,
        place: null,
      };
      return { racers: [...racers, seat] };
    }
    case "racer_ready":
      return { racers: withPlayer(racers, event.player_id, { ready: true }) };
    case "racer_left":
      return race.status === "lobby"
        ? { racers: racers.filter(({ player }) => player.id !== event.player_id) }
        : { racers: withPlayer(racers, event.player_id, { left: true }) };
    case "race_started": {
      const started = racers.map((racer) => ({ ...racer, round: laneRound(race, racer, event) }));
      return { status: "running", starts_at: event.starts_at, ends_at: event.ends_at, racers: started };
    }
    case "race_finished": {
      // By round: a player has two seats if they logged in after racing their own account.
      const places = new Map(event.places.map(({ round_id, place }) => [round_id, place]));
      const placed = racers.map((racer) => ({ ...racer, place: places.get(racer.round?.id ?? "") ?? null }));
      return { status: "finished", racers: placed };
    }
    case "race_cancelled":
      return { status: "cancelled" };
    case "rematch_offered":
      return { rematch_id: event.rematch_id };
    case "challenge_declined":
      return {};
    default:
      return null;
  }
}

/**
 * Changes one player's seat in a race, or their entry in a table.
 * @template {{ player: Player }} T
 * @param {T[]} items
 * @param {string} playerId
 * @param {Partial<T>} changes
 */
const withPlayer = (items, playerId, changes) =>
  items.map((item) => (item.player.id === playerId ? { ...item, ...changes } : item));

/**
 * A racer's empty board. It is made from their lane, because a Daily that was opened earlier has no
 * `round_started` in the race.
 * @param {Race} race
 * @param {Racer} racer
 * @param {TopicUpdate} start
 */
function laneRound({ source, ruleset, day }, { player }, start) {
  const lane = start.lanes.find(({ player_id }) => player_id === player.id);
  const mode = source === "daily" ? "daily" : "race";
  return lane ? emptyRound({ ...start, round_id: lane.round_id, player, mode, ruleset, day }) : null;
}

/** @param {TopicUpdate} start @returns {Round} */
function emptyRound({ round_id, player, mode, ruleset, day, race_id, max_guesses, at, position }) {
  return {
    id: round_id,
    player,
    mode,
    ruleset,
    day,
    race_id,
    status: "playing",
    rows: [],
    guesses_left: max_guesses,
    points: null,
    code: null,
    started_at: at,
    finished_at: null,
    position,
  };
}

/** Sorts and ranks a table as the server does. Equal points share a rank. @param {TableEntry[]} entries */
function ranked(entries) {
  const sorted = [...entries].sort((a, b) => compareKeys(sortKey(a), sortKey(b)));
  const points = sorted.map(({ round }) => round?.points ?? null);
  return sorted.map((entry, index) => ({
    ...entry,
    rank: points[index] === null ? null : 1 + points.indexOf(points[index]),
  }));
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
function microseconds(timestamp) {
  const fraction = timestamp.match(/\.\d+/)?.[0] ?? "";
  return Date.parse(timestamp.replace(fraction, "")) * 1000 + Math.round(Number(fraction) * 1e6);
}
