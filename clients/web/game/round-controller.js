import { hasCode, newerRound } from "../../js/index.js";
import { client } from "../api/server.js";
import { session } from "../api/session.js";
import { redraw } from "../lib/dom.js";
import { tabStorage } from "../lib/storage.js";
import { announce } from "../parts/notices.js";
import { CODE_LENGTH, digitRange, inWords, outcomeOf } from "./rules.js";

/** Plays one round. It holds the round, the digits being typed, and the guess on its way. */
export class RoundController {
  /** @type {Round | null} */
  round = null;
  message = "";
  /** Counts refusals, so that the display can shake for each. */
  refusals = 0;
  sending = false;
  /** True during a race's countdown. */
  locked = false;
  #context;
  #draftKey;
  #start;

  /**
   * @param {ScreenContext} context
   * @param {Ruleset} rules
   * @param {string} slot names the draft, which outlives a reload
   * @param {() => Promise<Round>} [start] gives the round, if there is none until the first guess
   */
  constructor(context, rules, slot, start) {
    this.rules = rules;
    tabStorage.set("rules", rules.id);
    this.#context = context;
    this.#draftKey = `draft.${session.me.id}.${slot}`;
    this.#start = start;
  }

  get rows() {
    return this.round?.rows ?? [];
  }

  get isOver() {
    return this.round !== null && this.round.status !== "playing";
  }

  get takesInput() {
    return !(this.isOver || this.sending || this.locked);
  }

  /** A draft belongs to one turn, so it is gone once that turn is taken, here or on another device. */
  get draft() {
    const [turn, digits] = (tabStorage.get(this.#draftKey) ?? "").split(":");
    return turn === String(this.rows.length) ? digits : "";
  }

  set draft(digits) {
    tabStorage.set(this.#draftKey, digits ? `${this.rows.length}:${digits}` : null);
    this.message = "";
  }

  /** @param {Round} round */
  receive(round) {
    const before = this.round;
    this.round = newerRound(before, round);
    const last = this.rows.at(-1);
    if (!before || !last || before.rows.length >= last.turn) return;
    this.draft = "";
    announce(`Guess ${last.turn}: ${inWords(this.rules, last)}. ${this.isOver ? outcomeOf(this.round) : ""}`);
  }

  /** Takes up a round, and keeps up with what other tabs and devices do to it. @param {Round} round */
  follow(round) {
    if (round.id !== this.round?.id)
      this.#context.follow(`round:${round.id}`, { onChange: (now) => this.receive(now) });
    this.receive(round);
  }

  /** @param {string} digits */
  type(digits, onto = this.draft) {
    if (!this.takesInput) return;
    const stray = [...digits].find((digit) => !this.rules.digits.includes(digit));
    if (stray) this.refuse(`${stray} is not in play. Use ${digitRange(this.rules)}.`);
    else if (onto.length + digits.length <= CODE_LENGTH) this.draft = onto + digits;
  }

  erase() {
    if (this.takesInput) this.draft = this.draft.slice(0, -1);
  }

  /** @param {string} why */
  refuse(why) {
    this.message = why;
    this.refusals++;
  }

  async submit() {
    if (!this.takesInput) return;
    if (this.draft.length < CODE_LENGTH) return this.refuse(`Enter ${CODE_LENGTH} digits first.`);
    this.sending = true;
    try {
      await this.#send(this.draft, this.rows.length + 1);
      this.message = "";
    } catch (error) {
      if (this.#context.signal.aborted) return;
      const overtaken = hasCode(error, "wrong_turn");
      this.refuse(
        overtaken ? "That turn was just played somewhere else." : /** @type {Error} */ (error).message,
      );
    } finally {
      this.sending = false;
      redraw();
    }
  }

  /** @param {string} guess @param {number} turn */
  async #send(guess, turn) {
    const onRetry = () => {
      this.message = "Holding your guess until the server answers…";
      redraw();
    };
    if (!this.round && this.#start) this.follow(await this.#start());
    // The same guess on the same turn has the same key, so not even a reload can send it twice.
    const options = {
      body: { guess, turn },
      key: `${turn}-${guess}`,
      retryUntil: this.#context.signal,
      onRetry,
    };
    this.receive(await client.request("POST", `/rounds/${this.round?.id}/guesses`, options));
  }
}
