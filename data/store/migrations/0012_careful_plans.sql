-- The default plan became careful at gambling. One that its owner has changed stays as it was.
UPDATE preferences
SET body = CAST(json_set(CAST(body AS TEXT), '$.plan.careful', json('[]')) AS BLOB)
WHERE CASE WHEN json_valid(CAST(body AS TEXT))
    THEN json_extract(CAST(body AS TEXT), '$.plan') <> '{}' END;
