import { CodebreakError } from "../errors.js";
import { newKey } from "../retries.js";

/** @import { Caller, Keyed, LogLine, NewRuleset, NewWebhook } from "../types.js" */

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

/** The URLs that are told of events. The client's token must be the server's admin token. @param {Caller} client */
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
  /** @param {string} id */
  remove: (id) => client.call("DELETE /v1/admin/webhooks/{id}", { path: { id }, repeatable: true }),
});

/** @param {Caller} client */
export const health = (client) => ({
  alive: () => client.call("GET /healthz", {}),
  ready: () => client.call("GET /readyz", {}),
  metrics: () => client.call("GET /metrics", {}),
});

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
