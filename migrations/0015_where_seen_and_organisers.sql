-- The night at which they last saw it, so that a repeat of that night knows its people.
ALTER TABLE seen_cases ADD COLUMN night_id INTEGER;   -- no reference: a night is erased after a day
CREATE INDEX seen_cases_by_night ON seen_cases (night_id);

-- A split lobby's organiser was stored only as the host of its first table.
UPDATE nights SET game = json_insert(game, '$.game.organiser', (
    SELECT nullif(json_extract(first.game, '$.game.host'), 0) FROM nights AS first
    WHERE first.id = json_extract(nights.game, '$.game.sibling[0]') AND json_valid(first.game)
))
WHERE CASE WHEN json_valid(game) THEN json_extract(game, '$.game.sibling[1]') > 1 END;
