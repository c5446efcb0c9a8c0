-- A season's name, which is free text and so stays out of the log.
CREATE TABLE seasons (
    id       text COLLATE "C" PRIMARY KEY,
    group_id text COLLATE "C" NOT NULL REFERENCES groups ON DELETE CASCADE,
    name     text NOT NULL
);
CREATE INDEX ON seasons (group_id);
