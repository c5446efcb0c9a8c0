import { msUntil } from "../api/clock.js";
import { foldRace } from "../api/folding.js";
import { post } from "../api/http.js";
import { isMe, session } from "../api/session.js";
import { Attempt } from "../game/attempt.js";
import { listenToKeyboard } from "../game/keyboard.js";
import { rematch } from "../game/racing.js";
import { inWords, nameOf as rulesName, rulesOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { duration, ordinal } from "../lib/format.js";
import { addressOf } from "../lib/visit.js";
import { button, card, heading, linkButton, loaded, notice } from "../parts/controls.js";
import { isRacing, lane, standings } from "../parts/lanes.js";
import { lobby } from "../parts/lobby.js";
import { announce, ask, copy, notify } from "../parts/notices.js";
import { nameOf } from "../parts/people.js";
import { safe, safeAndClues } from "../parts/safe.js";

/** @type {Opener} */
export function race(visit, id) {
  /** @type {Attempt | null} */
  let attempt = null;
  /** @type {Loading<Page<Friend>>} */
  const friends = visit.load("/friends?limit=200");
  const live = visit.follow(`race:${id}`, foldAloud, (race) => {
    const round = seatIn(race)?.round;
    if (!round) return;
    attempt ??= new Attempt(visit, rulesOf(race.ruleset), race.day ?? id);
    attempt.receive(round);
    unlockOnTime();
  });

  function unlockOnTime() {
    const race = live.value;
    const seat = race && seatIn(race);
    if (attempt && seat) attempt.locked = !isRacing(race, seat) || msUntil(race.starts_at) > 0;
  }

  listenToKeyboard(visit, () => attempt);
  visit.every(200, unlockOnTime);

  return () =>
    loaded(live, (race) => {
      const seat = seatIn(race);
      if (race.status === "cancelled")
        return notice(
          "This race was called off",
          "Its host left, or it waited too long.",
          linkButton("Find another race", "/race", { look: "primary" }),
        );
      if (race.status === "lobby")
        return [heading(terms(race), "Race lobby"), lobby(race, friends.value?.items ?? [])];
      return attempt && seat && isRacing(race, seat) ? racing(race, attempt) : watching(race, attempt);
    });
}

/** @param {Race} race */
const seatIn = (race) => race.racers.find(({ player }) => isMe(player));

/** @param {Race} race */
const terms = (race) =>
  `${race.source === "daily" ? "Daily" : "Fresh code"} · ${rulesName(rulesOf(race.ruleset))}`;

/**
 * Tells a screen reader what others can see happening on the rivals' boards, and a racer why their seat has gone.
 * @type {typeof foldRace}
 */
function foldAloud(race, news) {
  const mover = race.racers.find(({ player }) => player.id === news.player_id && !isMe(player));
  if (mover && news.type === "guess_scored") {
    announce(
      `${mover.player.name}, guess ${news.row.turn}: ${inWords(rulesOf(race.ruleset), { ...news.row, guess: null, marks: null })}`,
    );
  }
  if (news.reason === "not_ready" && news.player_id === session.me.id)
    notify("The host started before you were ready, so you are watching.");
  if (news.type === "race_started") announce("The race is starting.");
  if (news.type === "race_finished") announce("The race is over.");
  return foldRace(race, news);
}

/** @param {Race} race @param {Attempt} attempt */
function racing(race, attempt) {
  const rivals = race.racers.filter(({ player }) => !isMe(player));
  const forfeit = async () => {
    const kept =
      race.source === "daily" ? "You can still finish the Daily on your own." : "Your round ends here.";
    if (await ask("Leave the race?", `You forfeit your place. ${kept}`, "Leave"))
      await post(`/races/${race.id}/leave`);
  };
  return [
    heading(terms(race), "Race", clock(race)),
    h("div.ticker", standings(race, rivals)),
    h(
      "div.play",
      safeAndClues(attempt, attempt.locked && "Get ready…"),
      h(
        "div.beside",
        h(
          "div.lanes",
          rivals.map((racer) => lane(race, racer)),
        ),
        h("div.actions", watchLink(race), button("Leave the race", forfeit, { look: "quiet" })),
      ),
    ),
    countdown(race),
  ];
}

/** For spectators, and for racers who are done. @param {Race} race @param {Attempt | null} attempt */
function watching(race, attempt) {
  const finished = race.status === "finished";
  const seat = seatIn(race);
  const inOrder = race.racers.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const canRematch = seat && !race.racers.some(({ player }) => player.kind === "ghost");
  return [
    heading(terms(race), title(race), !finished && clock(race)),
    h(
      "div.finish",
      h(
        "div.stack",
        card(
          finished ? "Places" : "So far",
          standings(race, inOrder),
          h(
            "div.actions",
            finished &&
              canRematch &&
              button(race.rematch_id ? "Accept rematch" : "Rematch", () => rematch(race), {
                icon: "again",
                look: "primary",
              }),
            finished
              ? linkButton("Watch the replay", `/races/${race.id}/replay`, { icon: "play" })
              : watchLink(race),
            !seat && race.rematch_id && linkButton("Watch the rematch", `/races/${race.rematch_id}`),
            race.source === "daily" &&
              seat &&
              linkButton(attempt?.isOver ? "Daily results" : "Finish your Daily", "/"),
          ),
        ),
        attempt?.isOver && safe(attempt),
      ),
      h(
        "div.lanes",
        race.racers.map((racer) => lane(race, racer)),
      ),
    ),
    countdown(race),
  ];
}

/** @param {Race} race */
function title(race) {
  const seat = seatIn(race);
  if (race.status !== "finished") return seat ? "Waiting for the others" : "Watching live";
  const winners = race.racers.filter(({ place, round }) => place === 1 && round?.status === "solved");
  if (!winners.length) return "Nobody cracked it";
  if (winners.length > 1)
    return !seat || seat.place === 1 ? "A dead heat" : `You came ${ordinal(Number(seat.place))}`;
  return isMe(winners[0].player) ? "You win!" : [nameOf(winners[0].player), " wins"];
}

/** @param {Race} race */
function clock(race) {
  return h(
    "p.clock",
    { role: "timer" },
    h("span.unseen", "Time left: "),
    duration(Math.min(msUntil(race.ends_at), race.limit_s * 1000)),
  );
}

/** @param {Race} race */
function countdown(race) {
  const seconds = Math.ceil(msUntil(race.starts_at) / 1000);
  return (
    race.status === "running" &&
    seconds > 0 &&
    h(
      "div.starting",
      { role: "timer" },
      h("span.unseen", "Starting in "),
      h("strong", { key: seconds }, seconds),
    )
  );
}

/** @param {Race} race */
const watchLink = (race) =>
  button("Copy link to watch", () => copy(addressOf(`/races/${race.id}`), "Link"), {
    icon: "link",
    look: "quiet",
  });
