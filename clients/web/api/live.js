// One socket for the whole page. It reconnects by itself and resumes each topic where it left off.

import { redraw } from "../lib/dom.js";
import { setClock } from "./clock.js";
import { backoff, bearer, Problem } from "./http.js";

const PING_MS = 15_000;
const UNAUTHORIZED = 4401;

/**
 * @typedef {object} Frame
 * @property {string} type
 * @property {string} topic
 * @property {string} epoch
 * @property {string} now
 * @property {number} position
 * @property {unknown} state
 * @property {News} event
 * @property {string} code
 * @property {string} detail
 * @property {number} [retry_after]
 */

export const connection = { lost: false, onUnauthorized: () => {} };

/** @type {Map<string, { subscribe(): void, receive(frame: Frame): void }>} */
const topics = new Map();
/** @type {WebSocket | null} */
let socket = null;
/** Null until this socket has been greeted. @type {string | null} */
let epoch = null;
let failures = 0;
let awaitingAnswer = false;
let retryTimer = 0;

/** Opens the socket afresh, as the present bearer. */
export function connect() {
  hangUp();
  const opened = new WebSocket(`${location.origin.replace(/^http/, "ws")}/v1/live`);
  socket = opened;
  opened.onopen = () => opened.send(JSON.stringify({ type: "hello", token: bearer.token }));
  opened.onmessage = ({ data }) => receive(JSON.parse(data));
  opened.onclose = ({ code }) => {
    if (code === UNAUTHORIZED) connection.onUnauthorized();
    retry();
  };
}

/**
 * Keeps a topic's state current. One follower a topic at a time.
 * @template T
 * @param {string} topic
 * @param {(state: T, news: News) => T} fold
 * @param {(state: T) => void} [onChange]
 * @param {() => void} [onRefusal] when the viewer may not look, or no longer
 * @returns {Loading<T> & { stop(): void }}
 */
export function follow(topic, fold, onChange, onRefusal) {
  /** @type {{ after: number, epoch: string | null } | null} */
  let seen = null;
  /** @type {Loading<T> & { stop(): void }} */
  const following = {
    value: null,
    error: null,
    reload: subscribe,
    stop() {
      if (topics.get(topic)?.subscribe !== subscribe) return;
      topics.delete(topic);
      send({ type: "unsubscribe", topic });
    },
  };

  function subscribe() {
    send({ type: "subscribe", topic, ...seen });
  }

  /** @param {T} value */
  function update(value) {
    Object.assign(following, { value, error: null });
    onChange?.(value);
  }

  /** @param {Frame} frame */
  function receiveOnTopic(frame) {
    if (frame.type === "snapshot") {
      seen = { after: frame.position, epoch };
      update(/** @type {T} */ (frame.state));
    } else if (frame.type === "event" && following.value) {
      seen = { after: frame.event.position, epoch };
      update(fold(following.value, frame.event));
    } else if (frame.type === "presence" && following.value) {
      update(fold(following.value, /** @type {News} */ (/** @type {unknown} */ (frame))));
    } else if (frame.type === "error" && ["rate_limited", "unavailable"].includes(frame.code)) {
      setTimeout(() => topics.get(topic)?.subscribe(), 1000 * (frame.retry_after ?? 1));
    } else if (frame.type === "error") {
      following.error = new Problem(frame.code, frame.detail);
      onRefusal?.();
    }
  }

  topics.set(topic, { subscribe, receive: receiveOnTopic });
  subscribe();
  return following;
}

/** @param {Frame} frame */
function receive(frame) {
  awaitingAnswer = false;
  if (frame.now) setClock(frame.now);
  if (frame.type === "ready") {
    epoch = frame.epoch;
    failures = 0;
    connection.lost = false;
    for (const topic of topics.values()) topic.subscribe();
  }
  topics.get(frame.topic)?.receive(frame);
  redraw();
}

/** @param {object} frame */
function send(frame) {
  if (epoch !== null) socket?.send(JSON.stringify(frame));
}

function hangUp() {
  clearTimeout(retryTimer);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  socket = null;
  epoch = null;
  awaitingAnswer = false;
}

function retry() {
  hangUp();
  // One drop that mends at once is not worth a warning.
  connection.lost = ++failures > 1 || !navigator.onLine;
  retryTimer = setTimeout(connect, backoff(failures));
  redraw();
}

function ping() {
  awaitingAnswer = socket !== null;
  send({ type: "ping" });
}

// A dead network closes nothing, so silence is the only sign of one.
setInterval(() => (awaitingAnswer ? retry() : ping()), PING_MS);
document.addEventListener("visibilitychange", () => send({ type: "ping" }));
addEventListener("offline", retry);
addEventListener("online", connect);
