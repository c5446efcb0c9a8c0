// Which practice round this tab is playing under each ruleset.

import { isMe, session } from "../api/session.js";
import { deviceStorage, tabStorage } from "../lib/storage.js";
import { findRules, rulesFor } from "./catalog.js";
import { forgetDraft } from "./round-controller.js";

/** The rules last chosen, or else the Daily's. @param {ScreenContext} context */
export async function practiceRules(context) {
  const chosen = await findRules(tabStorage.get("practice") ?? deviceStorage.get("practice"));
  return chosen ?? rulesFor(await context.client.daily.today());
}

/** @param {string} ruleset */
export function choosePracticeRules(ruleset) {
  for (const storage of [tabStorage, deviceStorage]) storage.set("practice", ruleset);
}

/** The key under which the tab keeps its round's id. @param {string} ruleset */
export const practiceSlot = (ruleset) => `practice.${session.me.id}.${ruleset}`;

/** @param {Round} round */
export const canContinue = ({ mode, status, player }) =>
  mode === "practice" && status === "playing" && isMe(player);

/** Makes this the round that Unlimited opens. @param {Round} round */
export function takeUp({ id, ruleset }) {
  const slot = practiceSlot(ruleset);
  if (tabStorage.get(slot) !== id) forgetDraft(slot);
  tabStorage.set(slot, id);
  choosePracticeRules(ruleset);
}
