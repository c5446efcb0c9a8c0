// Which table is on show: a period, and for a day, week or month, which one. Both are kept in the address.

import { h } from "../lib/dom.js";
import { addDays, dayName } from "../lib/format.js";
import { choiceInAddress } from "../lib/navigation.js";
import { daysOf, isDay, spanName } from "../lib/periods.js";
import { segments } from "./controls.js";
import { icon } from "./icons.js";

/** @type {[string, string][]} */
export const PERIODS = [
  ["today", "Today"],
  ["week", "Week"],
  ["month", "Month"],
  ["all", "All time"],
];

/** @type {[string, string][]} */
const CHOICES = [...PERIODS, ["rating", "Rating"]];

/** The periods that have earlier ones. @type {Record<string, string>} */
const UNITS = { today: "day", week: "week", month: "month" };

/** @param {ScreenContext} context @param {() => string | undefined} today which is unknown at first */
export function periodChoice(context, today) {
  const period = choiceInAddress(
    context,
    "period",
    CHOICES.map(([value]) => value),
  );
  const day = choiceInAddress(context, "day", null);

  /** The first day of the period on show, or null if that is the present one. */
  function earlier() {
    if (!UNITS[period.value] || !isDay(day.value)) return null;
    const [[first, last], now] = [daysOf(period.value, day.value), today()];
    return now && last >= now ? null : first;
  }

  /** @param {string} chosen */
  function choose(chosen) {
    period.choose(chosen);
    day.choose("");
  }

  /** @param {string} to any day of the period */
  function step(to) {
    day.choose(to);
    day.choose(earlier() ?? "");
  }

  /** @param {"earlier" | "later"} way @param {string | null} to */
  function arrow(way, to) {
    const label = `${way === "earlier" ? "Previous" : "Next"} ${UNITS[period.value]}`;
    // A disabled button would lose the focus.
    const props = { type: "button", "aria-label": label, "aria-disabled": !to, "data-repeats": true };
    return h("button.button.quiet", { ...props, onclick: () => to && step(to) }, icon(way));
  }

  function stepper() {
    const within = earlier() ?? today();
    const [first, last] = within ? daysOf(period.value, within) : [];
    return h(
      "div.stepper",
      arrow("earlier", within ? addDays(first, -1) : null),
      h("p", { "aria-live": "polite" }, within && periodName(period.value, first, last)),
      arrow("later", earlier() && addDays(last, 1)),
    );
  }

  function view() {
    /** @type {[string, string][]} */
    const choices = period.value === "today" && earlier() ? [["today", "Day"], ...CHOICES.slice(1)] : CHOICES;
    return h(
      "div.periods",
      segments("Period", choices, period.value, choose),
      UNITS[period.value] && stepper(),
    );
  }

  /** Such as "this week" or "that day". */
  function during() {
    if (earlier()) return `that ${UNITS[period.value]}`;
    return { today: "today", all: "of all time" }[period.value] ?? `this ${period.value}`;
  }

  return { period: () => period.value, earlier, during, view };
}

/** @param {string} period @param {string} first @param {string} last */
function periodName(period, first, last) {
  if (period === "week") return spanName(first, last);
  if (period === "month") return dayName(first, { month: "long", year: "numeric" });
  return dayName(first, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
}
