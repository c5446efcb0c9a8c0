-- Stores a batch of commands, each whole or not at all. Every argument is a list of rows, and each
-- row begins with the number of its command. Rows are arrays, which parse much faster than objects.
--
--   expected  [command, stream, version]           every stream that the command read
--   rivals    [command, [read], [written]]         in order; empty if no two commands share a stream
--   writes    [command, sql, args]                 changes to the identity tables
--   new       [command, following, at, version, stream, type, data, key, fingerprint]
--             in order; `following` is how many more events the command has
--
-- A command is refused if a stream that it read has moved on. The others' events follow `head`.
--
-- The lock lasts until commit, so positions follow commit order and have no gaps. Call this
-- outside a transaction block, so that the lock is never held across a network round trip.
CREATE FUNCTION append_events(
    expected jsonb, rivals jsonb, writes jsonb, new jsonb, OUT head bigint, OUT refused integer[]
) LANGUAGE plpgsql
-- A plan made while the log was small would otherwise go on scanning it.
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    moved text[] := '{}';
    entry jsonb;
BEGIN
    -- At a stricter level, what is read below would date from before the wait for the lock.
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        RAISE EXCEPTION 'append_events needs READ COMMITTED' USING ERRCODE = 'invalid_transaction_state';
    END IF;
    PERFORM pg_advisory_xact_lock(hashtextextended('codebreak append', 0));

    SELECT (SELECT coalesce(max(position), 0) FROM events), ARRAY(
        SELECT (read -> 0)::integer FROM jsonb_array_elements(expected) AS read
        WHERE (read -> 2)::integer
              <> coalesce((SELECT max(version) FROM events WHERE stream = (read ->> 1) COLLATE "C"), 0)
    ) INTO head, refused;

    FOR n IN 0 .. jsonb_array_length(rivals) - 1 LOOP
        entry := rivals -> n;
        CONTINUE WHEN (entry -> 0)::integer = ANY(refused);
        IF entry -> 1 ?| moved THEN
            refused := array_append(refused, (entry -> 0)::integer);
        ELSE
            FOR i IN 0 .. jsonb_array_length(entry -> 2) - 1 LOOP
                moved := array_append(moved, entry -> 2 ->> i);
            END LOOP;
        END IF;
    END LOOP;

    FOR n IN 0 .. jsonb_array_length(writes) - 1 LOOP
        entry := writes -> n;
        CONTINUE WHEN (entry -> 0)::integer = ANY(refused);
        EXECUTE entry ->> 1 USING entry -> 2;
    END LOOP;

    IF refused <> '{}' THEN
        SELECT jsonb_agg(event ORDER BY place) INTO new
        FROM jsonb_array_elements(new) WITH ORDINALITY AS each (event, place)
        WHERE (event -> 0)::integer <> ALL(refused);
    END IF;

    INSERT INTO events (position, command_end, at, version, stream, type, data, key, fingerprint)
    SELECT head + place, head + place + (event -> 1)::integer, (event ->> 2)::timestamptz,
           (event -> 3)::integer, event ->> 4, event ->> 5, event -> 6,
           decode(event ->> 7, 'base64'), decode(event ->> 8, 'base64')
    FROM jsonb_array_elements(new) WITH ORDINALITY AS each (event, place);
END $$;
