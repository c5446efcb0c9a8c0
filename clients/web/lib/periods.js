// Days, weeks and months of the game's calendar. Weeks start on Monday.

import { addDays, dayName } from "./format.js";

/** @param {string} text */
export const isDay = (text) => /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

/** The first and last days of the week or month that holds a day. Any other period is that day. @param {string} period @param {string} day */
export function daysOf(period, day) {
  if (period === "week") {
    const monday = addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
    return [monday, addDays(monday, 6)];
  }
  if (period !== "month") return [day, day];
  const first = firstOfMonth(day);
  return [first, addDays(firstOfMonth(addDays(first, 31)), -1)];
}

/** @param {string} day */
const firstOfMonth = (day) => `${day.slice(0, 8)}01`;

/** @param {string} day */
export const shortDay = (day) => dayName(day, { day: "numeric", month: "short" });

/** Such as "29 June – 5 July 2026". @param {string} first @param {string} last */
export function spanName(first, last) {
  /** @param {string} day */
  const whole = (day) => dayName(day, { day: "numeric", month: "short", year: "numeric" });
  if (first === last) return whole(last);
  return `${first.slice(0, 4) === last.slice(0, 4) ? shortDay(first) : whole(first)} – ${whole(last)}`;
}
