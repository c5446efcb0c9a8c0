import { connection } from "../api/server.js";
import { h } from "../lib/dom.js";

/** Says, on screens where seconds matter, that the page is polling. */
export const pollingNote = () =>
  connection.polling &&
  h(
    "p.muted",
    "This network blocks live updates. You can still race, but rivals’ moves arrive a little late.",
  );
