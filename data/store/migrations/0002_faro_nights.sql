-- One row for each player of a Faro night that counts for the leaderboard.
CREATE TABLE faro_placings (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX faro_placings_by_guild ON faro_placings (guild_id, finished_at);
CREATE INDEX faro_placings_by_user ON faro_placings (user_id);
