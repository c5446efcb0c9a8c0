import { signal } from "@preact/signals";
import { type Client, hasCode, newerRound, type Round, type Ruleset } from "codebreak-client";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useTopic } from "../../lib/live.ts";
import { reasonOf, t } from "../../lib/messages.tsx";
import { client } from "../../lib/server.ts";
import { tabStorage } from "../../lib/storage.ts";
import { announce } from "../../ui/toasts.tsx";
import { inGame } from "../daily/games.tsx";
import { me } from "../players/session.ts";
import { guessOverSocket } from "./guessing.ts";
import { factsOf, inWords, outcomeOf } from "./rules.ts";
import { isSymbol, split, written } from "./symbols.tsx";

/** How long a guess may be on its way before the player is told. */
const PATIENCE_MS = 1500;
/** How long a guess whose outcome is awaited is still tried, once its board has gone. */
const GRACE_MS = 10_000;

let sending: Promise<unknown> = Promise.resolve();

/** Waits for every guess that is on its way, even from a board that has gone. */
export const guessesSettled = () => sending;

const draftKey = (slot: string) => `draft.${me.peek().id}.${slot}`;

/** For when a slot passes to another round. */
export const forgetDraft = (slot: string) => tabStorage.set(draftKey(slot), null);

/** Gives the round, where there is none until the first guess. */
type Start = (client: Client) => Promise<Round>;

/**
 * Plays a round. `slot` names the draft, which outlives a reload. Unless it is in a race, whose topic has it,
 * the round is followed, so that the board keeps up with other tabs and devices.
 */
export function usePlay(
  rules: Ruleset,
  slot: string,
  round: Round | null | undefined,
  start?: Start | "race",
  day?: string,
) {
  const play = useMemo(
    () => new Play(rules, slot, round ?? null, start === "race" ? undefined : start, day),
    [rules.id, slot],
  );
  useLayoutEffect(() => () => play.end(), [play]);
  const followed = useTopic(
    play.round && start !== "race" && !play.isTold.value ? (`round:${play.round.id}` as const) : null,
  ).value;
  useLayoutEffect(() => play.receive(round), [round]);
  useLayoutEffect(() => play.receive(followed), [followed]);
  return play;
}

/** Holds a round, what is being typed, and the guess on its way. */
export class Play {
  readonly message = signal("");
  /** Counts refusals, so that the display can shake for each. */
  readonly refusals = signal(0);
  /** True during a race's countdown. */
  readonly isLocked = signal(false);
  /** The symbols typed since the guess on its way, or since the last guess that waits behind it. */
  readonly typedAhead = signal<string[]>([]);
  /** Whether a login has put another round in place of the one that was on screen. */
  readonly wasReplaced = signal(false);
  /** True while the server will say if the round changes elsewhere, so that it need not be followed. */
  readonly isTold = signal(false);
  isSending = false;
  /** The turn of the last guess made here, and not in another tab or on another device. */
  ownTurn = 0;
  /** Also hears the reply to a guess that outlasts the board. */
  onRound?: (now: Round, before: Round | null) => void;
  readonly #round = signal<Round | null>(null);
  /** The turn and what has been typed for it. */
  readonly #typed;
  readonly #lifetime = new AbortController();
  readonly #client = client.with({ retryUntil: this.#lifetime.signal, onRetry: () => this.#hold() });
  /** Presses made while a guess is on its way, to be made again after it. */
  #waiting: (() => void)[] = [];
  /** Why a key was left out of the draft, and whether Check has been refused for it. */
  #slip: { reason: string; stopped: boolean } | null = null;
  #starting?: Promise<Round>;

  constructor(
    readonly rules: Ruleset,
    private readonly slot: string,
    round: Round | null,
    private readonly start?: Start,
    /** That of the Daily which `start` starts, if it does. */
    private readonly day?: string,
  ) {
    this.#round.value = round;
    this.#typed = signal(tabStorage.get(draftKey(slot)) ?? "");
    tabStorage.set(inGame("rules", round?.game), rules.id);
  }

  get round() {
    return this.#round.value;
  }

  get rows() {
    return this.round?.rows ?? [];
  }

  get isOver() {
    return this.round !== null && this.round.status !== "playing";
  }

  /** A draft belongs to one turn, so it is gone once that turn is taken, here or on another device. */
  get draft() {
    const turn = `${this.rows.length}:`;
    return this.#typed.value.startsWith(turn) ? split(this.#typed.value.slice(turn.length)) : [];
  }

  set draft(symbols) {
    this.#typed.value = symbols.length ? `${this.rows.length}:${symbols.join("")}` : "";
    tabStorage.set(draftKey(this.slot), this.#typed.value || null);
    this.#slip = null;
    this.message.value = "";
  }

  end() {
    this.#waiting = [];
    if (this.onRound) setTimeout(() => this.#lifetime.abort(), GRACE_MS);
    else this.#lifetime.abort();
  }

  receive(round: Round | null | undefined) {
    if (!round) return;
    // The reply to a first guess may be the first that is heard of the round which it started.
    const before = this.round ?? (this.isSending ? { ...round, status: "playing" as const, rows: [] } : null);
    if (before && before.id !== round.id) this.wasReplaced.value = true;
    const now = this.round?.id === round.id ? newerRound(this.round, round) : round;
    this.onRound?.(now, this.round);
    this.#round.value = now;
    if (this.isOver) this.draft = [];
    // Whatever ended it may be further down, and the outcome is at the top.
    if (this.isOver && before?.status === "playing") scrollTo(0, 0);
    const last = now.rows.at(-1);
    if (!before || !last || before.rows.length >= last.turn) return;
    this.draft = [];
    const outcome = this.isOver ? outcomeOf(now) : "";
    announce(t("play-announce", { turn: last.turn, clue: inWords(this.rules, last), outcome }));
  }

  /** The round, which is started if need be. */
  async started() {
    if (!this.round) {
      this.#starting ??= this.start?.(this.#client).finally(() => {
        this.#starting = undefined;
      });
      this.receive(await this.#starting);
    }
    return this.round as Round;
  }

  /** Adds any one character to the draft, or says why it cannot. */
  type(key: string) {
    if (this.isSending && isSymbol(this.rules, key))
      this.typedAhead.value = [...this.typedAhead.value, key].slice(0, this.rules.length);
    this.#press(() => {
      const whole = this.draft.length === this.rules.length;
      // The server has refused this draft, and its reason stands until the draft changes.
      if (whole && this.message.value && !this.#slip) return this.refuse(this.message.value);
      const slip = this.#slip?.stopped ? null : this.#slip;
      const reason = this.#faultIn(key) ?? (whole && (slip?.reason ?? this.#tooMany));
      if (reason) {
        this.#slip = { reason, stopped: false };
        return this.refuse(reason);
      }
      this.draft = [...this.draft, key];
      // Someone who types on without looking has not corrected anything.
      this.#slip = slip;
      this.message.value = slip?.reason ?? "";
    });
  }

  /** Puts pasted or suggested symbols in place of the draft. */
  replace(symbols: string[]) {
    if (this.isSending) this.typedAhead.value = symbols;
    this.#press(() => {
      const reason = symbols.map((symbol) => this.#faultIn(symbol)).find(Boolean);
      if (reason) this.refuse(reason);
      else this.draft = symbols;
    });
  }

  /** After one symbol too many, that is the one deleted. */
  erase() {
    this.typedAhead.value = this.typedAhead.value.slice(0, -1);
    this.#press(() => {
      this.draft = this.#slip?.reason === this.#tooMany ? this.draft : this.draft.slice(0, -1);
    });
  }

  refuse(why: string) {
    this.message.value = why;
    this.refusals.value++;
  }

  submit() {
    // With nothing typed since, this is impatience with the guess on its way.
    if (this.isSending && !this.typedAhead.value.length) return;
    this.typedAhead.value = [];
    this.#press(() => {
      const [slip, whole] = [this.#slip, this.draft.length === this.rules.length];
      if (whole && (!slip || slip.stopped)) {
        sending = Promise.all([sending, this.#send()]).then(() => {});
        return;
      }
      // The reason for a refused paste says more than that the draft is short.
      if (!slip) return this.refuse(this.message.value || t("play-too-few", factsOf(this.rules)));
      slip.stopped = true;
      this.refuse(
        whole
          ? t("play-check-again", { reason: slip.reason, guess: written(this.rules, this.draft.join("")) })
          : slip.reason,
      );
    });
  }

  get #tooMany() {
    return t("play-too-many", factsOf(this.rules));
  }

  #faultIn(key: string) {
    if (isSymbol(this.rules, key)) return null;
    const isAlike = this.rules.kind !== "digits" || /\d/.test(key);
    return t(isAlike ? "play-not-in-play" : "play-not-a-digit", { key, ...factsOf(this.rules) });
  }

  #press(act: () => void) {
    if (this.isOver || this.isLocked.value) return;
    if (this.isSending) this.#waiting.push(act);
    else act();
  }

  async #send() {
    const [guess, turn] = [this.draft.join(""), this.rows.length + 1];
    // A header takes only ASCII.
    const indexes = /^\d+$/.test(guess)
      ? guess
      : this.draft.map((each) => this.rules.symbols.findIndex(({ symbol }) => symbol === each)).join("-");
    this.#slip = null;
    this.message.value = "";
    this.isSending = true;
    this.ownTurn = turn;
    const patience = setTimeout(() => this.#hold(), PATIENCE_MS);
    try {
      // The same guess on the same turn has the same key, so not even a reload can send it twice.
      const attempt = { turn, key: `${turn}-${indexes}` };
      const { token } = client;
      const follow = () => {
        this.isTold.value = false;
      };
      this.isTold.value ||= !this.round;
      const answer = await guessOverSocket(this.round, this.day, guess, attempt, follow);
      if (!answer) follow();
      // A change of player closes the socket, and a request would now be the next one's.
      if (client.token !== token) this.#waiting = [];
      else
        this.receive(answer ?? (await this.#client.rounds.guess((await this.started()).id, guess, attempt)));
      this.message.value = "";
    } catch (error) {
      // What was typed ahead took this guess for granted, and would hide why it was refused.
      this.#waiting = [];
      this.ownTurn = 0;
      this.refuse(hasCode(error, "wrong_turn") ? t("play-overtaken") : reasonOf(error));
    }
    clearTimeout(patience);
    this.isSending = false;
    for (const act of this.#waiting.splice(0)) this.#press(act);
    if (!this.isSending) this.typedAhead.value = [];
  }

  #hold() {
    if (this.isSending) this.message.value = t("play-holding");
  }
}
