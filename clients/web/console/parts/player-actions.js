// What staff can do to a player, each as a button.

import { h } from "../../lib/dom.js";
import { button, field } from "../../parts/controls.js";
import { nameOf } from "../../parts/people.js";
import { act, textOf } from "../actions.js";

/** @import { PlayerDetails } from "../../../js/types.js" */
/** @typedef {{ id: string, name: string }} Named */

/** @param {Named} player */
const who = (player) => h("b", nameOf(player));

/** @param {Named} player */
export const renameButton = (player) =>
  button("Rename", () =>
    act({
      title: "Rename this player?",
      effect: ["This resolves any reports of the name ", who(player), ". They can change the new one."],
      fields: () => field("name", { label: "New name", required: true }),
      yes: "Rename",
      run: ({ admin }, why, values) => admin.players.rename(player.id, textOf(values, "name"), why),
      done: "Renamed.",
    }),
  );

/** @param {Named} player */
export const hideButton = (player) =>
  button("Hide", () =>
    act({
      title: "Hide this player?",
      effect: [
        "The public leaderboards will leave out ",
        who(player),
        ". They can still play, and friends and groups still see them. You can undo this.",
      ],
      yes: "Hide",
      run: ({ admin }, why) => admin.players.hide(player.id, why),
      done: "Hidden from the public leaderboards.",
    }),
  );

/** @param {Named} player */
export const unhideButton = (player) =>
  button("Unhide", () =>
    act({
      title: "Unhide this player?",
      effect: [who(player), " will be on the public leaderboards again."],
      yes: "Unhide",
      run: ({ admin }, why) => admin.players.unhide(player.id, why),
      done: "No longer hidden.",
    }),
  );

/** What an unban does not give back. @param {PlayerDetails} player */
function lostForGood({ id, groups }) {
  return groups
    .filter(({ owner }) => owner.id === id)
    .map((group) => [
      " Their group ",
      h("b", nameOf(group)),
      group.size > 1 ? " gets a new owner for good." : " ends for good, with its seasons.",
    ]);
}

/** @param {PlayerDetails} player */
export function banButton(player) {
  const ban = () =>
    act({
      title: "Ban this player?",
      effect: [
        who(player),
        " will be shut out, and leave every table, friendship, group and live race. You can undo this, except for a race.",
        lostForGood(player),
      ],
      yes: "Ban",
      isGrave: true,
      run: ({ admin }, why) => admin.ban(player.id, why),
      done: "Banned.",
    });
  return button("Ban", ban, { look: "danger" });
}

/** @param {Named} player */
export function unbanButton(player) {
  const unban = () =>
    act({
      title: "Unban this player?",
      effect: [
        who(player),
        " can play again, and their results count. They get back their friends and groups, where there is still room.",
      ],
      yes: "Unban",
      run: ({ admin }, why) => admin.unban(player.id, why),
      done: "Unbanned.",
    });
  return button("Unban", unban, { look: "primary" });
}

/** @param {Named} player */
export function eraseButton(player) {
  const erase = () =>
    act({
      title: "Erase this player for good?",
      effect: [
        who(player),
        " will lose their name, account, friends and results. ",
        h("b", "This cannot be undone."),
        " The reason is kept, so give a ticket’s number and not a name.",
      ],
      fields: () =>
        field("confirmation", { label: "Type ERASE to confirm", required: true, spellcheck: "false" }),
      yes: "Erase for good",
      isGrave: true,
      async run({ admin }, why, values) {
        if (textOf(values, "confirmation").toUpperCase() !== "ERASE")
          throw new Error("Nothing was erased. Type ERASE to confirm.");
        await admin.players.erase(player.id, why);
      },
      done: "Erased.",
    });
  return button("Erase player", erase, { look: "danger" });
}

/** @param {Named} player */
export const dismissButton = (player) =>
  button("Dismiss flag", () =>
    act({
      title: "Dismiss this flag?",
      effect: [
        "The evidence for ",
        who(player),
        " starts afresh, and their rounds so far are not weighed again. This cannot be undone.",
      ],
      yes: "Dismiss",
      run: ({ admin }, why) => admin.flags.dismiss(player.id, why),
      done: "Flag dismissed.",
    }),
  );
