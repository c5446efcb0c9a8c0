// Who is ahead, today or over a longer time, among some set of players.

import { followResults } from "../api/results.js";
import { isMe } from "../api/session.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { figure, ordinal, plural } from "../lib/format.js";
import { choiceInAddress } from "../lib/navigation.js";
import { thumbnail } from "./board.js";
import { button, loaded, longList, paged, segments } from "./controls.js";
import { person } from "./people.js";

/** @type {[string, string][]} */
const PERIODS = [
  ["today", "Today"],
  ["week", "Week"],
  ["month", "Month"],
  ["all", "All time"],
];

/** @type {Record<string, string>} */
const DURING = { today: "today", week: "this week", month: "this month", all: "of all time" };

const POLL_MS = 30_000;

/**
 * Gives two views: `table`, with its choice of period, and `standing`, the player's own place in that table.
 * @param {ScreenContext} context
 * @param {"all" | "friends" | `group:${string}`} scope the last two are also live topics
 * @param {string} todayPath
 * @param {Pick<TopicCallbacks<Table>, "onChange" | "onRefusal"> & { onRefresh?: () => void }} callbacks
 *   `onRefresh` is for fetching whatever else the screen shows of these players' results
 */
export function periodTables(context, scope, todayPath, { onRefresh, ...callbacks }) {
  const period = choiceInAddress(
    context,
    "period",
    PERIODS.map(([value]) => value),
  );
  /** The list on screen, if it is one that is fetched. @type {{ path: string, list: ReturnType<typeof paged<any>> } | null} */
  let fetched = null;
  // Everyone's tables have no topic, but the viewer's friends table tells of their own finish and of midnight.
  const live = followResults(context, scope === "all" ? "friends" : scope, refresh, callbacks);
  if (scope === "all") context.poll(POLL_MS, refresh);
  const entries = longList(dayRow, isOwn);
  const nobody = "Nobody has finished a Daily in this time. Be the first.";

  function refresh() {
    fetched?.list.reload();
    onRefresh?.();
  }

  /** @param {string} path */
  function list(path) {
    if (fetched?.path !== path) fetched = { path, list: paged(context, path, isOwn) };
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
    period.choose(chosen);
    fetched = null;
  }

  const totals = () => list(`/leaderboards/${period.value}?scope=${scope}&limit=25`);

  function standing() {
    /** @type {(TableEntry | LeaderboardEntry)[] | null | undefined} */
    const rows = period.value === "today" ? live.value?.items : totals().rows();
    return h("p.standing", rows && placeInWords(rows.find(isOwn), period.value));
  }

  const table = () =>
    h(
      "section.card",
      { "aria-label": "Table" },
      segments("Period", PERIODS, period.value, choose),
      period.value === "today" ? today() : totals().view(totalRow, nobody),
    );

  return { table, standing };
}

/** On a phone, a way past a long table to the `.below` that follows it. @param {string} text */
export const jumpBelowTable = (text) =>
  button(text, () => document.querySelector(".below")?.scrollIntoView(), { look: "jump" });

/** @param {{ player: Player }} row */
const isOwn = ({ player }) => isMe(player);

/** @param {TableEntry | LeaderboardEntry | undefined} own @param {string} period */
function placeInWords(own, period) {
  if (!own?.rank) return `Finish a Daily to get a rank${period === "all" ? "" : ` ${DURING[period]}`}.`;
  const total = "points" in own ? own.points : (own.round?.points ?? 0);
  return ["You are ", h("b", ordinal(own.rank)), ` ${DURING[period]}, with ${plural(total, "point")}.`];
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
