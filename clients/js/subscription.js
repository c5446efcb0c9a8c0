import { CodebreakError } from "./errors.js";
import { foldTopic, needsSnapshot } from "./folding.js";

/**
 * One topic's state, kept current from the frames of a live connection.
 * @template T
 */
export class Subscription {
  /** Null until the first snapshot. @type {T | null} */
  value = null;
  /** Why the server refused the topic, if it has. @type {CodebreakError | null} */
  error = null;
  #topic;
  #callbacks;
  #connection;
  /** @type {{ after: number, epoch: string | null } | null} */
  #resumeFrom = null;

  /**
   * @param {string} topic
   * @param {TopicCallbacks<T>} callbacks
   * @param {{ send(frame: object): void, remove(): void }} connection
   */
  constructor(topic, callbacks, connection) {
    this.#topic = topic;
    this.#callbacks = callbacks;
    this.#connection = connection;
  }

  /** Asks for the topic, from where it left off. Call it to try again after a refusal. */
  subscribe() {
    this.#connection.send({ type: "subscribe", topic: this.#topic, ...this.#resumeFrom });
  }

  stop() {
    this.#connection.send({ type: "unsubscribe", topic: this.#topic });
    this.#connection.remove();
  }

  /** Handles a frame on this topic. The connection calls it. @param {ServerFrame} frame @param {string | null} epoch */
  receive(frame, epoch) {
    if (frame.type === "snapshot") {
      this.#resumeFrom = { after: frame.position, epoch };
      this.#set(/** @type {T} */ (frame.state));
    } else if (frame.type === "event") {
      // While a snapshot is awaited there is nowhere to resume from.
      this.#resumeFrom &&= { after: frame.event.position, epoch };
      this.#apply(frame.event);
    } else if (frame.type === "presence") {
      this.#apply(/** @type {TopicUpdate} */ (/** @type {unknown} */ (frame)));
    } else if (frame.type === "error" && ["rate_limited", "unavailable"].includes(frame.code)) {
      setTimeout(() => this.subscribe(), 1000 * (frame.retry_after ?? 1));
    } else if (frame.type === "error") {
      this.error = new CodebreakError(frame.code, frame.detail);
      this.#callbacks.onRefusal?.(this.error);
    }
  }

  /** @param {TopicUpdate} update */
  #apply(update) {
    const before = this.value;
    if (!before) return;
    this.#callbacks.onUpdate?.(update, before);
    this.#set(foldTopic(this.#topic, before, update));
    if (needsSnapshot(before, update)) {
      this.#resumeFrom = null;
      this.subscribe();
    }
  }

  /** @param {T} value */
  #set(value) {
    this.value = value;
    this.error = null;
    this.#callbacks.onChange?.(value);
  }
}
