// What the screens of arenas share.

import clsx from "clsx";
import type { ArenaResult, ArenaStanding, ArenaSummary, LiveArena } from "codebreak-client";
import { dotted, duration, moment, ordinal } from "../../lib/format.ts";
import { rich, t } from "../../lib/messages.tsx";
import { useSecondsUntil } from "../../lib/server.ts";
import { Icon } from "../../ui/icons.tsx";
import { Entry, Unseen } from "../../ui/layout.tsx";
import { Avatar, Name, Person } from "../players/people.tsx";
import { isOwn } from "../players/session.ts";
import { rulesName } from "../puzzles/rulesets.ts";
import { Lane } from "../races/lanes.tsx";

const DAY_S = 86_400;
const NAMED_ON_A_STEP = 3;

export const isOver = ({ status }: ArenaSummary) => status === "finished" || status === "cancelled";

/** The API's stand-in for a name that has been erased is in English. */
export const ArenaName = ({ of: { name } }: { of: ArenaSummary }) => (
  <Name of={{ name: name === "Arena" ? t("arena-nameless") : name }} />
);

export const factsOf = ({ rated, ruleset, minutes, players, repeat, status }: ArenaSummary) =>
  dotted(
    rated && t("race-rated"),
    rulesName(ruleset),
    t("arena-facts-minutes", { minutes }),
    t("count-players", { players }),
    repeat && status !== "cancelled" && t("arena-facts-repeat", { repeat }),
  );

/** Counts down to the start, and then to the end. */
export function ArenaClock({ arena }: { arena: ArenaSummary }) {
  const isUpcoming = arena.status === "upcoming";
  const seconds = useSecondsUntil(isUpcoming ? arena.starts_at : arena.ends_at);
  if (isOver(arena)) return arena.status === "cancelled" ? <p>{t("arena-cancelled")}</p> : null;
  if (seconds > DAY_S) return <p>{t("arena-starts-at", { when: moment(arena.starts_at) })}</p>;
  return (
    <p class={clsx("arena-clock", arena.status)} role="timer">
      <small>{t(isUpcoming ? "arena-time-to-start" : "arena-time-left")}</small>
      <strong>{duration(1000 * seconds)}</strong>
    </p>
  );
}

export function StandingRow({ arena, of }: { arena: ArenaSummary; of: ArenaStanding }) {
  const { player, rank, points, wins, draws, losses, doubled, status } = of;
  const isOn = arena.status === "running";
  return (
    <li class={clsx(isOwn(of) && "own")}>
      {arena.status !== "upcoming" && <span class="rank">{rank}</span>}
      <Person
        player={player}
        tag={!isOver(arena) && status !== "waiting" && t("arena-tag", { status })}
        to={`/arenas/${arena.id}/players/${player.id}`}
      >
        {wins + draws + losses > 0 && t("arena-record", { wins, draws, losses })}
      </Person>
      {isOn && doubled && (
        <span class="arena-flame" title={t("arena-doubled")}>
          <Icon name="flame" />
          <Unseen>{t("arena-doubled")}</Unseen>
        </span>
      )}
      {arena.status !== "upcoming" && <b class="score">{points}</b>}
    </li>
  );
}

/** What a message needs to tell a result. */
export const told = ({ outcome, unplayed, rival }: Pick<ArenaResult, "outcome" | "unplayed" | "rival">) => ({
  outcome: unplayed ? "unplayed" : outcome,
  rival,
});

export const resultRow = ({ race_id, points, voided, ...rest }: ArenaResult) => (
  <li key={race_id}>
    <a href={`#/races/${race_id}/replay`}>
      <Entry name={rich("arena-outcome", told(rest))}>
        <small>{t(voided ? "arena-outcome-voided" : "arena-outcome-replay")}</small>
      </Entry>
      <b class="score">{points ? t("arena-outcome-points", { points }) : 0}</b>
    </a>
  </li>
);

export const arenaRow = (arena: ArenaSummary, game?: string | false) => (
  <li key={arena.id}>
    <a href={`#/arenas/${arena.id}`}>
      <Entry name={<ArenaName of={arena} />}>
        <small>{dotted(moment(arena.starts_at), game)}</small>
        <small>{factsOf(arena)}</small>
      </Entry>
      <span class={`arena-status ${arena.status}`}>{t("arena-status", { status: arena.status })}</span>
    </a>
  </li>
);

export const LeadersRace = ({ arena: { leaders_race: race } }: { arena: LiveArena }) =>
  race && (
    <div class="lanes">
      {race.racers.map((racer) => (
        <Lane key={racer.player.id} race={race} racer={racer} />
      ))}
    </div>
  );

/** The first three ranks. Those who share one stand together, and nobody stands on it without a point. */
export function Podium({ arena: { standings, status } }: { arena: LiveArena }) {
  const steps = [1, 2, 3]
    .map((rank) => standings.filter((each) => each.rank === rank && each.points > 0))
    .filter((step) => step.length);
  if (status !== "finished" || !steps.length) return null;
  return (
    <ol class="arena-podium" aria-label={t("arena-podium")}>
      {steps.map((step) => (
        <li key={step[0].rank} data-rank={step[0].rank}>
          {step.slice(0, NAMED_ON_A_STEP).map(({ player }) => (
            <span key={player.id} class="name">
              {step.length === 1 && <Avatar player={player} />}
              <Name of={player} />
            </span>
          ))}
          {step.length > NAMED_ON_A_STEP && <small>{t("arena-podium-more")}</small>}
          <p>
            <strong>{ordinal(step[0].rank)}</strong>
            {t("count-points", { points: step[0].points })}
          </p>
        </li>
      ))}
    </ol>
  );
}

export const HowItWorks = () => (
  <>
    <p>{t("arena-how-pairing")}</p>
    <p>{t("arena-how-points")}</p>
    <p>{t("arena-how-idle")}</p>
  </>
);
