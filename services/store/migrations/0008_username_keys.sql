-- Two more forms of a username, which `domain.names` works out. `username_keys.py` fills them in for
-- accounts that an earlier release made. Where two of those collide, the later is left without the key,
-- and logs in by `username_key` alone.
ALTER TABLE players
    ADD COLUMN login_key     text COLLATE "C",
    ADD COLUMN lookalike_key text COLLATE "C";
CREATE UNIQUE INDEX players_login_key ON players (login_key) WHERE login_key IS NOT NULL;
CREATE UNIQUE INDEX players_lookalike_key ON players (lookalike_key) WHERE lookalike_key IS NOT NULL;
CREATE INDEX players_lacking_keys ON players (created_at, id)
    WHERE username IS NOT NULL AND (login_key IS NULL OR lookalike_key IS NULL);
