// What a program may and may not write with the types that openapi-typescript makes by default.
// test_contract.py generates api.ts, and compiles this.

import type { components, paths } from "./api.js";

type Json<Message> = Message extends { content: { "application/json": infer Value } } ? Value : never;
type Body<Path extends "/v1/races" | "/v1/rounds/{id}/guesses"> = Json<paths[Path]["post"]["requestBody"]>;
type Answer = paths["/v1/races/{id}/events"]["get"]["responses"];

export const race: Body<"/v1/races"> = { source: "fresh" };
export const guess: Body<"/v1/rounds/{id}/guesses"> = { guess: "1234" };
// @ts-expect-error a guess is a string
export const number: Body<"/v1/rounds/{id}/guesses"> = { guess: 1234 };

export const turns = ({ items }: Json<Answer[200]>): number[] =>
  items.flatMap((event) => (event.type === "guess_scored" ? event.row.turn : []));

type Code = Answer["4XX"]["content"]["application/problem+json"]["code"];
export const code: Code = "race_full";
// @ts-expect-error no such code
export const misspelt: Code = "race_ful";

export const stale = (headers: Answer[200]["headers"]): "true" | undefined => headers["Codebreak-Stale"];

export const stored: components["schemas"]["LogLine"]["type"] = "guess_scored";
// @ts-expect-error no such event
export const unknown: components["schemas"]["LogLine"]["type"] = "guess_scared";
