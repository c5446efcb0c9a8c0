import { isChange } from "./changes.js";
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

  /**
   * Handles one message's frames on this topic, and calls `onChange` once for them all. The connection calls it.
   * @param {ServerFrame[]} frames
   * @param {string | null} epoch
   */
  receive(frames, epoch) {
    let state = this.value;
    /** @type {TopicUpdate[]} */
    let updates = [];
    for (const frame of frames) {
      const update = updateIn(frame);
      if (frame.type === "snapshot") {
        this.#resumeFrom = { after: frame.position, epoch };
        state = /** @type {T} */ (frame.state);
        updates = [];
      } else if (update && state) {
        // While a snapshot is awaited there is nowhere to resume from.
        if (update.type !== "presence") this.#resumeFrom &&= { after: update.position, epoch };
        this.#callbacks.onUpdate?.(update, state);
        updates.push(update);
      }
    }
    if (state && (state !== this.value || updates.length)) this.#apply(state, updates);
    if (frames.some(({ type }) => type === "snapshot" || type === "resumed")) this.#callbacks.onSync?.();
    const answer = frames.findLast(({ type }) => ["snapshot", "resumed", "error"].includes(type));
    if (answer?.type === "error") this.#refuse(answer);
  }

  /** Takes a state that was fetched over HTTP, as if it were a snapshot. @param {T} state */
  replace(state) {
    this.#resumeFrom = null;
    this.#apply(/** @type {T & {}} */ (state), []);
    this.#callbacks.onSync?.();
  }

  /** Records that the viewer may not look. @param {CodebreakError} error */
  fail(error) {
    this.error = error;
    this.#callbacks.onRefusal?.(error);
  }

  /** @param {T & {}} state @param {TopicUpdate[]} updates */
  #apply(state, updates) {
    this.value = foldTopic(this.#topic, state, updates);
    this.error = null;
    this.#callbacks.onChange?.(this.value);
    if (updates.some((update) => needsSnapshot(state, update))) {
      this.#resumeFrom = null;
      this.subscribe();
    }
  }

  /** @param {ServerFrame} error */
  #refuse({ code, detail, retry_after }) {
    if (["rate_limited", "unavailable"].includes(code)) {
      setTimeout(() => this.subscribe(), 1000 * (retry_after ?? 1));
    } else {
      this.fail(new CodebreakError(code, detail));
    }
  }
}

/** What a frame gives a fold to apply, if anything. @param {ServerFrame} frame */
function updateIn(frame) {
  if (frame.type === "event") return frame.event;
  const isUpdate = frame.type === "presence" || isChange(frame);
  return isUpdate ? /** @type {TopicUpdate} */ (/** @type {unknown} */ (frame)) : null;
}
