"""A case that database 8 stored under a code is not the one that the code deals now."""

import sqlite3
from contextlib import closing

from bot.engine.casebook.case import Case
from bot.engine.typed.night_names import find_title
from bot.store.schema import migrations
from tests.casebook.sample import sample_case


def test_stored_fresh_cases_give_up_their_codes_and_nothing_else_changes():
    scripts = [script.read_text(encoding="utf-8") for script in migrations()]
    renamed = {"fresh-12": "fresh-12-old", "fresh-air": "fresh-air", "fresh-1a": "fresh-1a"}
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("".join(scripts[:8]))
        db.execute("INSERT INTO night_cases VALUES ('damaged', 'not json')")
        for night, name in enumerate(renamed):
            body = sample_case().model_copy(update={"id": name}).model_dump_json()
            db.execute("INSERT INTO night_cases VALUES (?, ?)", [name, body])
            db.execute("INSERT INTO seen_cases VALUES (1, ?)", [name])
            db.execute("INSERT INTO solutions VALUES (?, '{}')", [name])
            db.execute("INSERT INTO night_results VALUES (?, 1, 1, ?, 1, 1, 0, 1)", [night, name])
        db.executescript("".join(scripts[8:]))
        for table in ("seen_cases", "solutions", "night_results"):
            ids = {name for (name,) in db.execute(f"SELECT case_id FROM {table}")}
            assert ids == set(renamed.values()), table
        bodies = dict(db.execute("SELECT digest, body FROM night_cases"))
    for before, after in renamed.items():
        stored = Case.model_validate_json(bodies[before])
        assert stored == sample_case().model_copy(update={"id": after})


def test_the_code_still_finds_a_kept_solution_until_the_new_case_is_seen():
    titles = {"fresh-12-old": "Late Checkout", "fresh-3": "Eyes Down"}
    assert find_title(titles, "fresh-12") == find_title(titles, "12") == "fresh-12-old"
    assert find_title(titles | {"fresh-12": "Out of Order"}, "fresh-12") == "fresh-12"
