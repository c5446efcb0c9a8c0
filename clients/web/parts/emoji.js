// The few emoji that players can send each other.

import { h } from "../lib/dom.js";

/** @typedef {import("../../js/types.js").NewReaction["emoji"]} Emoji */

/** Each with its name, for screen readers. @type {Map<Emoji, string>} */
export const EMOJI = new Map([
  ["👏", "Applause"],
  ["🔥", "Fire"],
  ["😮", "Wow"],
  ["😂", "Laughter"],
  ["😭", "Tears"],
]);

/** @param {Emoji} emoji */
export const emojiGlyph = (emoji) => h("span.emoji", emoji);

/**
 * @param {string} label
 * @param {(emoji: Emoji) => unknown} pick
 * @param {Emoji | null} [chosen] where a pick lasts, the present one or null
 */
export function emojiPicker(label, pick, chosen) {
  return h(
    "div.emoji-picker",
    { role: "group", "aria-label": label },
    [...EMOJI].map(([emoji, name]) =>
      h(
        "button.button",
        {
          type: "button",
          "aria-label": name,
          "aria-pressed": chosen === undefined ? null : emoji === chosen,
          onclick: () => pick(emoji),
        },
        emojiGlyph(emoji),
      ),
    ),
  );
}
