import { newKey } from "../retries.js";

/** @import { Caller, Keyed, MatchWanted, NewRace, Query } from "../types.js" */

/** @param {Caller} client */
export const races = (client) => ({
  /** Opens a lobby. The host is not yet ready. @param {NewRace & Keyed} [options] */
  create: ({ key = newKey(), ...body } = {}) => client.call("POST /v1/races", { body, key }),
  /** @param {string} invite */
  join: (invite) => client.call("POST /v1/races/join", { body: { invite }, repeatable: true }),
  /** @param {string} id */
  ready: (id) => client.call("POST /v1/races/{id}/ready", { path: { id }, repeatable: true }),
  /** @param {string} id */
  start: (id) => client.call("POST /v1/races/{id}/start", { path: { id }, repeatable: true }),
  /** @param {string} id */
  leave: (id) => client.call("POST /v1/races/{id}/leave", { path: { id }, repeatable: true }),
  /** @param {string} id @param {string} friendId */
  challenge: (id, friendId) =>
    client.call("POST /v1/races/{id}/challenge", {
      path: { id },
      body: { player_id: friendId },
      repeatable: true,
    }),
  /** @param {string} id */
  decline: (id) => client.call("POST /v1/races/{id}/decline", { path: { id }, repeatable: true }),
  /** @param {string} id */
  rematch: (id) => client.call("POST /v1/races/{id}/rematch", { path: { id }, repeatable: true }),
  /** @param {string} id */
  get: (id) => client.call("GET /v1/races/{id}", { path: { id } }),
  /** @param {string} id */
  events: (id) => client.list("GET /v1/races/{id}/events", { path: { id } }),
  history: () => client.list("GET /v1/me/races", {}),
});

/** @param {Caller} client */
export const matchmaking = (client) => ({
  /** A match that is made later arrives as the inbox's `race`. @param {MatchWanted} [body] */
  seek: (body) => client.call("POST /v1/matchmaking", { body, repeatable: true }),
  stop: () => client.call("DELETE /v1/matchmaking", { repeatable: true }),
});

/** @param {Caller} client */
export const ratings = (client) => ({
  mine: () => client.call("GET /v1/me/rating", {}),
  history: () => client.list("GET /v1/me/rating/history", {}),
  /** What a finished race did to each racer's rating. @param {string} raceId */
  ofRace: (raceId) => client.list("GET /v1/races/{id}/ratings", { path: { id: raceId } }),
  /** @param {Query<"GET /v1/ratings">} [query] */
  table: (query) => client.list("GET /v1/ratings", { query }),
});
