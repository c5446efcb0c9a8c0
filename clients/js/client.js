import { backoffMs } from "./backoff.js";
import { ServerClock } from "./clock.js";
import { CodebreakError, hasCode } from "./errors.js";
import { LiveConnection } from "./live.js";

const TIMEOUT_MS = 15_000;
const MAX_TRIES = 3;
const MAX_PAUSE_MS = 3000;

/**
 * @typedef {object} RequestOptions
 * @property {object} [body]
 * @property {string} [key] an idempotency key
 * @property {string | null} [token] in place of the client's
 * @property {AbortSignal} [retryUntil] keep trying until this aborts; only for what is safe to repeat
 * @property {() => void} [onRetry]
 */

/** Calls one server's API as one player. Without a token it is a spectator. */
export class Client {
  clock = new ServerClock();

  /** @param {string} url such as `http://127.0.0.1:8000` @param {{ token?: string | null }} [options] */
  constructor(url, { token = null } = {}) {
    this.url = url.replace(/\/+$/, "");
    this.token = token;
  }

  /**
   * Calls a route and gives its JSON. A failure that may pass is retried if that is safe.
   * @param {string} method
   * @param {string} path what follows `/v1`
   * @param {RequestOptions} [options]
   */
  async request(method, path, options = {}) {
    const { retryUntil, key, token = this.token } = options;
    const repeatable = retryUntil || key || method === "GET";
    for (let tries = 1; ; tries++) {
      try {
        return await this.#send(method, path, { ...options, token });
      } catch (error) {
        const transient = hasCode(error, "rate_limited") || (repeatable && hasCode(error, "unavailable"));
        const pauseMs = Math.max(/** @type {CodebreakError} */ (error).retryAfterMs, backoffMs(tries));
        if (!transient || (!retryUntil && (tries >= MAX_TRIES || pauseMs > MAX_PAUSE_MS))) throw error;
        options.onRetry?.();
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
        retryUntil?.throwIfAborted();
      }
    }
  }

  /** @param {string} path */
  get(path) {
    return this.request("GET", path);
  }

  /** @param {string} path @param {object} [body] */
  post(path, body) {
    return this.request("POST", path, { body });
  }

  /** Posts under a new idempotency key, so that retries make only one thing. @param {string} path @param {object} body */
  create(path, body) {
    return this.request("POST", path, { body, key: crypto.getRandomValues(new Uint32Array(4)).join("-") });
  }

  /** @param {string} path */
  delete(path) {
    return this.request("DELETE", path);
  }

  /** Makes a live connection, which does nothing until `connect()`. @param {import("./live.js").LiveOptions} [options] */
  live(options) {
    return new LiveConnection(this, options);
  }

  /** @param {string} method @param {string} path @param {RequestOptions} options */
  async #send(method, path, { body, key, token }) {
    const headers = new Headers();
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (key) headers.set("Idempotency-Key", key);
    if (body) headers.set("Content-Type", "application/json");
    let response;
    let answer;
    try {
      response = await fetch(`${this.url}/v1${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
        keepalive: method === "DELETE",
      });
      answer = response.status === 204 ? null : await response.json();
    } catch {
      throw new CodebreakError("unavailable", "The server is out of reach. Try again in a moment.");
    }
    if (response.ok) return answer;
    const retryAfterMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
    throw new CodebreakError(
      answer?.code ?? "unavailable",
      answer?.detail ?? "The server failed.",
      retryAfterMs,
    );
  }
}
