import { hasCode, newerRound } from "../../js/index.js";
import { session } from "../api/session.js";
import { redraw } from "../lib/dom.js";
import { tabStorage } from "../lib/storage.js";
import { announce } from "../parts/notices.js";
import { digitRange, inWords, outcomeOf } from "./rules.js";

/** How long a guess may be on its way before the player is told. */
const PATIENCE_MS = 1500;

/** @param {string} slot */
const draftKey = (slot) => `draft.${session.me.id}.${slot}`;

/** For when a slot passes to another round. @param {string} slot */
export const forgetDraft = (slot) => tabStorage.set(draftKey(slot), null);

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
  /** The digits typed since the guess on its way, or since the last guess that waits behind it. */
  typedAhead = "";
  /** Presses made while a guess is on its way, to be made again after it. @type {(() => void)[]} */
  #waiting = [];
  /**
   * Why a key was left out of the draft, which is then not what the player typed. `stopped` is whether
   * Check has been refused for it.
   * @type {{ reason: string, stopped: boolean } | null}
   */
  #slip = null;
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
    this.#draftKey = draftKey(slot);
    this.#start = start;
  }

  get rows() {
    return this.round?.rows ?? [];
  }

  get isOver() {
    return this.round !== null && this.round.status !== "playing";
  }

  /** A draft belongs to one turn, so it is gone once that turn is taken, here or on another device. */
  get draft() {
    const [turn, digits] = (tabStorage.get(this.#draftKey) ?? "").split(":");
    return turn === String(this.rows.length) ? digits : "";
  }

  set draft(digits) {
    tabStorage.set(this.#draftKey, digits ? `${this.rows.length}:${digits}` : null);
    this.#slip = null;
    this.message = "";
  }

  /** @param {Round} round */
  receive(round) {
    const before = this.round;
    this.round = newerRound(before, round);
    if (this.isOver) this.draft = "";
    // The result is at the top. Left alone, the browser would follow the clues, which move to the bottom.
    if (this.isOver && before?.status === "playing") scrollTo(0, 0);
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

  /** Adds a digit to the draft, or says why it cannot. @param {string} key any one character */
  type(key) {
    if (this.sending && this.rules.digits.includes(key))
      this.typedAhead = (this.typedAhead + key).slice(0, this.rules.length);
    this.#press(() => {
      const whole = this.draft.length === this.rules.length;
      // The server has refused this draft, and its reason stands until the draft changes.
      if (whole && this.message && !this.#slip) return this.refuse(this.message);
      const slip = this.#slip?.stopped ? null : this.#slip;
      const reason = this.#faultIn(key) ?? (whole && (slip?.reason ?? this.#tooMany));
      if (reason) {
        this.#slip = { reason, stopped: false };
        return this.refuse(reason);
      }
      this.draft += key;
      // Someone who types on without looking has not corrected anything.
      this.#slip = slip;
      this.message = slip?.reason ?? "";
    });
  }

  /** Puts pasted or suggested digits in place of the draft. @param {string} digits */
  replace(digits) {
    if (this.sending) this.typedAhead = digits;
    this.#press(() => {
      const reason = [...digits].map((digit) => this.#faultIn(digit)).find(Boolean);
      if (reason) this.refuse(reason);
      else this.draft = digits;
    });
  }

  /** After one digit too many, that is the digit deleted. */
  erase() {
    this.typedAhead = this.typedAhead.slice(0, -1);
    this.#press(() => {
      this.draft = this.#slip?.reason === this.#tooMany ? this.draft : this.draft.slice(0, -1);
    });
  }

  /** @param {string} why */
  refuse(why) {
    this.message = why;
    this.refusals++;
  }

  submit() {
    // With nothing typed since, this is impatience with the guess on its way.
    if (this.sending && !this.typedAhead) return;
    this.typedAhead = "";
    this.#press(() => {
      const [slip, whole] = [this.#slip, this.draft.length === this.rules.length];
      if (whole && (!slip || slip.stopped)) return this.#play();
      // The reason for a refused paste says more than that the draft is short.
      if (!slip) return this.refuse(this.message || `Enter ${this.rules.length} digits first.`);
      slip.stopped = true;
      this.refuse(whole ? `${slip.reason} Check again to play ${this.draft}.` : slip.reason);
    });
  }

  get #tooMany() {
    return `A code has only ${this.rules.length} digits.`;
  }

  /** @param {string} key */
  #faultIn(key) {
    if (this.rules.digits.includes(key)) return null;
    const fault = /\d/.test(key) ? `${key} is not in play` : `“${key}” is not a digit`;
    return `${fault}. Use ${digitRange(this.rules)}.`;
  }

  /** @param {() => void} act */
  #press(act) {
    if (this.isOver || this.locked) return;
    if (this.sending) this.#waiting.push(act);
    else act();
  }

  async #play() {
    this.#slip = null;
    this.message = "";
    this.sending = true;
    const patience = setTimeout(() => this.#hold(), PATIENCE_MS);
    try {
      await this.#send(this.draft, this.rows.length + 1);
      this.message = "";
    } catch (error) {
      // What was typed ahead took this guess for granted, and would hide why it was refused.
      this.#waiting = [];
      const overtaken = hasCode(error, "wrong_turn");
      this.refuse(
        overtaken ? "That turn was just played somewhere else." : /** @type {Error} */ (error).message,
      );
    }
    clearTimeout(patience);
    this.sending = false;
    if (this.#context.signal.aborted) return;
    for (const act of this.#waiting.splice(0)) this.#press(act);
    if (!this.sending) this.typedAhead = "";
    redraw();
  }

  #hold() {
    this.message = "Holding your guess until the server answers…";
    redraw();
  }

  /** @param {string} guess @param {number} turn */
  async #send(guess, turn) {
    if (!this.round && this.#start) this.follow(await this.#start());
    // The same guess on the same turn has the same key, so not even a reload can send it twice.
    const key = `${turn}-${guess}`;
    const { rounds } = this.#context.client.with({ onRetry: () => this.#hold() });
    this.receive(await rounds.guess(this.round?.id ?? "", guess, { turn, key }));
  }
}
