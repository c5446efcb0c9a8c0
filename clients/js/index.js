// The JavaScript client for Codebreak. It uses no DOM, so it runs in browsers and in Node.

export { Client } from "./client.js";
export { CodebreakError, hasCode } from "./errors.js";
export { foldRace, foldRound, foldTable, newerRound } from "./folding.js";
