// A whole day of friends or of a group, played back. Scrubbing asks the server for nothing.

import { followResults } from "../api/results.js";
import { isMe } from "../api/session.js";
import { rulesOf } from "../game/catalog.js";
import { entriesAt, momentsOf, roundAt } from "../game/day-timeline.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { dayName, timeOfDay } from "../lib/format.js";
import { choiceInAddress } from "../lib/navigation.js";
import { clue } from "../parts/board.js";
import { banner, empty, heading, linkButton, loaded, longList } from "../parts/controls.js";
import { nameOf, person } from "../parts/people.js";
import { scrubber } from "../parts/playback.js";
import { isOwn, points, tableOf } from "../parts/tables.js";

/** @import { Moment } from "../game/day-timeline.js" */

/** @type {ScreenFactory} */
export const friendsDay = (context, day) => dayReplay(context, "friends", "/friends", day);

/** @type {ScreenFactory} */
export const groupDay = (context, id, day) => dayReplay(context, `group:${id}`, `/groups/${id}`, day);

/**
 * @param {ScreenContext} context
 * @param {"friends" | `group:${string}`} scope
 * @param {string} home the path of the screen that has the table
 * @param {string} day
 */
function dayReplay(context, scope, home, day) {
  const fetched = context.load((client) => tableOf(client, scope, day).whole());
  /** @type {Loading<Table>} */
  const live = followResults(context, scope, () => isToday() || fetched.reload(), {
    onRefusal: fetched.reload,
  });
  const isToday = () => !live.error && live.value !== null && [live.value.day, "today"].includes(day);
  const scrub = scrubber(context, choiceInAddress(context, "step", null));
  /** @type {{ of: TableEntry[], moments: Moment[] }} */
  let timeline = { of: [], moments: [] };
  /** @type {Moment | undefined} */
  let moment;
  const rows = longList(row, isOwn);

  /** @param {TableEntry} entry */
  function row({ player, rank, round }) {
    const cells = [
      h("span.rank", rank ?? "–"),
      person(
        player,
        round
          ? [h("span", outcomeOf(round)), h("span", `Started ${timeOfDay(round.started_at)}`)]
          : "Not started",
      ),
      round && latestClue(round),
      h("b.score", rank === null ? "" : points(round?.points ?? 0)),
    ];
    return h(
      "li",
      {
        class: `${isMe(player) ? "own" : ""} ${moment?.rounds.some(({ id }) => id === round?.id) ? "moving" : ""}`,
      },
      round ? h("a", { href: `#/rounds/${round.id}` }, cells) : cells,
    );
  }

  /** The steps are the time before anybody started, each moment, and the table as it is now. @param {Table} table */
  function replay({ items }) {
    if (timeline.of !== items) timeline = { of: items, moments: momentsOf(items) };
    const { moments } = timeline;
    if (!moments.length) return empty("Nobody here has started this Daily.");
    const { position, controls } = scrub(moments.length + 1);
    moment = moments[position - 1];
    const time = moment ? timeOfDay(moment.at) : position ? "Now" : "Start";
    const [mover, ...others] =
      moment?.rounds.flatMap((round) => roundAt(round, String(moment?.at)) ?? []) ?? [];
    const news = mover ? newsOf(mover) : position ? "The table as it stands" : "Nobody has started";
    const who = mover && `${mover.player.name}${others.length ? ` (and ${others.length} more)` : ""}`;
    return [
      controls(
        [time, who, news].filter(Boolean).join(", "),
        h("p", time, h("small", moment ? `${position} of ${moments.length}` : "\u00a0")),
        h(
          "div.latest",
          h("span", who && h("b", h("bdi", who)), h("small", news)),
          mover && latestClue(mover),
        ),
      ),
      h(
        "section.card",
        { "aria-label": "Table" },
        rows(position > moments.length ? items : entriesAt(items, moment?.at)),
      ),
    ];
  }

  return () =>
    loaded(isToday() ? live : fetched, (table) => {
      const group = live.value?.group;
      const isVeiled = table.items.some(({ round }) => round?.rows.some(({ guess }) => guess === null));
      return [
        heading(
          [scope === "friends" ? "Friends · " : group && [nameOf(group), " · "], dayName(table.day)],
          "The day replayed",
          linkButton("The table", isToday() ? home : `${home}?day=${table.day}`, { icon: "friends" }),
        ),
        isVeiled &&
          banner("No spoilers: others’ digits show once you have finished this Daily, or the next day ends."),
        h("div.stack.day-replay", replay(table)),
      ];
    });
}

/** What has just happened in a round. @param {Round} round */
function newsOf(round) {
  if (round.finished_at) return outcomeOf(round);
  return round.rows.length ? `Guess ${round.rows.length}` : "Started";
}

/** @param {Round} round */
function latestClue({ ruleset, rows }) {
  const [rules, row] = [rulesOf(ruleset), rows.at(-1)];
  return rules && row && clue(rules, row);
}
