import { isMe } from "../api/session.js";
import { h } from "../lib/dom.js";
import { ordinal } from "../lib/format.js";
import { tiles } from "../parts/charts.js";
import { card, heading, linkButton, loaded } from "../parts/controls.js";
import { PERIODS } from "../parts/period-choice.js";
import { leaderboard, periodTables } from "../parts/tables.js";

/** @type {ScreenFactory} */
export function leaders(context) {
  const ranks = context.load(() => Promise.all(PERIODS.map(ownRank)));
  const { table } = periodTables(context, "all", { onRefresh: ranks.reload });

  /** @param {string[]} choice @returns {Promise<[string, string]>} */
  async function ownRank([period, label]) {
    const { items } = await leaderboard(context, period, "all", { around: "me" }).page({ limit: 1 });
    const own = items.find(({ player }) => isMe(player));
    return [label, own?.rank ? ordinal(own.rank) : "–"];
  }

  return () => [
    heading("Everyone", "Leaderboard", linkButton("Friends only", "/friends", { icon: "friends" })),
    h(
      "div.beside-table",
      card(
        "Where you stand",
        loaded(ranks, tiles),
        h("p.muted", "Only Dailies earn points. Equal points share a rank."),
      ),
      table(),
    ),
  ];
}
