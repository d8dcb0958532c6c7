"""Results that database 8 sealed open as the Detective's or as a suspect's."""

import sqlite3
from contextlib import closing

from bot.store.schema import migrations


def test_every_stored_result_is_kept_and_only_the_detectives_are_ranked():
    scripts = [script.read_text(encoding="utf-8") for script in migrations()]
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("".join(scripts[:8]))
        seals = {1: 100.5, 2: None, 3: 100.5 + 7 * 86400}
        for user, seal in seals.items():
            db.execute("INSERT INTO players (user_id) VALUES (?)", [user])
            db.execute(
                "INSERT INTO night_results VALUES (1, ?, 1, 'a', 100.5, 1, 0, ?)", [user, seal]
            )
        db.executescript("".join(scripts[8:]))
        kept = db.execute("SELECT user_id, caught, as_detective FROM night_results").fetchall()
    assert kept == [(1, 1, 1), (2, 1, 0), (3, 1, 0)]
