-- More views for analysts. In each, `position` is the row's last change and `started_position` its first.

CREATE VIEW reporting.players AS
SELECT history.position,
       joined.position             AS started_position,
       joined.data ->> 'player_id' AS player_id,
       (joined.at AT TIME ZONE (SELECT time_zone FROM reporting.calendar))::date AS day,
       CASE history.fate
           WHEN 'player_merged' THEN 'merged' WHEN 'player_banned' THEN 'banned'
           WHEN 'player_erased' THEN 'erased' ELSE 'active'
       END AS status,
       history.merged_into,
       history.has_external_id,
       joined.at AS joined_at,
       history.registered_at,
       CASE WHEN history.fate <> 'player_unbanned' THEN history.fate_at END AS ended_at
FROM events AS joined
CROSS JOIN LATERAL (
    SELECT max(position) AS position,
           max(data ->> 'into') AS merged_into,
           bool_or(type = 'external_id_linked') AS has_external_id,
           max(at) FILTER (WHERE type = 'player_registered') AS registered_at,
           (array_agg(type ORDER BY version DESC) FILTER (WHERE is_fate))[1] AS fate,
           (array_agg(at ORDER BY version DESC) FILTER (WHERE is_fate))[1] AS fate_at
    FROM events,
         LATERAL (SELECT type IN ('player_merged', 'player_banned', 'player_unbanned', 'player_erased')) AS kind (is_fate)
    WHERE stream = joined.stream AND (is_fate OR type IN ('player_joined', 'player_registered', 'external_id_linked'))
) AS history
WHERE joined.type = 'player_joined';

CREATE VIEW reporting.races AS
SELECT history.position,
       created.position           AS started_position,
       created.data ->> 'race_id' AS race_id,
       created.data #>> '{terms,source}'  AS source,
       created.data #>> '{terms,ruleset}' AS ruleset,
       coalesce((created.data #>> '{terms,day}')::date,
                (created.at AT TIME ZONE (SELECT time_zone FROM reporting.calendar))::date) AS day,
       -- By what else the command that created it did.
       CASE
           WHEN EXISTS (SELECT FROM events WHERE position BETWEEN created.position AND created.command_end
                        AND type = 'rematch_offered') THEN 'rematch'
           WHEN history.started_by = created.command_end THEN 'quick_match'
           WHEN history.scripted IS NOT NULL THEN history.scripted
           WHEN created.data #>> '{terms,group_id}' IS NOT NULL THEN 'group'
           WHEN history.challenged_by = created.command_end THEN 'challenge'
           ELSE 'invite'
       END AS kind,
       coalesce((created.data #>> '{terms,rated}')::boolean, false) AS rated,
       created.data #>> '{terms,group_id}' AS group_id,
       created.data ->> 'host_id'          AS host_id,
       (created.data #>> '{terms,seats}')::integer AS seats,
       (SELECT data ->> 'code' FROM events WHERE stream = 'round:' || history.first_round AND version = 1) AS code,
       CASE
           WHEN history.cancelled_at IS NOT NULL THEN 'cancelled'
           WHEN history.finished_at IS NOT NULL THEN 'finished'
           WHEN history.started_at IS NOT NULL THEN 'running'
           ELSE 'lobby'
       END AS status,
       history.cancel_reason,
       history.racers,
       created.at AS created_at,
       (
           SELECT at FROM events
           WHERE stream = created.stream AND type = 'racer_joined' AND data ->> 'player_id' <> history.first_racer
           ORDER BY version LIMIT 1
       ) AS joined_at,
       history.started_at,
       history.finished_at,
       history.cancelled_at
FROM events AS created
CROSS JOIN LATERAL (
    SELECT max(position) AS position,
           (array_agg(data ->> 'player_id' ORDER BY version) FILTER (WHERE type = 'racer_joined'))[1] AS first_racer,
           max(nullif(data ->> 'player_kind', 'human')) AS scripted,
           min(command_end) FILTER (WHERE type = 'friend_challenged') AS challenged_by,
           max(command_end) FILTER (WHERE type = 'race_started') AS started_by,
           max(data #>> '{lanes,0,round_id}') AS first_round,
           max(jsonb_array_length(data -> 'lanes')) AS racers,
           max(data ->> 'reason') FILTER (WHERE type = 'race_cancelled') AS cancel_reason,
           max(at) FILTER (WHERE type = 'race_started') AS started_at,
           max(at) FILTER (WHERE type = 'race_finished') AS finished_at,
           max(at) FILTER (WHERE type = 'race_cancelled') AS cancelled_at
    FROM events
    WHERE stream = created.stream
      AND type IN ('race_created', 'racer_joined', 'friend_challenged', 'race_started', 'race_finished', 'race_cancelled')
) AS history
WHERE created.type = 'race_created';

CREATE VIEW reporting.race_entries AS
SELECT greatest(joined.position, own.position, start.position, ending.position) AS position,
       joined.position             AS started_position,
       joined.data ->> 'race_id'   AS race_id,
       joined.data ->> 'player_id' AS player_id,
       created.data #>> '{terms,source}' AS source,
       coalesce((created.data #>> '{terms,day}')::date,
                (created.at AT TIME ZONE (SELECT time_zone FROM reporting.calendar))::date) AS day,
       start.round_id,
       CASE
           WHEN own.finished_at IS NOT NULL THEN 'finished'
           WHEN own.left_at IS NOT NULL THEN CASE WHEN start.round_id IS NULL THEN 'left_lobby' ELSE 'left_race' END
           WHEN ending.type = 'race_cancelled' THEN 'cancelled'
           WHEN ending.type = 'race_finished' THEN 'out_of_time'
           WHEN start.round_id IS NOT NULL THEN 'racing'
           ELSE 'waiting'
       END AS status,
       own.left_reason,
       (
           SELECT (placed ->> 'place')::integer FROM jsonb_array_elements(ending.places) AS placed
           WHERE placed ->> 'round_id' = start.round_id
       ) AS place,
       joined.at AS joined_at,
       own.ready_at,
       own.finished_at,
       own.left_at
FROM events AS joined
CROSS JOIN LATERAL (SELECT at, data FROM events WHERE stream = joined.stream AND version = 1 LIMIT 1) AS created
-- Each merge swaps a guest's id and an account's. The seat is under ids[n] from versions[n] on.
CROSS JOIN LATERAL (
    WITH RECURSIVE holders (version, id) AS (
        SELECT joined.version, joined.data ->> 'player_id'
        UNION ALL
        SELECT swap.* FROM holders, LATERAL (
            SELECT version, data ->> CASE holders.id WHEN data ->> 'into' THEN 'player_id' ELSE 'into' END
            FROM events
            WHERE stream = joined.stream AND version > holders.version AND type = 'racer_merged'
              AND holders.id IN (data ->> 'player_id', data ->> 'into')
            ORDER BY version LIMIT 1
        ) AS swap
    )
    SELECT array_agg(version ORDER BY version) AS versions, array_agg(id ORDER BY version) AS ids FROM holders
) AS seat
-- The seat's own events, up to when it is left. Someone who comes back has another row.
CROSS JOIN LATERAL (
    SELECT max(position) AS position,
           max(at) FILTER (WHERE type = 'racer_ready') AS ready_at,
           max(at) FILTER (WHERE type = 'racer_finished') AS finished_at,
           max(at) FILTER (WHERE type = 'racer_left') AS left_at,
           max(version) FILTER (WHERE type = 'racer_left') AS left_version,
           max(data ->> 'reason') AS left_reason
    FROM (
        SELECT *, count(*) FILTER (WHERE type = 'racer_left')
                      OVER (ORDER BY version ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS departures
        FROM events
        WHERE stream = joined.stream AND version > joined.version
          AND type IN ('racer_ready', 'racer_finished', 'racer_left')
          AND data ->> 'player_id' = seat.ids[width_bucket(version, seat.versions)]
    ) AS later WHERE departures = 0
) AS own
LEFT JOIN LATERAL (
    SELECT position, lane ->> 'round_id' AS round_id FROM events, jsonb_array_elements(data -> 'lanes') AS lane
    WHERE stream = joined.stream AND type = 'race_started' AND coalesce(version < own.left_version, true)
      AND lane ->> 'player_id' = seat.ids[width_bucket(version, seat.versions)]
    LIMIT 1
) AS start ON true
LEFT JOIN LATERAL (
    SELECT position, type, data -> 'places' AS places FROM events
    WHERE stream = joined.stream AND type IN ('race_finished', 'race_cancelled')
      AND (start.round_id IS NOT NULL OR own.left_at IS NULL)
    LIMIT 1
) AS ending ON true
WHERE joined.type = 'racer_joined' AND joined.data ->> 'player_kind' = 'human';

CREATE VIEW reporting.friendships AS
SELECT coalesce(ended.position, began.position) AS position,
       began.position             AS started_position,
       began.data ->> 'player_id' AS player_id,
       began.data ->> 'other_id'  AS friend_id,
       (began.at AT TIME ZONE (SELECT time_zone FROM reporting.calendar))::date AS day,
       began.at AS started_at,
       ended.at AS ended_at
FROM events AS began
LEFT JOIN LATERAL (
    SELECT position, at FROM events
    WHERE stream = began.stream AND version > began.version AND data -> 'other_id' = began.data -> 'other_id'
    ORDER BY version LIMIT 1
) AS ended ON true
-- Both friends' streams record it. The row is the one from the lower id's.
WHERE began.type = 'relation_changed' AND began.data ->> 'relation' = 'friends'
  AND began.data ->> 'player_id' < (began.data ->> 'other_id') COLLATE "C";

CREATE VIEW reporting.memberships AS
SELECT coalesce(ended.position, began.position) AS position,
       began.position             AS started_position,
       began.data ->> 'group_id'  AS group_id,
       began.data ->> 'player_id' AS player_id,
       (began.at AT TIME ZONE (SELECT time_zone FROM reporting.calendar))::date AS day,
       began.at AS started_at,
       ended.at AS ended_at
FROM events AS began
LEFT JOIN LATERAL (
    SELECT position, at FROM events
    WHERE stream = began.stream AND version > began.version
      AND data -> 'group_id' = began.data -> 'group_id' AND data -> 'member' = 'false'
    ORDER BY version LIMIT 1
) AS ended ON true
WHERE began.type = 'membership_changed' AND began.data -> 'member' = 'true'
  -- A merge says so again of an account that is a member already.
  AND (
      SELECT data -> 'member' FROM events
      WHERE stream = began.stream AND version < began.version AND data -> 'group_id' = began.data -> 'group_id'
      ORDER BY version DESC LIMIT 1
  ) IS DISTINCT FROM 'true';
