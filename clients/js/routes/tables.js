/** @import { Caller, Query, Routes } from "../types.js" */

/** @param {Caller} client */
export const days = (client) => ({
  summary: (day = "today") => client.call("GET /v1/days/{day}", { path: { day } }),
  /** @param {Query<"GET /v1/days/{day}/leaderboard">} [query] */
  leaderboard: (day = "today", query = {}) =>
    client.list("GET /v1/days/{day}/leaderboard", { path: { day }, query }),
});

/** @param {Caller} client */
export const leaderboards = (client) => ({
  /**
   * @param {Routes["GET /v1/leaderboards/{period}"]["path"]["period"]} period
   * @param {Query<"GET /v1/leaderboards/{period}">} [query]
   */
  of: (period, query) => client.list("GET /v1/leaderboards/{period}", { path: { period }, query }),
});
