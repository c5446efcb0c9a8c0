// What waits for staff: flags, and beside them players' reports.

import { h } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { lazily } from "../../lib/lazily.js";
import { card, heading, loaded, paged } from "../../parts/controls.js";
import { person } from "../../parts/people.js";
import { jumpBelowTable } from "../../parts/tables.js";
import { keepFresh } from "../actions.js";
import { standingOf } from "../parts/entries.js";
import { amount, evidenceChart, heaviestRounds, WHAT_A_FLAG_SHOWS } from "../parts/evidence.js";
import { dismissButton, hideButton, unhideButton } from "../parts/player-actions.js";
import { reportRow } from "../parts/reports.js";

/** @import { Flag } from "../../../js/types.js" */

/** Each flag's chart is a request of its own. */
const FLAGS_AT_ONCE = 5;

/** @type {ScreenFactory} */
export function queue(context) {
  const flags = paged(context, context.client.admin.flags.list(), { pageSize: FLAGS_AT_ONCE });
  const reports = paged(context, context.client.admin.reports.list(), { pageSize: 20 });
  keepFresh(context, flags.reload);
  keepFresh(context, reports.reload);
  // After the id, the key holds the flag's figures, so a chart is fetched again when they change.
  const detailsOf = lazily((key) => context.load(({ admin }) => admin.players.get(key.split(" ")[0])));

  /** @param {Flag} flag */
  function flagRow(flag) {
    const { player, evidence, rounds, rounds_weighed, hidden } = flag;
    const summary = `Evidence of ${amount(evidence)} in ${plural(rounds_weighed, "round")}`;
    const details = detailsOf(`${player.id} ${rounds_weighed} ${evidence}`);
    return h(
      "li.flag",
      { key: player.id },
      h("a", { href: `#/players/${player.id}` }, person(player, summary), h("span.more", "Review")),
      h(
        "div.chart-room",
        loaded(details, ({ fair_play }) => fair_play.rounds.length > 0 && evidenceChart(fair_play)),
      ),
      heaviestRounds(rounds),
      h(
        "div.actions",
        dismissButton(player),
        hidden ? unhideButton(player) : hideButton(player),
        standingOf(flag),
      ),
    );
  }

  return () => [
    heading("Support", "Queue", jumpBelowTable("Go to reports")),
    h(
      "div.columns",
      card("Flags", h("p.muted", WHAT_A_FLAG_SHOWS), flags.view(flagRow, "Nobody is flagged.")),
      h(
        "div.below",
        card(
          "Reports",
          h("p.muted", "From players, oldest first."),
          reports.view(reportRow, "No report is waiting."),
        ),
      ),
    ),
  ];
}
