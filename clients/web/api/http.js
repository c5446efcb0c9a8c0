const TIMEOUT_MS = 15_000;
const FEW_TRIES = 3;

/** A failure that can be told to the player as it is. */
export class Problem extends Error {
  /** @param {string} code @param {string} detail */
  constructor(code, detail, retryAfterMs = 0) {
    super(detail);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const isProblem = (error, ...codes) => error instanceof Problem && codes.includes(error.code);

/** Who requests are made as. The session sets it. */
export const bearer = { token: /** @type {string | null} */ (null) };

/**
 * @typedef {object} Options
 * @property {object} [body]
 * @property {string} [key] an idempotency key
 * @property {string | null} [token] in place of the bearer's
 * @property {AbortSignal} [until] keep trying until this aborts; only for what is safe to repeat
 * @property {() => void} [onRetry]
 */

/** @param {string} method @param {string} path @param {Options} [options] */
export async function request(method, path, options = {}) {
  const { until, key, token = bearer.token } = options;
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(method, path, { ...options, token });
    } catch (error) {
      const repeatable = until || key || method === "GET";
      const passing = isProblem(error, "rate_limited") || (repeatable && isProblem(error, "unavailable"));
      const waitMs = Math.max(/** @type {Problem} */ (error).retryAfterMs, backoff(tries));
      if (!passing || (!until && (tries >= FEW_TRIES || waitMs > 3000))) throw error;
      options.onRetry?.();
      await pause(waitMs);
      until?.throwIfAborted();
    }
  }
}

/** @param {string} path @param {object} [body] */
export const post = (path, body) => request("POST", path, { body });

/** Makes one thing, however many tries it takes. @param {string} path @param {object} body */
export function create(path, body) {
  return request("POST", path, { body, key: crypto.getRandomValues(new Uint32Array(4)).join("-") });
}

/** @param {string} path */
export const remove = (path) => request("DELETE", path);

/** Jittered, so that a restarted server does not get every page back at once. @param {number} tries */
export const backoff = (tries) => Math.min(250 * 2 ** tries, 4000) * (0.5 + Math.random() / 2);

/** @param {string} method @param {string} path @param {Options} options */
async function attempt(method, path, { body, key, token }) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await fetch(`/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal,
      keepalive: method === "DELETE",
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Problem("unavailable", "The server is out of reach. Try again in a moment.");
  }
  if (response.ok) return answer;
  const retryAfterMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  throw new Problem(answer?.code ?? "unavailable", answer?.detail ?? "The server failed.", retryAfterMs);
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
