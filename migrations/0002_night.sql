-- The copies of cases that nights are played from. Nights on the same text share one.
CREATE TABLE night_cases (
    digest TEXT PRIMARY KEY,
    body   TEXT NOT NULL
);

-- AUTOINCREMENT, because an old button must never reach a newer night.
CREATE TABLE nights (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id    INTEGER NOT NULL,
    guild_name  TEXT NOT NULL,
    channel_id  INTEGER NOT NULL,
    thread_id   INTEGER,
    case_digest TEXT NOT NULL REFERENCES night_cases,
    phase       TEXT NOT NULL,
    game        TEXT NOT NULL,
    -- The next deadline or, once the night is over, when it is erased.
    due         REAL NOT NULL
);
CREATE INDEX nights_by_due ON nights (due);
CREATE INDEX nights_by_guild ON nights (guild_id);
CREATE INDEX nights_by_channel ON nights (channel_id);
CREATE INDEX nights_by_thread ON nights (thread_id);

CREATE TABLE night_people (
    night_id      INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    guild_id      INTEGER NOT NULL,
    seated        INTEGER NOT NULL,
    dm_channel_id INTEGER,
    dm_closed     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (night_id, user_id)
) WITHOUT ROWID;
CREATE INDEX night_people_by_user ON night_people (user_id);
CREATE UNIQUE INDEX one_table_per_server ON night_people (guild_id, user_id) WHERE seated;

-- Messages that are edited later. `user_id` is whose DM holds one, or 0 for the server.
CREATE TABLE night_messages (
    night_id   INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    slot       TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (night_id, user_id, slot)
) WITHOUT ROWID;
CREATE INDEX night_messages_by_id ON night_messages (message_id);

-- Posts that a server's AutoMod refused, kept so that the table can read them privately.
CREATE TABLE night_blocked_posts (
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    digest   TEXT NOT NULL,
    post     TEXT NOT NULL,
    PRIMARY KEY (night_id, digest)
);

CREATE TABLE seen_cases (
    user_id INTEGER NOT NULL,
    case_id TEXT NOT NULL,
    PRIMARY KEY (user_id, case_id)
) WITHOUT ROWID;
