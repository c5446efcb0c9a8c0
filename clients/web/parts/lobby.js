import { client } from "../api/server.js";
import { isMe } from "../api/session.js";
import { rulesOf } from "../game/catalog.js";
import { summaryOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { duration, range } from "../lib/format.js";
import { addressOf, goLater } from "../lib/navigation.js";
import { banner, button, card, linkToCopy } from "./controls.js";
import { notify } from "./notices.js";
import { nameOf, person } from "./people.js";

/** @typedef {import("../game/lobby-history.js").LobbyHistory} LobbyHistory */

/** @param {Race} race @param {Friend[]} friends @param {LobbyHistory} history */
export function lobby(race, friends, history) {
  const own = race.racers.find(({ player }) => isMe(player));
  const free = race.seats - race.racers.length;
  const inviting = race.invite !== null && free > 0;
  const rules = rulesOf(race.ruleset);
  const canStart = isMe(race.host) && race.racers.filter(({ ready }) => ready).length >= 2;
  const leave = async () => {
    const go = goLater();
    await client.races.leave(race.id);
    go("/race");
  };
  return h(
    "div.columns",
    h(
      "div.stack",
      h(
        "div.calls",
        { role: "status" },
        inviting &&
          friends.map(
            ({ player }) =>
              history.hasDeclined(race, player) && banner([nameOf(player), " declined the challenge."]),
          ),
      ),
      inviting && invitation(race),
      card(
        `Racers: ${race.racers.length} of ${race.seats}`,
        canStart &&
          race.racers.some(({ player, ready }) => !ready && !isMe(player)) &&
          h("p.muted", "If you start now, whoever is not ready loses their seat."),
        own
          ? h(
              "div.actions",
              own.ready
                ? h("p.muted", "The countdown starts when every seat is ready.")
                : button("I’m ready", () => client.races.ready(race.id), { look: "primary" }),
              canStart && button("Start now", () => client.races.start(race.id), { look: "primary" }),
              button(isMe(race.host) ? "Cancel race" : "Leave", leave, { look: "quiet" }),
            )
          : h(
              "p.muted",
              "You are watching. A seat needs the invite, and a Daily race needs an untouched Daily.",
            ),
        h(
          "ul.rows",
          { "aria-live": "polite" },
          race.racers.map(({ player, online, ready }) =>
            h(
              "li",
              person(player, player.id === race.host.id && "Host", online),
              h("span.pill", { class: ready && "exact" }, ready ? "Ready" : "Not ready"),
            ),
          ),
          range(free).map(() =>
            h("li.muted", h("span.person", h("span.avatar.vacant"), "Waiting for a racer…")),
          ),
        ),
      ),
    ),
    h(
      "div.stack",
      card(
        "The rules",
        h(
          "p",
          rules && `${summaryOf(rules)}. `,
          `Fewest guesses wins, and time breaks a tie. The limit is ${duration(race.limit_s * 1000)}.`,
        ),
        race.source === "daily" &&
          h("p.muted", "This is each racer’s one try at today’s Daily, and it scores as usual."),
      ),
      inviting && challenges(race, friends, history),
    ),
  );
}

/** @param {Race} race */
function invitation({ invite }) {
  return card(
    "Send this link to a friend",
    linkToCopy("Invite link", addressOf(`/join/${invite}`)),
    h("p.muted", "They need no account. Or read out the code: ", h("code", invite)),
  );
}

/** @param {Race} race @param {Friend[]} friends @param {LobbyHistory} history */
function challenges(race, friends, history) {
  const absent = friends.filter(
    (friend) => !race.racers.some(({ player }) => player.id === friend.player.id),
  );
  /** @param {Player} player */
  const challenge = async (player) => {
    await history.challenge(race, player);
    notify(`Challenge sent to ${player.name}.`);
  };
  /** @param {Friend} friend */
  const row = ({ player, online }) =>
    h(
      "li",
      person(player, null, online),
      button("Challenge", () => challenge(player), { label: `Challenge ${player.name}` }),
    );
  return absent.length > 0 && card("Challenge a friend", h("ul.rows", absent.map(row)));
}
