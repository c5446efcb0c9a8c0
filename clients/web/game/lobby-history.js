// What a race's state does not say of its lobby, and its events do: who declined, and why it was called off.

import { client } from "../api/server.js";
import { isMe } from "../api/session.js";
import { redraw } from "../lib/dom.js";
import { tabStorage } from "../lib/storage.js";

const LOBBY_LIFE_MS = 3_600_000;

export class LobbyHistory {
  /** @type {PublicEvent[]} */
  #events = [];
  #context;

  /** @param {ScreenContext} context */
  constructor(context) {
    this.#context = context;
  }

  /** Fetches the events, for when some may have been missed. @param {Race} race */
  async catchUpWith({ id, status }) {
    if (!["lobby", "cancelled"].includes(status)) return;
    this.#add(await this.#context.client.races.events(id).all());
    redraw();
  }

  /** Takes an event from the socket, so that a full lobby's pages do not all fetch after each one. @param {TopicUpdate} update */
  note(update) {
    if ("at" in update && !("round_id" in update)) this.#add([update]);
  }

  /** @param {PublicEvent[]} events */
  #add(events) {
    const byPosition = new Map([...this.#events, ...events].map((event) => [event.position, event]));
    this.#events = [...byPosition.values()].sort((a, b) => a.position - b.position);
  }

  /** How many have declined, and have not joined since. */
  get refusals() {
    const last = new Map(this.#events.map((event) => ["player_id" in event && event.player_id, event.type]));
    return [...last.values()].filter((type) => type === "challenge_declined").length;
  }

  /** Challenges a friend, which sets aside any earlier refusal of theirs. @param {Race} race @param {Player} friend */
  async challenge(race, friend) {
    await client.races.challenge(race.id, friend.id);
    tabStorage.set(challengeKey(race, friend), String(race.position));
  }

  /** Whether a friend has declined, and has not joined or been asked again since. @param {Race} race @param {Player} friend */
  hasDeclined(race, friend) {
    const last = this.#events.findLast((event) => "player_id" in event && event.player_id === friend.id);
    return (
      last?.type === "challenge_declined" &&
      last.position > Number(tabStorage.get(challengeKey(race, friend)))
    );
  }

  /** Why the race was called off, or nothing until its events have arrived. @param {Race} race */
  whyCancelled({ host, source }) {
    const cancelled = this.#events.find((event) => event.type === "race_cancelled");
    if (!cancelled) return "";
    if (cancelled.reason === "timed_out") {
      const waitedMs = Date.parse(cancelled.at) - Date.parse(this.#events[0].at);
      return source === "daily" && waitedMs < LOBBY_LIFE_MS
        ? "A new Daily came out before it started."
        : "It did not start within an hour.";
    }
    const who = isMe(host) ? "You" : "Its host";
    const departures = this.#events.filter((event) => event.type === "racer_left");
    // A host without a seat has none to leave.
    const reason = departures.findLast(({ player_id }) => player_id === host.id)?.reason ?? "left";
    if (reason === "daily_started") return `${who} began today’s Daily outside this race.`;
    return reason === "left" ? `${who} cancelled it.` : `${who} can no longer race in it.`;
  }
}

/** @param {Race} race @param {Player} friend */
const challengeKey = (race, friend) => `challenged.${race.id}.${friend.id}`;
