import json
import random
from itertools import islice
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.engine.daily.deduction.search import OutOfPatienceError
from bot.engine.daily.puzzle import Clue, ClueKind, Puzzle
from bot.engine.daily.solver import analyse
from bot.engine.daily.teaching import TEACHING_CASE
from bot.errors import AlibiError
from tests.daily.puzzles.oracle import MEANING, candidates, check_steps, layouts

TEACHING = TEACHING_CASE.puzzle.model_dump(mode="json")
TEXT = json.dumps(TEACHING, indent=1)


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, arguments, input=stdin, catch_exceptions=False).stdout


def solve(content, *options):
    text = json.dumps(content) if isinstance(content, dict) else content
    Path("p.json").write_bytes(text.encode() if isinstance(text, str) else text)
    return run("solve", "p.json", *options)


def solved(content):
    return json.loads(solve(content, "--json"))


def blank_puzzle(rows, cols):
    rooms, suspects, evidence = ([f"{kind}{n}" for n in range(rows * cols)] for kind in "RSE")
    return Puzzle(rows=rows, cols=cols, rooms=rooms, suspects=suspects, evidence=evidence, clues=())


def true_clues(puzzle, rng):
    cells = [divmod(room, puzzle.cols) for room in range(len(puzzle.rooms))]
    cell = dict(zip(puzzle.rooms, cells, strict=True))
    for chips in (puzzle.suspects, puzzle.evidence):
        cell |= zip(chips, rng.sample(cells, len(cells)), strict=True)
    clues = [
        Clue(kind=kind, a=a, b=b)
        for kind in ClueKind
        for a in puzzle.chips
        for b in cell
        if a != b and MEANING[kind](cell[a], cell[b])
    ]
    return rng.sample(clues, len(clues))


def test_solve_gets_the_teaching_case_right():
    answer = solved(TEACHING)
    assert (answer["solutions"], answer["spare"], answer["level"]) == (1, [4, 6], 1)
    assert answer["solution"] == TEACHING_CASE.solution
    assert sum(len(step["strikes"]) for step in answer["steps"]) == 8 * 3
    assert "could go: 4, 6." in solve(TEACHING)


def test_the_steps_strike_every_wrong_room_at_the_case_s_level(case):
    analysis, rooms = analyse(case.puzzle), candidates(case.puzzle, {})
    check_steps(case.puzzle, rooms, analysis.steps)
    assert rooms == {chip: {room} for chip, room in case.solution.items()}
    assert (analysis.level, analysis.spare) == (case.level, ())


def test_small_random_puzzles_agree_with_plain_enumeration():
    rng, seen = random.Random(7), set()
    for _ in range(120):
        house = blank_puzzle(*rng.choice([(1, 1), (1, 2), (1, 4), (3, 1), (2, 2)]))
        clues = true_clues(house, rng)[: rng.randrange(24)]
        clues += true_clues(house, rng)[: rng.randrange(2)]
        puzzle = house.model_copy(update={"clues": tuple(clues)})
        analysis, rooms = analyse(puzzle), candidates(puzzle, {})
        assert analysis.solutions == len(list(islice(layouts(puzzle, rooms, clues), 2)))
        seen.add(analysis.solutions)
        if analysis.solutions == 1:
            without = (clues[:n] + clues[n + 1 :] for n in range(len(clues)))
            counts = [len(list(islice(layouts(puzzle, rooms, c), 2))) for c in without]
            assert list(analysis.spare) == [n for n, count in enumerate(counts, 1) if count == 1]
    assert seen == {0, 1, 2}


def test_a_large_house_with_no_clues_or_a_small_contradiction():
    house = blank_puzzle(3, 4).model_dump(mode="json")
    assert solved(house) == {"solutions": 2}
    triangle = [{"kind": "next_to", "a": f"E{n + 9}", "b": f"E{(n + 1) % 3 + 9}"} for n in range(3)]
    pairs = [{"kind": "left_of", "a": f"S{n}", "b": f"E{n}"} for n in range(8)]
    assert solved(house | {"clues": pairs + triangle}) == {"solutions": 0}
    assert "contradict" in solve(house | {"clues": triangle})


def test_hundreds_of_clues_in_a_corridor():
    house = blank_puzzle(1, 12)
    analysis = analyse(
        house.model_copy(update={"clues": true_clues(house, random.Random(1))[:600]})
    )
    assert (analysis.solutions, analysis.level) == (1, 1)


def test_a_search_that_runs_long_is_refused(monkeypatch, week):
    monkeypatch.setattr("bot.engine.daily.solver._PATIENCE", 5)
    with pytest.raises(OutOfPatienceError, match="too long"):
        analyse(week[6].puzzle)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace('"left_of"', '" Left of"').replace('"rows": 2', '"Rows": "2"'),
        TEXT.replace('"a": "Crowley"', '"A": "crowley "'),
    ],
    ids=["BOM", "UTF-16", "loose keys", "loose names"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert solved(saved) == solved(TEACHING)


def test_names_stay_text():
    assert "[bold]Café" in solve(TEXT.replace("Garden", "[bold]Café").encode("cp1252"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ('{\n"rows": 2,\n}', "line [23], column .*no comma after the last"),
        (TEXT + TEXT, "holds only one"),
        ("[" * 100_000, "nested too deeply"),
        (" " * 2_000_000, "limit of 1 MB"),
        ("[]", "should be an object"),
        ('{"rows": 1, "rows": 2}', "'rows' is given twice"),
        (TEACHING | {"rows": True}, "rows: true should be a whole number"),
        (TEACHING | {"rows": 7}, "7×2 house is too large"),
        (TEACHING | {"suspects": ["A", "B", "C"]}, "suspects: a 2×2 house needs 4 names, not 3"),
        (TEACHING | {"clues": TEACHING["clues"] * 200}, "the limit is 1000"),
        (TEXT.replace('"Poison"', '"Parlor"'), "'Parlor' is used twice"),
        (TEXT.replace('"Poison"', '"\\u001b[2J"'), "evidence, item 4: .* control character"),
        (TEXT.replace('"above"', '"under"'), "clue 2: the kind 'under' is not one of"),
        (TEXT.replace('"a": "Vesper"', '"a": "Vespr"'), "clue 5: 'Vespr' .* mean 'Vesper'"),
        (TEXT.replace('"a": "Vesper"', '"a": "Dagger"'), "clue 5: it relates 'Dagger' to itself"),
        (TEACHING | {"clues": [{"kind": "above", "a": "Parlor", "b": "Garden"}]}, "two rooms"),
    ],
    ids=range(17),
)
def test_a_bad_file_is_refused_with_place_and_cause(content, message):
    with pytest.raises(AlibiError, match=f"^p.json: .*{message}"):
        solve(content)


def test_a_missing_file_is_named():
    with pytest.raises(AlibiError, match=r"nowhere\.json: cannot be read"):
        run("solve", "nowhere.json")


def test_a_line_of_puzzle_solves_to_its_own_solution(monkeypatch):
    monkeypatch.setenv("ALIBI_SEED", "commands")
    lines = run("puzzle", "--date", "2026-01-05", "--days", "2", "--json").splitlines()
    cases = list(map(json.loads, lines))
    assert [(c["date"], c["number"]) for c in cases] == [("2026-01-05", 370), ("2026-01-06", 371)]
    for line, case in zip(lines, cases, strict=True):
        assert case["scene"] in case["rooms"]
        assert json.loads(run("solve", "-", "--json", stdin=line))["solution"] == case["solution"]

    shown = run("puzzle", "--date", "2026-01-05")
    assert "Case #370, Monday" in shown
    assert cases[0]["victim"] in shown
    floor_plan = "".join(line for line in shown.splitlines() if "│" in line)
    assert cases[0]["rooms"][0] in floor_plan
    assert not any(chip in floor_plan for chip in cases[0]["solution"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--date", "2026-02-30"], "a real date"),
        (["--date", "01/02/2026"], "YYYY-MM-DD"),
        (["--date", "2024-12-31"], "case #1 is 2025-01-01"),
        (["--date", "9999-12-31", "--days", "2"], "no case after"),
        (["--days", "0"], "from 1 to"),
    ],
)
def test_puzzle_refuses_dates_that_have_no_case(arguments, message):
    with pytest.raises(AlibiError, match=message):
        run("puzzle", *arguments)
