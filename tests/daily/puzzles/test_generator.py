import hashlib
import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from itertools import islice, pairwise

import pytest

from bot.engine.daily.case import DailyCase
from bot.engine.daily.clues import clue_text
from bot.engine.daily.generation import generator
from bot.engine.daily.generation.certificate import CertificateError, certify
from bot.engine.daily.generation.generator import certified, daily_case, generate, practice_case
from bot.engine.daily.generation.grading import WEEK, effort
from bot.engine.daily.hints import walkthrough
from bot.engine.daily.puzzle import Clue, ClueKind
from bot.engine.daily.solver import analyse
from bot.engine.daily.teaching import TEACHING_CASE
from tests.daily.puzzles.oracle import candidates, layouts

MONDAY = date(2026, 1, 5)


def steps_of(case):
    return [step for hint in walkthrough(case.puzzle) for step in hint.steps]


def test_the_week_ramps_up(week):
    shapes = [(case.puzzle.rows, case.puzzle.cols) for case in week]
    assert shapes == [(2, 3), (2, 4), (3, 3), (3, 3), (3, 3), (3, 4), (3, 4)]
    assert [case.level for case in week] == [1, 1, 1, 2, 2, 2, 3]
    hard = [sum(step.level > 1 for step in steps_of(case)) for case in week]
    assert hard[:3] == [0, 0, 0]
    assert 0 < hard[3] < hard[4]
    assert max(hard) <= 5
    assert effort(steps_of(week[0])) < effort(steps_of(week[3])) < effort(steps_of(week[6]))


def test_a_case_keeps_the_four_guarantees(case):
    puzzle = case.puzzle
    certified(case)
    assert analyse(puzzle).level == case.level == max(step.level for step in steps_of(case))
    assert len({clue.kind for clue in puzzle.clues}) >= 3
    naming_rooms = sum(clue.a in puzzle.rooms or clue.b in puzzle.rooms for clue in puzzle.clues)
    assert 3 * naming_rooms <= len(puzzle.clues) <= 22


def test_mondays_have_one_layout_and_no_spare_clue_by_plain_enumeration(houses):
    for seed in range(10):
        puzzle = generate(str(seed), 0, houses).puzzle
        blank = candidates(puzzle, {})
        assert len(list(layouts(puzzle, blank, puzzle.clues))) == 1
        for clue in puzzle.clues:
            others = [other for other in puzzle.clues if other != clue]
            assert len(list(islice(layouts(puzzle, blank, others), 2))) == 2


def test_names_are_easy_to_tell_apart(case):
    puzzle = case.puzzle
    assert case.emoji.keys() == {*puzzle.rooms, *puzzle.chips}
    assert len(set(case.emoji.values())) == len(case.emoji)
    for names in (puzzle.rooms, puzzle.suspects, puzzle.evidence):
        assert len({name[0] for name in names}) == len(names)
    assert case.victim in case.intro
    assert case.solution[case.killer] == case.solution[case.weapon] == case.scene


def test_a_stored_case_reads_back_equal(case):
    assert DailyCase.model_validate_json(case.model_dump_json()) == case


def test_the_order_of_chips_says_nothing_of_the_answer(houses):
    cases = [generate(str(seed), 0, houses) for seed in range(240)]
    first_room = Counter(c.puzzle.rooms.index(c.solution[c.puzzle.suspects[0]]) for c in cases)
    killer = Counter(c.puzzle.suspects.index(c.killer) for c in cases)
    for counts in (first_room, killer):
        assert len(counts) == 6
        assert 20 < min(counts.values()) <= max(counts.values()) < 60
    assert sum("Crowley" in c.solution and "Parlor" in c.puzzle.rooms for c in cases) > 100


def fingerprint(case):
    """The puzzle and its answer by position, so that editing the name lists changes nothing."""
    place = {name: index for index, name in enumerate(case.puzzle.chips + case.puzzle.rooms)}
    clues = [(str(clue.kind), place[clue.a], place[clue.b]) for clue in case.puzzle.clues]
    answer = [place[case.solution[chip]] for chip in case.puzzle.chips]
    return hashlib.sha256(repr((clues, answer)).encode()).hexdigest()[:8]


def test_a_seed_gives_the_same_puzzles_everywhere(week):
    golden = ["3e7528b8", "1f4cb111", "a24cf5b5", "29780d69", "cf30558e", "b34f7097", "7da4f1c2"]
    assert [fingerprint(case) for case in week] == golden


def test_a_daily_does_not_depend_on_the_hash_seed(houses):
    program = (
        "import datetime, sys; from bot.content.houses import load_houses;"
        "from bot.engine.daily.generation.generator import daily_case;"
        "case = daily_case('s', datetime.date(2026, 1, 8), load_houses());"
        "sys.stdout.buffer.write(case.model_dump_json().encode())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "4242"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment)
    assert DailyCase.model_validate_json(printed) == daily_case("s", date(2026, 1, 8), houses)


def test_secret_date_and_code_each_change_the_case(houses):
    cases = [
        daily_case("one", MONDAY, houses),
        daily_case("two", MONDAY, houses),
        daily_case("one", MONDAY + timedelta(days=7), houses),
        practice_case("one", MONDAY.isoformat(), 0, houses),
        practice_case("one", f"daily:{MONDAY}", 0, houses),
        practice_case("two", MONDAY.isoformat(), 0, houses),
    ]
    assert len(set(map(fingerprint, cases))) == len(cases)
    assert practice_case("one", MONDAY.isoformat(), 0, houses) == cases[3]


def test_a_month_of_dailies_repeats_no_victim_or_intro(houses, monkeypatch):
    monkeypatch.setattr(generator, "WEEK", [WEEK[0]] * 7)
    month = [daily_case("s", MONDAY + timedelta(days=n), houses) for n in range(31)]
    assert all(one.house != other.house for one, other in pairwise(month))
    assert len({case.victim for case in month}) == 31
    assert len({case.intro.replace(case.victim, "") for case in month}) == 31


def test_the_certificate_refuses_each_broken_guarantee(week):
    puzzle, solution = week[0].puzzle, week[0].solution
    certify(puzzle, solution)
    first, second = puzzle.suspects[:2]
    with pytest.raises(CertificateError, match="not the one layout"):
        certify(puzzle, solution | {first: solution[second], second: solution[first]})
    with pytest.raises(CertificateError, match="not the one layout"):
        certify(puzzle.model_copy(update={"clues": puzzle.clues[1:]}), solution)
    with pytest.raises(CertificateError, match="clue 4 is spare"):
        certify(TEACHING_CASE.puzzle, TEACHING_CASE.solution)


def test_the_certificate_does_not_trust_a_lead():
    with pytest.raises(CertificateError, match="clue 4 is spare"):
        certify(TEACHING_CASE.puzzle, TEACHING_CASE.solution, {3: TEACHING_CASE.solution})


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (ClueKind.LEFT_OF, "*A* is somewhere left of *B*, in the same row."),
        (ClueKind.ABOVE, "*A* is somewhere above *B*, in the same column."),
        (ClueKind.NEXT_TO, "*A* is next door to *B*: a shared wall, no diagonals."),
        (ClueKind.TOGETHER, "*A* is in the same room as *B*."),
        (ClueKind.APART, "*A* is not in the same room as *B*."),
    ],
)
def test_a_clue_carries_its_whole_meaning(kind, words):
    assert clue_text(Clue(kind=kind, a="A", b="B"), lambda name: f"*{name}*") == words


def test_a_chip_is_in_a_room_not_with_it():
    clue = Clue(kind=ClueKind.APART, a="Parlor", b="Crowley")
    assert clue_text(clue, rooms=["Parlor"]) == "Crowley is not in the Parlor."
