-- Recent uses of what is limited for each person. The marker is a keyed hash of the user id and
-- the kind of use, so erasing a player leaves these to lapse, within the hour.
CREATE TABLE uses (
    marker TEXT NOT NULL,
    lapses REAL NOT NULL
);
CREATE INDEX uses_by_marker ON uses (marker, lapses);
CREATE INDEX uses_by_time ON uses (lapses);

-- It held the last hour's deals, by user id.
DROP TABLE practice_deals;

-- Those whom an admin has taken off a server's leaderboard and recaps. The marker is a keyed hash
-- of the user id and the server, so that erasing a player does not put them back.
CREATE TABLE barred_members (
    guild_id INTEGER NOT NULL,
    marker   TEXT NOT NULL,
    PRIMARY KEY (guild_id, marker)
) WITHOUT ROWID;
