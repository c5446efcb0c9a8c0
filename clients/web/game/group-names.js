// The names of the groups to which races are offered. A race gives only the id.

import { hasCode } from "../../js/index.js";
import { client } from "../api/server.js";
import { session } from "../api/session.js";
import { redraw } from "../lib/dom.js";
import { lazily } from "../lib/lazily.js";

/** @type {(key: string) => { group: { name: string } | null }} */
const known = lazily((key) => {
  /** @type {{ group: { name: string } | null }} */
  const entry = { group: { name: "your group" } };
  client.groups
    .get(key.split(" ")[0])
    .then(
      (group) => Object.assign(entry, { group }),
      (error) => hasCode(error, "not_found", "forbidden") && Object.assign(entry, { group: null }),
    )
    .then(redraw);
  return entry;
});

/**
 * For views. It is null if the race is not for a group of the player's. The page redraws when the name arrives.
 * @param {Pick<Race, "id" | "group_id">} race
 */
export const groupOf = ({ id, group_id }) =>
  group_id ? known(`${group_id} ${id} ${session.me.id}`).group : null;
