import { rulesName } from "../game/catalog.js";
import { h } from "../lib/dom.js";
import { dayName, moment } from "../lib/format.js";
import { lazily } from "../lib/lazily.js";
import { addressOf } from "../lib/navigation.js";
import { banner, button, heading, linkButton, loaded } from "../parts/controls.js";
import { medal } from "../parts/lanes.js";
import { copy } from "../parts/notices.js";
import { playback } from "../parts/playback.js";
import { continueButton } from "../parts/practice-rounds.js";
import { roundCard } from "../parts/round-card.js";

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
