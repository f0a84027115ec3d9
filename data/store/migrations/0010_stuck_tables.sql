-- Open tables at which nothing can happen. `ends_at` is set when their people have been warned.
CREATE TABLE stuck_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    since REAL NOT NULL,
    channel_deleted INTEGER NOT NULL,
    ends_at REAL
);
CREATE TRIGGER unstick AFTER UPDATE OF status ON tables
BEGIN
    DELETE FROM stuck_tables WHERE table_id = new.id AND NOT channel_deleted;
END;
