-- The id by which an operator's own system knows a player. It is personal data, erased with the row.

ALTER TABLE players ADD COLUMN external_id text COLLATE "C";
CREATE UNIQUE INDEX players_external_id ON players (external_id) WHERE external_id IS NOT NULL;
