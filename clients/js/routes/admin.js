import { CodebreakError } from "../errors.js";
import { newKey } from "../retries.js";

/** @import { Caller, Explained, Keyed, LogLine, NewRuleset, NewWebhook, Query } from "../types.js" */

/**
 * The client's token must be the admin token, or a key with the scope that the call needs.
 * Every action takes a `reason`, for the audit.
 * @param {Caller} client
 */
export const admin = (client) => ({
  /** The client's own key, and what it may do. */
  key: () => client.call("GET /v1/admin/key", {}),
  /**
   * The raw log, to its present end. To carry on later, pass the last line's position and epoch.
   * With `wait`, it gives new lines as they come, and ends after that many seconds without one.
   * @param {{ after?: number, epoch?: string, wait?: number }} [from]
   */
  log: (from) => readLog(client, from),
  /** @param {string} id @param {Explained} [why] */
  ban: (id, why) => client.call("POST /v1/admin/players/{id}/ban", actionOn(id, why)),
  /** @param {string} id @param {Explained} [why] */
  unban: (id, why) => client.call("POST /v1/admin/players/{id}/unban", actionOn(id, why)),
  /** @param {string} id */
  round: (id) => client.call("GET /v1/admin/rounds/{id}", { path: { id } }),
  /** @param {string} id @param {Explained} [why] */
  void: (id, why) => client.call("POST /v1/admin/rounds/{id}/void", actionOn(id, why)),
  /** @param {string} id @param {Explained} [why] */
  unvoid: (id, why) => client.call("POST /v1/admin/rounds/{id}/unvoid", actionOn(id, why)),
  rulesets: () => client.list("GET /v1/admin/rulesets", {}),
  /** @param {NewRuleset} definition @param {Explained} [why] */
  addRuleset: (definition, why) =>
    client.call("POST /v1/admin/rulesets", { body: { ...definition, ...explained(why) }, repeatable: true }),
  schedule: () => client.call("GET /v1/admin/schedule", {}),
  /** @param {string} ruleset @param {string} firstDay a date, or `today` @param {Explained} [why] */
  changeSchedule: (ruleset, firstDay, why) =>
    client.call("POST /v1/admin/schedule", {
      body: { ruleset, first_day: firstDay, reason: why?.reason },
      repeatable: true,
    }),
  projections: () => client.list("GET /v1/admin/projections", {}),
  players: players(client),
  groups: groups(client),
  flags: flags(client),
  reports: reports(client),
  audit: audit(client),
});

/** @param {Caller} client */
const players = (client) => ({
  /** @param {string} q part of a name, or a whole username, external id, friend code or id */
  search: (q) => client.list("GET /v1/admin/players", { query: { q } }),
  /** @param {string} id */
  get: (id) => client.call("GET /v1/admin/players/{id}", { path: { id } }),
  /** @param {string} id */
  rounds: (id) => client.list("GET /v1/admin/players/{id}/rounds", { path: { id } }),
  /** @param {string} id */
  races: (id) => client.list("GET /v1/admin/players/{id}/races", { path: { id } }),
  /** @param {string} id @param {string} name @param {Explained} [why] */
  rename: (id, name, why) =>
    client.call("PATCH /v1/admin/players/{id}", {
      path: { id },
      body: { name, reason: why?.reason },
      repeatable: true,
    }),
  /** Leaves a player out of the public leaderboards. @param {string} id @param {Explained} [why] */
  hide: (id, why) => client.call("POST /v1/admin/players/{id}/hide", actionOn(id, why)),
  /** @param {string} id @param {Explained} [why] */
  unhide: (id, why) => client.call("POST /v1/admin/players/{id}/unhide", actionOn(id, why)),
  /** @param {string} id @param {Explained} [why] */
  erase: (id, why) => client.call("DELETE /v1/admin/players/{id}", actionOn(id, why)),
});

/** @param {Caller} client */
const groups = (client) => ({
  /** @param {string} id */
  get: (id) => client.call("GET /v1/admin/groups/{id}", { path: { id } }),
  /** @param {string} id @param {string} name @param {Explained} [why] */
  rename: (id, name, why) =>
    client.call("PATCH /v1/admin/groups/{id}", {
      path: { id },
      body: { name, reason: why?.reason },
      repeatable: true,
    }),
  /** @param {string} id @param {Explained} [why] */
  close: (id, why) => client.call("DELETE /v1/admin/groups/{id}", actionOn(id, why)),
});

/** @param {Caller} client */
const flags = (client) => ({
  list: () => client.list("GET /v1/admin/flags", {}),
  /** Starts a player's evidence afresh. @param {string} playerId @param {Explained} [why] */
  dismiss: (playerId, why) =>
    client.call("POST /v1/admin/flags/{player_id}/dismiss", {
      path: { player_id: playerId },
      body: explained(why),
      repeatable: true,
    }),
});

/** @param {Caller} client */
const reports = (client) => ({
  list: () => client.list("GET /v1/admin/reports", {}),
  /** @param {string} id @param {Explained} [why] */
  resolve: (id, why) => client.call("POST /v1/admin/reports/{id}/resolve", actionOn(id, why)),
});

/** @param {Caller} client */
const audit = (client) => ({
  /** @param {Query<"GET /v1/admin/audit">} [query] */
  list: (query) => client.list("GET /v1/admin/audit", { query }),
  /** Erases the reason of an entry in the audit. @param {string} id @param {Explained} [why] */
  eraseReason: (id, why) => client.call("DELETE /v1/admin/audit/{id}/reason", actionOn(id, why)),
});

/** The URLs that are told of events. The client's key needs the `admin` scope. @param {Caller} client */
export const webhooks = (client) => ({
  /**
   * Keep the secret, which verifies each message. The formats `slack` and `discord` need a group.
   * @param {string} url
   * @param {NewWebhook["events"]} [events]
   * @param {Omit<NewWebhook, "url" | "events"> & Keyed} [options]
   */
  add: (url, events, { key = newKey(), ...options } = {}) =>
    client.call("POST /v1/admin/webhooks", { body: { ...options, url, events }, key }),
  list: () => client.list("GET /v1/admin/webhooks", {}),
  /** @param {string} id @param {Explained} [why] */
  remove: (id, why) => client.call("DELETE /v1/admin/webhooks/{id}", actionOn(id, why)),
});

/** @param {Caller} client */
export const health = (client) => ({
  alive: () => client.call("GET /healthz", {}),
  ready: () => client.call("GET /readyz", {}),
  metrics: () => client.call("GET /metrics", {}),
});

/** An action with no reason sends no body. @param {Explained} [why] */
const explained = (why) => (why?.reason ? { reason: why.reason } : undefined);

/** @param {string} id @param {Explained} [why] */
const actionOn = (id, why) => ({ path: { id }, body: explained(why), repeatable: true });

/**
 * @param {Caller} client
 * @param {{ after?: number, epoch?: string, wait?: number }} [from]
 * @returns {AsyncGenerator<LogLine & { epoch: string }, void>}
 */
async function* readLog(client, { after = 0, epoch, wait } = {}) {
  for (;;) {
    let current = "";
    const text = await client.call("GET /v1/admin/events", {
      query: { after, wait },
      waitMs: 1000 * (wait ?? 0),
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
