-- A person's practice game of /learn. A row without one says that it was offered to them.
CREATE TABLE lessons (
    user_id INTEGER PRIMARY KEY,
    game BLOB,
    on_track BLOB,  -- the game as it last stood on the lesson's way
    touched_at REAL NOT NULL
);
