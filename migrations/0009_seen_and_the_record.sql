-- How a night went for each player for whom it counts. It names no suspect.
CREATE TABLE open_night_results (
    night_id     INTEGER NOT NULL,           -- no reference: the night is erased after a day
    user_id      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    guild_id     INTEGER NOT NULL,
    case_id      TEXT NOT NULL,
    ended        REAL NOT NULL,
    caught       INTEGER NOT NULL,
    escaped      INTEGER NOT NULL,
    as_detective INTEGER NOT NULL,
    PRIMARY KEY (night_id, user_id)
) WITHOUT ROWID;
-- The Detective's results were the ones whose seal ended with the night.
INSERT INTO open_night_results
    SELECT night_id, user_id, guild_id, case_id, ended, caught, escaped, sealed_until IS ended
    FROM night_results;
DROP TABLE night_results;
ALTER TABLE open_night_results RENAME TO night_results;
CREATE INDEX night_results_by_user ON night_results (user_id);
CREATE INDEX night_results_by_guild ON night_results (guild_id, ended);

-- Whether it has been told that the bot lacks Manage Threads.
ALTER TABLE servers ADD COLUMN told_of_open_threads INTEGER NOT NULL DEFAULT 0;
