import { client } from "../api/server.js";
import { EXAMPLE, explained } from "../game/examples.js";
import { listenToKeyboard } from "../game/keyboard.js";
import { canRaceDaily, openLobby, raceAtOnce } from "../game/racing.js";
import { RoundController } from "../game/round-controller.js";
import { rulesOf, summaryOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { dayName, guesses } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { clue } from "../parts/board.js";
import { banner, button, card, heading, linkButton, loaded } from "../parts/controls.js";
import { dailyResults } from "../parts/results.js";
import { safeAndClues } from "../parts/safe.js";

/** @type {ScreenFactory} */
export function today(context) {
  /** @type {RoundController | null} */
  let controller = null;
  let loadingDay = false;
  const start = () => client.request("POST", "/daily/round", { retryUntil: context.signal });
  const results = lazily(() => dailyResults(context, /** @type {Round} */ (controller?.round)));
  const daily = context.load(async () => {
    loadingDay = true;
    const daily = await loadDaily(context).finally(() => {
      loadingDay = false;
    });
    // Midnight must not snatch the board from someone who is in the middle of it.
    if (controller?.rows.length && controller.round?.id === daily.unfinished?.id)
      context.redirect("/yesterday");
    controller = new RoundController(context, rulesOf(daily.ruleset), daily.day, start);
    if (daily.round) controller.follow(daily.round);
    return daily;
  });
  listenToKeyboard(context, () => controller);
  context.every(
    1000,
    () => daily.value && !loadingDay && client.clock.msUntil(daily.value.next_at) <= 0 && daily.reload(),
  );
  // Until there is a round there is no topic to follow, and another device may have begun one.
  context.listen(
    document,
    "visibilitychange",
    () => document.hidden || controller?.round || controller?.sending || daily.reload(),
  );

  return () =>
    loaded(
      daily,
      (daily) =>
        controller && [
          !!daily.unfinished?.rows.length &&
            banner(
              `Yesterday’s safe is still shut after ${guesses(daily.unfinished.rows.length)}. You have until midnight.`,
              linkButton("Finish it", "/yesterday"),
            ),
          heading(`${dayName(daily.day)} · No. ${daily.number}`, "Today’s code"),
          h(
            "div.play",
            { key: daily.day, class: controller.isOver && "over" },
            safeAndClues(controller),
            h(
              "div.beside",
              controller.round && isCompleted(controller.round) && results(controller.round.id)(daily),
              raceOffer(controller),
              !controller.isOver && clueGuide(controller.rules),
            ),
          ),
        ],
    );
}

/** @type {ScreenFactory} */
export function yesterday(context) {
  /** @type {RoundController | null} */
  let controller = null;
  const results = lazily(() => dailyResults(context, /** @type {Round} */ (controller?.round)));
  const daily = context.load(async () => {
    const daily = await loadDaily(context);
    if (daily.unfinished) {
      controller = new RoundController(
        context,
        rulesOf(daily.unfinished.ruleset),
        String(daily.unfinished.day),
      );
      controller.follow(daily.unfinished);
    } else context.redirect("/");
    return daily;
  });
  listenToKeyboard(context, () => controller);

  return () =>
    loaded(
      daily,
      (daily) =>
        controller?.round && [
          banner(
            "A new code is out. This round still counts for its own day.",
            linkButton("Play today’s code", "/"),
          ),
          heading(dayName(String(controller.round.day)), "Yesterday’s code"),
          h(
            "div.play",
            { class: controller.isOver && "over" },
            safeAndClues(controller),
            h(
              "div.beside",
              isCompleted(controller.round)
                ? results(controller.round.id)(daily)
                : clueGuide(controller.rules),
            ),
          ),
        ],
    );
}

/** @param {ScreenContext} context @returns {Promise<Daily>} */
async function loadDaily(context) {
  const daily = await context.get("/daily");
  client.clock.set(daily.now);
  return daily;
}

/** @param {Round} round */
const isCompleted = ({ status }) => status === "solved" || status === "uncracked";

/** @param {RoundController} controller */
function raceOffer({ round, rules }) {
  const source = canRaceDaily(round) ? "daily" : "fresh";
  return h(
    "section.card.offer",
    h("h2", "Make it a race"),
    h(
      "div.actions.even",
      button("Race a friend", () => openLobby({ source, ruleset: rules.id }), { icon: "link" }),
      button("Race the bot", () => raceAtOnce({ source: "fresh", ruleset: rules.id, bot: "easy" }), {
        icon: "bot",
      }),
    ),
    h(
      "p.muted",
      source === "daily"
        ? "A friend races you on today’s code, the bot on a fresh one."
        : "Same code, two safes, live. You get a fresh code to race on.",
    ),
  );
}

/** @param {Ruleset} rules */
function clueGuide(rules) {
  return card(
    "Reading a clue",
    h("p.muted", `${summaryOf(rules)}.`),
    clue(rules, explained(rules, EXAMPLE).clue),
    h("p", `If the code were ${EXAMPLE.code}: `, explained(rules, EXAMPLE).why),
  );
}
