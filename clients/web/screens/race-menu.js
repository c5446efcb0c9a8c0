import { isMe } from "../api/session.js";
import { refreshRulesets, rulesFor, rulesName } from "../game/catalog.js";
import { canRaceDaily, lobbyAtStake, openLobby, placeOf, raceAtOnce, seatIn } from "../game/racing.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { moment, ordinal, range } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import {
  button,
  card,
  empty,
  form,
  heading,
  linkButton,
  loaded,
  paged,
  rulesetSelect,
  select,
} from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { nameOf, person } from "../parts/people.js";
import { inviteIn } from "./invitations.js";

/** @type {ScreenFactory} */
export function raceMenu(context) {
  const chosen = { source: "daily", ruleset: "", seats: "2" };
  /** @param {keyof typeof chosen} name */
  const set = (name) => (/** @type {string} */ value) => Object.assign(chosen, { [name]: value });
  /** @type {Loading<[Daily, Table]>} */
  const today = context.load(async (client) => {
    const [daily, friends] = await Promise.all([client.daily.today(), client.friends.table().page()]);
    chosen.ruleset ||= (await rulesFor(daily)).id;
    return [daily, friends];
  });
  refreshRulesets(context);
  const history = paged(context, context.client.races.history(), { pageSize: 6 });
  const join = form("Join", { invite: { label: "Invite code or link" } }, async ({ invite }) =>
    go(`/join/${inviteIn(invite)}`),
  );

  /** @param {Daily} daily */
  function withPeople(daily) {
    const source = canRaceDaily(daily.round) && chosen.source === "daily" ? "daily" : "fresh";
    const ruleset = source === "daily" ? daily.ruleset : chosen.ruleset;
    /** @type {[string, string][]} */
    const sources = [
      ["daily", "Today’s Daily"],
      ["fresh", "A fresh code"],
    ];
    return card(
      "Race people",
      h(
        "div.fields",
        select("Code", canRaceDaily(daily.round) ? sources : sources.slice(1), source, set("source")),
        select(
          "Seats",
          range(7).map((index) => [`${index + 2}`, `${index + 2} racers`]),
          chosen.seats,
          set("seats"),
        ),
      ),
      source === "fresh" && rulesetSelect(chosen.ruleset, set("ruleset")),
      h(
        "div.actions.even",
        button("Get an invite link", () => openLobby({ source, ruleset, seats: Number(chosen.seats) }), {
          icon: "link",
          look: "primary",
        }),
        linkButton("Quick match", `/match/${source}/${ruleset}`, { icon: "bolt" }),
      ),
      h(
        "p.muted",
        source === "daily" && "This race is your one try at today’s Daily. ",
        `A quick match pairs you with whoever is waiting${source === "daily" ? ", on a fresh code if they have played today’s" : ""}.`,
      ),
    );
  }

  /** @param {NewRace["bot"]} bot */
  const raceBot = (bot) => () => raceAtOnce({ source: "fresh", ruleset: chosen.ruleset, bot });

  return () => [
    heading("Fewest guesses wins", "Race"),
    loaded(today, ([daily, friends]) =>
      h(
        "div.columns",
        h(
          "div.stack",
          withPeople(daily),
          card(
            "Race the bot",
            rulesetSelect(chosen.ruleset, set("ruleset")),
            h(
              "div.actions.even",
              button("Easy bot", raceBot("easy"), { icon: "bot" }),
              button("Hard bot", raceBot("hard"), { icon: "bot" }),
            ),
            h("p.muted", "It sees only its own clues. The hard one plans for the worst case."),
          ),
        ),
        h(
          "div.stack",
          card("Race a ghost", ghosts(daily, friends)),
          card("Got an invite?", join()),
          card("Your races", history.view(pastRace, "Your races and their replays will be here.")),
        ),
      ),
    ),
  ];
}

/** @param {Daily} daily @param {Table} friends */
function ghosts(daily, friends) {
  const done = friends.items.filter(({ player, rank }) => rank !== null && !isMe(player));
  if (!canRaceDaily(daily.round))
    return empty("A ghost is a friend’s Daily, played back. Come here before your first guess tomorrow.");
  if (!done.length)
    return empty("Once a friend finishes today’s Daily, you can race a recording of their round.");
  return h(
    "ul.rows",
    done.map(({ player, round }) =>
      h(
        "li",
        person(player, round && outcomeOf(round)),
        button("Race", () => raceGhost(player), {
          icon: "ghost",
          label: `Race the ghost of ${player.name}`,
        }),
      ),
    ),
  );
}

/** @param {Player} player */
async function raceGhost({ id }) {
  const also = lobbyAtStake() ? ` It will also ${lobbyAtStake()}.` : "";
  const warning = `A ghost race is on today’s code, so it is your one try at today’s Daily.${also}`;
  if (await ask("Use today’s Daily?", warning, "Race the ghost")) await raceAtOnce({ ghost: id });
}

/** @param {Race} race */
function pastRace(race) {
  const { id, racers, ruleset, starts_at, status } = race;
  const seat = seatIn(race);
  const place = seat && placeOf(race, seat);
  const rivals = racers
    .filter(({ player }) => !isMe(player))
    .map(({ player }, index) => [index ? ", " : "v ", nameOf(player), player.kind === "ghost" && " (ghost)"]);
  return h(
    "li",
    h(
      "a",
      { href: `#/races/${id}` },
      h(
        "span.person",
        h("span", h("span.name", rivals), h("small", `${rulesName(ruleset)} · ${moment(String(starts_at))}`)),
      ),
      h("b.score", place ? ordinal(place) : status === "running" ? "Live" : "No winner"),
    ),
  );
}
