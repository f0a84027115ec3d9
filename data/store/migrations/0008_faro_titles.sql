-- A nameless row for each night, so that an erased winner leaves a gap in other people's streaks.
INSERT INTO faro_winners
    SELECT table_id, 0, guild_id, '', terms, max(result), finished_at
    FROM faro_winners GROUP BY table_id;
INSERT OR IGNORE INTO faro_winners
    SELECT DISTINCT table_id, 0, guild_id, '', NULL, NULL, finished_at FROM faro_placings;
