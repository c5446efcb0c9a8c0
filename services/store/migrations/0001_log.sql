CREATE TABLE installation (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    secret   bytea NOT NULL,
    -- Changes on a restore, after which positions may be used again.
    epoch    uuid NOT NULL DEFAULT gen_random_uuid()
);

CREATE TABLE events (
    position    bigint PRIMARY KEY,
    -- The position of the last event of the same command.
    command_end bigint NOT NULL,
    at          timestamptz NOT NULL,
    version     integer NOT NULL,
    stream      text COLLATE "C" NOT NULL,
    type        text COLLATE "C" NOT NULL,
    data        jsonb NOT NULL,
    -- Keyed hashes of the idempotency key and of the request that carried it.
    key         bytea,
    fingerprint bytea,
    UNIQUE (stream, version)
);

-- Finds every round and race of a player, for a merge, an export or an erasure.
CREATE INDEX events_by_player ON events (((data ->> 'player_id') COLLATE "C"))
    WHERE type IN ('round_started', 'racer_joined');

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'events are immutable: % is not allowed', TG_OP
        USING ERRCODE = 'restrict_violation';
END $$;

CREATE TRIGGER events_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE checkpoints (
    projection text PRIMARY KEY,
    version    integer NOT NULL,
    position   bigint NOT NULL DEFAULT 0,
    -- Why the event after `position` could not be applied.
    halted     text
);
