-- The readiness check rewrites this row, to learn whether a commit goes through.
CREATE TABLE heartbeat (at timestamptz NOT NULL);
INSERT INTO heartbeat VALUES (now());
