/** The server's time, for countdowns. A device's own clock may be minutes out. */
export class ServerClock {
  #aheadMs = 0;

  /** @param {string} serverTime */
  set(serverTime) {
    this.#aheadMs = Date.parse(serverTime) - Date.now();
  }

  /** The time left until a moment, which is negative once it has passed. @param {string | null} moment */
  msUntil(moment) {
    return moment ? Date.parse(moment) - Date.now() - this.#aheadMs : 0;
  }
}
