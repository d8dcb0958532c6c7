-- Rows that could not be used, kept for a while so that the operator can see why.
CREATE TABLE set_aside (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    source  TEXT NOT NULL,                      -- the table that it came from
    content TEXT NOT NULL,                      -- the whole row, as a JSON object
    people  TEXT NOT NULL,                      -- whom it is about, as a JSON array of ids
    reason  TEXT NOT NULL,
    kept_on TEXT NOT NULL DEFAULT CURRENT_DATE
);
