import { actAs } from "./accounts.js";

/** @import { Caller, Erasure, NewReport } from "../types.js" */

/** @param {Caller} client */
export const players = (client) => ({
  /** Makes a new player, as whom the client acts from now on. @param {string} [name] */
  createGuest: (name) =>
    actAs(client, client.call("POST /v1/guests", name === undefined ? {} : { body: { name } })),
  me: () => client.call("GET /v1/me", {}),
  /** @param {string} name */
  rename: (name) => client.call("PATCH /v1/me", { body: { name }, repeatable: true }),
  resetFriendCode: () => client.call("POST /v1/me/friend-code", { repeatable: true }),
});

/** Tells support staff, and nobody else. @param {Caller} client */
export function reports(client) {
  /** @param {NewReport} body */
  const file = (body) => client.call("POST /v1/reports", { body, repeatable: true });
  return {
    /** Reports what a player does. @param {string} playerId @param {Pick<NewReport, "comment">} [options] */
    player: (playerId, options) => file({ ...options, player_id: playerId, about: "player" }),
    /** @param {string} playerId @param {Pick<NewReport, "comment">} [options] */
    name: (playerId, options) => file({ ...options, player_id: playerId, about: "name" }),
    /** The group must be one of the player's. @param {string} groupId @param {Pick<NewReport, "comment">} [options] */
    groupName: (groupId, options) => file({ ...options, group_id: groupId, about: "name" }),
  };
}

/** @param {Caller} client */
export const ownData = (client) => ({
  export: () => client.call("GET /v1/me/export", {}),
  /** Erases the player for good, and leaves the client a spectator. @param {Erasure} [body] */
  async erase(body) {
    await client.call("DELETE /v1/me", { body });
    client.token = null;
  },
});
