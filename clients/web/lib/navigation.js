/** Opens another screen. @param {string} path */
export function go(path) {
  location.hash = path;
}

/** The full address of a screen, to send to someone. @param {string} path */
export const addressOf = (path) => `${location.origin}/#${path}`;
