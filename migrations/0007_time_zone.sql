-- The zone in which its hosts type times, by its IANA name.
ALTER TABLE servers ADD COLUMN time_zone TEXT;
