-- What a person saw and answered, for their review. `event` is the first that the answer led to.
CREATE TABLE decisions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    event INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (table_id, event, user_id, kind)
);

-- An answer that is taken back was never given.
CREATE TRIGGER drop_undone_decisions AFTER UPDATE OF voided ON events
BEGIN
    DELETE FROM decisions WHERE table_id = new.table_id AND event >= new.number;
END;

-- Each game that closes clears out those of games that closed over 30 days before.
CREATE TRIGGER drop_old_decisions AFTER INSERT ON closings
BEGIN
    DELETE FROM decisions
    WHERE table_id IN (SELECT table_id FROM closings WHERE at < new.at - 30 * 24 * 60 * 60);
END;
