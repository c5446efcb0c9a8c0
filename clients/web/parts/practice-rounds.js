// Practice rounds in a list, and the way back into one that is still open.

import { rulesName } from "../game/catalog.js";
import { canContinue, takeUp } from "../game/practice.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { dayName, moment } from "../lib/format.js";
import { go } from "../lib/navigation.js";
import { thumbnail } from "./board.js";
import { button } from "./controls.js";

/** @param {Round} round */
const titleOf = ({ archive_day, ruleset }) =>
  archive_day ? `Archive, ${dayName(archive_day, { dateStyle: "medium" })}` : rulesName(ruleset);

/** @param {Round} round @param {() => unknown} [show] brings an Unlimited round on screen, once it is taken up */
export function continueButton(round, show = () => go("/unlimited")) {
  const resume = () => {
    takeUp(round);
    return round.archive_day ? go(`/archive/${round.archive_day}`) : show();
  };
  const label = `Continue ${titleOf(round)}: ${outcomeOf(round)}`;
  return canContinue(round) && button("Continue", resume, { label });
}

/** @param {Round} round @param {() => unknown} [show] */
export function practiceRow(round, show) {
  const summary = h(
    "span.person",
    h(
      "span",
      h("span.name", titleOf(round)),
      h("small", outcomeOf(round)),
      h("small", moment(round.started_at)),
    ),
  );
  return h(
    "li",
    { key: round.id },
    canContinue(round)
      ? [summary, continueButton(round, show)]
      : h("a", { href: `#/rounds/${round.id}` }, summary, thumbnail(round)),
  );
}
