-- A short checksum of each person who erased their data during a season that they played in,
-- until that season is over.
CREATE TABLE withdrawals (
    guild_id INTEGER NOT NULL,
    season TEXT NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (guild_id, season, mark)
) WITHOUT ROWID;
