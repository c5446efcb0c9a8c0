import { isMe } from "../api/session.js";
import { h } from "../lib/dom.js";
import { ordinal } from "../lib/format.js";
import { tiles } from "../parts/charts.js";
import { card, heading, linkButton, loaded } from "../parts/controls.js";
import { periodTables } from "../parts/tables.js";

const BOARDS = [
  ["Today", "/days/today/leaderboard"],
  ["Week", "/leaderboards/week"],
  ["Month", "/leaderboards/month"],
  ["All time", "/leaderboards/all"],
];

/** @type {ScreenFactory} */
export function leaders(context) {
  const ranks = context.load(() => Promise.all(BOARDS.map(ownRank)));
  const { table } = periodTables(context, "all", "/days/today/leaderboard", { onRefresh: ranks.reload });

  /** @param {string[]} board @returns {Promise<[string, string]>} */
  async function ownRank([label, path]) {
    /** @type {Page<LeaderboardEntry>} */
    const { items } = await context.get(`${path}?around=me&limit=1`);
    const own = items.find(({ player }) => isMe(player));
    return [label, own ? ordinal(own.rank) : "–"];
  }

  return () => [
    heading("Everyone", "Leaderboard", linkButton("Friends only", "/friends", { icon: "friends" })),
    h(
      "div.beside-table",
      card(
        "Where you stand",
        loaded(ranks, tiles),
        h("p.muted", "Only Dailies count. Equal points share a rank."),
      ),
      table(),
    ),
  ];
}
