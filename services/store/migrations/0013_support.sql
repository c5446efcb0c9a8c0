-- Keys, and the free text of operators and players, which must be erasable and so stays out of the log.

CREATE TABLE keys (
    id         text COLLATE "C" PRIMARY KEY,
    name       text NOT NULL,
    token_hash bytea NOT NULL UNIQUE,
    scopes     text[] NOT NULL,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
);

CREATE TABLE reasons (
    action_id text COLLATE "C" PRIMARY KEY,
    player_id text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    reason    text NOT NULL
);
CREATE INDEX ON reasons (player_id);

CREATE TABLE reports (
    id          text COLLATE "C" PRIMARY KEY,
    -- Where the log stood, which orders the queue.
    position    bigint NOT NULL,
    at          timestamptz NOT NULL,
    reporter_id text COLLATE "C" NOT NULL REFERENCES players ON DELETE CASCADE,
    player_id   text COLLATE "C" REFERENCES players ON DELETE CASCADE,
    group_id    text COLLATE "C" REFERENCES groups ON DELETE CASCADE,
    about       text NOT NULL,
    -- The player's or the group's, when it was reported.
    name        text NOT NULL,
    comment     text,
    open        boolean NOT NULL
);
CREATE INDEX ON reports (reporter_id);
CREATE INDEX ON reports (player_id);
CREATE INDEX ON reports (group_id);
CREATE INDEX ON reports (position, id) WHERE open;
