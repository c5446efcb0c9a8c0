import { hasCode } from "../../js/index.js";
import { client } from "../api/server.js";
import { session } from "../api/session.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { addressOf, go } from "../lib/navigation.js";
import { block } from "../parts/blocking.js";
import { button, card, form, heading, linkButton, linkToCopy, paged } from "../parts/controls.js";
import { notify } from "../parts/notices.js";
import { nameOf, person } from "../parts/people.js";
import { periodTables } from "../parts/tables.js";
import { inviteIn } from "./invitations.js";

/** @type {ScreenFactory} */
export function friends(context) {
  const list = paged(context, "/friends?limit=20");
  const groups = paged(context, "/me/groups?limit=50");
  // No topic lists a player's groups.
  context.poll(15_000, groups.reload);
  /** @type {Map<string, TableEntry>} */
  let entries = new Map();
  const tables = periodTables(context, "friends", "/days/today/friends", {
    onChange({ items }) {
      entries = new Map(items.map((entry) => [entry.player.id, entry]));
    },
    onRefresh: list.reload,
  });
  const add = form(
    "Add",
    { who: { label: "Their username, friend code or link", autocapitalize: "none" } },
    async ({ who }) => {
      const { player, status } = await addFriend(who);
      notify(
        status === "friends" ? `You and ${player.name} are now friends.` : `Request sent to ${player.name}.`,
      );
    },
  );
  const start = form("Create", { name: { label: "New group’s name" } }, async (body) =>
    go(`/groups/${(await client.create("/groups", body)).id}`),
  );
  const join = form("Join", { invite: { label: "Group invite or link" } }, async ({ invite }) =>
    go(`/groups/${(await client.post("/groups/join", { invite: inviteIn(invite) })).id}`),
  );

  /** @param {Friend} friend */
  function friendRow({ player, online, streak }) {
    const live = entries.get(player.id);
    return h(
      "li",
      h(
        "a",
        { href: `#/friends/${player.id}` },
        person(live?.player ?? player, streak ? `${streak}-day streak` : "No streak", live?.online ?? online),
        h("span.more", "Versus"),
      ),
    );
  }

  return () => [
    heading("Live as they play", "Friends", linkButton("Everyone", "/leaders", { icon: "record" })),
    h(
      "div.columns",
      h(
        "div.stack",
        session.inbox && requests(session.inbox),
        tables(),
        card(
          "Your friends",
          list.view(friendRow, "Send someone your link, and their Daily shows up here guess by guess."),
        ),
      ),
      h(
        "div.stack",
        card(
          "Add a friend",
          linkToCopy("Your friend link", addressOf(`/friends/add/${session.me.friend_code}`)),
          add(),
        ),
        card(
          "Groups",
          groups.view(groupRow, "A group gives a family, team or class a table of its own."),
          start(),
          join(),
        ),
      ),
    ),
  ];
}

/** Only the server can tell a friend code from a username. @param {string} typed */
async function addFriend(typed) {
  try {
    return await client.post("/friends", { friend_code: inviteIn(typed) });
  } catch (error) {
    if (!hasCode(error, "not_found", "invalid_request") || typed.includes("#/")) throw error;
    return client.post("/friends", { username: typed });
  }
}

/** @param {Inbox} inbox */
function requests({ requests, sent_requests }) {
  /** @param {Player} player @param {string} verb */
  const drop = (player, verb) =>
    button(verb, () => client.delete(`/friends/${player.id}`), {
      look: "quiet",
      label: `${verb}: ${player.name}`,
    });
  return (
    requests.length + sent_requests.length > 0 &&
    card(
      "Requests",
      h(
        "ul.rows",
        requests.map((player) =>
          h(
            "li.request",
            person(player),
            h(
              "div.actions",
              button("Accept", () => client.post("/friends", { player_id: player.id }), {
                look: "primary",
                label: `Accept: ${player.name}`,
              }),
              drop(player, "Decline"),
              button("Block", () => block(player), { look: "quiet", label: `Block: ${player.name}` }),
            ),
          ),
        ),
        sent_requests.map((player) =>
          h("li", person(player, "Waiting for an answer"), drop(player, "Withdraw")),
        ),
      ),
    )
  );
}

/** @param {Group} group */
function groupRow(group) {
  return h(
    "li",
    h(
      "a",
      { href: `#/groups/${group.id}` },
      h("span.person", h("span.name", nameOf(group))),
      h("span.more", plural(group.members.length, "member")),
    ),
  );
}
