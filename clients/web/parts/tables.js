// Who is ahead, today or over a longer time, among some set of players.

import { followResults } from "../api/results.js";
import { isMe } from "../api/session.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { figure, plural } from "../lib/format.js";
import { thumbnail } from "./board.js";
import { loaded, longList, paged, segments } from "./controls.js";
import { person } from "./people.js";

/** @type {[string, string][]} */
const PERIODS = [
  ["today", "Today"],
  ["week", "Week"],
  ["month", "Month"],
  ["all", "All time"],
];

const POLL_MS = 30_000;

/**
 * @param {ScreenContext} context
 * @param {"all" | "friends" | `group:${string}`} scope the last two are also live topics
 * @param {string} todayPath
 * @param {Pick<TopicCallbacks<Table>, "onChange" | "onRefusal"> & { onRefresh?: () => void }} callbacks
 *   `onRefresh` is for fetching whatever else the screen shows of these players' results
 */
export function periodTables(context, scope, todayPath, { onRefresh, ...callbacks }) {
  let period = "today";
  /** The list on screen, if it is one that is fetched. @type {{ path: string, list: ReturnType<typeof paged<any>> } | null} */
  let fetched = null;
  // Everyone's tables have no topic, but the viewer's friends table tells of their own finish and of midnight.
  const live = followResults(context, scope === "all" ? "friends" : scope, refresh, callbacks);
  if (scope === "all") context.poll(POLL_MS, refresh);
  const entries = longList(dayRow, ({ player }) => isMe(player));
  const nobody = "Nobody has finished a Daily in this time. Be the first.";

  function refresh() {
    fetched?.list.reload();
    onRefresh?.();
  }

  /** @param {string} path */
  function list(path) {
    if (fetched?.path !== path) fetched = { path, list: paged(context, path) };
    return fetched.list;
  }

  function today() {
    if (scope === "all") return list(`${todayPath}?limit=25`).view(dayRow, nobody);
    // A 0.1.0 server's topic carries only the top of a large table.
    return loaded(live, ({ items, next }) =>
      entries(items, () => next && list(`${todayPath}?cursor=${next}`).view(dayRow, "")),
    );
  }

  /** @param {string} chosen */
  function choose(chosen) {
    period = chosen;
    fetched = null;
  }

  return () =>
    h(
      "section.card",
      { "aria-label": "Table" },
      segments("Period", PERIODS, period, choose),
      period === "today"
        ? today()
        : list(`/leaderboards/${period}?scope=${scope}&limit=25`).view(totalRow, nobody),
    );
}

/** @param {TableEntry} entry */
function dayRow({ player, rank, round, online }) {
  const cells = [
    h("span.rank", rank ?? "–"),
    person(player, round ? outcomeOf(round) : "Not started", online),
    round && thumbnail(round),
    h("b.score", rank === null ? "" : points(round?.points ?? 0)),
  ];
  return h(
    "li",
    { class: isMe(player) && "own" },
    round ? h("a", { href: `#/rounds/${round.id}` }, cells) : cells,
  );
}

/** @param {LeaderboardEntry} standing */
function totalRow({ player, rank, played, points: total }) {
  return h(
    "li",
    { class: isMe(player) && "own" },
    h("span.rank", rank),
    person(player, plural(played, "day")),
    h("b.score", points(total)),
  );
}

/** @param {number} value */
export const points = (value) => [figure(value), h("span.unseen", " points")];
