-- 'player', 'dropout' or 'substitute'. `place` is NULL for whoever the seat's place is not for.
ALTER TABLE placings ADD COLUMN role TEXT NOT NULL DEFAULT 'player';
UPDATE placings SET role = 'dropout' WHERE place IS NULL;
UPDATE placings SET role = 'substitute' WHERE EXISTS (
    SELECT 1 FROM tables,
        json_each(
            CASE WHEN json_valid(CAST(state AS TEXT)) THEN CAST(state AS TEXT) END, '$.chairs'
        ) AS chair,
        json_each(chair.value, '$.holders') AS holder
    WHERE tables.id = table_id AND holder.value = user_id AND holder.key > 0
);

-- A seat that a stand-in kept to the end is nobody's result.
UPDATE results SET user_id = NULL
    WHERE (table_id, user_id) IN (SELECT table_id, user_id FROM placings WHERE place IS NULL);

-- Who holds each season's titles. `game` is 'board_game' or 'faro'. A season that has been
-- crowned also has a row for user 0, so that a title which nobody holds stays empty.
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    season TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, game, user_id)
) WITHOUT ROWID;

-- The bot works the ratings out again when it starts.
INSERT INTO facts SELECT 'rate_again', ''
    WHERE EXISTS (SELECT 1 FROM placings) OR EXISTS (SELECT 1 FROM faro_placings);
