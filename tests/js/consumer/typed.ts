// What a TypeScript program may and may not write with the package. test_package.py compiles it.

import { Client, hasCode, type PublicEvent, type Race } from "codebreak-client";

const client = new Client("http://127.0.0.1:8000");

export const race: Race = await client.with({ token: "mine" }).races.create({ source: "fresh" });
export const names: string[] = (await client.friends.table().all()).map(({ player }) => player.name);
export const seats: number = (await client.live().followRace(race.id).until()).seats;
export const turnOf = (event: PublicEvent) => event.type === "guess_scored" && event.row.turn;
export const isFull = (error: unknown) => hasCode(error, "race_full");

// @ts-expect-error a guess is a string
await client.rounds.guess("id", 1234);
// @ts-expect-error no such source
await client.races.create({ source: "stale" });
// @ts-expect-error no such field
(await client.daily.today()).tomorrow;
// @ts-expect-error a listing's items have types
(await client.races.history().all())[0].rows;
// @ts-expect-error so has a followed value
client.live().followGroup("id").value?.racers;
// @ts-expect-error no such code
hasCode(null, "race_ful");
// @ts-expect-error the route needs its path
await client.call("GET /v1/races/{id}", {});
