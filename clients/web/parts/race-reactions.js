// Emoji in a race: the buttons that send them, and each one's moment beside its sender.

import { hasCode } from "../../js/index.js";
import { client } from "../api/server.js";
import { isMe, session } from "../api/session.js";
import { h, redraw } from "../lib/dom.js";
import { EMOJI, emojiGlyph } from "./emoji.js";
import { nameOf } from "./people.js";

/** @import { Emoji } from "./emoji.js" */

const SHOWN_MS = 4000;
/** The server takes one reaction from a player in this time. */
const PAUSE_MS = 2000;
/** A screen reader is told of at most one in this time. */
const QUIET_MS = 10_000;

/** What is on show in the race on screen, by sender and oldest first. @type {Map<string, { emoji: Emoji, timer: number }>} */
const showing = new Map();

/** @param {string} playerId @param {Emoji} emoji */
function show(playerId, emoji) {
  hide(playerId);
  showing.set(playerId, { emoji, timer: setTimeout(() => hide(playerId), SHOWN_MS) });
}

/** @param {string} playerId */
function hide(playerId) {
  clearTimeout(showing.get(playerId)?.timer);
  showing.delete(playerId);
  redraw();
}

/** The racers and the host. @param {Race} race */
const peopleIn = ({ host, racers }) =>
  [host, ...racers.map(({ player }) => player)].filter(({ kind }) => kind === "human");

/** To put after a player's name. It takes up no room, so nothing moves when it comes or goes. @param {Player} player */
export function reactionOf(player) {
  const emoji = showing.get(player.id)?.emoji;
  return emoji && h("span.emoji.race-reaction", { key: emoji, "aria-hidden": true }, emoji);
}

/** The latest reaction from anyone who is not on screen, with their name. @param {Race} race @param {Racer[]} onScreen */
export function reactionFromAfar(race, onScreen) {
  const id = [...showing.keys()].findLast((id) => !onScreen.some(({ player }) => player.id === id));
  const sender = peopleIn(race).find((player) => player.id === id);
  return (
    sender &&
    h(
      "p.from-afar",
      { key: id, "aria-hidden": true },
      isMe(sender) ? "You" : nameOf(sender),
      reactionOf(sender),
    )
  );
}

/** Sends and receives the reactions of the race on screen. @param {ScreenContext} context */
export function raceReactions(context) {
  let [isPaused, isUsedUp] = [false, false];
  let spoken = { text: "", at: -QUIET_MS };
  context.onEnd(() => [...showing.keys()].forEach(hide));

  /** @param {TopicUpdate} update @param {Race} race */
  function receive(update, race) {
    if (update.type !== "reaction" || !update.emoji) return;
    show(update.player_id, update.emoji);
    const sender = peopleIn(race).find(({ id }) => id === update.player_id);
    if (sender && !isMe(sender) && performance.now() - spoken.at >= QUIET_MS)
      spoken = { text: `${sender.name} reacts: ${EMOJI.get(update.emoji)}`, at: performance.now() };
  }

  /** @param {Race} race @param {Emoji} emoji */
  async function send(race, emoji) {
    if (isPaused || isUsedUp) return;
    isPaused = true;
    try {
      await client.with({ repeatable: false }).reactions.sendInRace(race.id, emoji);
      // Without a socket, no frame comes back.
      if (!context.signal.aborted) show(session.me.id, emoji);
    } catch (error) {
      isUsedUp = hasCode(error, "limit_reached");
      if (!hasCode(error, "limit_reached", "rate_limited", "unavailable")) throw error;
    } finally {
      setTimeout(() => {
        isPaused = false;
        redraw();
      }, PAUSE_MS);
    }
  }

  /** The buttons, for a racer or the host who has company. @param {Race} race */
  function buttons(race) {
    const people = peopleIn(race);
    if (!people.some(isMe) || people.every(isMe)) return null;
    return h(
      "div.race-reactions",
      { role: "group", "aria-label": "Send a reaction" },
      [...EMOJI].map(([emoji, name]) =>
        h(
          "button",
          {
            type: "button",
            "aria-label": name,
            "aria-disabled": isPaused || isUsedUp,
            onclick: () => send(race, emoji),
          },
          emojiGlyph(emoji),
        ),
      ),
      h("small", { role: "status" }, isUsedUp && "You have used all your reactions for this race."),
    );
  }

  /** It is apart from the page's other announcements, so that a reaction never replaces a clue. */
  const announcer = () =>
    h("p.unseen", { "aria-live": "polite" }, h("span", { key: spoken.at }, spoken.text));

  return { receive, buttons, announcer };
}
