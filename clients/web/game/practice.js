// Which practice round this tab is playing under each ruleset, and for each day of the archive.

import { hasCode } from "../../js/index.js";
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

/** @param {string} day */
export const archiveSlot = (day) => `archive.${session.me.id}.${day}`;

/** The round that the tab keeps in a slot, if any. @param {ScreenContext} context @param {string} slot @returns {Promise<Round | null>} */
export async function savedRound(context, slot) {
  const id = tabStorage.get(slot);
  try {
    return id ? await context.client.rounds.get(id) : null;
  } catch (error) {
    if (hasCode(error, "not_found")) return null;
    throw error;
  }
}

/** @param {Round} round */
export const canContinue = ({ mode, status, player }) =>
  mode === "practice" && status === "playing" && isMe(player);

/** Makes this the round that Unlimited opens, or its day of the archive. @param {Round} round */
export function takeUp({ id, ruleset, archive_day }) {
  const slot = archive_day ? archiveSlot(archive_day) : practiceSlot(ruleset);
  if (tabStorage.get(slot) !== id) forgetDraft(slot);
  tabStorage.set(slot, id);
  if (!archive_day) choosePracticeRules(ruleset);
}
