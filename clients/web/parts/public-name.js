// The name that other players see. A username is never shown to them.

import { client } from "../api/server.js";
import { session } from "../api/session.js";
import { h } from "../lib/dom.js";
import { button } from "./controls.js";
import { askText } from "./dialogs.js";
import { nameOf } from "./people.js";

/** @param {string} name */
export async function rename(name) {
  session.me = await client.players.rename(name);
}

/** Says which name the player is about to show to someone, and lets them change it first. */
export function seenAs() {
  return h(
    "div.seen-as",
    h("p", "They will see you as ", h("b", nameOf(session.me)), "."),
    button("Change name", askName, { look: "quiet" }),
  );
}

function askName() {
  const field = { label: "Public name", value: session.me.name, autocomplete: "nickname" };
  return askText("Change your name", "Everyone sees it, in tables and races.", "Save", field, rename);
}
