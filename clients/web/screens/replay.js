import { hasCode } from "../../js/index.js";
import { isMe } from "../api/session.js";
import { rulesName, rulesOf } from "../game/catalog.js";
import { outcomeOf } from "../game/rules.js";
import { h } from "../lib/dom.js";
import { dayName, figure, moment, plural } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { addressOf } from "../lib/navigation.js";
import { clue } from "../parts/board.js";
import { gauge, tiles } from "../parts/charts.js";
import { banner, button, empty, heading, linkButton, loaded, spinner } from "../parts/controls.js";
import { medal } from "../parts/lanes.js";
import { copy } from "../parts/notices.js";
import { person } from "../parts/people.js";
import { playback } from "../parts/playback.js";
import { continueButton } from "../parts/practice-rounds.js";

/** @type {ScreenFactory} */
export function roundReplay(context, id) {
  const live = context.follow(`round:${id}`);
  const [player, analysed, spoilerBanner] = [playback(context), analyses(context), spoilerBanners(context)];
  /** @type {(id: string) => Loading<Race>} */
  const raceOf = lazily((raceId) => context.load(({ races }) => races.get(raceId)));
  return () =>
    loaded(live, (round) => {
      const race = round.status === "resigned" && round.race_id ? raceOf(round.race_id).value : null;
      const racer = race?.racers.find((each) => each.round?.id === round.id);
      const { controls, rowsOf } = player([round], round.started_at);
      return [
        heading(
          subtitle(round),
          round.status === "playing" ? "Watching live" : "Replay",
          continueButton(round),
          round.race_id && linkButton("Whole race", `/races/${round.race_id}/replay`, { icon: "race" }),
          copyLink(),
        ),
        spoilerBanner([round]),
        controls,
        roundCard(round, rowsOf(round), analysed(round), racer),
      ];
    });
}

/** @type {ScreenFactory} */
export function raceReplay(context, id) {
  const live = context.follow(`race:${id}`, {
    onChange: (race) => race.starts_at || context.redirect(`/races/${id}`),
  });
  const [player, analysed, spoilerBanner] = [playback(context), analyses(context), spoilerBanners(context)];
  return () =>
    loaded(live, (race) => {
      const rounds = race.racers.flatMap(({ round }) => round ?? []);
      const { controls, rowsOf } = player(rounds, String(race.starts_at));
      return [
        heading(
          subtitle({ ...race, mode: "race" }),
          "Race replay",
          linkButton("Places", `/races/${id}`, { icon: "race" }),
          copyLink(),
        ),
        spoilerBanner(rounds),
        controls,
        h(
          "div.columns",
          race.racers.map(
            (racer) =>
              racer.round &&
              roundCard(racer.round, rowsOf(racer.round), analysed(racer.round), racer, medal(race, racer)),
          ),
        ),
      ];
    });
}

/** A round's analysis, asked for once its code may be seen. @param {ScreenContext} context */
function analyses(context) {
  /** @type {(id: string) => Loading<Analysis>} */
  const byId = lazily((id) => context.load(({ analysis }) => analysis.of(id)));
  return (/** @type {Round} */ round) => (round.code && round.status !== "playing" ? byId(round.id) : null);
}

const copyLink = () =>
  button("Copy link", () => copy(addressOf(location.hash.slice(1)), "Link"), { icon: "link" });

/** @param {Pick<Round, "day" | "mode" | "ruleset">} played */
function subtitle({ day, mode, ruleset }) {
  return `${day ? dayName(day) : mode === "race" ? "Fresh code" : "Practice"} · ${rulesName(ruleset)}`;
}

/** Says why digits are hidden, and what will show them. @param {ScreenContext} context */
function spoilerBanners(context) {
  /** @type {(day: string) => Loading<Daily>} */
  const dailyFor = lazily(() => context.load((client) => client.daily.today()));
  return (/** @type {Round[]} */ rounds) => {
    const hidden = rounds.find(({ rows }) => rows.some(({ guess }) => guess === null));
    if (!hidden?.day) return hidden && banner("The digits stay hidden until play is over.");
    const daily = dailyFor(hidden.day).value;
    if (!daily) return banner("No spoilers: the digits and analysis are hidden for now.");
    const untilFinished = "No spoilers: the digits and analysis show once you have finished that day’s code.";
    if (hidden.day === daily.day)
      return banner(untilFinished, linkButton("Play the Daily", "/", { look: "primary" }));
    if (hidden.day === daily.unfinished?.day)
      return banner(untilFinished, linkButton("Finish it", "/yesterday", { look: "primary" }));
    return banner(
      `No spoilers: those who began that day’s code can still finish it. The digits and analysis show from ${moment(daily.next_at)}.`,
    );
  };
}

/** @param {Round} round @param {Row[]} rows @param {Loading<Analysis> | null} analysis @param {Racer} [racer] @param {View} [prize] */
function roundCard(round, rows, analysis, racer, prize) {
  const rules = rulesOf(round.ruleset);
  if (!rules) return spinner();
  const { value, error } = analysis ?? {};
  const whole = rows.length === round.rows.length;
  return h(
    "section.card.story",
    { "aria-label": isMe(round.player) ? "Your round" : round.player.name },
    h(
      "header",
      person(round.player, outcomeOf(whole ? round : { ...round, status: "playing", rows }, racer)),
      whole && prize,
    ),
    value &&
      tiles([
        ["Code", whole ? round.code : "·".repeat(rules.length)],
        ["Points", figure(round.points)],
        ["Skill", figure(value.skill)],
        ["Luck", figure(value.luck)],
      ]),
    analysis && error && !hasCode(error, "spoiler", "round_not_over") && loaded(analysis, () => null),
    rows.length
      ? h(
          "ol",
          rows.map((row, index) =>
            h(
              "li",
              h("span.turn", row.turn),
              clue(rules, row),
              value?.turns[index] && turnAnalysis(value.turns[index], row),
            ),
          ),
        )
      : empty("No guess yet."),
    value &&
      h(
        "p.muted",
        "Skill compares a guess with the best there was. Luck compares its clue with those it might have drawn: 50 is even.",
      ),
  );
}

/** @param {TurnAnalysis} turn */
function verdict({ expected_left, best_expected_left, best_guess, approximate }) {
  const isBest = expected_left <= best_expected_left;
  if (!approximate) return isBest ? "No guess was better." : `The best guess was ${best_guess}.`;
  const found = isBest ? "No better guess was found" : `The best guess found was ${best_guess}`;
  return `${found} (approximate: not every guess was tried).`;
}

/** @param {TurnAnalysis} turn @param {Row} row */
function turnAnalysis(turn, row) {
  const cracked = row.exact === row.guess?.length;
  return [
    h(
      "div.reading",
      h(
        "b",
        cracked
          ? turn.before === 1
            ? "The only code left"
            : `Picked from ${plural(turn.before, "code")}`
          : `${figure(turn.before)} → ${plural(turn.after, "code")} left`,
      ),
      h(
        "small",
        turn.bits > 0 && `${plural(turn.bits, "bit")} gained. `,
        turn.ruled_out_by && `Clue ${turn.ruled_out_by} had ruled this code out. `,
        verdict(turn),
      ),
    ),
    h("div.gauges", gauge("Skill", turn.skill), gauge("Luck", turn.luck)),
  ];
}
