// Where invite links lead.

import { CodebreakError, hasCode } from "../../js/index.js";
import { client } from "../api/server.js";
import { openLobby } from "../game/racing.js";
import { button, linkButton, notice, spinner } from "../parts/controls.js";
import { notify } from "../parts/notices.js";

/** The code in what someone pasted, which may be a whole link. @param {string} typed */
export function inviteIn(typed) {
  const code = typed.normalize("NFKC").split("/").at(-1)?.replace(/\W/g, "");
  if (!code) throw new CodebreakError("invalid_request", "That is not a code or a link to one.");
  return code;
}

/** @type {ScreenFactory} */
export function joinRace(context, invite) {
  const joining = context.load(async () =>
    context.redirect(`/races/${(await client.post("/races/join", { invite })).id}`),
  );
  return () => {
    const { error, reload } = joining;
    if (!error) return spinner();
    return notice(
      "You cannot join this race",
      error.message,
      hasCode(error, "unavailable", "rate_limited") && button("Try again", reload),
      button("Start a race on a fresh code", () => openLobby({ source: "fresh" }), {
        icon: "link",
        look: "primary",
      }),
    );
  };
}

/** @type {ScreenFactory} */
export function joinGroup(context, invite) {
  const accept = async () =>
    context.redirect(`/groups/${(await client.post("/groups/join", { invite })).id}`);
  return offer(
    "You are invited to a group",
    "Its members will see your name, your Daily results and when you are online.",
    "Join the group",
    accept,
  );
}

/** @type {ScreenFactory} */
export function befriend(context, friend_code) {
  const accept = async () => {
    notify(`You and ${(await client.post("/friends", { friend_code })).player.name} are now friends.`);
    context.redirect("/friends");
  };
  return offer(
    "Someone wants to be friends",
    "You will see each other’s Daily results, and when the other is online.",
    "Add friend",
    accept,
  );
}

/**
 * These share something about the player, so opening a link is not enough.
 * @param {string} title @param {string} text @param {string} yes @param {() => Promise<void>} accept
 */
function offer(title, text, yes, accept) {
  return () => notice(title, text, button(yes, accept, { look: "primary" }), linkButton("No thanks", "/"));
}
