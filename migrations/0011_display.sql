-- 'emoji' was the column's default, and so stood for a player who had never chosen.
ALTER TABLE players RENAME COLUMN display TO old_display;
ALTER TABLE players ADD COLUMN display TEXT NOT NULL DEFAULT 'picture';
UPDATE players SET display = 'text' WHERE old_display = 'text';
UPDATE players SET display = 'emoji' WHERE old_display = 'emoji by choice';
ALTER TABLE players DROP COLUMN old_display;
