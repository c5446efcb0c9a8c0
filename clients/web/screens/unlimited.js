import { hasCode } from "../../js/index.js";
import { client } from "../api/server.js";
import { session } from "../api/session.js";
import { focusCheck, listenToKeyboard } from "../game/keyboard.js";
import { RoundController } from "../game/round-controller.js";
import { nameOf, outcomeOf, rulesOf, summaryOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { ScreenContext } from "../lib/screen-context.js";
import { deviceStorage, tabStorage } from "../lib/storage.js";
import { button, card, heading, loaded, rulesetSelect } from "../parts/controls.js";
import { ask } from "../parts/notices.js";
import { shareButtons } from "../parts/results.js";
import { safeAndClues } from "../parts/safe.js";

/** @type {ScreenFactory} */
export function unlimited(context) {
  let rules = rulesOf(tabStorage.get("practice") ?? deviceStorage.get("practice"));
  /** Each round has a context of its own, so that a long run of them does not use up the socket's topics. */
  let sitting = new ScreenContext();
  /** @type {{ turn: number, codes_left: number, suggestion: string } | null} */
  let hint = null;
  const slot = () => `practice.${session.me.id}.${rules.id}`;
  const share = lazily((id) => shareButtons(context, id));
  context.onEnd(() => sitting.end());

  const practice = context.load(async () => {
    sitting.end();
    sitting = new ScreenContext();
    hint = null;
    const [own, key] = [sitting, slot()];
    const controller = new RoundController(own, rules, key);
    const round =
      (await savedRound(own, tabStorage.get(key))) ??
      (await client.create("/practice/rounds", { ruleset: controller.rules.id }));
    tabStorage.set(key, round.id);
    if (!own.signal.aborted) controller.follow(round);
    return controller;
  });
  listenToKeyboard(context, () => practice.value);

  /** @param {string} id */
  function choose(id) {
    rules = rulesOf(id);
    for (const safeStorage of [tabStorage, deviceStorage]) safeStorage.set("practice", id);
    practice.reload();
  }

  function next() {
    tabStorage.set(slot(), null);
    return practice.reload();
  }

  /** @param {RoundController} controller */
  function aids(controller) {
    const path = `/rounds/${controller.round?.id}`;
    const offered = hint?.turn === controller.rows.length ? hint : null;
    const getHint = async () => {
      hint = { turn: controller.rows.length, ...(await context.get(`${path}/hint`)) };
    };
    /** @param {string} digits */
    const enter = (digits) => {
      controller.type(digits, "");
      focusCheck();
    };
    const giveUp = async () => {
      if (await ask("Give up this round?", "You will see the code.", "Give up"))
        controller.receive(await client.post(`${path}/resign`));
    };
    return card(
      "Stuck?",
      h("div.actions.even", button("Hint", getHint, { icon: "hint" }), button("Give up", giveUp)),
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
      ),
    );
  }

  return () =>
    loaded(practice, (controller) => [
      heading(`Practice · ${nameOf(controller.rules)}`, "Unlimited"),
      h(
        "div.play",
        { class: controller.isOver && "over" },
        safeAndClues(controller),
        h(
          "div.beside",
          controller.round && controller.isOver
            ? card(
                outcomeOf(controller.round),
                button("Next code", next, { icon: "again", look: "primary" }),
                share(controller.round.id)(),
              )
            : aids(controller),
          card(
            "Choose your safe",
            rulesetSelect(rules.id, choose),
            h("p.muted", `${summaryOf(rules)}. Practice never goes on your record.`),
          ),
        ),
      ),
    ]);
}

/** @param {ScreenContext} context @param {string | null} id @returns {Promise<Round | null>} */
async function savedRound(context, id) {
  try {
    return id && (await context.get(`/rounds/${id}`));
  } catch (error) {
    if (hasCode(error, "not_found")) return null;
    throw error;
  }
}
