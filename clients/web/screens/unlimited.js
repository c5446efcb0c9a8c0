import { create, isProblem, post } from "../api/http.js";
import { session } from "../api/session.js";
import { Attempt } from "../game/attempt.js";
import { focusCheck, listenToKeyboard } from "../game/keyboard.js";
import { nameOf, outcomeOf, rulesOf, summaryOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { inTab, onDevice } from "../lib/storage.js";
import { lazily, Visit } from "../lib/visit.js";
import { button, card, heading, loaded, rulesetSelect } from "../parts/controls.js";
import { ask } from "../parts/notices.js";
import { sharing } from "../parts/results.js";
import { safeAndClues } from "../parts/safe.js";

/** @type {Opener} */
export function unlimited(visit) {
  let rules = rulesOf(inTab.get("practice") ?? onDevice.get("practice"));
  /** Each round has a visit of its own, so that a long run of them does not use up the socket's topics. */
  let sitting = new Visit();
  /** @type {{ turn: number, codes_left: number, suggestion: string } | null} */
  let hint = null;
  const slot = () => `practice.${session.me.id}.${rules.id}`;
  const share = lazily((id) => sharing(visit, id));
  visit.onEnd(() => sitting.end());

  const practice = visit.load(async () => {
    sitting.end();
    sitting = new Visit();
    hint = null;
    const [own, key] = [sitting, slot()];
    const attempt = new Attempt(own, rules, key);
    const round =
      (await kept(own, inTab.get(key))) ?? (await create("/practice/rounds", { ruleset: attempt.rules.id }));
    inTab.set(key, round.id);
    if (!own.signal.aborted) attempt.follow(round);
    return attempt;
  });
  listenToKeyboard(visit, () => practice.value);

  /** @param {string} id */
  function choose(id) {
    rules = rulesOf(id);
    for (const shelf of [inTab, onDevice]) shelf.set("practice", id);
    practice.reload();
  }

  function next() {
    inTab.set(slot(), null);
    return practice.reload();
  }

  /** @param {Attempt} attempt */
  function aids(attempt) {
    const path = `/rounds/${attempt.round?.id}`;
    const offered = hint?.turn === attempt.rows.length ? hint : null;
    const getHint = async () => {
      hint = { turn: attempt.rows.length, ...(await visit.get(`${path}/hint`)) };
    };
    /** @param {string} digits */
    const enter = (digits) => {
      attempt.type(digits, "");
      focusCheck();
    };
    const giveUp = async () => {
      if (await ask("Give up this round?", "You will see the code.", "Give up"))
        attempt.receive(await post(`${path}/resign`));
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
    loaded(practice, (attempt) => [
      heading(`Practice · ${nameOf(attempt.rules)}`, "Unlimited"),
      h(
        "div.play",
        { class: attempt.isOver && "over" },
        safeAndClues(attempt),
        h(
          "div.beside",
          attempt.round && attempt.isOver
            ? card(
                outcomeOf(attempt.round),
                button("Next code", next, { icon: "again", look: "primary" }),
                share(attempt.round.id)(),
              )
            : aids(attempt),
          card(
            "Choose your safe",
            rulesetSelect(rules.id, choose),
            h("p.muted", `${summaryOf(rules)}. Practice never goes on your record.`),
          ),
        ),
      ),
    ]);
}

/** @param {Visit} visit @param {string | null} id @returns {Promise<Round | null>} */
async function kept(visit, id) {
  try {
    return id && (await visit.get(`/rounds/${id}`));
  } catch (error) {
    if (isProblem(error, "not_found")) return null;
    throw error;
  }
}
