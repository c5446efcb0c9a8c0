// The page's one client and one socket, tied to the browser's events and to redrawing.

import { Client } from "../../js/index.js";
import { redraw } from "../lib/dom.js";

export const client = new Client(location.origin);

export const connection = { lost: false, onUnauthorized: () => {} };

export const live = client.live({
  onFrame: redraw,
  onReady() {
    connection.lost = false;
  },
  onDrop(failures) {
    // One drop that mends at once is not worth a warning.
    connection.lost = failures > 1 || !navigator.onLine;
    redraw();
  },
  onUnauthorized() {
    connection.onUnauthorized();
    // The token may be good after all: a hello that arrives late is refused in the same way.
    live.reconnect();
  },
});

document.addEventListener("visibilitychange", () => live.ping());
addEventListener("offline", () => live.reconnect());
addEventListener("online", () => live.connect());
