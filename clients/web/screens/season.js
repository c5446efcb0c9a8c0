import { followResults } from "../api/results.js";
import { h } from "../lib/dom.js";
import { ordinal, plural } from "../lib/format.js";
import { button, card, heading, linkButton, loaded, longList } from "../parts/controls.js";
import { nameOf } from "../parts/people.js";
import { playerMenus } from "../parts/player-menu.js";
import { editSeason } from "../parts/season-forms.js";
import {
  isOwner,
  loadSeason,
  progressChart,
  SEASON_POLL_MS,
  seasonName,
  seasonTerms,
  standingRow,
  winnersInWords,
} from "../parts/seasons.js";
import { isOwn } from "../parts/tables.js";

/** @import { Season, SeasonStanding } from "../../js/types.js" */

/** @type {ScreenFactory} */
export function season(context, groupId, id) {
  const details = loadSeason(context, id);
  const live = followResults(context, `group:${groupId}`, details.reload, { onRefusal: details.reload });
  context.poll(SEASON_POLL_MS, () => details.value?.[0].status === "final" || details.reload());
  const [menu, chart] = [playerMenus(context, live), progressChart()];
  const rows = longList((/** @type {SeasonStanding} */ each) => standingRow(each, live, menu), isOwn);
  const callbacks = { onChanged: details.reload, onRemoved: () => context.redirect(`/groups/${groupId}`) };

  return () =>
    loaded(details, ([season, progress]) => {
      const [isFinal, group, lines] = [season.status === "final", live.value?.group, chart(progress)];
      return [
        heading(
          [isFinal ? "Final standings" : "Season", group && [" · ", nameOf(group)]],
          seasonName(season),
          linkButton("The group", `/groups/${season.group_id}`, { icon: "friends" }),
          !isFinal &&
            isOwner(live) &&
            button("Edit season", () => editSeason(season, callbacks), { look: "quiet" }),
        ),
        h("p.muted", seasonTerms(season, live.value?.day)),
        h(
          "p.standing",
          season.winners.length > 0 && ["Won by ", h("b", winnersInWords(season.winners)), ". "],
          placeInWords(season),
        ),
        h(
          "div.beside-table",
          h("div.stack", lines && card("Points over time", lines)),
          h(
            "section.card",
            { "aria-label": "Standings" },
            rows(season.standings),
            h("p.muted", "A Daily counts if it was finished while its player was a member."),
          ),
        ),
      ];
    });
}

/** @param {Season} season */
function placeInWords({ standings, status }) {
  const own = standings.find(isOwn);
  if (status === "upcoming") return "Points count from its first day.";
  if (!own?.played)
    return status === "final" ? "You did not play in it." : "You have no Daily in this season yet.";
  return [
    status === "final" ? "You were " : "You are ",
    h("b", ordinal(own.rank)),
    `, with ${plural(own.points, "point")}.`,
  ];
}
