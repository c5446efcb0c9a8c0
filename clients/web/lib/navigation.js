import { publicUrl } from "./site.js";

/** Opens another screen. @param {string} path */
export function go(path) {
  location.hash = path;
}

/**
 * Gives a `go` for use after a request. It does nothing if the player has gone elsewhere meanwhile.
 * @returns {typeof go}
 */
export function goLater() {
  const from = currentPath();
  return (path) => {
    if (currentPath() === from) go(path);
  };
}

/** A chat shows a preview of these, which it can fetch only if they have no `#`. */
const UNFURLING = /^\/(rounds|join|groups\/join|friends\/add)\//;

/** The full address of a screen, to send to someone. @param {string} path */
export const addressOf = (path) => publicUrl + (UNFURLING.test(path) ? path.slice(1) : `#${path}`);

/** The path of the screen that the address names, without its choices. */
export const currentPath = () => withoutEnding(unescaped(location.hash.slice(1).split("?")[0]));

/**
 * The first route whose pattern fits the address, and what stood for each `*` in it.
 * @template {[pattern: string, ...unknown[]]} Route
 * @param {Route[]} routes
 * @param {Route} otherwise
 * @returns {[Route, string[]]}
 */
export function currentRoute(routes, otherwise) {
  const path = currentPath();
  /** @param {Route} route */
  const match = ([pattern]) => path.match(`^${pattern.replaceAll("*", "([\\w-]+)")}$`);
  const route = routes.find(match) ?? otherwise;
  return [route, match(route)?.slice(1) ?? []];
}

/** Chat and mail take a full stop, slash or bracket that follows a link to be part of it. @param {string} text */
const withoutEnding = (text) => text.replace(/[^\w-]+$/, "");

/** Undoes a link's percent signs, unless they are malformed. @param {string} text */
export function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * Keeps one of a screen's choices in its address, as in `#/analytics?mode=race`, so that it outlives a reload
 * and Back. Choosing neither opens the screen again nor adds to the history.
 * @param {ScreenContext} context
 * @param {string} name
 * @param {string[] | null} allowed anything else in the address is ignored; null leaves that to the screen
 * @param {string} usual the value when the address has none
 */
export function choiceInAddress(context, name, allowed, usual = allowed?.[0] ?? "") {
  const given = choices().get(name);
  const choice = {
    value: given !== null && (!allowed || allowed.includes(given)) ? given : usual,
    /** @param {string} value */
    choose(value) {
      choice.value = value;
      if (context.signal.aborted) return;
      const all = choices();
      if (value === usual) all.delete(name);
      else all.set(name, value);
      history.replaceState(history.state, "", `#${currentPath() || "/"}${all.size ? `?${all}` : ""}`);
    },
  };
  return choice;
}

const choices = () => new URLSearchParams(withoutEnding(location.hash.split("?")[1] ?? ""));
