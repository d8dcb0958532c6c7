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
