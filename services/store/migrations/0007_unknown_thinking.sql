-- A Daily that is not raced starts with its first guess, so that guess has no thinking time.
CREATE OR REPLACE VIEW reporting.guesses AS
SELECT scored.position,
       scored.data ->> 'round_id'  AS round_id,
       scored.data ->> 'player_id' AS player_id,
       started.data ->> 'mode'     AS mode,
       started.data ->> 'ruleset'  AS ruleset,
       coalesce((started.data ->> 'day')::date, (started.at AT TIME ZONE 'Australia/Sydney')::date) AS day,
       scored.data ->> 'race_id'   AS race_id,
       started.data ->> 'code'     AS code,
       (scored.data #>> '{row,turn}')::integer      AS turn,
       scored.data #>> '{row,guess}'                AS guess,
       (scored.data #>> '{row,exact}')::integer     AS exact,
       (scored.data #>> '{row,misplaced}')::integer AS misplaced,
       translate(scored.data #>> '{row,marks}', '[]",', '') AS marks,
       scored.at AS guessed_at,
       (
           SELECT CASE WHEN NOT (type = 'round_started' AND data ->> 'mode' = 'daily') THEN
               greatest(0, floor(1000 * extract(epoch FROM
                   scored.at - coalesce((data ->> 'starts_at')::timestamptz, at))))::bigint END
           FROM events
           WHERE stream = scored.stream AND version < scored.version
             AND type IN ('round_started', 'round_entered_race', 'guess_scored')
           ORDER BY version DESC LIMIT 1
       ) AS thinking_ms
FROM events AS scored
-- The limit keeps this a look-up for each guess. As a plain join, stale statistics can make it quadratic.
CROSS JOIN LATERAL (SELECT at, data FROM events WHERE stream = scored.stream AND version = 1 LIMIT 1) AS started
WHERE scored.type = 'guess_scored' AND started.data ->> 'player_kind' = 'human';
