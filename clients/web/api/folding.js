// A round, race or table, one piece of news later. News of an unknown type changes nothing.

/** @param {Round} round @param {News} news @returns {Round} */
export function foldRound(round, news) {
  if (news.round_id !== round.id || news.position <= round.position) return round;
  const { position, status, points, at } = news;
  if (news.type === "guess_scored") return { ...round, position, rows: [...round.rows, news.row] };
  if (news.type === "round_finished") return { ...round, position, status, points, finished_at: at };
  return round;
}

/** @param {Race} race @param {News} news @returns {Race} */
export function foldRace(race, news) {
  /** @param {(racer: Racer) => Partial<Racer>} change */
  const everyRacer = (change) => ({
    ...race,
    racers: race.racers.map((racer) => ({ ...racer, ...change(racer) })),
  });
  /** @param {Partial<Racer>} change */
  const thatRacer = (change) => everyRacer(({ player }) => (player.id === news.player_id ? change : {}));
  const others = race.racers.filter(({ player }) => player.id !== news.player_id);

  switch (news.type) {
    case "presence":
      return thatRacer({ online: news.online });
    case "racer_joined": {
      const seated = {
        player: news.player,
        ready: false,
        online: false,
        left: false,
        round: null,
        place: null,
      };
      return { ...race, racers: [...others, seated] };
    }
    case "racer_ready":
      return thatRacer({ ready: true });
    case "racer_left":
      return race.status === "lobby" ? { ...race, racers: others } : thatRacer({ left: true });
    case "race_started": {
      const mode = race.source === "daily" ? "daily" : "race";
      const started = everyRacer(({ player }) => {
        const lane = news.lanes.find((each) => each.player_id === player.id);
        const start = { ...news, player, mode, ruleset: race.ruleset, day: race.day };
        return { round: lane ? emptyRound({ ...start, round_id: lane.round_id }, race.id) : null };
      });
      return { ...started, status: "running", starts_at: news.starts_at, ends_at: news.ends_at };
    }
    case "race_finished": {
      // By round: a player has two seats if they logged in after racing their own account.
      const places = new Map(news.places.map((each) => [each.round_id, each.place]));
      return {
        ...everyRacer(({ round }) => ({ place: places.get(round?.id ?? "") ?? null })),
        status: "finished",
      };
    }
    case "race_cancelled":
      return { ...race, status: "cancelled" };
    case "rematch_offered":
      return { ...race, rematch_id: news.rematch_id };
    default:
      return everyRacer(({ round }) => ({ round: round && foldRound(round, news) }));
  }
}

/** @param {Table} table @param {News} news @returns {Table} */
export function foldTable(table, news) {
  const items = table.items.map((entry) => {
    if (entry.player.id !== news.player_id) return entry;
    if (news.type === "presence") return { ...entry, online: news.online };
    if (news.type === "round_started")
      return { ...entry, round: entry.round ?? emptyRound(news, news.race_id) };
    return { ...entry, round: entry.round && foldRound(entry.round, news) };
  });
  return { ...table, items: news.type === "round_finished" ? ranked(items) : items };
}

/** Replies and the socket both bring a round, in either order. @param {Round | null} held @param {Round} arrived */
export function newer(held, arrived) {
  if (held?.id !== arrived.id) return arrived;
  return held.position > arrived.position ? held : { ...arrived, code: arrived.code ?? held.code };
}

/** @param {News} start @param {string | null} race_id @returns {Round} */
function emptyRound({ round_id, player, mode, ruleset, day, at, position }, race_id) {
  const unplayed = { status: "playing", rows: [], points: null, code: null, finished_at: null };
  return { id: round_id, player, mode, ruleset, day, race_id, started_at: at, position, ...unplayed };
}

/** Events carry no ranks, so they are worked out as the server does. @param {TableEntry[]} entries */
function ranked(entries) {
  /** @param {TableEntry} entry */
  const points = ({ round }) =>
    round && ["solved", "uncracked"].includes(round.status) ? (round.points ?? 0) : -1;
  /** @param {TableEntry} entry */
  const turns = ({ round }) => round?.rows.length ?? 0;
  /** @param {TableEntry} entry */
  const finish = ({ round }) => Date.parse(round?.finished_at ?? "");
  const done = entries
    .filter((entry) => points(entry) >= 0)
    .sort((a, b) => points(b) - points(a) || turns(a) - turns(b) || finish(a) - finish(b));
  return [
    ...done.map((entry) => ({
      ...entry,
      rank: 1 + done.findIndex((each) => points(each) === points(entry)),
    })),
    ...entries.filter((entry) => points(entry) < 0),
  ];
}
