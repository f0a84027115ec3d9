-- A message for one person that joins the outbox at a set time, such as the end of quiet hours.
CREATE TABLE held_messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    payload BLOB NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (table_id, user_id, key, payload)
) WITHOUT ROWID;
CREATE INDEX held_messages_by_time ON held_messages (at);
CREATE TRIGGER drop_held_messages AFTER UPDATE OF status ON tables
    WHEN new.status IN ('finished', 'ended')
BEGIN
    DELETE FROM held_messages WHERE table_id = new.id;
END;

-- Set if the message was held for this person, and so is for nobody else.
ALTER TABLE outbox ADD COLUMN user_id INTEGER;

-- A lobby kept these in its record.
INSERT OR IGNORE INTO held_messages
    SELECT tables.id, json_extract(value, '$.user_id'), 'table-news',
        CAST(json_object(
            'code', json_extract(value, '$.code'),
            'people', json_array(json_extract(value, '$.user_id'))
        ) AS BLOB),
        strftime('%s', json_extract(value, '$.until'))
    FROM tables, json_each(
        CASE WHEN json_valid(CAST(state AS TEXT)) THEN CAST(state AS TEXT) END, '$.announced.held'
    )
    WHERE kind = 'game' AND status = 'lobby';
