-- The leaderboard outlives the nights that it counts, so its rows no longer cascade from `tables`.
CREATE TABLE faro_placings_kept (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
INSERT INTO faro_placings_kept SELECT * FROM faro_placings;
DROP TABLE faro_placings;
ALTER TABLE faro_placings_kept RENAME TO faro_placings;
CREATE INDEX faro_placings_by_guild ON faro_placings (guild_id, finished_at);
CREATE INDEX faro_placings_by_user ON faro_placings (user_id);

-- One row for each winner of a night, for the dealer's greeting. A regular's `user_id` is negative.
-- `terms` names the table, format and rounds, within which results compare.
CREATE TABLE faro_winners (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    terms TEXT,
    result INTEGER,
    finished_at REAL NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX faro_winners_by_guild ON faro_winners (guild_id, finished_at);
CREATE INDEX faro_winners_by_user ON faro_winners (user_id);
INSERT INTO faro_winners
    SELECT table_id, user_id, guild_id, name, NULL, NULL, finished_at
    FROM faro_placings WHERE place = 1;
