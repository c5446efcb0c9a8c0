import { request } from "../api/http.js";
import { follow } from "../api/live.js";
import { redraw } from "./dom.js";

/** One stay on one screen. Whatever the screen starts through it stops when the player moves on. */
export class Visit {
  #ending = new AbortController();
  signal = this.#ending.signal;

  end() {
    this.#ending.abort();
  }

  /** @param {() => void} cleanUp */
  onEnd(cleanUp) {
    if (this.signal.aborted) cleanUp();
    else this.signal.addEventListener("abort", cleanUp);
  }

  /** Keeps trying while the server is out of reach. @param {string} path */
  get(path) {
    return request("GET", path, { until: this.signal });
  }

  /**
   * @template T
   * @param {string | (() => Promise<T>)} source a path to get, or the work to do
   * @returns {Loading<T>}
   */
  load(source) {
    let latest = 0;
    /** @type {Loading<T>} */
    const loading = {
      value: null,
      error: null,
      reload: async () => {
        const attempt = ++latest;
        const outcome = await (typeof source === "string" ? this.get(source) : source()).then(
          (value) => ({ value, error: null }),
          (error) => ({ error }),
        );
        if (attempt === latest) Object.assign(loading, outcome);
        redraw();
      },
    };
    loading.reload();
    return loading;
  }

  /**
   * @template T
   * @param {string} topic
   * @param {(state: T, news: News) => T} fold
   * @param {(state: T) => void} [onChange]
   * @param {() => void} [onRefusal]
   */
  follow(topic, fold, onChange, onRefusal) {
    const following = follow(topic, fold, onChange, onRefusal);
    this.onEnd(following.stop);
    return following;
  }

  /** Redraws at an interval, after any work. @param {number} ms @param {() => void} [work] */
  every(ms, work) {
    const timer = setInterval(() => {
      work?.();
      redraw();
    }, ms);
    this.onEnd(() => clearInterval(timer));
    return timer;
  }

  /**
   * @template {Event} E
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: E) => void} listener
   */
  listen(target, type, listener) {
    /** @param {Event} event */
    const listenAndRedraw = (event) => {
      listener(/** @type {E} */ (event));
      redraw();
    };
    target.addEventListener(type, listenAndRedraw, { signal: this.signal });
  }

  /** Goes on to another screen, which takes this one's place in the history. @param {string} path */
  redirect(path) {
    if (!this.signal.aborted) location.replace(`#${path}`);
  }
}

/** @param {string} path */
export function go(path) {
  location.hash = path;
}

/** The full address of a screen, to send to someone. @param {string} path */
export const addressOf = (path) => `${location.origin}/#${path}`;

/**
 * For what depends on data that has yet to arrive: makes each thing once, the first time it is asked for.
 * @template T
 * @param {(key: string) => T} make
 */
export function lazily(make) {
  /** @type {Map<string, T>} */
  const made = new Map();
  return (/** @type {string} */ key) => {
    if (!made.has(key)) made.set(key, make(key));
    return /** @type {T} */ (made.get(key));
  };
}
