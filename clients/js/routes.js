// A named call for each route. The contract gives the types of its `path`, `query`, `body` and answer.
// A write is retried only if it has a `key` or is `repeatable`.

import { CodebreakError, hasCode } from "./errors.js";
import { newKey } from "./retries.js";

/** @import { DailyWanted, Erasure, Keyed, LogLine, MatchWanted, NewRace, NewRuleset } from "./types.js" */
/** @import { Query, Routes } from "./types.js" */
/** @typedef {Pick<import("./client.js").Client, "call" | "list" | "token">} Caller */

/** @param {Caller} client */
export const players = (client) => ({
  /** Makes a new player, as whom the client acts from now on. @param {string} [name] */
  createGuest: (name) => actAs(client, client.call("POST /v1/guests", { body: { name } })),
  me: () => client.call("GET /v1/me", {}),
  /** @param {string} name */
  rename: (name) => client.call("PATCH /v1/me", { body: { name }, repeatable: true }),
  resetFriendCode: () => client.call("POST /v1/me/friend-code", { repeatable: true }),
});

/** After registering, logging in or recovering, the client acts as the account. @param {Caller} client */
export const accounts = (client) => ({
  /**
   * Gives the present guest an account, or without a token makes a new player.
   * @param {string} username
   * @param {string} password
   * @param {{ name?: string }} [options]
   */
  register: (username, password, { name } = {}) =>
    actAs(client, client.call("POST /v1/accounts", { body: { username, password, name } })),
  /**
   * If the client was a guest, that guest is merged into the account.
   * @param {string} username
   * @param {string} password
   */
  logIn: (username, password) =>
    actAs(client, client.call("POST /v1/sessions", { body: { username, password }, repeatable: true })),
  /** @param {string} username @param {string} recoveryCode @param {string} password */
  recover: (username, recoveryCode, password) =>
    actAs(
      client,
      client.call("POST /v1/accounts/recover", { body: { username, recovery_code: recoveryCode, password } }),
    ),
  /** @param {string} password @param {string} newPassword */
  changePassword: (password, newPassword) =>
    client.call("POST /v1/me/password", { body: { password, new_password: newPassword } }),
  /** @param {string} password */
  replaceRecoveryCode: async (password) =>
    (await client.call("POST /v1/me/recovery-code", { body: { password }, repeatable: true })).recovery_code,
  sessions: () => client.list("GET /v1/sessions", {}),
  /** @param {string} id */
  endSession: (id) => client.call("DELETE /v1/sessions/{id}", { path: { id } }),
  /** Ends this session, and leaves the client a spectator. A guest cannot come back. */
  async logOut() {
    try {
      await client.call("DELETE /v1/sessions/current", { repeatable: true });
    } catch (error) {
      if (!hasCode(error, "unauthorized")) throw error;
    }
    client.token = null;
  },
});

/** @param {Caller} client */
export const ownData = (client) => ({
  export: () => client.call("GET /v1/me/export", {}),
  /** Erases the player for good, and leaves the client a spectator. @param {Erasure} [body] */
  async erase(body) {
    await client.call("DELETE /v1/me", { body });
    client.token = null;
  },
});

/** @param {Caller} client */
export const daily = (client) => ({
  today: () => client.call("GET /v1/daily", {}),
  /** One's round for today, started if need be. @param {DailyWanted & Keyed} [options] */
  start: ({ key = newKey(), ...body } = {}) => client.call("POST /v1/daily/round", { body, key }),
  record: () => client.call("GET /v1/me/record", {}),
  history: () => client.list("GET /v1/me/rounds", {}),
});

/** @param {Caller} client */
export const rounds = (client) => ({
  /** @param {string} [ruleset] @param {Keyed} [options] */
  startPractice: (ruleset, { key = newKey() } = {}) =>
    client.call("POST /v1/practice/rounds", { body: { ruleset }, key }),
  unfinishedPractice: () => client.list("GET /v1/me/rounds", { query: { mode: "practice" } }),
  /** @param {string} id @param {Query<"GET /v1/rounds/{id}">} [query] */
  get: (id, query) => client.call("GET /v1/rounds/{id}", { path: { id }, query }),
  /**
   * With `turn`, the guess is refused unless that turn is next.
   * @param {string} id
   * @param {string} guess
   * @param {{ turn?: number } & Keyed} [options]
   */
  guess: (id, guess, { turn, key = newKey() } = {}) =>
    client.call("POST /v1/rounds/{id}/guesses", { path: { id }, body: { guess, turn }, key }),
  /** Resigning again changes nothing. @param {string} id */
  async resign(id) {
    try {
      return await client.call("POST /v1/rounds/{id}/resign", { path: { id }, repeatable: true });
    } catch (error) {
      const round =
        hasCode(error, "round_over") && (await client.call("GET /v1/rounds/{id}", { path: { id } }));
      if (round && round.status === "resigned") return round;
      throw error;
    }
  },
  /** @param {string} id */
  events: (id) => client.list("GET /v1/rounds/{id}/events", { path: { id } }),
  /** @param {string} id */
  share: (id) => client.call("GET /v1/rounds/{id}/share", { path: { id } }),
});

/** @param {Caller} client */
export const days = (client) => ({
  summary: (day = "today") => client.call("GET /v1/days/{day}", { path: { day } }),
  /** @param {Query<"GET /v1/days/{day}/leaderboard">} [query] */
  leaderboard: (day = "today", query = {}) =>
    client.list("GET /v1/days/{day}/leaderboard", { path: { day }, query }),
});

/** @param {Caller} client */
export const leaderboards = (client) => ({
  /**
   * @param {Routes["GET /v1/leaderboards/{period}"]["path"]["period"]} period
   * @param {Query<"GET /v1/leaderboards/{period}">} [query]
   */
  of: (period, query) => client.list("GET /v1/leaderboards/{period}", { path: { period }, query }),
});

/** @param {Caller} client */
export const friends = (client) => ({
  /** @param {string} friendCode */
  add: (friendCode) =>
    client.call("POST /v1/friends", { body: { friend_code: friendCode }, repeatable: true }),
  /** Sends a request, or accepts theirs. @param {string} username */
  ask: (username) => client.call("POST /v1/friends", { body: { username }, repeatable: true }),
  /** @param {string} playerId */
  accept: (playerId) => client.call("POST /v1/friends", { body: { player_id: playerId }, repeatable: true }),
  /** Removes a friend, or declines or withdraws a request. @param {string} playerId */
  remove: (playerId) =>
    client.call("DELETE /v1/friends/{player_id}", { path: { player_id: playerId }, repeatable: true }),
  mine: () => client.list("GET /v1/friends", {}),
  /** @param {string} playerId */
  versus: (playerId) => client.call("GET /v1/friends/{player_id}/versus", { path: { player_id: playerId } }),
  table: (day = "today") => client.list("GET /v1/days/{day}/friends", { path: { day } }),
});

/** @param {Caller} client */
export const blocks = (client) => ({
  /** @param {string} playerId */
  add: (playerId) =>
    client.call("PUT /v1/blocks/{player_id}", { path: { player_id: playerId }, repeatable: true }),
  /** @param {string} playerId */
  remove: (playerId) =>
    client.call("DELETE /v1/blocks/{player_id}", { path: { player_id: playerId }, repeatable: true }),
  mine: () => client.list("GET /v1/blocks", {}),
});

/** @param {Caller} client */
export const inbox = (client) => ({
  get: () => client.call("GET /v1/me/inbox", {}),
});

/** @param {Caller} client */
export const invites = (client) => ({
  /** What a race invite, a group invite or a friend code leads to. @param {string} invite */
  preview: (invite) => client.call("POST /v1/invites/preview", { body: { invite }, repeatable: true }),
});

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
export const analysis = (client) => ({
  /** @param {string} id */
  of: (id) => client.call("GET /v1/rounds/{id}/analysis", { path: { id } }),
  /** @param {string} id */
  hint: (id) => client.call("GET /v1/rounds/{id}/hint", { path: { id } }),
});

/** @param {Caller} client */
export const analytics = (client) => ({
  /** @param {Query<"GET /v1/analytics/guesses">} [query] */
  guesses: (query) => client.call("GET /v1/analytics/guesses", { query }),
});

/** The client's token must be the server's admin token. @param {Caller} client */
export const admin = (client) => ({
  /**
   * The raw log, to its present end. To carry on later, pass the last line's position and epoch.
   * @param {{ after?: number, epoch?: string }} [from]
   */
  log: (from) => readLog(client, from),
  /** @param {string} id */
  ban: (id) => client.call("POST /v1/admin/players/{id}/ban", { path: { id }, repeatable: true }),
  /** @param {string} id */
  void: (id) => client.call("POST /v1/admin/rounds/{id}/void", { path: { id }, repeatable: true }),
  /** @param {NewRuleset} body */
  addRuleset: (body) => client.call("POST /v1/admin/rulesets", { body, repeatable: true }),
});

/** @param {Caller} client */
export const health = (client) => ({
  alive: () => client.call("GET /healthz", {}),
  ready: () => client.call("GET /readyz", {}),
  metrics: () => client.call("GET /metrics", {}),
});

/**
 * Makes the client act as a new session's player.
 * @template {{ token: string }} S
 * @param {Caller} client
 * @param {Promise<S>} opening
 */
async function actAs(client, opening) {
  const session = await opening;
  client.token = session.token;
  return session;
}

/**
 * @param {Caller} client
 * @param {{ after?: number, epoch?: string }} [from]
 * @returns {AsyncGenerator<LogLine & { epoch: string }, void>}
 */
async function* readLog(client, { after = 0, epoch } = {}) {
  for (;;) {
    let current = "";
    const text = await client.call("GET /v1/admin/events", {
      query: { after },
      onHeaders(headers) {
        current = headers.get("Codebreak-Epoch") ?? "";
      },
    });
    epoch ??= current;
    if (epoch !== current)
      throw new CodebreakError("epoch_changed", "The log has been restored. Read it from the start.");
    if (!text) return;
    for (const line of text.trimEnd().split("\n")) {
      const event = JSON.parse(line);
      after = event.position;
      yield { ...event, epoch };
    }
  }
}
