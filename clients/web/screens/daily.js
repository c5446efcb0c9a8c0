import { msUntil, setClock } from "../api/clock.js";
import { request } from "../api/http.js";
import { Attempt } from "../game/attempt.js";
import { EXAMPLE, explained } from "../game/examples.js";
import { listenToKeyboard } from "../game/keyboard.js";
import { canRaceDaily, openLobby, raceAtOnce } from "../game/racing.js";
import { rulesOf, summaryOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { dayName, guesses } from "../lib/format.js";
import { lazily } from "../lib/visit.js";
import { clue } from "../parts/board.js";
import { banner, button, card, heading, linkButton, loaded } from "../parts/controls.js";
import { dailyResults } from "../parts/results.js";
import { safeAndClues } from "../parts/safe.js";

/** @type {Opener} */
export function today(visit) {
  /** @type {Attempt | null} */
  let attempt = null;
  let loadingDay = false;
  const start = () => request("POST", "/daily/round", { until: visit.signal });
  const results = lazily(() => dailyResults(visit, /** @type {Round} */ (attempt?.round)));
  const daily = visit.load(async () => {
    loadingDay = true;
    const daily = await loadDaily(visit).finally(() => {
      loadingDay = false;
    });
    // Midnight must not snatch the board from someone who is in the middle of it.
    if (attempt?.rows.length && attempt.round?.id === daily.unfinished?.id) visit.redirect("/yesterday");
    attempt = new Attempt(visit, rulesOf(daily.ruleset), daily.day, start);
    if (daily.round) attempt.follow(daily.round);
    return daily;
  });
  listenToKeyboard(visit, () => attempt);
  visit.every(1000, () => daily.value && !loadingDay && msUntil(daily.value.next_at) <= 0 && daily.reload());
  // Until there is a round there is no topic to follow, and another device may have begun one.
  visit.listen(
    document,
    "visibilitychange",
    () => document.hidden || attempt?.round || attempt?.sending || daily.reload(),
  );

  return () =>
    loaded(
      daily,
      (daily) =>
        attempt && [
          !!daily.unfinished?.rows.length &&
            banner(
              `Yesterday’s safe is still shut after ${guesses(daily.unfinished.rows.length)}. You have until midnight.`,
              linkButton("Finish it", "/yesterday"),
            ),
          heading(`${dayName(daily.day)} · No. ${daily.number}`, "Today’s code"),
          h(
            "div.play",
            { key: daily.day, class: attempt.isOver && "over" },
            safeAndClues(attempt),
            h(
              "div.beside",
              attempt.round && isCompleted(attempt.round) && results(attempt.round.id)(daily),
              raceOffer(attempt),
              !attempt.isOver && primer(attempt.rules),
            ),
          ),
        ],
    );
}

/** @type {Opener} */
export function yesterday(visit) {
  /** @type {Attempt | null} */
  let attempt = null;
  const results = lazily(() => dailyResults(visit, /** @type {Round} */ (attempt?.round)));
  const daily = visit.load(async () => {
    const daily = await loadDaily(visit);
    if (daily.unfinished) {
      attempt = new Attempt(visit, rulesOf(daily.unfinished.ruleset), String(daily.unfinished.day));
      attempt.follow(daily.unfinished);
    } else visit.redirect("/");
    return daily;
  });
  listenToKeyboard(visit, () => attempt);

  return () =>
    loaded(
      daily,
      (daily) =>
        attempt?.round && [
          banner(
            "A new code is out. This round still counts for its own day.",
            linkButton("Play today’s code", "/"),
          ),
          heading(dayName(String(attempt.round.day)), "Yesterday’s code"),
          h(
            "div.play",
            { class: attempt.isOver && "over" },
            safeAndClues(attempt),
            h(
              "div.beside",
              isCompleted(attempt.round) ? results(attempt.round.id)(daily) : primer(attempt.rules),
            ),
          ),
        ],
    );
}

/** @param {Visit} visit @returns {Promise<Daily>} */
async function loadDaily(visit) {
  const daily = await visit.get("/daily");
  setClock(daily.now);
  return daily;
}

/** @param {Round} round */
const isCompleted = ({ status }) => status === "solved" || status === "uncracked";

/** @param {Attempt} attempt */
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
function primer(rules) {
  return card(
    "Reading a clue",
    h("p.muted", `${summaryOf(rules)}.`),
    clue(rules, explained(rules, EXAMPLE).clue),
    h("p", `If the code were ${EXAMPLE.code}: `, explained(rules, EXAMPLE).why),
  );
}
