// Countdowns run on the server's time, because a device's clock may be minutes out.

let aheadMs = 0;

/** @param {string} serverTime */
export function setClock(serverTime) {
  aheadMs = Date.parse(serverTime) - Date.now();
}

/** Negative once the moment has passed. @param {string | null} moment */
export const msUntil = (moment) => (moment ? Date.parse(moment) - Date.now() - aheadMs : 0);
