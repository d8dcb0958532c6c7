-- Times are Unix timestamps. Ids of users, servers, channels and messages are Discord's.

CREATE TABLE installation (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    lane        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    payload     TEXT NOT NULL,
    token       TEXT NOT NULL,
    bulk        INTEGER NOT NULL,
    expires     REAL NOT NULL,
    tried_after INTEGER
);
CREATE INDEX outbox_by_lane ON outbox (lane, id);

CREATE TABLE daily_cases (
    number INTEGER PRIMARY KEY,
    body   TEXT NOT NULL
);

CREATE TABLE practice_cases (
    code    TEXT PRIMARY KEY,
    weekday INTEGER NOT NULL,
    dealt   INTEGER NOT NULL DEFAULT 0,
    body    TEXT NOT NULL
);
CREATE INDEX practice_stock ON practice_cases (weekday, dealt);

CREATE TABLE servers (
    guild_id    INTEGER PRIMARY KEY,
    channel_id  INTEGER,                     -- NULL while the daily post is off
    role_id     INTEGER,
    discussion  INTEGER NOT NULL DEFAULT 0,
    last_number INTEGER NOT NULL DEFAULT 0,  -- the newest case put in the outbox for it
    problem     TEXT,                        -- why the last post failed
    left_at     REAL
);

CREATE TABLE posts (
    channel_id INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    message_id INTEGER,                      -- NULL while it is on its way
    PRIMARY KEY (channel_id, number)
) WITHOUT ROWID;

-- The cases that someone in a server solved on time: the server's streak.
CREATE TABLE server_days (
    guild_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- Everything about a person hangs from this row, so deleting it erases them.
CREATE TABLE players (
    user_id      INTEGER PRIMARY KEY,
    current_case TEXT,
    display      TEXT NOT NULL DEFAULT 'emoji',
    listed       INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE boards (
    user_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    case_key TEXT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (user_id, case_key)
);

CREATE TABLE results (
    user_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    misses  INTEGER NOT NULL,
    hints   INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    ranked  INTEGER NOT NULL,
    PRIMARY KEY (user_id, number)
) WITHOUT ROWID;

-- A player's results, summed at each solve, so that reading them does not slow with the years.
CREATE TABLE records (
    user_id  INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    solved   INTEGER NOT NULL,               -- these four count ranked results only
    flawless INTEGER NOT NULL,
    hints    INTEGER NOT NULL,
    misses   INTEGER NOT NULL,
    body     TEXT NOT NULL
);

CREATE TABLE practice_deals (
    user_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    dealt_at REAL NOT NULL
);
CREATE INDEX practice_deals_by_user ON practice_deals (user_id, dealt_at);

-- A keyed hash for each player erased after opening a case, kept until that day ends.
CREATE TABLE forgotten (
    marker TEXT PRIMARY KEY,
    number INTEGER NOT NULL
) WITHOUT ROWID;
