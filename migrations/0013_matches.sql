-- A practice case that a match holds has dealt = 2, and cannot be opened by its code.
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    due        REAL NOT NULL,                -- when it starts, closes or is deleted
    message_id INTEGER,
    body       TEXT NOT NULL
);
CREATE INDEX matches_by_due ON matches (due);
CREATE INDEX matches_by_guild ON matches (guild_id);

CREATE TABLE match_players (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX match_players_by_user ON match_players (user_id);

CREATE TRIGGER match_player_deleted AFTER DELETE ON match_players BEGIN
    DELETE FROM boards WHERE user_id = old.user_id AND case_key = 'm' || old.match_id;
    DELETE FROM web_receipts WHERE user_id = old.user_id AND case_key = 'm' || old.match_id;
END;
