import { newKey } from "../retries.js";

/** @import { Caller, Keyed } from "../types.js" */

/** @param {Caller} client */
export const groups = (client) => ({
  /** @param {string} name @param {Keyed} [options] */
  create: (name, { key = newKey() } = {}) => client.call("POST /v1/groups", { body: { name }, key }),
  /** @param {string} invite */
  join: (invite) => client.call("POST /v1/groups/join", { body: { invite }, repeatable: true }),
  /** @param {string} id */
  get: (id) => client.call("GET /v1/groups/{id}", { path: { id } }),
  mine: () => client.list("GET /v1/me/groups", {}),
  /** @param {string} id @param {string} name */
  rename: (id, name) =>
    client.call("PATCH /v1/groups/{id}", { path: { id }, body: { name }, repeatable: true }),
  /** @param {string} id */
  resetInvite: (id) => client.call("POST /v1/groups/{id}/invite", { path: { id }, repeatable: true }),
  /** @param {string} id @param {string} playerId */
  removeMember: (id, playerId) =>
    client.call("DELETE /v1/groups/{id}/members/{player_id}", {
      path: { id, player_id: playerId },
      repeatable: true,
    }),
  /** @param {string} id */
  leave: (id) => client.call("POST /v1/groups/{id}/leave", { path: { id } }),
  /** @param {string} id */
  table: (id, day = "today") => client.list("GET /v1/groups/{id}/days/{day}", { path: { id, day } }),
});
