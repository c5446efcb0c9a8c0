// Who is ahead, today or over a longer time, among some set of players.

import { isMe } from "../api/session.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { figure, plural } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { thumbnail } from "./board.js";
import { loaded, paged, segments } from "./controls.js";
import { person } from "./people.js";

/** @type {[string, string][]} */
const PERIODS = [
  ["today", "Today"],
  ["week", "Week"],
  ["month", "Month"],
  ["all", "All time"],
];

/**
 * @param {ScreenContext} context
 * @param {"all" | "friends" | `group:${string}`} scope the last two are also live topics
 * @param {string} todayPath
 * @param {(table: Table) => void} [onChange]
 * @param {() => void} [onRefusal]
 */
export function periodTables(context, scope, todayPath, onChange, onRefusal) {
  let period = "today";
  const live = scope === "all" ? null : context.follow(scope, { onChange, onRefusal });
  const newLists = () => lazily((path) => paged(context, path));
  let list = newLists();
  const nobody = "Nobody has finished a Daily in this time. Be the first.";

  function today() {
    if (!live) return list(`${todayPath}?limit=25`).view(dayRow, nobody);
    return loaded(live, ({ items, next }) => [
      h("ul.rows", items.map(dayRow)),
      // A topic carries only the top of a large table.
      next && list(`${todayPath}?cursor=${next}`).view(dayRow, ""),
    ]);
  }

  /** @param {string} chosen */
  function choose(chosen) {
    period = chosen;
    list = newLists();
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
