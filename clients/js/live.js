import { CodebreakError } from "./errors.js";
import { isPerGame, keyOf, MAIN } from "./games.js";
import { backoffMs, newKey } from "./retries.js";
import { Subscription } from "./subscription.js";

/** @import { ClientFrame, DailyGuessFrame, ErrorFrame, GuessFrame, Keyed, LiveTable, Race, ReplyFrame, Round } from "./types.js" */
/** @import { News, SeasonNews, ServerFrame, SocketClass, TopicOptions, TopicState } from "./types.js" */

const PROTOCOL = 2;
const PING_MS = 15_000;
const UNAUTHORIZED = 4401;
const MAX_FRAME_BYTES = 4096;

/** @typedef {(roundId: string) => void} OnOutdated */

/**
 * @typedef {object} LiveOptions
 * @property {SocketClass} [WebSocket] in place of the client's
 * @property {number} [patienceMs] close with `unavailable` once an outage has lasted this long; by default never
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
  /** Guesses that await their replies, by id. @type {Map<unknown, { frame: ClientFrame, resolve(round: Round): void, reject(error: Error): void, onOutdated?: OnOutdated }>} */
  #guesses = new Map();
  /** Why the connection is closed. Null before it first connects, and while it is open. @type {CodebreakError | null} */
  #ending = null;
  /** By round id. @type {Map<string, OnOutdated>} */
  #onOutdated = new Map();
  #hasConnected = false;
  /** @type {(() => void)[]} */
  #waiting = [];
  #failures = 0;
  #lostAt = 0;
  #awaitingAnswer = false;
  /** @type {Set<number>} */
  #timers = new Set();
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

  /** What is being followed: by topic, or by `@GAME:TOPIC` outside `main`. @returns {ReadonlyMap<string, Subscription<unknown>>} */
  get subscriptions() {
    return this.#subscriptions;
  }

  /** Opens a new socket with the client's present token, in place of any that is open. */
  connect() {
    this.#dropSocket();
    const Socket = this.#options.WebSocket ?? globalThis.WebSocket;
    if (!Socket)
      throw new TypeError("This runtime has no WebSocket. Pass one: new Client(url, { WebSocket }).");
    const socket = /** @type {WebSocket} */ (
      new Socket(`${this.#client.url.replace(/^http/, "ws")}/v1/live`)
    );
    this.#ending = null;
    this.#hasConnected = true;
    this.#socket = socket;
    socket.onopen = () => {
      const { token, language } = this.#client;
      socket.send(JSON.stringify({ type: "hello", token, language, protocol: PROTOCOL }));
    };
    socket.onmessage = ({ data }) => this.#receive([JSON.parse(data)].flat());
    // Browsers follow an error with a close, but Node's socket does not if it never connected.
    socket.onerror = () => this.reconnect();
    socket.onclose = ({ code }) => {
      if (code !== UNAUTHORIZED) return this.reconnect();
      this.#end(new CodebreakError("unauthorized", "The server refused this token."));
      this.#options.onUnauthorized?.();
    };
    this.#heartbeatTimer = setInterval(() => this.#checkHeartbeat(), PING_MS);
  }

  /** Treats the socket as lost, and opens another after a pause. */
  reconnect() {
    this.#dropSocket();
    this.#ending = null;
    if (this.#failures === 0) this.#lostAt = Date.now();
    if (Date.now() - this.#lostAt >= (this.#options.patienceMs ?? Number.POSITIVE_INFINITY)) {
      this.#end(new CodebreakError("unavailable", "The server is out of reach."));
      return;
    }
    this.#later(() => this.connect(), backoffMs(++this.#failures));
    this.#options.onDrop?.(this.#failures);
  }

  /**
   * Closes the socket and stops every timer, so that Node can exit. Loops over subscriptions end, and whoever
   * else waits gets `closed`. Subscriptions are kept, and resume after `connect()`.
   */
  close() {
    this.#end(closed());
  }

  /** Asks the server for its time, which sets the client's clock. */
  ping() {
    this.#send({ type: "ping" });
  }

  /**
   * Keeps a topic's state current, from when the connection is open. Following it again in the same game replaces its earlier subscription.
   * @template {string} Topic
   * @param {Topic} topic
   * @param {TopicOptions<TopicState<Topic>>} [options]
   * @returns {Subscription<TopicState<Topic>>}
   */
  follow(topic, { game: wanted, ...callbacks } = {}) {
    const game = isPerGame(topic) ? (wanted ?? this.#client.game ?? MAIN) : null;
    const key = keyOf(topic, game);
    const isCurrent = () => this.#subscriptions.get(key) === subscription;
    /** @type {Subscription<TopicState<Topic>>} */
    const subscription = new Subscription(topic, game, callbacks, {
      send: (frame) => isCurrent() && this.#send(frame),
      retry: (action, refusal) => this.#retry(action, refusal),
      remove: () => isCurrent() && this.#subscriptions.delete(key) && this.#announce(),
      announce: () => this.#announce(),
      ending: () => (isCurrent() ? this.#ending : closed()),
      news: () => new Promise((resolve) => this.#waiting.push(resolve)),
    });
    this.#subscriptions.set(key, subscription);
    this.#announce();
    subscription.subscribe();
    return subscription;
  }

  /** @param {string} id @param {TopicOptions<Round>} [options] @returns {Subscription<Round>} */
  followRound(id, options) {
    return this.#opened().follow(`round:${id}`, options);
  }

  /** @param {string} id @param {TopicOptions<Race>} [options] @returns {Subscription<Race>} */
  followRace(id, options) {
    return this.#opened().follow(`race:${id}`, options);
  }

  /** @param {string} id @param {TopicOptions<LiveTable>} [options] @returns {Subscription<LiveTable>} */
  followGroup(id, options) {
    return this.#opened().follow(`group:${id}`, options);
  }

  /** @param {TopicOptions<LiveTable>} [options] */
  followFriends(options) {
    return this.#opened().follow("friends", options);
  }

  /** @param {TopicOptions<TopicState<"me">>} [options] */
  followInbox(options) {
    return this.#opened().follow("me", options);
  }

  /** Its leaders, and their race. @param {string} id @param {TopicOptions<TopicState<"arena:">>} [options] */
  followArena(id, options) {
    return this.#opened().follow(`arena:${id}`, options);
  }

  /** @param {TopicOptions<TopicState<"groups">>} [options] */
  followGroups(options) {
    return this.#opened().follow("groups", options);
  }

  /**
   * Has a new value whenever the group's seasons or standings should be fetched again.
   * @param {string} groupId
   * @param {TopicOptions<SeasonNews>} [options]
   * @returns {Subscription<SeasonNews>}
   */
  followSeasons(groupId, options) {
    return this.#opened().follow(`seasons:${groupId}`, options);
  }

  /**
   * Has a new value whenever those ratings should be fetched again.
   * @param {string} [scope] `all`, `me`, `friends` or `group:ID`
   * @param {TopicOptions<News>} [options]
   * @returns {Subscription<News>}
   */
  followRatings(scope = "all", options = {}) {
    return this.#opened().follow(`ratings:${scope}`, options);
  }

  /**
   * Guesses over the socket. After a drop it is sent again under the same key, so it is stored once.
   * @param {string} roundId
   * @param {string} guess
   * @param {{ turn?: number, signal?: AbortSignal } & Keyed} [options] with `turn`, it is refused unless that
   *   turn is next; once `signal` aborts, it is not sent again
   * @returns {Promise<Round>}
   */
  guess(roundId, guess, { turn, key = newKey(), signal } = {}) {
    return this.#guess({ type: "guess", id: key, round_id: roundId, guess, turn }, signal);
  }

  /**
   * The same at the Daily, which is started if need be.
   * @param {string} day it is refused unless this is today
   * @param {string} guess
   * @param {{ turn?: number, game?: string, signal?: AbortSignal, onOutdated?: OnOutdated } & Keyed} [options]
   *   `onOutdated` is called once after the reply, when anything but this connection may have changed the round:
   *   follow it from then on
   * @returns {Promise<Round>}
   */
  guessDaily(day, guess, { turn, game = this.#client.game, key = newKey(), signal, onOutdated } = {}) {
    return this.#guess({ type: "daily_guess", id: key, guess, turn, day, game }, signal, onOutdated);
  }

  /** @param {string} roundId */
  #outdate(roundId) {
    const tell = this.#onOutdated.get(roundId);
    this.#onOutdated.delete(roundId);
    tell?.(roundId);
  }

  /**
   * @param {GuessFrame | DailyGuessFrame} frame
   * @param {AbortSignal} [signal]
   * @param {OnOutdated} [onOutdated]
   * @returns {Promise<Round>}
   */
  #guess(frame, signal, onOutdated) {
    const key = frame.id;
    return new Promise((resolve, reject) => {
      if (this.#opened().#ending) throw this.#ending;
      if (this.#guesses.has(key))
        throw new CodebreakError("key_reused", "A guess with this key awaits its reply.");
      requireSendable(frame);
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => {
        if (this.#guesses.get(key)?.frame === frame) this.#guesses.delete(key);
        reject(signal.reason);
      });
      this.#guesses.set(key, { frame, resolve, reject, onOutdated });
      this.#send(frame);
    });
  }

  /** Connects on first use. A connection that has been closed stays so. */
  #opened() {
    if (!this.#hasConnected && !this.#ending) this.connect();
    return this;
  }

  /** @param {ServerFrame[]} frames those of one message */
  #receive(frames) {
    this.#awaitingAnswer = false;
    for (const frame of frames) {
      if ("now" in frame) this.#client.clock.set(frame.now);
      if (frame.type === "ready") this.#begin(frame.epoch);
      if (frame.type === "reply" || frame.type === "error") this.#settleGuess(frame);
      if (frame.type === "round_changed") this.#outdate(frame.round_id);
    }
    for (const topic of new Set(frames.map(topicOf))) {
      const own = frames.filter((frame) => topicOf(frame) === topic);
      this.#subscriptions.get(topic)?.receive(own, this.#epoch);
    }
    this.#options.onFrame?.();
  }

  /** @param {string} epoch */
  #begin(epoch) {
    this.#epoch = epoch;
    this.#failures = 0;
    for (const subscription of this.#subscriptions.values()) subscription.subscribe();
    for (const { frame } of this.#guesses.values()) this.#send(frame);
    this.#options.onReady?.();
  }

  /** @param {ReplyFrame | ErrorFrame} answer */
  #settleGuess(answer) {
    const guess = this.#guesses.get(answer.id);
    if (!guess) return;
    const sendAgain = () => this.#guesses.get(answer.id) === guess && this.#send(guess.frame);
    if (answer.type === "error" && this.#retry(sendAgain, answer)) return;
    this.#guesses.delete(answer.id);
    if (answer.type === "reply" && guess.onOutdated) this.#onOutdated.set(answer.round.id, guess.onOutdated);
    if (answer.type === "reply") guess.resolve(answer.round);
    else guess.reject(new CodebreakError(answer.code, answer.detail));
  }

  /** Acts again after a pause if the refusal may pass, and says whether it will. @param {() => void} action @param {ErrorFrame} refusal */
  #retry(action, { code, retry_after }) {
    const mayPass = code === "rate_limited" || code === "unavailable";
    if (mayPass) this.#later(action, 1000 * (retry_after ?? 1));
    return mayPass;
  }

  /** Acts after a pause, unless the socket is dropped first. @param {() => void} action @param {number} pauseMs */
  #later(action, pauseMs) {
    const timer = setTimeout(() => this.#timers.delete(timer) && action(), pauseMs);
    this.#timers.add(timer);
  }

  #announce() {
    for (const wake of this.#waiting.splice(0)) wake();
  }

  /** @param {CodebreakError} reason */
  #end(reason) {
    this.#dropSocket();
    this.#ending = reason;
    // A refused token is tried again ever more slowly, but any other ending starts the count afresh.
    if (reason.code !== "unauthorized") this.#failures = 0;
    for (const { reject } of this.#guesses.values()) reject(reason);
    this.#guesses.clear();
    this.#announce();
  }

  #dropSocket() {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
    clearInterval(this.#heartbeatTimer);
    // The `ws` package throws an error that has no listener.
    const ignored = { onopen: null, onmessage: null, onclose: null, onerror: () => {} };
    if (this.#socket) Object.assign(this.#socket, ignored).close();
    this.#socket = null;
    this.#epoch = null;
    this.#awaitingAnswer = false;
    for (const roundId of this.#onOutdated.keys()) this.#outdate(roundId);
  }

  /** Sends a frame, or drops it if no socket is ready: the next one subscribes afresh. @param {ClientFrame} frame */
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

const closed = () => new CodebreakError("closed", "The live connection is closed.");

/** @param {ServerFrame} frame */
const topicOf = (frame) => ("topic" in frame && frame.topic && keyOf(frame.topic, frame.game)) || "";

/** The server drops a socket over a frame that is too long, so one would be sent again for ever. @param {ClientFrame} frame */
function requireSendable(frame) {
  if (new Blob([JSON.stringify(frame)]).size > MAX_FRAME_BYTES)
    throw new CodebreakError("too_large", `A frame is at most ${MAX_FRAME_BYTES} bytes.`);
}
