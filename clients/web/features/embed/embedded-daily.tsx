// One game's Daily, its result and the friends' table. Yesterday's round is finished in the same place.

import { type Daily, hasCode, type Round, type Ruleset } from "codebreak-client";
import { useState } from "preact/hooks";
import { dayName } from "../../lib/days.ts";
import { deadline, duration } from "../../lib/format.ts";
import { useChange, useInterval } from "../../lib/hooks.ts";
import { t } from "../../lib/messages.tsx";
import { client, useSecondsUntil } from "../../lib/server.ts";
import { Button } from "../../ui/buttons.tsx";
import { Banner, Notice } from "../../ui/layout.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { useDailyPlay } from "../daily/daily-play.ts";
import { UnlessRetired, useGames } from "../daily/games.tsx";
import { useDaily } from "../daily/today.ts";
import { WithRules } from "../puzzles/board.tsx";
import type { Play } from "../puzzles/play.ts";
import { isCompleted } from "../puzzles/rules.ts";
import { ShareButtons } from "../puzzles/sharing.tsx";
import { Stage } from "../puzzles/stage.tsx";
import { Company } from "../social/company.tsx";
import { RoundReactions } from "../social/reactions.tsx";
import { tellHost } from "./host.ts";
import { mergedRound } from "./hosted-session.ts";

export function EmbeddedDaily() {
  const daily = useDaily({ fresh: true, everyMs: ({ round }) => !round && 30_000 });
  const [late, setLate] = useState<Round | null>(null);
  if (hasCode(daily.error, "not_found", "invalid_request"))
    return <Notice title={t("ui-nothing-here")} text={t("embed-no-such-game")} />;
  return (
    <UnlessRetired isBegun={Boolean(late) || daily.value?.round?.status === "playing"}>
      <Loaded from={daily}>
        {(today) => (
          <WithRules id={(late ?? today).ruleset}>
            {(rules) => <Played daily={today} reload={daily.reload} {...{ rules, late, setLate }} />}
          </WithRules>
        )}
      </Loaded>
    </UnlessRetired>
  );
}

interface PlayedProps {
  daily: Daily;
  rules: Ruleset;
  reload(): Promise<unknown>;
  /** Yesterday's round, while it is the one on show. */
  late: Round | null;
  setLate(round: Round | null): void;
}

function Played({ daily, rules, reload, late, setLate }: PlayedProps) {
  const { unfinished } = daily;
  const { play, day, missedDay } = useDailyPlay(daily, rules, reload, late);
  const { round, rows } = play;
  useInterval(1000, () => {
    if (round?.status === "superseded") setLate(null);
    if (round?.status === "superseded" || client.clock.msUntil(daily.next_at) <= 0) reload();
  });
  // Midnight must not snatch the board from someone who is in the middle of it.
  useChange(daily.day, () => unfinished?.rows.length && setLate(unfinished));
  report(play);
  const { current } = useGames();
  const merged = mergedRound.value;
  const wasReplaced = play.wasReplaced.value || (round && merged?.day === day && merged.id !== round.id);
  const until = deadline(daily.next_at);
  return (
    <Stage
      play={play}
      title={late ? t("daily-yesterday") : (current?.name ?? t("daily-today", { kind: rules.kind }))}
      aside={
        <p class="eyebrow">
          {late ? dayName(day) : t("daily-date", { day: dayName(day), number: String(daily.number) })}
        </p>
      }
      banners={
        <>
          {wasReplaced && <Banner alert text={t("daily-merged")} />}
          {missedDay && missedDay !== day && !rows.length && <Banner alert text={t("daily-too-late")} />}
          {late ? (
            <Banner text={play.isOver ? t("daily-new-code") : t("daily-still-counts", { until })}>
              <Button onClick={() => reload().then(() => setLate(null))}>{t("nav-play-today")}</Button>
            </Banner>
          ) : unfinished?.rows.length ? (
            <Banner text={t("daily-unfinished", { until })}>
              <Button onClick={() => setLate(unfinished)}>{t("daily-finish-it")}</Button>
            </Banner>
          ) : null}
        </>
      }
    >
      {round && isCompleted(round) && (
        <>
          <ShareButtons roundId={round.id} />
          <RoundReactions round={round} />
          <Company day={day} />
          {!late && <Countdown to={daily.next_at} roundId={round.id} />}
        </>
      )}
    </Stage>
  );
}

const Countdown = ({ to, roundId }: { to: string; roundId: string }) => (
  <p class="countdown">
    <span>{t("result-next-in")}</span>
    <strong role="timer">{duration(1000 * useSecondsUntil(to))}</strong>
    <a href={`#/rounds/${roundId}`}>{t("replay-and-analysis")}</a>
  </p>
);

/** Tells the host when a guess made here starts or ends the round, so it counts each once. It is told no guess, clue or code. */
function report(play: Play) {
  play.onRound = (round, before) => {
    const { game, day, status, rows, points } = round;
    if (!before && play.ownTurn) tellHost({ codebreak: "event", name: "start", detail: { game, day } });
    const wasOpen = (before?.status ?? "playing") === "playing";
    if (wasOpen && isCompleted(round) && rows.length === play.ownTurn) {
      const detail = { game, day, solved: status === "solved", guesses: rows.length, points };
      tellHost({ codebreak: "event", name: "end", detail });
    }
  };
}
