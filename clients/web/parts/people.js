import { isMe } from "../api/session.js";
import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

/** Isolated, so that a right-to-left name cannot reorder the words around it. @param {{ name: string }} named */
export const nameOf = ({ name }) => h("bdi", name);

/** @param {Player} player @param {boolean | null} [online] */
export function avatar({ id, name, kind }, online) {
  const hue = [...id].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 360, 0);
  const face = kind === "bot" || kind === "ghost" ? icon(kind) : [...name][0]?.toUpperCase();
  return h(
    "span.avatar",
    { vars: { hue }, class: online && kind === "human" && "online", "aria-hidden": true },
    face,
  );
}

/**
 * @param {Player} player
 * @param {View} [detail]
 * @param {boolean | null} [online]
 * @param {string | false} [role] a further tag, such as "owner"
 */
export function person(player, detail, online, role) {
  const presence =
    typeof online === "boolean" && player.kind === "human" && !isMe(player) && (online ? "online" : "away");
  const tag = isMe(player) ? "you" : player.kind === "ghost" ? "ghost" : presence;
  const tags = [role, tag].filter(Boolean).join(" · ");
  return h(
    "span.person",
    avatar(player, online),
    h("span", h("span.name", nameOf(player), tags && h("span.tag", tags)), detail && h("small", detail)),
  );
}
