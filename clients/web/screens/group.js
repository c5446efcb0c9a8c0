import { client } from "../api/server.js";
import { isMe } from "../api/session.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { addressOf, go } from "../lib/navigation.js";
import { button, card, form, heading, linkToCopy, loaded } from "../parts/controls.js";
import { ask, notify } from "../parts/notices.js";
import { nameOf, person } from "../parts/people.js";
import { periodTables } from "../parts/tables.js";

/** @type {ScreenFactory} */
export function group(context, id) {
  const path = `/groups/${id}`;
  /** @type {Loading<Group>} */
  const details = context.load(path);
  /** @param {Table} table */
  const noticeMembers = ({ items, next }) => {
    if (details.value && !next && items.length !== details.value.members.length) details.reload();
  };
  const tables = periodTables(context, `group:${id}`, `${path}/days/today`, noticeMembers, details.reload);
  const rename = lazily((value) =>
    form("Rename", { name: { label: "Group name", value } }, async (body) => {
      details.value = await client.request("PATCH", path, { body });
      notify("Group renamed.");
    }),
  );

  async function newInvite() {
    if (!(await ask("Replace the invite?", "The old link stops working. Members stay.", "Replace"))) return;
    details.value = await client.post(`${path}/invite`);
    notify("The group has a new link.");
  }

  async function leave() {
    if (!(await ask("Leave this group?", "You would need an invite to come back.", "Leave"))) return;
    await client.post(`${path}/leave`);
    go("/friends");
  }

  /** @param {Player} member */
  async function expel(member) {
    if (
      !(await ask(
        "Remove this member?",
        [nameOf(member), " can rejoin until you replace the invite."],
        "Remove",
      ))
    )
      return;
    await client.delete(`${path}/members/${member.id}`);
    details.reload();
  }

  return () =>
    loaded(details, (group) => [
      heading(
        `Group · ${plural(group.members.length, "member")}`,
        nameOf(group),
        button("Leave group", leave, { look: "quiet" }),
      ),
      h(
        "div.columns",
        tables(),
        h(
          "div.stack",
          card(
            "Invite people",
            linkToCopy("Group link", addressOf(`/groups/join/${group.invite}`)),
            isMe(group.owner) && button("Replace the invite", newInvite, { look: "quiet" }),
          ),
          isMe(group.owner) &&
            card(
              "Manage",
              rename(group.name)(),
              h(
                "ul.rows",
                group.members.map((member) =>
                  h(
                    "li",
                    person(member),
                    !isMe(member) &&
                      button("Remove", () => expel(member), {
                        look: "quiet",
                        label: `Remove ${member.name}`,
                      }),
                  ),
                ),
              ),
            ),
        ),
      ),
    ]);
}
