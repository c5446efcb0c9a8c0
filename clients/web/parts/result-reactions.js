// The emoji on the results in a day's table.

import { client, connection } from "../api/server.js";
import { isMe } from "../api/session.js";
import { h } from "../lib/dom.js";
import { EMOJI, emojiGlyph, emojiPicker } from "./emoji.js";
import { nameOf } from "./people.js";

/** @import { Reaction } from "../../js/types.js" */

const POLL_MS = 10_000;
const MOST_NAMED = 8;

/**
 * A `reaction` frame is a reason to reload, and is not applied: it has only the sender's id, and the list has their name.
 * @param {ScreenContext} context
 * @param {string} scope `friends` or `group:ID`
 * @param {() => string | undefined} dayShown undefined while no day's table is on show
 */
export function resultReactions(context, scope, dayShown) {
  /** @type {{ day: string, list: Loading<Reaction[]> } | null} */
  let fetched = null;
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();
  context.poll(POLL_MS, () => connection.polling && reload());

  function reload() {
    if (fetched?.day !== dayShown()) fetched = null;
    return fetched?.list.reload();
  }

  /** @param {Round} round */
  function on({ id, day }) {
    if (day && fetched?.day !== day)
      fetched = { day, list: context.load(({ reactions }) => reactions.onTable(scope, day).all()) };
    return fetched?.list.value?.filter(({ round_id }) => round_id === id) ?? [];
  }

  /** @param {Round} round */
  function byEmoji(round) {
    const given = on(round);
    return [...EMOJI.keys()]
      .map((emoji) => ({
        emoji,
        players: given.filter((each) => each.emoji === emoji).map(({ player }) => player),
      }))
      .filter(({ players }) => players.length > 0);
  }

  /** For a row. @param {Round} round */
  function counts(round) {
    const given = byEmoji(round);
    return (
      given.length > 0 &&
      h(
        "span.emoji-counts",
        given.map(({ emoji, players }) => h("span", emojiGlyph(emoji), ` ${players.length}`)),
      )
    );
  }

  /** Who gave which. @param {Round} round */
  const senders = (round) =>
    byEmoji(round).map(({ emoji, players }) =>
      h(
        "p.muted",
        emojiGlyph(emoji),
        " ",
        players
          .slice(0, MOST_NAMED)
          .map((player, index) => [index > 0 && ", ", isMe(player) ? "You" : nameOf(player)]),
        players.length > MOST_NAMED && ` and ${players.length - MOST_NAMED} more`,
      ),
    );

  /** Picking one's own again takes it back. @param {Round} round @param {() => void} onSent */
  function picker(round, onSent) {
    const own = on(round).find(({ player }) => isMe(player))?.emoji ?? null;
    /** @param {Reaction["emoji"]} emoji */
    async function pick(emoji) {
      // In turn, so that on a slow network the last pick is the one that stays.
      const send = () =>
        emoji === own ? client.reactions.remove(round.id) : client.reactions.put(round.id, emoji);
      sending = sending.then(send, send);
      await sending;
      await reload();
      onSent();
    }
    return emojiPicker("React to their result", pick, own);
  }

  return { counts, senders, picker, reload };
}
