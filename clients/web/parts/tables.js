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
import { reportButton } from "./reporting.js";

/** @type {[string, string][]} */
export const PERIODS = [
  ["today", "Today"],
  ["week", "Week"],
  ["month", "Month"],
  ["all", "All time"],
];

/** @type {Record<string, string>} */
const DURING = { today: "today", week: "this week", month: "this month", all: "of all time" };

const POLL_MS = 30_000;
const PAGE_SIZE = 25;

/**
 * Gives two views: `table`, with its choice of period, and `standing`, the player's own place in that table.
 * @param {ScreenContext} context
 * @param {"all" | "friends" | `group:${string}`} scope the last two are also live topics
 * @param {Pick<TopicCallbacks<Table>, "onChange" | "onRefusal"> & { onRefresh?: () => void }} callbacks
 *   `onRefresh` is for fetching whatever else the screen shows of these players' results
 */
export function periodTables(context, scope, { onRefresh, ...callbacks }) {
  const period = choiceInAddress(
    context,
    "period",
    PERIODS.map(([value]) => value),
  );
  /** The list on screen, if it is one that is fetched. @type {{ name: string, list: ReturnType<typeof paged<any>> } | null} */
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

  /** @param {string} name @param {() => ReturnType<typeof paged<any>>} open */
  function list(name, open) {
    if (fetched?.name !== name) fetched = { name, list: open() };
    return fetched.list;
  }

  function ranking() {
    return list(period.value, () => {
      const listing = (query = {}) => leaderboard(context, period.value, scope, query);
      const own = { around: listing({ around: "me" }), is: isOwn };
      return paged(context, listing(), { pageSize: PAGE_SIZE, own });
    });
  }

  /** @param {string} from a cursor */
  function restOfToday(from) {
    const { friends, groups } = context.client;
    const listing = scope === "friends" ? friends.table() : groups.table(scope.replace("group:", ""));
    return list(from, () => paged(context, listing, { from }));
  }

  function today() {
    if (scope === "all") return ranking().view(dayRow, nobody);
    // A 0.1.0 server's topic carries only the top of a large table.
    return loaded(live, ({ items, next }) =>
      entries(items, () => next && restOfToday(next).view(dayRow, "")),
    );
  }

  /** @param {string} chosen */
  function choose(chosen) {
    period.choose(chosen);
    fetched = null;
  }

  function standing() {
    /** @type {(TableEntry | LeaderboardEntry)[] | null | undefined} */
    const rows = period.value === "today" ? live.value?.items : ranking().rows();
    return h("p.standing", rows && placeInWords(rows.find(isOwn), period.value));
  }

  const table = () =>
    h(
      "section.card",
      { "aria-label": "Table" },
      segments("Period", PERIODS, period.value, choose),
      period.value === "today" ? today() : ranking().view(totalRow, nobody),
    );

  return { table, standing };
}

/**
 * Everyone's table for today, or a scope's for a longer period.
 * @param {ScreenContext} context
 * @param {string} period
 * @param {string} scope
 * @param {{ around?: "me" }} query
 * @returns {Listing<Page<TableEntry | LeaderboardEntry>>}
 */
export function leaderboard({ client }, period, scope, query) {
  return period === "today"
    ? client.days.leaderboard("today", query)
    : client.leaderboards.of(/** @type {"week" | "month" | "all"} */ (period), { ...query, scope });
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
    reportButton(player),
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
    reportButton(player),
  );
}

/** @param {number} value */
export const points = (value) => [figure(value), h("span.unseen", " points")];
