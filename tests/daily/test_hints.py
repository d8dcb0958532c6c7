"""Hints, the walkthrough and the teaching case."""

import re
from itertools import product

import pytest

from bot.engine.daily.hints import next_hint, refute
from bot.engine.daily.teaching import TEACHING_CASE
from bot.engine.daily.views import Display
from bot.render.daily.howto import howto_page
from tests.daily.moves import (
    DISPLAYS,
    SUNDAY,
    board_shown,
    commit,
    daily,
    pick,
    place_all,
    solve_today,
    words,
)


async def full_hint(person):
    for _ in range(3):
        hint = await person.slash("hint")
    return hint


async def read_through(person, hint):
    screens = [hint.embeds[0].description]
    while "Next" in hint.labels:
        hint = await person.press(hint, "Next")
        screens.append(hint.embeds[0].description)
    return "\n\n".join(screens)


def placement(hint):
    return re.search(r"\[Commit (.+) to the (.+)\]", hint.text).groups()


async def test_a_hint_deepens_in_three_stages_and_says_its_price_first(world, ann):
    board = await ann.slash("board")
    look = await ann.press(board, "Hint (costs flawless)")
    assert re.search(r"Look at \*\*Clue \d+", look.text)
    assert look.private
    lagging = look.snapshot()
    await ann.press(lagging, "Show the reasoning")
    reasoning = await ann.press(lagging, "Show the reasoning")
    assert "Hint 2 of 3" in reasoning
    answer = await ann.press(reasoning, "Show the placement")
    chip, room = placement(answer)
    assert daily(world).solution[chip] == room
    board = await ann.press(answer, "Commit")
    assert "Locked 1/12 · 0 misses · 1 hint" in board
    assert "Hint" in board.labels
    assert "Hint 1 of 3" in await ann.slash("hint")


async def test_an_old_hints_button_buys_no_new_hint(ann):
    old = await ann.slash("hint")
    await ann.press(await full_hint(ann), "Commit")
    assert "has moved on" in await ann.press(old, "Show the reasoning")
    assert "· 1 hint" in await ann.slash("board")


async def test_a_hint_that_needs_no_clue_names_one_to_check_it_by(ann):
    await ann.press(await ann.slash("howto"), "Walk me through")
    await place_all(ann, {c: TEACHING_CASE.solution[c] for c in ("Crowley", "Vesper", "Marlowe")})
    hint = await ann.slash("hint")
    clue = TEACHING_CASE.puzzle.clues[int(re.search(r"Clue (\d+)", hint.text)[1]) - 1]
    assert "need no clue" in hint and "Pemberton" in (clue.a, clue.b)


async def test_a_plain_text_player_shares_the_same_grid_as_anyone(ann):
    await board_shown(ann, "text")
    assert "🟩🟩 🟩🟩 🟩🟩" in await ann.press(await solve_today(ann), "Share")


async def test_even_the_first_stage_costs_flawless(ann):
    await ann.slash("hint")
    victory = await solve_today(ann)
    assert "Flawless" not in victory
    assert "1 hinted" in victory


@pytest.mark.world(at=SUNDAY)
async def test_hints_alone_solve_a_sunday_at_120_words_a_screen(ann):
    await board_shown(ann, "Show as emoji")
    turned = 0
    for _ in range(24):
        for _stage in range(3):
            hint = await ann.slash("hint")
            assert len(hint.prose.split()) <= 120
            while "Next" in hint.labels:
                hint, turned = await ann.press(hint, "Next"), turned + 1
                assert len(hint.prose.split()) <= 120
        board = await ann.press(hint, "Commit")
    assert "with 24 hints" in board and turned


async def test_a_hint_leaves_out_what_is_rightly_crossed_out(ann):
    board = await ann.press(await ann.slash("howto"), "Walk me through")
    whole = (await full_hint(ann)).snapshot()
    for chip, room in next_hint(TEACHING_CASE.puzzle, {}).steps[0].strikes:
        board = await ann.press(await ann.press(await pick(ann, board, chip), room), room)
    shorter = await ann.slash("hint")
    first_step = re.search(r"\*\*1\.\*\* (.*)", whole.prose)[1]
    assert first_step not in shorter and "cover 1 earlier step" in shorter
    assert placement(shorter) == placement(whole)


async def test_marks_are_checked_when_a_hint_is_bought_and_not_when_it_is_repeated(ann):
    await ann.press(await ann.slash("howto"), "Walk me through")
    await ann.slash("hint")
    await ann.slash("stage", chip="Pemberton", room="Kitchen")
    assert "cannot be right" not in await read_through(ann, await ann.slash("hint"))


async def test_the_case_against_a_wrong_mark_leaves_out_what_is_crossed_out_too(ann):
    puzzle = TEACHING_CASE.puzzle
    wrong = (refute(puzzle, {}, [spot]) for spot in product(puzzle.chips, puzzle.rooms))
    against = next(hint for hint in wrong if hint and len(hint.steps) > 1)
    board = await ann.press(await ann.slash("howto"), "Walk me through")
    for chip, room in against.steps[0].strikes:
        board = await ann.press(await ann.press(await pick(ann, board, chip), room), room)
    await ann.slash("stage", chip=against.chip, room=against.room)
    told = (await read_through(ann, await full_hint(ann))).partition("cannot be right")[2]
    assert against.steps[-1].text in told and against.steps[0].text not in told


@pytest.mark.parametrize("display", DISPLAYS)
async def test_a_hint_shows_its_earlier_strikes_and_trusts_no_mark(server, ann, display):
    await board_shown(ann, display)
    bob = server.add_member("Bob")
    await board_shown(bob, display)
    for person in (ann, bob):
        await person.press(await person.slash("howto"), "Walk me through")
    await bob.slash("stage", chip="Pemberton", room="Kitchen")
    empty, misled = await full_hint(ann), await full_hint(bob)
    chip, room = placement(empty)
    assert TEACHING_CASE.solution[chip] == room
    # No one clue places anything here, so the hint has to show the strike that it builds on.
    assert re.findall(r"^\d\. (Clue \d)", words(empty), re.MULTILINE) in (
        ["Clue 1", "Clue 2"],
        ["Clue 2", "Clue 1"],
    )
    told = await read_through(bob, misled)
    assert told.startswith(empty.embeds[0].description)
    assert "You staged Pemberton in the Kitchen, which cannot be right.\nClue 2" in told

    await place_all(ann, {c: TEACHING_CASE.solution[c] for c in TEACHING_CASE.puzzle.suspects})
    await ann.slash("stage", chip="Poison", room="Kitchen")
    half_done = await full_hint(ann)
    chip, room = placement(half_done)
    assert (chip, room) in [("Candle", "Parlor"), ("Revolver", "Library"), ("Dagger", "Garden")]
    assert "cannot be right" not in half_done


async def test_how_it_is_solved_pages_through_every_placement(world, ann):
    page = await ann.press(await solve_today(ann), "How it’s solved")
    told = words(page)
    while "Next" in page.labels:
        page = await ann.press(page, "Next")
        told += words(page)
    assert all(f"{chip} in the {room}\n" in told for chip, room in daily(world).solution.items())
    assert "Flawless" in await ann.press(page, "Back to the verdict")


def test_howto_credits_the_icons_with_their_licence():
    credit = howto_page(Display.PICTURE).embeds[0].fields[-1].value
    assert "Twemoji" in credit and "creativecommons.org/licenses/by/4.0" in credit


async def test_howto_coaches_through_the_teaching_case(ann):
    rules = await ann.slash("howto")
    assert len(rules.embeds[0].fields) == 7
    board = await ann.press(rules, "Walk me through")
    for step in range(1, 9):
        coaching = board.embeds[-1].description
        assert f"**Step {step}.**" in coaching
        chip, room = re.findall(r"\*\*(\w+)\*\*", coaching.split("\n\n")[-1])
        board = await commit(ann, board, chip, room, TEACHING_CASE)
    assert "The Killer: Vesper" in words(board)
    assert "Which case do you mean?" in await ann.slash("place", chip="Crowley", room="Parlor")
    assert "Solved: **0**" in await ann.slash("stats")
    assert "Locked 0/8" in await ann.press(rules, "Walk me through")
