// A browser may refuse storage. The game then still works, for as long as the page stays open.

import { siteUrl } from "./site.js";

/** Installations under different paths of one origin share its storage, but must not share a token. */
const NAMESPACE = `codebreak${siteUrl.pathname.slice(0, -1)}`;

/** @param {() => Storage} area */
function safeStorage(area) {
  /** @type {Map<string, string | null>} */
  const fallback = new Map();
  return {
    /** @param {string} key */
    get(key) {
      if (fallback.has(key)) return fallback.get(key) ?? null;
      try {
        return area().getItem(`${NAMESPACE}.${key}`);
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {string | null} value */
    set(key, value) {
      try {
        if (value === null) area().removeItem(`${NAMESPACE}.${key}`);
        else area().setItem(`${NAMESPACE}.${key}`, value);
        fallback.delete(key);
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const deviceStorage = safeStorage(() => localStorage);
export const tabStorage = safeStorage(() => sessionStorage);

/**
 * Does some work while no other tab does work of the same name. A browser that refuses storage refuses locks
 * too. Its tabs share nothing, so there the work just runs.
 * @param {string} name
 * @param {() => Promise<void>} work
 */
export async function withDeviceLock(name, work) {
  let granted = false;
  try {
    await navigator.locks.request(`${NAMESPACE}.${name}`, () => {
      granted = true;
      return work();
    });
  } catch (error) {
    if (granted) throw error;
    await work();
  }
}
