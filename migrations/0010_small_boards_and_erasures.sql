-- A solved board keeps only what can still be shown. Its locks are its case's answer.
UPDATE boards
SET body = json_remove(
    body, '$.locked', '$.staged', '$.crossed', '$.history', '$.chosen', '$.pinned', '$.ticked',
    '$.hint_depth'
)
WHERE iif(json_valid(body), json_extract(body, '$.solved'), NULL) IS NOT NULL;

-- Each recent use of /forgetme, so that a restore does not undo it. The marker is a keyed hash.
CREATE TABLE erasures (
    id     TEXT PRIMARY KEY,
    marker TEXT NOT NULL,
    at     REAL NOT NULL
) WITHOUT ROWID;
