-- On the server's own clock. NULL posts each case as it opens.
ALTER TABLE servers ADD COLUMN post_hour INTEGER;

-- A hash of the solvers that the post shows, so that it is edited only when they change.
ALTER TABLE posts ADD COLUMN shown TEXT;
CREATE INDEX posts_by_guild ON posts (guild_id, number);
