import shutil
import sqlite3
from contextlib import closing

from bot.store.schema import migrate
from tests.fixtures.record import FOLDER


def test_each_player_s_display_outlives_the_upgrade(tmp_path):
    file = shutil.copy(FOLDER / "schema-8.db", tmp_path / "old.db")
    stored = {1: "emoji", 2: "emoji by choice", 3: "text", 4: "picture"}
    with closing(sqlite3.connect(file)) as db, db:
        db.executemany("INSERT INTO players (user_id, display) VALUES (?, ?)", stored.items())
    migrate(file)
    with closing(sqlite3.connect(file)) as db:
        db.execute("INSERT INTO players (user_id) VALUES (5)")
        shown = dict(db.execute("SELECT user_id, display FROM players WHERE user_id <= 5"))
    assert shown == {1: "picture", 2: "emoji", 3: "text", 4: "picture", 5: "picture"}
