-- Seasons that somebody started. `id` is that of the table which times the season's end.
-- These rows, the placings and the standings outlive the tables that they came from.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    began REAL NOT NULL,
    ends REAL
);
CREATE INDEX seasons_by_guild ON seasons (guild_id, began);

-- One row for each person who played in a finished board game.
CREATE TABLE placings (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    place INTEGER, -- among all seats; NULL for somebody who dropped out
    seats INTEGER NOT NULL,
    deadlines_kept INTEGER NOT NULL,
    deadlines_missed INTEGER NOT NULL,
    rating INTEGER, -- of all time, after this game; NULL if the game was not rated
    change INTEGER,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX placings_by_user ON placings (user_id, guild_id, finished_at);

-- Each person's rating on a server. `season` is 'all', a quarter ('2027-Q1') or a season's id.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    season TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_user ON standings (user_id);

-- Games that finished before there were ratings. The bot rates them when it starts.
CREATE TABLE games_to_rate (table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE);
INSERT INTO games_to_rate SELECT DISTINCT table_id FROM results;

-- The public view as each turn began, compressed, for replays.
CREATE TABLE replay_frames (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (table_id, turn)
) WITHOUT ROWID;
