// The server's rulesets. None ever changes, but an operator may add one while the page is open.

import { client } from "../api/server.js";
import { redraw } from "../lib/dom.js";
import { lazily } from "../lib/lazily.js";

const REFRESH_MS = 60_000;

/** @type {Map<string, Ruleset>} */
export const rulesets = new Map();

/** Where the list comes from. The console has it from the admin API. */
export const rulesetSource = {
  /** @param {AbortSignal} retryUntil */
  list: (retryUntil) => client.with({ token: null, retryUntil }).rulesets(),
};

/** @param {AbortSignal} retryUntil */
export async function loadRulesets(retryUntil = new AbortController().signal) {
  const listed = await rulesetSource.list(retryUntil).all();
  for (const rules of listed) rulesets.set(rules.id, rules);
  redraw();
}

/** Keeps the list current for a screen that offers a choice from it. @param {ScreenContext} context */
export function refreshRulesets(context) {
  context.poll(REFRESH_MS, context.load(() => loadRulesets(context.signal)).reload);
}

/** Asks the server once for each id that the page has not met. @type {(id: string) => Promise<void>} */
const seek = lazily(() => loadRulesets());

/** For views. A new ruleset is undefined at first, and the page redraws when it arrives. @param {string | null} [id] */
export function rulesOf(id) {
  if (id && !rulesets.has(id)) seek(id);
  return rulesets.get(id ?? "");
}

/** The ruleset that an address or the device names, if the server has it. @param {string | null} id */
export async function findRules(id) {
  if (id && !rulesets.has(id)) await seek(id);
  return rulesets.get(id ?? "");
}

/** The ruleset of something that the server has sent. @param {{ ruleset: string }} played */
export async function rulesFor({ ruleset }) {
  if (!rulesets.has(ruleset)) await loadRulesets();
  return /** @type {Ruleset} */ (rulesets.get(ruleset));
}

/** @param {string} id */
export const rulesName = (id) => rulesOf(id)?.name ?? id;
