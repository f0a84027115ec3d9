-- Times are seconds since 1970, UTC.

-- A board game or a Faro night. `state` and `save` are its kind's own business.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'running', 'paused', 'finished', 'ended')),
    turn INTEGER NOT NULL,
    created_at REAL NOT NULL,
    revision INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    last_outage INTEGER NOT NULL,
    state BLOB NOT NULL,
    save BLOB NOT NULL
);
CREATE INDEX tables_by_channel ON tables (channel_id, kind);
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE UNIQUE INDEX one_open_table ON tables (channel_id, kind)
    WHERE status IN ('lobby', 'running', 'paused');

-- Everyone of whom a table knows anything.
CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    waiting INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

-- History. `voided` is 0, or the revision of the table that took the event back.
CREATE TABLE events (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    voided INTEGER NOT NULL,
    number INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (table_id, voided, number)
) WITHOUT ROWID;

-- Deadlines, reminders and computers' moves.
CREATE TABLE due (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    name TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, name)
) WITHOUT ROWID;
CREATE INDEX due_by_time ON due (at);

-- Messages owed, sent in order of id for each table. A parked one has no `not_before`.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    fleeting INTEGER NOT NULL,
    nonce TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    not_before REAL,
    payload BLOB NOT NULL
);
CREATE INDEX outbox_by_table ON outbox (table_id, id);
CREATE INDEX outbox_by_time ON outbox (not_before);

-- The latest message that a table posted under each key.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, key)
) WITHOUT ROWID;
CREATE INDEX messages_by_id ON messages (message_id);

-- When the bot was down or cut off. Each table makes up for these the next time it is opened.
CREATE TABLE outages (id INTEGER PRIMARY KEY, began REAL NOT NULL, ended REAL NOT NULL);

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE preferences (user_id INTEGER PRIMARY KEY, body BLOB NOT NULL);

-- Each set of cards, tokens and maps that a board game has begun with.
CREATE TABLE contents (hash TEXT PRIMARY KEY, body BLOB NOT NULL);

-- One row for each seat of a finished board game. Computers have no `user_id`.
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    body BLOB NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX results_by_user ON results (user_id);
