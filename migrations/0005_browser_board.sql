-- A browser that is signed in. Only the hash of its cookie is kept.
CREATE TABLE web_sessions (
    digest  TEXT PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    seen_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX web_sessions_by_user ON web_sessions (user_id, seen_at);

-- Links made before a player last signed out are void.
CREATE TABLE web_sign_outs (
    user_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    at      REAL NOT NULL
);

-- The last move taken from each page, so that a move sent twice counts once.
CREATE TABLE web_receipts (
    user_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    case_key TEXT NOT NULL,
    sender   TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    at       REAL NOT NULL,
    PRIMARY KEY (user_id, case_key, sender)
) WITHOUT ROWID;
