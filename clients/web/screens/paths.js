// One's own Daily beside another player's, guess by guess.

import { followResults } from "../api/results.js";
import { isMe } from "../api/session.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { dayName, plural, range } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { clue } from "../parts/board.js";
import { gauge } from "../parts/charts.js";
import { heading, linkButton, loaded, notice, withRules } from "../parts/controls.js";
import { nameOf, person } from "../parts/people.js";
import { isOwn } from "../parts/tables.js";

/** @typedef {{ round: Round, analysis: Analysis }} Path */

/** @type {ScreenFactory} */
export function paths(context, roundId) {
  const rounds = context.load(async (client) => {
    const theirs = await client.rounds.get(roundId);
    const table = theirs.day ? await client.friends.table(theirs.day).whole() : null;
    return { theirs, own: table?.items.find(isOwn)?.round };
  });
  // The player may finish in another tab.
  const today = followResults(context, "friends", rounds.reload);
  /** @type {(id: string) => Loading<Analysis>} */
  const analysisOf = lazily((id) => context.load(({ analysis }) => analysis.of(id)));

  return () =>
    loaded(rounds, ({ theirs, own }) => {
      const replay = linkButton("See the round", `/rounds/${roundId}`);
      if (!theirs.day || isMe(theirs.player) || theirs.status === "playing")
        return notice(
          "Nothing to compare",
          "Paths are for a Daily that you and another player have both finished.",
          replay,
        );
      if (!own || own.status === "playing") {
        const path = theirs.day === today.value?.day ? "/" : own && "/yesterday";
        const play = path && linkButton("Play the Daily", path, { look: "primary" });
        return notice(
          "No path of yours",
          "You can compare paths on a Daily that you have finished.",
          play,
          replay,
        );
      }
      const [mine, other] = [analysisOf(own.id), analysisOf(theirs.id)];
      return [
        heading(["Two paths · ", dayName(theirs.day)], ["You and ", nameOf(theirs.player)], replay),
        withRules(own, (rules) =>
          loaded(mine, (first) =>
            loaded(other, (second) =>
              sideBySide(rules, [
                { round: own, analysis: first },
                { round: theirs, analysis: second },
              ]),
            ),
          ),
        ),
      ];
    });
}

/** @param {Ruleset} rules @param {Path[]} both */
function sideBySide(rules, both) {
  const turns = Math.max(...both.map(({ round }) => round.rows.length));
  return h(
    "section.card.paths",
    h(
      "table",
      { "aria-label": "Guess by guess" },
      h(
        "tr",
        h("td"),
        both.map(({ round }) => h("th", { scope: "col" }, person(round.player, outcomeOf(round)))),
      ),
      range(turns).map((index) =>
        h(
          "tr",
          h("th.turn", { scope: "row" }, index + 1),
          both.map((path) => h("td", step(rules, path, index))),
        ),
      ),
      h(
        "tr",
        h("th.turn", { scope: "row" }, "All"),
        both.map(({ analysis }) =>
          h("td", h("div", gauge("Skill", analysis.skill), gauge("Luck", analysis.luck))),
        ),
      ),
    ),
    h(
      "p.muted",
      "Skill compares a guess with the best there was. Luck compares its clue with those it might have drawn: 50 is even.",
    ),
  );
}

/** @param {Ruleset} rules @param {Path} path @param {number} index */
function step(rules, { round, analysis }, index) {
  const [row, turn] = [round.rows[index], analysis.turns[index]];
  if (!row || !turn) return null;
  return h(
    "div",
    clue(rules, row),
    h("b.left", row.exact === rules.length ? "Cracked" : `${plural(turn.after, "code")} left`),
    gauge("Skill", turn.skill),
    gauge("Luck", turn.luck),
  );
}
