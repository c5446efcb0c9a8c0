import { backoffMs } from "./backoff.js";
import { Subscription } from "./subscription.js";

const PROTOCOL = 2;
const PING_MS = 15_000;
const UNAUTHORIZED = 4401;

/**
 * @typedef {object} LiveOptions
 * @property {typeof WebSocket} [WebSocket] for a runtime that has no global one, such as Node 20
 * @property {() => void} [onReady] a socket is open, and the server has accepted its token
 * @property {() => void} [onFrame] all of a message's frames have been handled, so any subscription may have changed
 * @property {(failures: number) => void} [onDrop] the socket is lost, for this many times in a row
 * @property {() => void} [onUnauthorized] the server refused the token, and the connection has closed
 */

/** A socket to `/v1/live`. It reconnects by itself, and resumes each topic where it left off. */
export class LiveConnection {
  #client;
  #options;
  /** @type {Map<string, Subscription<any>>} */
  #subscriptions = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  /** Null until the server has answered this socket's hello. @type {string | null} */
  #epoch = null;
  #failures = 0;
  #awaitingAnswer = false;
  #reconnectTimer = 0;
  #heartbeatTimer = 0;

  /** @param {import("./client.js").Client} client @param {LiveOptions} [options] */
  constructor(client, options = {}) {
    this.#client = client;
    this.#options = options;
  }

  /** Whether a socket is open, and the server has accepted its token. */
  get isReady() {
    return this.#epoch !== null;
  }

  /** What is being followed, by topic. @returns {ReadonlyMap<string, Subscription<unknown>>} */
  get subscriptions() {
    return this.#subscriptions;
  }

  /** Opens a new socket with the client's present token, in place of any that is open. */
  connect() {
    this.close();
    const Socket = this.#options.WebSocket ?? WebSocket;
    const socket = new Socket(`${this.#client.url.replace(/^http/, "ws")}/v1/live`);
    this.#socket = socket;
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", token: this.#client.token, protocol: PROTOCOL }));
    socket.onmessage = ({ data }) => this.#receive([JSON.parse(data)].flat());
    // Browsers follow an error with a close, but Node's socket does not if it never connected.
    socket.onerror = () => this.reconnect();
    socket.onclose = ({ code }) => {
      if (code !== UNAUTHORIZED) return this.reconnect();
      this.close();
      this.#options.onUnauthorized?.();
    };
    this.#heartbeatTimer = setInterval(() => this.#checkHeartbeat(), PING_MS);
  }

  /** Treats the socket as lost, and opens another after a pause. */
  reconnect() {
    this.close();
    this.#reconnectTimer = setTimeout(() => this.connect(), backoffMs(++this.#failures));
    this.#options.onDrop?.(this.#failures);
  }

  /** Closes the socket and stops its timers. Subscriptions are kept, and resume after `connect()`. */
  close() {
    clearTimeout(this.#reconnectTimer);
    clearInterval(this.#heartbeatTimer);
    // The `ws` package throws an error that has no listener.
    const ignored = { onopen: null, onmessage: null, onclose: null, onerror: () => {} };
    if (this.#socket) Object.assign(this.#socket, ignored).close();
    this.#socket = null;
    this.#epoch = null;
    this.#awaitingAnswer = false;
  }

  /** Asks the server for its time, which sets the client's clock. */
  ping() {
    this.#send({ type: "ping" });
  }

  /**
   * Keeps a topic's state current. Following a topic again replaces its earlier subscription.
   * @template {string} Topic
   * @param {Topic} topic
   * @param {TopicCallbacks<TopicState<Topic>>} [callbacks]
   * @returns {Subscription<TopicState<Topic>>}
   */
  follow(topic, callbacks = {}) {
    const isCurrent = () => this.#subscriptions.get(topic) === subscription;
    /** @type {Subscription<TopicState<Topic>>} */
    const subscription = new Subscription(topic, callbacks, {
      send: (frame) => isCurrent() && this.#send(frame),
      remove: () => isCurrent() && this.#subscriptions.delete(topic),
    });
    this.#subscriptions.set(topic, subscription);
    subscription.subscribe();
    return subscription;
  }

  /** @param {ServerFrame[]} frames those of one message */
  #receive(frames) {
    this.#awaitingAnswer = false;
    for (const frame of frames) {
      if (frame.now) this.#client.clock.set(frame.now);
      if (frame.type === "ready") this.#begin(frame.epoch);
    }
    for (const topic of new Set(frames.map((frame) => frame.topic))) {
      const own = frames.filter((frame) => frame.topic === topic);
      this.#subscriptions.get(topic)?.receive(own, this.#epoch);
    }
    this.#options.onFrame?.();
  }

  /** @param {string} epoch */
  #begin(epoch) {
    this.#epoch = epoch;
    this.#failures = 0;
    for (const subscription of this.#subscriptions.values()) subscription.subscribe();
    this.#options.onReady?.();
  }

  /** Sends a frame, or drops it if no socket is ready: the next one subscribes afresh. @param {object} frame */
  #send(frame) {
    if (this.#epoch !== null) this.#socket?.send(JSON.stringify(frame));
  }

  /** Reconnects if the last ping got no answer. A dead network closes nothing, so silence is its only sign. */
  #checkHeartbeat() {
    if (this.#awaitingAnswer) return this.reconnect();
    this.#awaitingAnswer = true;
    this.ping();
  }
}
