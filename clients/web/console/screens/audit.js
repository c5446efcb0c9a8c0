import { h } from "../../lib/dom.js";
import { choiceInAddress } from "../../lib/navigation.js";
import { button, form, heading, paged, select } from "../../parts/controls.js";
import { keepFresh } from "../actions.js";
import { operator } from "../operator.js";
import { auditRow } from "../parts/audit-rows.js";
import { playerLink } from "../parts/entries.js";

/** @type {[string, string][]} */
const SIGN_INS = [
  ["hide", "Left out"],
  ["show", "Shown"],
];

/** @type {ScreenFactory} */
export function audit(context) {
  const player = choiceInAddress(context, "player", null);
  const key = choiceInAddress(context, "key", null);
  const signIns = choiceInAddress(context, "sign-ins", ["hide", "show"]);
  /** No route lists the keys, so the choice is of those met so far. @type {Map<string, string>} */
  const keyNames = new Map([
    ["", "Any key"],
    ["admin-token", "Admin token"],
    ["command-line", "Command line"],
  ]);
  if (operator.key) keyNames.set(operator.key.id, operator.key.name);
  let entries = list();
  keepFresh(context, () => entries.reload());

  function list() {
    const filters = {
      player_id: player.value || null,
      key_id: key.value || null,
      sign_ins: signIns.value === "show",
    };
    return paged(context, context.client.admin.audit.list(filters), { pageSize: 25 });
  }

  /** @param {typeof key} filter */
  const filterBy = (filter) => (/** @type {string} */ value) => {
    filter.choose(value);
    entries = list();
  };

  const playerForm = form("Filter", { typed: { label: "Player’s name or id" } }, async ({ typed }) => {
    const { items } = await context.client.admin.players.search(typed).page({ limit: 2 });
    if (items.length > 1)
      throw new Error("Several players match. Give an id, or open the audit from the player’s page.");
    // An erased player is not found, but their id still has entries.
    const id = items[0]?.id ?? typed.trim();
    await context.client.admin.audit.list({ player_id: id }).page({ limit: 1 });
    filterBy(player)(id);
  });

  function chosenPlayer() {
    const named = entries.rows()?.[0]?.player;
    return h(
      "div.seen-as",
      h("p", "About ", named ? playerLink(named) : h("code", player.value)),
      button("Show everyone", () => filterBy(player)(""), { look: "quiet" }),
    );
  }

  return () => {
    for (const { key_id, key_name } of entries.rows() ?? []) keyNames.set(key_id, key_name);
    if (!keyNames.has(key.value)) keyNames.set(key.value, key.value);
    return [
      heading("What staff have done", "Audit"),
      h(
        "section.card.filters",
        { "aria-label": "Filters" },
        player.value ? chosenPlayer() : playerForm(),
        h(
          "div.fields",
          select("Key", [...keyNames], key.value, filterBy(key)),
          select("Players’ sign-ins", SIGN_INS, signIns.value, filterBy(signIns)),
        ),
      ),
      h("section.card", { "aria-label": "Entries" }, entries.view(auditRow, "No action matches.")),
    ];
  };
}
