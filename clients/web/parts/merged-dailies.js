// Where a guest and an account have both played a Daily, logging in keeps only one. This says which.

import { client } from "../api/server.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { dayName, plural } from "../lib/format.js";
import { ask } from "./dialogs.js";

const DAYS_LISTED = 5;

/** The player's newest Dailies, to be fetched while they are still a guest. @returns {Promise<Round[]>} */
export const ownDailies = async () => (await client.daily.history().page({ limit: 200 })).items;

/** @param {Round[]} guestDailies what `ownDailies` gave before the login */
export async function explainMerge(guestDailies) {
  if (!guestDailies.length) return;
  // Only the export lists the account's superseded rounds.
  const { rounds } = await client.ownData.export();
  const changes = guestDailies.flatMap((guests) => changeOn(guests, rounds) ?? []);
  if (!changes.length) return;
  const unlisted = changes.length - DAYS_LISTED;
  const body = h(
    "div.stack",
    h(
      "p",
      "You played the same Daily here and on your account. The round that ended first counts, or else the one further on.",
    ),
    h(
      "ul.bullets",
      changes.slice(0, DAYS_LISTED).map((change) => h("li", change)),
    ),
    unlisted > 0 &&
      h("p", `The same goes for ${plural(unlisted, "earlier day")}. Your record shows what counts.`),
  );
  ask("Only one result a day counts", body, null);
}

/** @param {Round} guests @param {Round[]} rounds all of the account's, after the merge */
function changeOn(guests, rounds) {
  const sameDay = rounds.filter(({ day }) => day === guests.day);
  const kept = sameDay.find(({ status }) => status !== "superseded");
  if (!kept || sameDay.length < 2) return null;
  const day = dayName(String(guests.day));
  return kept.id === guests.id
    ? `${day}: the round played here (${outcomeOf(kept)}) counts, in place of your account’s.`
    : `${day}: your account’s round (${outcomeOf(kept)}) counts, in place of the one played here (${outcomeOf(guests)}).`;
}
