-- A long stream's state as of an earlier version, so that a load folds only the events since.
-- It is a cache: backups leave it out, and any row may be deleted.
CREATE TABLE saved_states (
    stream  text COLLATE "C",
    format  text COLLATE "C",
    version integer NOT NULL,
    state   text NOT NULL,
    PRIMARY KEY (stream, format)
);
