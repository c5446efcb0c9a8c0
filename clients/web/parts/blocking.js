import { client } from "../api/server.js";
import { ask } from "./dialogs.js";
import { notify } from "./notices.js";
import { nameOf } from "./people.js";

/** Asks first. True if the player is now blocked. @param {Player} player */
export async function block(player) {
  const effect = [nameOf(player), " will not be able to be your friend, send you requests or race you."];
  if (!(await ask("Block this player?", effect, "Block"))) return false;
  await client.blocks.add(player.id);
  notify("Blocked. You can undo it in your account.");
  return true;
}
