import { signal } from "@preact/signals";
import { hasCode, type Player } from "codebreak-client";
import { useState } from "preact/hooks";
import { resultsOf } from "../../lib/feeds.ts";
import { useTopic } from "../../lib/live.ts";
import { nameOf, rich, t } from "../../lib/messages.tsx";
import { go, goLater } from "../../lib/navigation.ts";
import { usePages } from "../../lib/queries.ts";
import { resending } from "../../lib/resending.ts";
import { client } from "../../lib/server.ts";
import { tabStorage } from "../../lib/storage.ts";
import { Button, JumpButton, LinkButton } from "../../ui/buttons.tsx";
import { Field, Form, type Values } from "../../ui/forms.tsx";
import { Card, Empty, Heading } from "../../ui/layout.tsx";
import { Loaded, LongRows, PagedRows } from "../../ui/loading.tsx";
import { notify } from "../../ui/toasts.tsx";
import { Rankings } from "../daily/rankings.tsx";
import { Person } from "../players/people.tsx";
import { SeenAs } from "../players/public-name.tsx";
import { inbox, me } from "../players/session.ts";
import { block } from "./dealings.tsx";
import { inviteIn, invitePath, previewOf } from "./invites.ts";
import { FriendLink, GroupRows } from "./links.tsx";
import { useGroups } from "./scopes.ts";

/** Requests come before the table, so only a few are drawn at first. */
const FIRST_REQUESTS = 3;

/** Its row may be drawn before the request has been answered. */
const lastAsked = signal<{ id: string; username: string } | null>(null);

export function Screen() {
  const { requests = [], sent_requests = [] } = inbox.value ?? {};
  return (
    <>
      <Heading title={t("nav-friends")}>
        <JumpButton id="groups">{t("groups-title")}</JumpButton>
        <JumpButton id="add">{t("friends-add")}</JumpButton>
      </Heading>
      <div class="columns">
        <div class="stack">
          {requests.length > 0 && (
            <Card title={t("request-list")}>
              <LongRows items={requests} first={FIRST_REQUESTS}>
                {receivedRow}
              </LongRows>
              <SeenAs />
            </Card>
          )}
          <Rankings scope="friends" />
        </div>
        <div class="stack">
          <Card title={t("friends-add")} id="add">
            <FriendLink />
            <Form inline submit={t("friends-add-yes")} action={addFriend}>
              <Field name="who" label={t("friends-add-field")} autocapitalize="none" />
            </Form>
            <LongRows items={sent_requests} first={FIRST_REQUESTS}>
              {sentRow}
            </LongRows>
          </Card>
          <Groups />
          <FriendList />
          <LinkButton to="/leaders" icon="record">
            {t("nav-leaders")}
          </LinkButton>
        </div>
      </div>
    </>
  );
}

function Groups() {
  const [once] = useState(resending);
  async function create({ name }: Values) {
    const open = goLater();
    const { id } = await once(name, ({ key }) => client.groups.create(name, { key }));
    open(`/groups/${id}`);
  }
  return (
    <Card title={t("groups-title")} id="groups">
      <Loaded from={useGroups()}>
        {({ items }) => (items.length ? <GroupRows groups={items} /> : <Empty>{t("groups-none")}</Empty>)}
      </Loaded>
      <Form inline submit={t("groups-create")} action={create}>
        <Field name="name" label={t("groups-create-field")} />
      </Form>
      <Form
        inline
        submit={t("invite-join")}
        action={({ invite }) => go(invitePath("group", inviteIn(invite)))}
      >
        <Field name="invite" label={t("groups-join-field")} />
      </Form>
    </Card>
  );
}

function FriendList() {
  const friends = usePages(["friends"], ({ friends }) => friends.mine(), {
    pageSize: 20,
    feeds: [resultsOf("friends")],
  });
  const today = useTopic("friends").value?.items;
  return (
    <Card title={t("friends-yours")}>
      <PagedRows of={friends} empty={t("friends-send-link")}>
        {({ player, online, streak }) => (
          <li key={player.id}>
            <a href={`#/friends/${player.id}`}>
              <Person
                player={player}
                online={today?.find((entry) => entry.player.id === player.id)?.online ?? online}
              >
                {t("friends-streak", { streak })}
              </Person>
              <span class="more">{t("versus-title")}</span>
            </a>
          </li>
        )}
      </PagedRows>
    </Card>
  );
}

/** Opens an invite, or sends a request to a username. Only the server can tell which was typed. */
async function addFriend({ who }: Values) {
  const open = goLater();
  try {
    const invite = inviteIn(who);
    const preview = await previewOf(client, invite);
    if (preview || who.includes("/add/")) return open(invitePath(preview?.kind ?? "friend", invite));
  } catch (error) {
    if (!hasCode(error, "invalid_request")) throw error;
  }
  const username = who.trim();
  const { player, status } = await client.friends.ask(username);
  tabStorage.set(usernameKey(player), username);
  lastAsked.value = { id: player.id, username };
  notify(t(status === "friends" ? "friends-now-username" : "request-sent-username", { username, player }));
}

/** The server tells nobody a username, so the tab keeps the one that was typed. */
const usernameKey = (player: Player) => `asked.${me.peek().id}.${player.id}`;

const answerButton = (player: Player, text: string, look: string, act: () => unknown) => (
  <Button look={look} label={`${text}: ${nameOf(player)}`} onClick={act}>
    {text}
  </Button>
);

const receivedRow = (player: Player) => (
  <li key={player.id} class="request">
    <Person player={player} />
    <div class="actions">
      {answerButton(player, t("ui-accept"), "primary", () => client.friends.accept(player.id))}
      {answerButton(player, t("ui-decline"), "quiet", () => client.friends.remove(player.id))}
      {answerButton(player, t("block-do"), "quiet", () => block(player))}
    </div>
  </li>
);

function sentRow(player: Player) {
  const name =
    lastAsked.value?.id === player.id ? lastAsked.value.username : tabStorage.get(usernameKey(player));
  return (
    <li key={player.id}>
      <Person player={player}>
        {name ? rich("request-waiting-for", { username: { name } }) : t("request-waiting")}
      </Person>
      {answerButton(player, t("request-withdraw-short"), "quiet", () => client.friends.remove(player.id))}
    </li>
  );
}
