-- A void or a ban can be undone, so it is a round's latest withdrawal or restoring that counts.
CREATE OR REPLACE VIEW reporting.rounds AS
SELECT greatest(history.position, expired.position, erased.position) AS position,
       started.position            AS started_position,
       started.data ->> 'round_id' AS round_id,
       CASE WHEN erased.position IS NULL THEN history.owner END AS player_id,
       started.data ->> 'mode'     AS mode,
       started.data ->> 'ruleset'  AS ruleset,
       coalesce((started.data ->> 'day')::date,
                (started.at AT TIME ZONE (SELECT time_zone FROM reporting.calendar))::date) AS day,
       history.race_id,
       started.data ->> 'code'     AS code,
       CASE
           WHEN history.withdrawal IN ('superseded', 'voided') THEN history.withdrawal
           WHEN expired.position IS NOT NULL THEN 'expired'
           ELSE coalesce(history.ending, 'playing')
       END AS status,
       CASE
           WHEN history.withdrawal IS DISTINCT FROM 'player_gone' THEN history.withdrawal
           WHEN erased.position IS NOT NULL THEN 'erased'
           ELSE 'banned'
       END AS withdrawn,
       history.guesses,
       CASE WHEN history.withdrawal IS NULL THEN history.points END AS points,
       started.at AS started_at,
       history.finished_at
FROM events AS started
CROSS JOIN LATERAL (
    SELECT max(position) AS position,
           (array_agg(data ->> 'player_id' ORDER BY version DESC))[1] AS owner,
           max(data ->> 'race_id') AS race_id,
           (count(*) FILTER (WHERE type = 'guess_scored'))::integer AS guesses,
           max(data ->> 'status') FILTER (WHERE type = 'round_finished') AS ending,
           max((data ->> 'points')::integer) FILTER (WHERE type = 'round_finished') AS points,
           max(at) FILTER (WHERE type = 'round_finished') AS finished_at,
           (array_agg(data ->> 'reason' ORDER BY version DESC)
               FILTER (WHERE type IN ('round_withdrawn', 'round_restored')))[1] AS withdrawal
    FROM events WHERE stream = started.stream
) AS history
-- Sealing is one event for the day, not one for each round that was still open.
LEFT JOIN LATERAL (
    SELECT position FROM events
    WHERE stream = 'day:' || (started.data ->> 'day') AND type = 'day_sealed' AND history.ending IS NULL
    LIMIT 1
) AS expired ON true
-- Nothing follows an erasure in a player's stream.
LEFT JOIN LATERAL (
    SELECT position, type FROM events
    WHERE stream = 'player:' || history.owner AND history.withdrawal IS NOT NULL
    ORDER BY version DESC LIMIT 1
) AS erased ON erased.type = 'player_erased'
WHERE started.type = 'round_started' AND started.data ->> 'player_kind' = 'human';
