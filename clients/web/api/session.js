// Who is playing. Every tab of a browser is the same player, and there is always one: a guest if no other.

import { onDevice } from "../lib/storage.js";
import { bearer, isProblem, request } from "./http.js";
import { connect, connection, follow } from "./live.js";

const FOREVER = new AbortController().signal;

/** Emits `player` when the token changes, `lapsed` when it was revoked elsewhere, and `inbox`. */
export const sessionEvents = new EventTarget();

export const session = {
  /** @type {Me} */
  me: { id: "", name: "", username: null, friend_code: "" },
  /** @type {Inbox | null} */
  inbox: null,
};

let queue = Promise.resolve();

/** @param {Player} player */
export const isMe = (player) => player.id === session.me.id;

export function openSession() {
  connection.onUnauthorized = () => inTurn(settle);
  addEventListener("storage", () => onDevice.get("token") !== bearer.token && inTurn(settle));
  return inTurn(settle);
}

/**
 * Logs in, logs out or erases. The work gives the next token, or null to go on as a new guest.
 * @param {() => Promise<string | null>} work
 */
export function changePlayer(work) {
  return inTurn(async () => {
    onDevice.set("token", await work());
    await settle();
  });
}

/**
 * A login closes the guest's socket before it answers. Taking turns keeps that, in this tab or another,
 * from being mistaken for a revoked token.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  const done = queue.then(() => navigator.locks?.request("codebreak.session", work) ?? work());
  queue = done.catch(() => {});
  return done;
}

/** Becomes whoever the stored token belongs to. */
async function settle() {
  if (!onDevice.get("token")) {
    const guest = await request("POST", "/guests", { token: null, until: FOREVER });
    if (!onDevice.get("token")) onDevice.set("token", guest.token);
  }
  const token = onDevice.get("token");
  try {
    session.me = await request("GET", "/me", { token, until: FOREVER });
  } catch (error) {
    if (!isProblem(error, "unauthorized")) throw error;
    if (onDevice.get("token") === token) onDevice.set("token", null);
    sessionEvents.dispatchEvent(new Event("lapsed"));
    return settle();
  }
  if (token === bearer.token) return;
  bearer.token = token;
  session.inbox = null;
  connect();
  follow("me", (/** @type {Inbox} */ inbox) => inbox, receiveInbox);
  sessionEvents.dispatchEvent(new Event("player"));
}

/** @param {Inbox} inbox */
function receiveInbox(inbox) {
  session.inbox = inbox;
  sessionEvents.dispatchEvent(new Event("inbox"));
}
