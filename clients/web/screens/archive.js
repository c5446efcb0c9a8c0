// A sealed day's code, played as practice.

import { hasCode } from "../../js/index.js";
import { client } from "../api/server.js";
import { rulesFor } from "../game/catalog.js";
import { listenToKeyboard } from "../game/keyboard.js";
import { archiveSlot, canContinue, savedRound, takeUp } from "../game/practice.js";
import { RoundController } from "../game/round-controller.js";
import { barOf, summaryOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { dayName, figure, ordinal, plural } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { tabStorage } from "../lib/storage.js";
import { distribution, tiles } from "../parts/charts.js";
import { button, card, heading, linkButton, loaded, notice } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { shareButtons } from "../parts/results.js";
import { safeAndClues } from "../parts/safe.js";

/** How far back to look for a round that another tab or device has left open. */
const SEARCHED = 100;

/** The round starts with its first guess, so that looking at a day leaves nothing open. @type {ScreenFactory} */
export function archive(context, day) {
  if (!isDate(day)) return () => notice("That is not a day", "The link may be incomplete.", toCalendar());
  const [slot, date] = [archiveSlot(day), dayName(day, { dateStyle: "long" })];

  /** The tab's own round for this day, or else one that is open elsewhere. */
  async function findRound() {
    const saved = await savedRound(context, slot);
    if (saved) return saved;
    const { items } = await context.client.rounds.unfinishedPractice().page({ limit: SEARCHED });
    const open = items.find((round) => round.archive_day === day && canContinue(round));
    if (open) takeUp(open);
    return open;
  }

  async function start() {
    const round = (await findRound()) ?? (await context.client.rounds.startArchived(day));
    tabStorage.set(slot, round.id);
    return round;
  }

  const opened = context.load(async ({ days }) => {
    const summary = await days.summary(day);
    if (!summary.sealed) return { summary, controller: null };
    const [rules, round] = await Promise.all([rulesFor(summary), findRound()]);
    const controller = new RoundController(context, rules, slot, start);
    if (round) controller.follow(round);
    return { summary, controller };
  });
  listenToKeyboard(context, () => opened.value?.controller ?? null);
  const results = lazily((id) => archiveResults(context, id));

  return () =>
    hasCode(opened.error, "not_found")
      ? notice("No Daily that day", `The archive has no code for ${date}.`, toCalendar())
      : loaded(opened, ({ summary, controller }) => {
          if (!controller)
            return notice(
              "Not in the archive yet",
              `The Daily of ${date} can still be played. A day joins the archive when the day after it ends.`,
              linkButton("Play today’s code", "/", { look: "primary" }),
              toCalendar(),
            );
          const { round, isOver } = controller;
          return [
            heading(`Practice · No. ${summary.number}`, `Archive: ${dayName(day, { dateStyle: "medium" })}`),
            h(
              "div.play",
              { class: isOver && "over" },
              safeAndClues(controller),
              h("div.beside", round && isOver ? results(round.id)(round) : about(date, controller)),
            ),
          ];
        });
}

/** @param {string} day */
const isDate = (day) => /^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day);

const toCalendar = () => linkButton("Choose another day", "/record");

/** @param {string} date @param {RoundController} controller */
function about(date, controller) {
  const { round, rules } = controller;
  /** @param {Round} round */
  const giveUp = async ({ id }) => {
    if (await ask("Give up this round?", "You will see the code.", "Give up"))
      controller.receive(await client.rounds.resign(id));
  };
  return card(
    `The Daily of ${date}`,
    h("p", "When you finish, you will see how you compare with that day’s players."),
    h("p.muted", `${summaryOf(rules)}. Practice never goes on your record.`),
    h("div.actions.even", toCalendar(), round && button("Give up", () => giveUp(round))),
  );
}

/** @param {ScreenContext} context @param {string} roundId */
function archiveResults(context, roundId) {
  const share = shareButtons(context, roundId);
  const compared = context.load(({ rounds }) => rounds.comparison(roundId));
  return (/** @type {Round} */ round) =>
    h(
      "div.results",
      card(
        "Against that day’s players",
        loaded(compared, (comparison) => [
          tiles([
            ["Points", figure(comparison.points)],
            ["Would rank", comparison.day.completed ? ordinal(comparison.rank) : "–"],
            ["Par", figure(comparison.day.par)],
          ]),
          h("p.muted", inWords(comparison)),
          comparison.day.completed > 0 && distribution(comparison.day.distribution, barOf(round)),
        ]),
        share(),
        toCalendar(),
      ),
    );
}

/** @param {ArchiveComparison} comparison */
function inWords({ day: { completed, average }, better_than }) {
  if (!completed) return "Nobody finished that day’s Daily, so there is no one to compare with.";
  const ahead = better_than ? ` You would have beaten ${better_than}% of them.` : "";
  return `${plural(completed, "player")} finished that day, averaging ${figure(average)} points.${ahead}`;
}
