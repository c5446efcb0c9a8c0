import { client } from "../api/server.js";
import { isMe, session } from "../api/session.js";
import { listenToKeyboard } from "../game/keyboard.js";
import { rematch } from "../game/racing.js";
import { RoundController } from "../game/round-controller.js";
import { inWords, nameOf as rulesName, rulesOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { duration, ordinal } from "../lib/format.js";
import { addressOf } from "../lib/navigation.js";
import { button, card, heading, linkButton, loaded, notice } from "../parts/controls.js";
import { isRacing, lane, standings } from "../parts/lanes.js";
import { lobby } from "../parts/lobby.js";
import { announce, ask, copy, notify } from "../parts/notices.js";
import { nameOf } from "../parts/people.js";
import { safe, safeAndClues } from "../parts/safe.js";

/** @type {ScreenFactory} */
export function race(context, id) {
  /** @type {RoundController | null} */
  let controller = null;
  /** @type {Loading<Page<Friend>>} */
  const friends = context.load("/friends?limit=200");
  const live = context.follow(`race:${id}`, { onChange, onUpdate: announceUpdate });

  /** @param {Race} race */
  function onChange(race) {
    const round = seatIn(race)?.round;
    if (!round) return;
    controller ??= new RoundController(context, rulesOf(race.ruleset), race.day ?? id);
    controller.receive(round);
    unlockOnTime();
  }

  function unlockOnTime() {
    const race = live.value;
    const seat = race && seatIn(race);
    if (controller && seat)
      controller.locked = !isRacing(race, seat) || client.clock.msUntil(race.starts_at) > 0;
  }

  listenToKeyboard(context, () => controller);
  context.every(200, unlockOnTime);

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
      return controller && seat && isRacing(race, seat)
        ? racing(race, controller)
        : watching(race, controller);
    });
}

/** @param {Race} race */
const seatIn = (race) => race.racers.find(({ player }) => isMe(player));

/** @param {Race} race */
const terms = (race) =>
  `${race.source === "daily" ? "Daily" : "Fresh code"} · ${rulesName(rulesOf(race.ruleset))}`;

/**
 * Tells a screen reader what others can see happening on the rivals' boards, and a racer why their seat has gone.
 * @param {TopicUpdate} update
 * @param {Race} race
 */
function announceUpdate(update, race) {
  const mover = race.racers.find(({ player }) => player.id === update.player_id && !isMe(player));
  if (mover && update.type === "guess_scored") {
    announce(
      `${mover.player.name}, guess ${update.row.turn}: ${inWords(rulesOf(race.ruleset), { ...update.row, guess: null, marks: null })}`,
    );
  }
  if (update.reason === "not_ready" && update.player_id === session.me.id)
    notify("The host started before you were ready, so you are watching.");
  if (update.type === "race_started") announce("The race is starting.");
  if (update.type === "race_finished") announce("The race is over.");
}

/** @param {Race} race @param {RoundController} controller */
function racing(race, controller) {
  const rivals = race.racers.filter(({ player }) => !isMe(player));
  const forfeit = async () => {
    const kept =
      race.source === "daily" ? "You can still finish the Daily on your own." : "Your round ends here.";
    if (await ask("Leave the race?", `You forfeit your place. ${kept}`, "Leave"))
      await client.post(`/races/${race.id}/leave`);
  };
  return [
    heading(terms(race), "Race", clock(race)),
    h("div.ticker", standings(race, rivals)),
    h(
      "div.play",
      safeAndClues(controller, controller.locked && "Get ready…"),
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

/** For spectators, and for racers who are done. @param {Race} race @param {RoundController | null} controller */
function watching(race, controller) {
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
              linkButton(controller?.isOver ? "Daily results" : "Finish your Daily", "/"),
          ),
        ),
        controller?.isOver && safe(controller),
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
    duration(Math.min(client.clock.msUntil(race.ends_at), race.limit_s * 1000)),
  );
}

/** @param {Race} race */
function countdown(race) {
  const seconds = Math.ceil(client.clock.msUntil(race.starts_at) / 1000);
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
