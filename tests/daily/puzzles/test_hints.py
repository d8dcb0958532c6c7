import random
import re
from dataclasses import replace
from itertools import product

import pytest

from bot.engine.daily.generation.generator import generate
from bot.engine.daily.hints import next_hint, refute, walkthrough
from bot.engine.daily.teaching import TEACHING_CASE
from bot.errors import AlibiError
from tests.daily.puzzles.oracle import candidates, check_steps, follow_hints, follows

TEACHING = TEACHING_CASE.puzzle


def test_hints_alone_solve_a_case_and_each_follows_from_what_it_cites(case):
    hints = follow_hints(case, next_hint)
    assert max(step.level for hint in hints for step in hint.steps) == case.level
    for hint in hints:
        assert set(hint.clues) == {clue for step in hint.steps for clue in step.clues}
        assert sum(len(step.text) for step in hint.steps) < 3000
        for step in hint.steps:
            for line in step.text.splitlines():
                assert len(line) <= 900
                assert step.level == 1 or len(re.findall(r"\.( |$)", line)) <= 3


def test_a_trial_tells_every_room_that_it_rules_out(week):
    steps = [step for case in week for hint in walkthrough(case.puzzle) for step in hint.steps]
    trials = [step for step in steps if step.level > 1 and step.clues]
    assert any(len(step.strikes) > 1 for step in trials)
    for step in trials:
        for chip, room in step.strikes:
            assert f"{chip} were in the {room}" in step.text


def test_a_room_that_is_said_to_have_a_chip_has_it_locked(case):
    locked, said = {}, []
    for _ in case.solution:
        hint = next_hint(case.puzzle, locked)
        text = " ".join(step.text for step in hint.steps)
        for room, chip in product(case.puzzle.rooms, case.puzzle.chips):
            if re.search(rf"[Tt]he {room} has (the )?{chip}\b", text):
                said.append(chip)
                assert locked.get(chip) == room
        assert "taken" not in text
        locked[hint.chip] = hint.room
    assert said


def test_hints_alone_solve_more_of_the_smaller_cases(houses):
    for seed in range(15):
        case = generate(str(seed), seed % 5, houses)
        assert len(follow_hints(case, next_hint)) == len(case.solution)


def test_the_oracle_rejects_a_step_that_cites_the_wrong_clue():
    step = next_hint(TEACHING, {}).steps[0]
    blank = candidates(TEACHING, {})
    assert follows(TEACHING, blank, step, *step.strikes[0])
    assert not follows(TEACHING, blank, replace(step, clues=(5,)), *step.strikes[0])


def test_a_hint_starts_from_whatever_is_locked(case):
    rng = random.Random(case.weekday)
    for _ in range(6):
        lucky = rng.sample(case.puzzle.chips, rng.randrange(len(case.solution)))
        locked = {chip: case.solution[chip] for chip in lucky}
        hint, rooms = next_hint(case.puzzle, locked), candidates(case.puzzle, locked)
        check_steps(case.puzzle, rooms, hint.steps)
        assert hint.chip not in locked
        assert rooms[hint.chip] == {hint.room} == {case.solution[hint.chip]}


def test_a_hint_holds_no_step_that_it_could_do_without(week):
    case, locked = week[2], {}
    for _ in case.solution:
        hint = next_hint(case.puzzle, locked)
        for skipped in hint.steps[:-1]:
            rooms = candidates(case.puzzle, locked)
            for step in hint.steps:
                sound = [s for s in step.strikes if follows(case.puzzle, rooms, step, *s)]
                for chip, room in sound if step is not skipped else ():
                    rooms[chip].remove(room)
            assert len(rooms[hint.chip]) > 1
        locked[hint.chip] = hint.room


def test_the_shortest_way_is_told_in_plain_words():
    hint = next_hint(TEACHING, {"Dagger": "Garden"})
    assert (hint.chip, hint.room, hint.clues) == ("Vesper", "Garden", (5,))
    grounds = "Clue 5 puts Vesper with the Dagger. The Dagger is locked in the Garden"
    assert [step.text for step in hint.steps] == [f"{grounds}, so Vesper is in the Garden."]
    assert hint.reasoning == (f"{grounds}. So where must Vesper be?",)


def test_the_last_free_slot_needs_no_clue_and_a_full_board_has_no_hint():
    locked = {chip: room for chip, room in TEACHING_CASE.solution.items() if chip != "Poison"}
    hint = next_hint(TEACHING, locked)
    assert (hint.chip, hint.room, hint.clues) == ("Poison", "Kitchen", ())
    with pytest.raises(AlibiError, match="Every slot is locked"):
        next_hint(TEACHING, TEACHING_CASE.solution)


def test_the_walkthrough_places_every_chip_and_makes_no_strike_twice(case):
    puzzle, rooms = case.puzzle, candidates(case.puzzle, {})
    hints = walkthrough(puzzle)
    for hint in hints:
        check_steps(puzzle, rooms, hint.steps)
        assert rooms[hint.chip] == {hint.room}
        for rival in puzzle.suspects if hint.chip in puzzle.suspects else puzzle.evidence:
            if rival != hint.chip:
                rooms[rival].discard(hint.room)
    assert {hint.chip: hint.room for hint in hints} == case.solution


def test_the_most_plainly_wrong_mark_is_refuted():
    staged = [("Poison", "Parlor"), ("Crowley", "Parlor"), ("Crowley", "Library")]
    hint = refute(TEACHING, {}, staged)
    assert (hint.chip, hint.room, hint.clues) == ("Crowley", "Library", (1,))


def test_right_marks_and_marks_that_take_long_to_refute_are_left_alone(case):
    assert refute(case.puzzle, {}, list(case.solution.items())) is None
    assert refute(case.puzzle, {}, []) is None
    assert refute(TEACHING, {}, [("Poison", "Garden")]) is None


def test_a_refutation_is_sound_and_short(case):
    rng, puzzle, refuted = random.Random(1), case.puzzle, 0
    for _ in range(20):
        locked = {chip: case.solution[chip] for chip in rng.sample(puzzle.chips, 4)}
        staged = [(rng.choice(puzzle.chips), rng.choice(puzzle.rooms)) for _ in range(3)]
        if hint := refute(puzzle, locked, staged):
            rooms = candidates(puzzle, locked)
            check_steps(puzzle, rooms, hint.steps)
            assert (hint.chip, hint.room) in staged
            assert hint.room not in rooms[hint.chip]
            assert 1 <= len(hint.steps) <= 3
            refuted += 1
    assert refuted
