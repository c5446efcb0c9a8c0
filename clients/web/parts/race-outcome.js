// How a race stands for someone who is not playing in it, and where they can go next.

import { isMe } from "../api/session.js";
import { hasSolved, placeOf, rematch, seatIn } from "../game/racing.js";
import { ordinal } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { button, linkButton } from "./controls.js";
import { nameOf } from "./people.js";

/** @param {Race} race */
export function outcomeTitle(race) {
  const seat = seatIn(race);
  const place = seat && placeOf(race, seat);
  if (race.status !== "finished") {
    if (place) return place === 1 ? "You win!" : `You came ${ordinal(place)}`;
    if (seat?.left) return "You left the race";
    return seat ? "Waiting for the others" : "Watching live";
  }
  const winners = race.racers.filter((racer) => racer.place === 1 && hasSolved(racer));
  if (!winners.length) return "Nobody cracked it";
  if (winners.length > 1) return !place || place === 1 ? "A dead heat" : `You came ${ordinal(place)}`;
  return isMe(winners[0].player) ? "You win!" : [nameOf(winners[0].player), " wins"];
}

/** Offers, accepts or leads to a rematch. It follows the offer, which may be withdrawn. @param {ScreenContext} context */
export function rematchButton(context) {
  const offerOf = lazily((id) => context.follow(`race:${id}`));
  return (/** @type {Race} */ race) => {
    const seat = seatIn(race);
    const offer = race.rematch_id ? offerOf(race.rematch_id).value : null;
    if (race.rematch_id && !offer) return null;
    const open = offer?.status === "cancelled" ? null : offer;
    const path = `/races/${open?.id}`;
    if (open && !(seat && open.status === "lobby"))
      return linkButton(seatIn(open) ? "Go to the rematch" : "Watch the rematch", path);
    if (!seat || !(seat.place ?? seat.certain_place)) return null;
    if (race.racers.some(({ player }) => player.kind === "ghost")) return null;
    if (open && (isMe(open.host) || seatIn(open)?.ready))
      return linkButton("Go to the rematch", path, { icon: "again", look: "primary" });
    return button(open ? "Accept rematch" : "Rematch", () => rematch(race), {
      icon: "again",
      look: "primary",
    });
  };
}

/**
 * Leads from a Daily race to the racer's Daily. The race cannot say how that stands, because it shows a
 * board only up to where its racer went out.
 * @param {ScreenContext} context
 */
export function dailyButton(context) {
  /** @type {(key: string) => Loading<Daily>} */
  const dailyAt = lazily(() => {
    const daily = context.load((client) => client.daily.today());
    context.poll(30_000, daily.reload);
    return daily;
  });
  return (/** @type {Race} */ race) => {
    const round = seatIn(race)?.round;
    const daily = race.source === "daily" && round && dailyAt(round.status).value;
    if (!daily) return null;
    if (race.day === daily.day)
      return linkButton(daily.round?.status === "playing" ? "Finish your Daily" : "Daily results", "/");
    return race.day === daily.unfinished?.day
      ? linkButton("Finish your Daily", "/yesterday")
      : linkButton("Daily results", `/rounds/${round.id}`);
  };
}
