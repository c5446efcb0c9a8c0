import { client } from "../api/server.js";
import { refreshRulesets } from "../game/catalog.js";
import { focusCheck, listenToKeyboard } from "../game/keyboard.js";
import {
  canContinue,
  choosePracticeRules,
  practiceRules,
  practiceSlot,
  savedRound,
  takeUp,
} from "../game/practice.js";
import { RoundController } from "../game/round-controller.js";
import { outcomeOf, summaryOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { ScreenContext } from "../lib/screen-context.js";
import { tabStorage } from "../lib/storage.js";
import { button, card, heading, loaded, rulesetSelect } from "../parts/controls.js";
import { ask } from "../parts/dialogs.js";
import { practiceRow } from "../parts/practice-rounds.js";
import { shareButtons } from "../parts/results.js";
import { safeAndClues } from "../parts/safe.js";

/** How far back to look for open rounds, and how many to offer. The history has the rest. */
const [SEARCHED, OFFERED] = [100, 3];

/** @type {ScreenFactory} */
export function unlimited(context) {
  /** Each round has a context of its own, so that a long run of them does not use up the socket's topics. */
  let sitting = new ScreenContext();
  /** @type {{ round?: string, turn: number, codes_left: number, suggestion: string, approximate?: boolean } | null} */
  let hint = null;
  const share = lazily((id) => shareButtons(context, id));
  context.onEnd(() => sitting.end());

  const recent = context.load(({ rounds }) => rounds.unfinishedPractice().page({ limit: SEARCHED }));
  const practice = context.load(async () => {
    sitting.end();
    sitting = new ScreenContext();
    const own = sitting;
    const rules = await practiceRules(own);
    const slot = practiceSlot(rules.id);
    const controller = new RoundController(own, rules, slot);
    const round = (await savedRound(own, slot)) ?? (await client.rounds.startPractice(rules.id));
    if (!own.signal.aborted) {
      takeUp(round);
      controller.follow(round);
    }
    return controller;
  });
  listenToKeyboard(context, () => practice.value);
  refreshRulesets(context);

  /** Opens the round that the tab has taken up. The one on screen takes no keys meanwhile. */
  function reopen() {
    if (practice.value) practice.value.locked = true;
    scrollTo(0, 0);
    recent.reload();
    return practice.reload();
  }

  /** @param {string} id */
  function choose(id) {
    choosePracticeRules(id);
    reopen();
  }

  /** @param {Ruleset} rules */
  function next(rules) {
    tabStorage.set(practiceSlot(rules.id), null);
    return reopen();
  }

  /** @param {RoundController} controller */
  function openRounds(controller) {
    const open = (recent.value?.items ?? []).filter(
      (round) => canContinue(round) && round.rows.length && round.id !== controller.round?.id,
    );
    const show = () => {
      focusCheck();
      return reopen();
    };
    return (
      open.length > 0 &&
      card(
        "Still open",
        h(
          "ul.rows",
          open.slice(0, OFFERED).map((round) => practiceRow(round, show)),
        ),
        open.length > OFFERED && h("a", { href: "#/record?history=practice" }, "See them all"),
      )
    );
  }

  /** @param {RoundController} controller */
  function aids(controller) {
    const [round, turn] = [controller.round?.id ?? "", controller.rows.length];
    const offered = hint?.round === round && hint?.turn === turn ? hint : null;
    const getHint = async () => {
      const answer = await context.client.analysis.hint(round);
      if (controller === practice.value) hint = { ...answer, round, turn };
    };
    /** @param {string} digits */
    const enter = (digits) => {
      controller.replace(digits);
      scrollTo(0, 0);
      focusCheck();
    };
    const giveUp = async () => {
      if (await ask("Give up this round?", "You will see the code.", "Give up"))
        controller.receive(await client.rounds.resign(round));
    };
    return card(
      "Stuck?",
      h(
        "div.actions.even",
        { key: round },
        button("Hint", getHint, { icon: "hint" }),
        button("Give up", giveUp),
      ),
      h(
        "div",
        { role: "status" },
        offered
          ? h(
              "p.hint",
              h("span", `${plural(offered.codes_left, "code")} left.`),
              button(`Try ${offered.suggestion}`, () => enter(offered.suggestion), { look: "primary" }),
            )
          : h("p.muted", "A hint counts the codes that still fit, and suggests a guess."),
        offered?.approximate && h("p.muted", "Approximate: there are too many guesses to try them all."),
      ),
    );
  }

  return () =>
    loaded(practice, (controller) => [
      heading(`Practice · ${controller.rules.name}`, "Unlimited"),
      h(
        "div.play",
        { class: controller.isOver && "over" },
        safeAndClues(controller),
        h(
          "div.beside",
          isUntouched(controller) && openRounds(controller),
          controller.round && controller.isOver
            ? card(
                outcomeOf(controller.round),
                button("Next code", () => next(controller.rules), { icon: "again", look: "primary" }),
                share(controller.round.id)(),
              )
            : aids(controller),
          !isUntouched(controller) && openRounds(controller),
          card(
            "Choose your safe",
            rulesetSelect(controller.rules.id, choose),
            h("p.muted", `${summaryOf(controller.rules)}. Practice never goes on your record.`),
          ),
        ),
      ),
    ]);
}

/** Other open rounds come first only until this one is played. @param {RoundController} controller */
const isUntouched = ({ rows, isOver }) => !rows.length && !isOver;
