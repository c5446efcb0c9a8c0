// Signing in at the operator's OpenID Connect provider. The browser leaves the page, and comes back with a code.

import { CodebreakError } from "../../js/index.js";
import { siteUrl } from "../lib/site.js";
import { deviceStorage } from "../lib/storage.js";
import { client, detachedClient } from "./server.js";

/** Each tab may have begun one, and a provider that mails a link finishes in yet another tab. */
const MAX_PENDING = 5;
const PATIENCE_MS = 20_000;

/** @typedef {{ state: string, code_verifier: string, returnTo: string }} Pending */
/** @typedef {{ code: string | null, error: string | null, pending?: Pending }} ProviderReply */

/** The text of the sign-in button. It is empty if there is no provider. */
export const signInLabel = document.querySelector("meta[name=sign-in-label]")?.getAttribute("content") ?? "";

/** @param {string} returnTo the hash of the screen to open once signed in */
export async function leaveForProvider(returnTo) {
  const { url, ...secrets } = await client.signIns.start(siteUrl.href);
  keep([{ ...secrets, returnTo }, ...allPending()]);
  location.assign(url);
}

/**
 * Takes the provider's reply out of the address, so that neither a reload nor Back can use it again.
 * @returns {ProviderReply | null}
 */
export function takeProviderReply() {
  const query = new URLSearchParams(location.search);
  if (!signInLabel || !(query.has("error") || (query.has("code") && query.has("state")))) return null;
  history.replaceState(null, "", `${location.pathname}#/account`);
  const all = allPending();
  const pending = all.find(({ state }) => state === query.get("state"));
  keep(all.filter((each) => each !== pending));
  return { code: query.get("code"), error: query.get("error"), pending };
}

/**
 * The provider's own words are never shown, since anyone can put words in a link.
 * @param {ProviderReply} reply
 * @returns {Promise<string>}
 */
export async function idTokenFor({ code, error, pending }) {
  if (error === "access_denied")
    throw new CodebreakError("forbidden", "Signing in was cancelled or refused.");
  if (error !== null) throw new CodebreakError("unavailable", "The sign-in provider reported a fault.");
  if (!pending)
    throw new CodebreakError("unauthorized", "This browser has no record of that sign-in. Try again.");
  const body = { code: code ?? "", code_verifier: pending.code_verifier, redirect_uri: siteUrl.href };
  return client.signIns.redeemCode(body);
}

/** @param {string} idToken @returns {Promise<NewSession>} */
export function signIn(idToken) {
  const retryUntil = AbortSignal.timeout(PATIENCE_MS);
  return detachedClient().with({ retryUntil }).signIns.withIdToken(idToken);
}

/** @returns {Pending[]} */
const allPending = () => JSON.parse(deviceStorage.get("signIns") ?? "[]");

/** @param {Pending[]} pending newest first */
function keep(pending) {
  deviceStorage.set("signIns", pending.length ? JSON.stringify(pending.slice(0, MAX_PENDING)) : null);
}
