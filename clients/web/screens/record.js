import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { addDays, dayName, figure, range } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { choiceInAddress } from "../lib/navigation.js";
import { thumbnail } from "../parts/board.js";
import { distribution, tiles } from "../parts/charts.js";
import { card, heading, linkButton, loaded, paged, segments } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { practiceRow } from "../parts/practice-rounds.js";
import { points } from "../parts/tables.js";

const WEEKS = 5;
/** @type {[string, string][]} */
const MODES = [
  ["daily", "Dailies"],
  ["practice", "Unlimited rounds"],
];

/** @type {ScreenFactory} */
export function record(context) {
  const all = context.load(({ daily }) =>
    Promise.all([daily.record(), daily.today(), daily.history().page({ limit: WEEKS * 7 })]),
  );
  const mode = choiceInAddress(context, "history", ["daily", "practice"]);
  const opensAtHistory = mode.value === "practice";
  const history = lazily((mode) => {
    const { daily, rounds } = context.client;
    return paged(context, mode === "daily" ? daily.history() : rounds.unfinishedPractice(), { pageSize: 10 });
  });
  return () => [
    heading("Your Dailies", "Record", linkButton("Analytics", "/analytics", { icon: "record" })),
    loaded(all, ([record, daily, recent]) => [
      h(
        "div.card",
        tiles([
          ["Streak", [icon("flame"), figure(record.streak)]],
          ["Best streak", figure(record.best_streak)],
          ["Played", figure(record.played)],
          ["Cracked", figure(record.solved)],
          ["Average points", figure(record.average)],
          ["Best", figure(record.best)],
          ["Last", figure(record.last)],
        ]),
      ),
      h(
        "div.columns",
        h(
          "div.stack",
          card("The last five weeks", calendar(daily.day, recent.items, record)),
          card("Guesses to crack it", distribution(record.distribution)),
        ),
        h(
          "section.card",
          { class: opensAtHistory && "destination" },
          h("h2", "History"),
          segments("History", MODES, mode.value, mode.choose),
          mode.value === "daily"
            ? history("daily").view(historyRow, [
                record.played ? "Your earlier results have no boards. " : "Nothing yet. ",
                h("a", { href: "#/" }, "Today’s code"),
                record.streak ? " continues your streak." : " starts your streak.",
              ])
            : history("practice").view((round) => practiceRow(round), "You have not played Unlimited yet."),
        ),
      ),
    ]),
  ];
}

/** @param {string} today @param {Round[]} rounds @param {PlayerRecord} record */
function calendar(today, rounds, { recent_imports = [] }) {
  const sinceMonday = (new Date(today).getUTCDay() + 6) % 7;
  const days = range(WEEKS * 7).map((index) => addDays(today, index - sinceMonday - (WEEKS - 1) * 7));
  /** @param {string} day */
  const cell = (day) => {
    const round = rounds.find((each) => each.day === day && ["solved", "uncracked"].includes(each.status));
    const props = { class: day === today ? "today" : day > today && "future" };
    const date = Number(day.slice(8));
    const imported = recent_imports.find((each) => each.day === day && each.counts);
    if (imported) {
      const mark = imported.solved ? "exact" : "absent";
      const label = `${dayName(day)}: ${imported.solved ? `Cracked in ${imported.guesses}` : "Not cracked"}`;
      return h(`span.${mark}`, { role: "img", "aria-label": label, title: label }, date, icon(mark));
    }
    if (!round) return h("span", props, date);
    const solved = round.status === "solved";
    const label = `${dayName(day)}: ${outcomeOf(round)}`;
    return h(
      solved ? "a.exact" : "a.absent",
      { ...props, href: `#/rounds/${round.id}`, "aria-label": label, title: label },
      date,
      icon(solved ? "exact" : "absent"),
    );
  };
  return h(
    "div.calendar",
    days.slice(0, 7).map((day) => h("small", { "aria-hidden": true }, dayName(day, { weekday: "short" }))),
    days.map(cell),
  );
}

/** @param {Round} round */
function historyRow(round) {
  return h(
    "li",
    h(
      "a",
      { href: `#/rounds/${round.id}` },
      h(
        "span.person",
        h(
          "span",
          h("span.name", dayName(String(round.day), { dateStyle: "medium" })),
          h("small", outcomeOf(round)),
        ),
      ),
      thumbnail(round),
      h("b.score", round.points === null ? "" : points(round.points)),
    ),
  );
}
