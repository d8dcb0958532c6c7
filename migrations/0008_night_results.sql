-- How a night went for each player for whom it counts. It names no character.
CREATE TABLE night_results (
    night_id     INTEGER NOT NULL,           -- no reference: the night is erased after a day
    user_id      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id     INTEGER NOT NULL,
    case_id      TEXT NOT NULL,
    ended        REAL NOT NULL,
    caught       INTEGER NOT NULL,
    escaped      INTEGER NOT NULL,
    sealed_until REAL,                       -- from those who have not seen the case; NULL for ever
    PRIMARY KEY (night_id, user_id)
) WITHOUT ROWID;
CREATE INDEX night_results_by_user ON night_results (user_id);
CREATE INDEX night_results_by_guild ON night_results (guild_id, ended);
