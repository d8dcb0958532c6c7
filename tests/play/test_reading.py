"""A board can be read by anyone, in each of the three ways of showing it."""

import io
import re
from itertools import pairwise

import emoji
import pytest
from PIL import Image, ImageChops

from bot.engine.daily.generation.clues import MAX_CLUES
from bot.engine.daily.generation.generator import daily_case
from tests.play.moves import (
    DISPLAYS,
    SUNDAY,
    board_shown,
    daily,
    pick,
    place_all,
    words,
    wrong_room,
)

each_display = pytest.mark.parametrize("display", DISPLAYS)

MEANINGS = {
    "left_of": ["somewhere left of", "same row"],
    "above": ["somewhere above", "same column"],
    "next_to": ["shared wall", "no diagonals"],
    "together": ["is in the"],
    "apart": ["is not in the"],
}


def clue_lines(message):
    return re.findall(r"^\d+\. (.*)$", words(message), re.MULTILINE)


def picture(message):
    [file] = message.files
    return Image.open(io.BytesIO(file["data"]))


@pytest.mark.world(at=SUNDAY)
async def test_the_words_alone_say_what_each_clue_means(world, post):  # D7
    clues = daily(world).puzzle.clues
    for clue, line in zip(clues, clue_lines(post), strict=True):
        assert all(part in line for part in (clue.a, clue.b, *MEANINGS[clue.kind]))


@each_display
async def test_words_carry_all_the_state(world, ann, display):  # D9
    case = daily(world)
    locked, staged, crossed, missed = case.puzzle.evidence[:4]
    free = [room for room in case.puzzle.rooms if room != case.solution[locked]]
    miss = next(room for room in free if room != case.solution[missed])
    await board_shown(ann, display)
    await place_all(ann, {locked: case.solution[locked], missed: miss})
    board = await ann.choose(await ann.slash("stage", chip=staged, room=free[0]), "Clue 1")
    notes = await pick(ann, await ann.press(board, "Cross out & more"), crossed)
    notes = await ann.choose(await ann.choose(notes, f"Not {free[1]}"), "Clue 2")
    assert clue_lines(notes)[0].endswith("pinned")
    assert clue_lines(notes)[1].endswith("(used)")
    read = words(notes).replace(" (pinned)", "")
    assert f"{case.solution[locked]} · locked: {locked}" in read
    assert f"{staged}: staged in {free[0]}" in read
    assert f"{crossed}: out of {free[1]}" in read
    assert f"{missed}: missed in {miss}" in read
    house = read[read.index("Top row, left to right") : read.index("Suspects to place")]
    assert sorted(case.puzzle.rooms, key=house.index) == list(case.puzzle.rooms)
    assert bool(emoji.emoji_count(notes.text)) == (display != "Show as plain text")


@each_display
async def test_results_differ_by_shape_and_in_words(world, ann, display):  # D9
    case = daily(world)
    await board_shown(ann, display)
    for _ in range(3):
        hint = await ann.slash("hint")
    hinted = re.search(r"Commit (.+) to the", hint.text)[1]
    missed = next(
        c
        for c in case.puzzle.chips
        if (c in case.puzzle.suspects) != (hinted in case.puzzle.suspects)
    )
    await ann.slash("place", chip=missed, room=wrong_room(case, missed))
    victory = await place_all(ann, case.solution)
    assert "10 first try · 1 missed · 1 hinted" in words(victory)
    assert re.search(rf"Missed: the \w+ in the {wrong_room(case, missed)}\.", victory.text)
    assert re.search(rf"Hinted: the \w+ in the {case.solution[hinted]}\.", victory.text)
    shapes = {
        emoji.demojize(e["emoji"]).strip(":").split("_")[-1]
        for e in emoji.emoji_list(victory.embeds[1].description)
    }
    assert shapes == (set() if display == "Show as plain text" else {"square", "circle", "diamond"})


async def test_the_picture_shows_each_change_in_greyscale_and_has_alt_text(world, ann):  # D9
    case = daily(world)
    chip = (
        case.puzzle.clues[0].a
        if case.puzzle.clues[0].a in case.solution
        else case.puzzle.clues[0].b
    )
    room = case.solution[chip]
    empty = picture(await board_shown(ann, "Show as a picture"))
    staged = picture(await ann.slash("stage", chip=chip, room=room))
    board = await ann.slash("place", chip=chip, room=room)
    assert f"{room} with {chip}" in board.files[0]["description"]
    locked = picture(board)
    board = await ann.choose(board, "Clue 1")
    assert board.calls == 1
    stages = [image.convert("L") for image in (empty, staged, locked, picture(board))]
    for before, after in pairwise(stages):
        assert ImageChops.difference(before, after).getextrema()[1] > 100
    victory = await place_all(ann, case.solution)
    assert f"The crime scene is the {case.scene}" in victory.files[0]["description"]


async def test_the_choice_is_kept_and_works_without_attach_files(world, server, ann):
    await board_shown(ann, "Show as a picture")
    await world.restart()
    await server.channel.deny_bot("attach_files")
    board = await ann.slash("board")
    assert not board.files
    assert "may not attach files" in board
    assert "🟫" in board
    await server.channel.deny_bot()
    assert (await ann.slash("board")).files


@pytest.fixture
def longest_names(monkeypatch):
    """Every name at the lists' limit of 12 letters, and as many clues as a case may have."""

    def stretched(*arguments):
        case = daily_case(*arguments)
        text = case.model_dump_json()
        for name in case.emoji:
            text = text.replace(f'"{name}"', f'"{name.ljust(12, "w")}"')
        case = case.model_validate_json(text)
        wordiest = [clue for clue in case.puzzle.clues if clue.kind == "next_to"] * MAX_CLUES
        puzzle = case.puzzle.model_copy(
            update={"clues": (*case.puzzle.clues, *wordiest)[:MAX_CLUES]}
        )
        return case.model_copy(update={"puzzle": puzzle})

    monkeypatch.setattr("bot.engine.daily.generation.generator.daily_case", stretched)


@each_display
@pytest.mark.world(at=SUNDAY)
async def test_the_fullest_board_is_within_every_limit(
    longest_names, world, ann, post, display
):  # D10
    """The harness fails any message that is past one of Discord's limits."""
    case = daily(world)
    puzzle = case.puzzle
    board = await board_shown(ann, display)
    for chip in puzzle.chips:
        board = await ann.choose(
            await pick(ann, board, chip), *(f"Maybe {r}" for r in puzzle.rooms)
        )
    assert words(board).count("staged in every room") == 24
    board = await ann.press(await ann.choose(board, "Clue 1"), "Cross out & more")
    board = await ann.choose(board, *(f"Clue {n}" for n in range(1, MAX_CLUES + 1)))
    for chip in puzzle.chips:  # half staged, half crossed out and a miss: the most to say
        board = await ann.choose(
            await pick(ann, board, chip), *(f"Not {r}" for r in puzzle.rooms[:6])
        )
        last = await ann.slash("place", chip=chip, room=wrong_room(case, chip))
    for message in (post, last):
        assert len(clue_lines(message)) == MAX_CLUES
        blocks = [
            text for e in message.embeds for text in (e.description, *(f.value for f in e.fields))
        ]
        assert max(emoji.emoji_count(block or "") for block in blocks) < 100
        assert all(
            emoji.emoji_count(row) <= 12 for row in message.prose.splitlines() if "🟫" in row
        )
    assert words(last).count("; out of ") == 24
