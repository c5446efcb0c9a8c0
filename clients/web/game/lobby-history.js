// What a race's state does not say of its lobby, and its events do: who declined, and why it was called off.

import { client } from "../api/server.js";
import { isMe } from "../api/session.js";
import { redraw } from "../lib/dom.js";
import { tabStorage } from "../lib/storage.js";

const LOBBY_LIFE_MS = 3_600_000;

export class LobbyHistory {
  /** @type {PublicEvent[]} */
  #events = [];
  #position = -1;
  #context;

  /** @param {ScreenContext} context */
  constructor(context) {
    this.#context = context;
  }

  /** Fetches the events again if the lobby has moved on. @param {Race} race */
  async keepUpWith({ id, status, position }) {
    if (!["lobby", "cancelled"].includes(status) || position === this.#position) return;
    this.#position = position;
    const events = await this.#context.client.races.events(id).all();
    if (position === this.#position) this.#events = events;
    redraw();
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
    const reason = departures.findLast(({ player_id }) => player_id === host.id)?.reason;
    if (reason === "daily_started") return `${who} began today’s Daily outside this race.`;
    return reason === "left" ? `${who} cancelled it.` : `${who} can no longer race in it.`;
  }
}

/** @param {Race} race @param {Player} friend */
const challengeKey = (race, friend) => `challenged.${race.id}.${friend.id}`;
