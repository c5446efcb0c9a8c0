// The live connection in Node, against the real server that test_node.py starts.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { Client } from "../../clients/js/index.js";

const url = process.env.CODEBREAK_TEST_URL;
const options = { skip: !url && "needs a server: run it through test_node.py", timeout: 30_000 };

async function guest() {
  const client = new Client(url);
  client.token = (await client.post("/guests")).token;
  return client;
}

/** Connects, and keeps each socket and the type of each frame for the test to look at. */
function connect(t, client) {
  const [sockets, frames, callbacks] = [[], [], new EventEmitter()];
  class RecordedSocket extends WebSocket {
    constructor(address) {
      super(address);
      sockets.push(this);
      this.addEventListener("message", ({ data }) =>
        frames.push(...[JSON.parse(data)].flat().map(({ type }) => type)),
      );
    }
  }
  const live = client.live({
    WebSocket: RecordedSocket,
    onFrame: () => callbacks.emit("frame"),
    onDrop: (failures) => callbacks.emit("drop", failures),
    onUnauthorized: () => callbacks.emit("unauthorized"),
  });
  live.connect();
  t.after(() => live.close());
  async function until(condition) {
    while (!condition()) await once(callbacks, "frame");
  }
  return { live, sockets, frames, callbacks, until };
}

test("a followed round resumes after a drop, and ends equal to the served one", options, async (t) => {
  const client = await guest();
  const { id } = await client.create("/practice/rounds", { ruleset: "gkai" });
  const { live, sockets, frames, callbacks, until } = connect(t, client);
  const updates = [];
  const round = live.follow(`round:${id}`, { onUpdate: ({ type }) => updates.push(type) });
  await until(() => round.value);

  sockets[0].close();
  await once(callbacks, "drop");
  await client.post(`/rounds/${id}/resign`);
  await until(() => round.value.code);

  assert.deepEqual(updates, ["round_finished"]);
  assert.deepEqual(frames.slice(0, 4), ["ready", "snapshot", "ready", "resumed"]);
  assert.deepEqual(round.value, await client.get(`/rounds/${id}`));
});

test("the start of a Daily race brings a new snapshot", options, async (t) => {
  const [ada, bo] = [await guest(), await guest()];
  const { id, invite } = await ada.create("/races", { source: "daily" });
  await bo.post("/races/join", { invite });
  const { live, frames, until } = connect(t, new Client(url));
  const race = live.follow(`race:${id}`);
  await until(() => race.value);

  for (const racer of [ada, bo]) await racer.post(`/races/${id}/ready`);
  await until(() => frames.filter((type) => type === "snapshot").length === 2);

  assert.deepEqual(race.value.racers, (await ada.get(`/races/${id}`)).racers);
});

test("a refused topic has an error, and stopping a replaced one leaves its successor", options, async (t) => {
  const client = await guest();
  const { live, until } = connect(t, client);
  const [missing, replaced, friends] = ["race:nope", "friends", "friends"].map((topic) => live.follow(topic));
  await until(() => missing.error && friends.value);

  replaced.stop();
  await client.post("/daily/round");
  await until(() => friends.value.items[0].round);

  assert.equal(missing.error.code, "not_found");
  assert.equal(replaced.value, null);
});

test("the server's time sets the client's clock", options, async (t) => {
  const client = await guest();
  const { frames, until } = connect(t, client);

  await until(() => frames.includes("ready"));

  assert.ok(Math.abs(client.clock.msUntil((await client.get("/daily")).now)) < 20_000);
});

test("a revoked token is reported", options, async (t) => {
  const client = await guest();
  const { frames, callbacks, until } = connect(t, client);
  await until(() => frames.includes("ready"));

  await Promise.all([once(callbacks, "unauthorized"), client.delete("/sessions/current")]);
});

test("a socket that never opens is tried again", options, async (t) => {
  const server = createServer((socket) =>
    socket.once("data", () => socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n")),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());

  const { callbacks } = connect(t, new Client(`http://127.0.0.1:${server.address().port}`));

  assert.deepEqual([await once(callbacks, "drop"), await once(callbacks, "drop")], [[1], [2]]);
});

test("a group follows change frames with no new snapshot, and resumes from the last", options, async (t) => {
  const [ada, bo] = [await guest(), await guest()];
  const { id, invite } = await ada.create("/groups", { name: "Vault" });
  const { live, sockets, frames, callbacks, until } = connect(t, ada);
  const table = live.follow(`group:${id}`);
  await until(() => table.value);

  await bo.post("/groups/join", { invite });
  await ada.request("PATCH", `/groups/${id}`, { body: { name: "Safe" } });
  await until(() => table.value.group.name === "Safe");
  sockets[0].close();
  await once(callbacks, "drop");
  await bo.post("/daily/round");
  await until(() => table.value.items[0].round);

  assert.equal(table.value.items.length, 2);
  assert.deepEqual(
    frames.filter((type) => ["snapshot", "resumed"].includes(type)),
    ["snapshot", "resumed"],
  );
});

test("a message of several frames is one change", options, async (t) => {
  const client = await guest();
  const { id } = await client.create("/practice/rounds", { ruleset: "gkai" });
  const { live, until } = connect(t, client);
  const seen = [];
  const round = live.follow(`round:${id}`, { onChange: ({ status, code }) => seen.push([status, code]) });
  await until(() => round.value);

  const { code } = await client.post(`/rounds/${id}/resign`);
  await until(() => round.value.code);

  assert.deepEqual(seen, [
    ["playing", null],
    ["resigned", code],
  ]);
});

test("one socket follows a topic in two games, and a client has a default game", options, async (t) => {
  const operator = new Client(url, { token: "admin-token-for-tests" });
  await operator.admin.games.add("easy", { name: "Easy", ruleset: "codebreak-1" });
  const ada = await guest();
  const easy = ada.with({ game: "easy" });
  const { live } = connect(t, easy);
  const followed = [live.follow("friends"), live.follow("friends", { game: "main" }), live.follow("me")];
  assert.deepEqual(
    followed.map(({ topic, game }) => [topic, game]),
    [
      ["friends", "easy"],
      ["friends", "main"],
      ["me", null],
    ],
  );
  const [own, mains] = followed;
  await Promise.all(followed.map((each) => each.until()));

  const round = await easy.daily.start();
  assert.equal((await own.until(({ items }) => items[0].round)).items[0].round.game, "easy");
  assert.equal(mains.value.items[0].round, null);
  assert.equal((await easy.with({}).daily.today()).round.id, round.id);
  assert.equal((await easy.daily.today({ game: "main" })).round, null);
  assert.equal((await new Client(url, { game: "easy" }).days.summary()).ruleset, "codebreak-1");
  assert.deepEqual(
    (await ada.games.all().all()).map(({ status }) => status),
    [null, "playing"],
  );
  await assert.rejects(live.follow("friends", { game: "esay" }).until(), { code: "not_found" });
});

test("a guess at the Daily starts it, and one that is given up is not sent again", options, async (t) => {
  const client = await guest();
  const live = client.live();
  t.after(() => live.close());
  const { day } = await client.daily.today();
  const patience = new AbortController();

  const givenUp = live.guessDaily(day, "5678", { signal: patience.signal });
  patience.abort();
  await assert.rejects(givenUp, { name: "AbortError" });
  const round = await live.guessDaily(day, "1234", { turn: 1 });

  assert.deepEqual(
    round.rows.map(({ guess }) => guess),
    ["1234"],
  );
  assert.equal((await client.daily.today()).round.id, round.id);
});

test("a Daily is outdated only once its round is known, and not by one's own guess", options, async (t) => {
  const client = await guest();
  const { live, until } = connect(t, client);
  const { day } = await client.daily.today();
  const outdated = [];
  const onOutdated = (id) => outdated.push(id);

  live.connect(); // so that the guess waits, and goes over only the next socket
  const first = live.guessDaily(day, "1234", { key: "first", onOutdated });
  live.connect();
  const { id } = await first;
  await live.guessDaily(day, "12").catch(() => {});
  assert.deepEqual(outdated, []);

  live.connect();
  assert.deepEqual(outdated, [id]);
  await live.guessDaily(day, "1234", { key: "first", onOutdated });
  await until(() => outdated.length > 1);
  assert.deepEqual(outdated, [id, id]);
});
