import { hasCode } from "../../../js/index.js";
import { rulesName } from "../../game/catalog.js";
import { outcomeOf } from "../../game/rules.js";
import { h } from "../../lib/dom.js";
import { capitalised, figure, moment, ordinal, plural } from "../../lib/format.js";
import { thumbnail } from "../../parts/board.js";
import { distribution, tiles } from "../../parts/charts.js";
import { banner, card, empty, heading, linkButton, loaded, paged } from "../../parts/controls.js";
import { nameOf } from "../../parts/people.js";
import { points } from "../../parts/tables.js";
import { keepFresh } from "../actions.js";
import { auditRow } from "../parts/audit-rows.js";
import { entry, facts, shortDay, standingOf, status } from "../parts/entries.js";
import {
  amount,
  evidenceChart,
  evidenceTable,
  heaviestRounds,
  WHAT_A_FLAG_SHOWS,
} from "../parts/evidence.js";
import {
  banButton,
  dismissButton,
  eraseButton,
  hideButton,
  renameButton,
  unbanButton,
  unhideButton,
} from "../parts/player-actions.js";
import { reportRow } from "../parts/reports.js";

/** @import { GroupOverview, PlayerDetails, PlayerSession } from "../../../js/types.js" */

const SHORT_LIST = { pageSize: 5 };
const RACERS_SHOWN = 8;

/** @type {ScreenFactory} */
export function player(context, id) {
  const { admin } = context.client;
  const details = context.load(() => admin.players.get(id));
  const rounds = paged(context, admin.players.rounds(id), SHORT_LIST);
  const races = paged(context, admin.players.races(id), SHORT_LIST);
  const audit = paged(context, admin.audit.list({ player_id: id, sign_ins: false }), SHORT_LIST);
  for (const { reload } of [details, rounds, races, audit]) keepFresh(context, reload);

  const auditCard = () =>
    card(
      "Audit",
      audit.view(auditRow, "Staff have done nothing to this player."),
      linkButton("Open in the audit", `/audit?player=${id}`, { look: "quiet" }),
    );

  return () => {
    // An erased player still has entries in the audit.
    if (details.error && hasCode(details.error, "not_found"))
      return [heading("Player", "Not here"), banner(details.error.message), audit.rows() && auditCard()];
    return loaded(details, (player) => [
      heading(
        "Player",
        [nameOf(player), " ", standingOf(player), player.flags.length > 0 && status("Flagged")],
        renameButton(player),
        player.hidden ? unhideButton(player) : hideButton(player),
        player.status === "banned" ? unbanButton(player) : banButton(player),
      ),
      h(
        "div.columns",
        h(
          "div.stack",
          fairPlayCard(player),
          recordCard(player),
          card("Dailies", rounds.view(roundRow, "No Daily yet.")),
        ),
        h(
          "div.stack",
          accountCard(player),
          listCard("Reports", player.reports.map(reportRow), "Nobody has reported this player."),
          auditCard(),
          card(
            "Races",
            races.view((race) => raceRow(race, player.id), "No race yet."),
          ),
          listCard("Groups", player.groups.map(groupRow), "In no group."),
          listCard("Sessions", player.sessions.map(sessionRow), "Signed in nowhere."),
        ),
      ),
    ]);
  };
}

/** @param {string} title @param {View[]} rows @param {string} whenEmpty */
const listCard = (title, rows, whenEmpty) => card(title, rows.length ? h("ul.rows", rows) : empty(whenEmpty));

/** @param {PlayerDetails} player */
function fairPlayCard(player) {
  const { fair_play, flags } = player;
  const { rounds, evidence, threshold } = fair_play;
  if (!rounds.length)
    return card("Fair play", empty("No round has been weighed, or none since a flag was dismissed."));
  return card(
    "Fair play",
    h(
      "p",
      "Evidence of outside knowledge has reached ",
      h("b", amount(evidence)),
      ` in ${plural(rounds.length, "round")}. An honest player’s reaches ${figure(threshold)} with a chance of at most 1 in ${figure(threshold)}.`,
    ),
    evidenceChart(fair_play),
    heaviestRounds(rounds),
    evidenceTable(fair_play),
    flags.length > 0 && [h("p.muted", WHAT_A_FLAG_SHOWS), h("div.actions", dismissButton(player))],
  );
}

/** @param {PlayerDetails} player */
const recordCard = ({ record, rating, status }) =>
  card(
    "Record",
    status === "banned" && h("p.muted", "A banned player’s results do not count. They return with an unban."),
    tiles([
      ["Played", figure(record.played)],
      ["Cracked", figure(record.solved)],
      ["Average points", figure(record.average)],
      ["Best points", figure(record.best)],
      ["Streak", figure(record.streak)],
      ["Best streak", figure(record.best_streak)],
    ]),
    record.played > 0 && distribution(record.distribution),
    rating.races > 0 &&
      h("p", "Rated ", h("b", figure(rating.rating)), ` after ${plural(rating.races, "rated race")}.`),
  );

/** @param {PlayerDetails} player */
const accountCard = (player) =>
  card(
    "Account",
    facts([
      ["Id", h("code", player.id)],
      ["Username", player.username ? h("bdi", player.username) : "None"],
      ["External id", player.external_id && h("code", player.external_id)],
      ["Friend code", player.friend_code && h("code", player.friend_code)],
      ["Joined", moment(player.created_at)],
      ["Merged guests", player.former_ids.length > 0 && h("code", player.former_ids.join(" "))],
    ]),
    h("div.actions", eraseButton(player)),
  );

/** @param {string} path @param {View} name @param {View} detail @param {View[]} rest */
const linkRow = (path, name, detail, ...rest) =>
  h(
    "li",
    h("a", { href: `#${path}` }, h("span.person", h("span", h("span.name", name), h("small", detail))), rest),
  );

/** @param {Round} round */
const roundRow = (round) =>
  linkRow(
    `/rounds/${round.id}`,
    shortDay(String(round.day)),
    outcomeOf(round),
    thumbnail(round),
    h("b.score", round.points === null ? "" : points(round.points)),
  );

/** @param {GroupOverview} group */
const groupRow = (group) =>
  linkRow(`/groups/${group.id}`, nameOf(group), [
    `${plural(group.size, "member")} · owned by `,
    nameOf(group.owner),
  ]);

/** @param {PlayerSession} session */
const sessionRow = ({ id, device, created_at }) =>
  entry(id, [h("p.name", h("bdi", device ?? "Unknown device")), h("small", `Since ${moment(created_at)}`)]);

/** Each racer leads to the replay of their round. @param {Race} race @param {string} playerId whose page it is on */
function raceRow(race, playerId) {
  /** @param {Racer} racer */
  const seat = ({ player, place, round }) => {
    const text = [
      place && h("b", `${ordinal(place)} `),
      nameOf(player),
      round?.status === "voided" && " · voided",
    ];
    return h(
      "li",
      { class: player.id === playerId && "subject" },
      round ? h("a", { href: `#/rounds/${round.id}` }, text) : h("span", text),
    );
  };
  const shown = race.racers
    .toSorted((a, b) => (a.place ?? race.seats) - (b.place ?? race.seats))
    .filter(({ player }, index) => index < RACERS_SHOWN || player.id === playerId);
  const code = race.source === "daily" ? "Daily" : "Fresh code";
  return entry(race.id, [
    h("p.name", `${code} · ${rulesName(race.ruleset)} `, race.rated && status("Rated")),
    h(
      "small",
      capitalised(race.status),
      race.starts_at && ` · ${moment(race.starts_at)}`,
      shown.length < race.racers.length && ` · ${shown.length} of ${race.racers.length} racers shown`,
    ),
    h("div.replays", h("ul", shown.map(seat))),
  ]);
}
