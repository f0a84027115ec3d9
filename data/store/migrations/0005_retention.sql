-- When each table was first seen to be over, from which ANTEUP_KEEP_DAYS counts.
CREATE TABLE closings (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    at REAL NOT NULL
);

-- A short checksum of each person who erased their data during a game, until that game is over.
CREATE TABLE erased_marks (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    mark BLOB NOT NULL,
    PRIMARY KEY (table_id, mark)
) WITHOUT ROWID;
CREATE TRIGGER drop_erased_marks AFTER UPDATE OF status ON tables
    WHEN new.status IN ('finished', 'ended')
BEGIN
    DELETE FROM erased_marks WHERE table_id = new.id;
END;

-- Servers that Discord reports as down. Nothing falls due on them.
CREATE TABLE unavailable_servers (guild_id INTEGER PRIMARY KEY, since REAL NOT NULL);
-- NULL for an outage of the whole bot.
ALTER TABLE outages ADD COLUMN guild_id INTEGER;

-- A reminder, which goes after other tables' messages.
ALTER TABLE outbox ADD COLUMN can_wait INTEGER NOT NULL DEFAULT 0;
-- The least number of seconds between this message and the one before it under its key.
ALTER TABLE outbox ADD COLUMN spacing REAL NOT NULL DEFAULT 0;
