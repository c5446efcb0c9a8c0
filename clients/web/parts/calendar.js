// The streak calendar. A day that was played leads to its replay, and any other sealed day to the archive.

import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { addDays, dayName, range } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { choiceInAddress } from "../lib/navigation.js";
import { card, loaded } from "./controls.js";
import { icon } from "./icons.js";

const DAYS = 35;
const LARGEST_PAGE = 200;

/** Shows five weeks at a time. The address keeps how many such steps back the player has gone. @param {ScreenContext} context */
export function streakCalendar(context) {
  const back = choiceInAddress(context, "back", null, "0");
  /** @type {(steps: string) => Loading<Round[]>} */
  const roundsFor = lazily((steps) =>
    context.load((client) => latestRounds(client, (Number(steps) + 1) * DAYS)),
  );

  return (/** @type {Daily} */ daily, /** @type {PlayerRecord["recent_imports"]} */ imports = []) => {
    const sinceMonday = (new Date(daily.day).getUTCDay() + 6) % 7;
    /** Days of the latest five weeks that come before today. */
    const gone = DAYS - 7 + sinceMonday;
    const mostSteps = Math.max(0, Math.ceil((daily.number - 1 - gone) / DAYS));
    const steps = /^\d+$/.test(back.value) ? Math.min(Number(back.value), mostSteps) : 0;
    const days = range(DAYS).map((index) => addDays(daily.day, index - gone - steps * DAYS));
    /** @param {string} text @param {number} to */
    const step = (text, to) => {
      const isAllowed = to >= 0 && to <= mostSteps;
      const onclick = () => isAllowed && back.choose(String(to));
      return h("button.button.quiet", { type: "button", "aria-disabled": !isAllowed, onclick }, text);
    };
    const last = steps ? days[DAYS - 1] : daily.day;
    return card(
      steps ? "Earlier weeks" : "The last five weeks",
      h(
        "div.calendar-steps",
        step("Earlier", steps + 1),
        h(
          "small",
          { role: "status" },
          `${dayName(days[0], { day: "numeric", month: "short" })} – ${dayName(last, { dateStyle: "medium" })}`,
        ),
        step("Later", steps - 1),
      ),
      loaded(roundsFor(String(steps)), (rounds) =>
        h(
          "div.calendar",
          days
            .slice(0, 7)
            .map((day) => h("small", { "aria-hidden": true }, dayName(day, { weekday: "short" }))),
          days.map((day) => cell(day, daily, rounds, imports)),
        ),
      ),
      h("p.muted", "A day that you played opens its replay. An underlined day can be played as practice."),
    );
  };
}

/** A player has one Daily a day, so this many of them reach back at least that many days. @param {Client} client @param {number} count */
async function latestRounds(client, count) {
  /** @type {Round[]} */
  const rounds = [];
  /** @type {string | null} */
  let cursor = null;
  do {
    const page = await client.daily
      .history()
      .page({ cursor, limit: Math.min(count - rounds.length, LARGEST_PAGE) });
    rounds.push(...page.items);
    cursor = page.next;
  } while (cursor && rounds.length < count);
  return rounds;
}

/** @param {string} day @param {Daily} daily @param {Round[]} rounds @param {PlayerRecord["recent_imports"]} imports */
function cell(day, { day: today, number }, rounds, imports) {
  const round = rounds.find((each) => each.day === day && ["solved", "uncracked"].includes(each.status));
  const props = { class: day === today ? "today" : day > today && "future" };
  const date = Number(day.slice(8));
  /** @param {string} path @param {string} detail */
  const link = (path, detail) => {
    const label = `${dayName(day)}: ${detail}`;
    return { ...props, href: `#${path}`, "aria-label": label, title: label };
  };
  const imported = imports?.find((each) => each.day === day && each.counts);
  if (imported) {
    const mark = imported.solved ? "exact" : "absent";
    const label = `${dayName(day)}: ${imported.solved ? `Cracked in ${imported.guesses}` : "Not cracked"}`;
    return h(`span.${mark}`, { role: "img", "aria-label": label, title: label }, date, icon(mark));
  }
  if (round) {
    const mark = round.status === "solved" ? "exact" : "absent";
    return h(`a.${mark}`, link(`/rounds/${round.id}`, outcomeOf(round)), date, icon(mark));
  }
  // Yesterday's Daily can still be finished, so it is not yet sealed.
  const isArchived = day < addDays(today, -1) && day > addDays(today, -number);
  return isArchived
    ? h("a.archived", link(`/archive/${day}`, "play as practice"), date)
    : h("span", props, date);
}
