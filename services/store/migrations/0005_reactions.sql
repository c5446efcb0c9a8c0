-- How far each reaction has got. Backups leave this out, so that a restore repeats no reaction.
CREATE TABLE reactions (
    name     text PRIMARY KEY,
    position bigint NOT NULL
);
