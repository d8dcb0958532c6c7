"""A board can be read by anyone, in each of the three ways of showing it."""

import io
import re
import sqlite3
from contextlib import closing
from itertools import pairwise

import emoji
import pytest
from PIL import Image, ImageChops

from bot.content.houses import load_houses
from bot.engine.daily.board import Board
from bot.engine.daily.generation.clues import MAX_CLUES
from bot.engine.daily.generation.generator import daily_case
from bot.engine.daily.puzzle import Clue, ClueKind
from bot.render.daily.sprites import Chip, State, token
from tests.daily.moves import (
    DISPLAYS,
    SUNDAY,
    board_shown,
    daily,
    marks,
    pick,
    place_all,
    query,
    words,
    wrong_room,
)
from tests.harness.remembered import made_once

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


SHORT_MEANINGS = {
    "left_of": ("left of", "Left of: same row, any gap."),
    "above": ("above", "Above: same column, any gap."),
    "next_to": ("next to", "Next to: shared wall, no diagonals."),
    "together": ("with", "With: same room."),
    "apart": ("not with", "With: same room."),
}


@pytest.fixture
def one_clue_of_each_kind(monkeypatch):
    def rewritten(*arguments):
        case = made_once(daily_case, *arguments)
        parties = zip(ClueKind, case.puzzle.suspects, case.puzzle.evidence, strict=False)
        clues = tuple(Clue(kind=kind, a=a, b=b) for kind, a, b in parties)
        return case.model_copy(update={"puzzle": case.puzzle.model_copy(update={"clues": clues})})

    monkeypatch.setattr("bot.engine.daily.generation.generator.daily_case", rewritten)


async def test_the_words_alone_say_what_each_clue_means(one_clue_of_each_kind, world, ann, post):
    clues, board = daily(world).puzzle.clues, await ann.slash("board")
    assert {clue.kind for clue in clues} == set(MEANINGS)
    for clue, line in zip(clues, clue_lines(board), strict=True):
        short, legend = SHORT_MEANINGS[clue.kind]
        assert line == f"{clue.a} {short} {clue.b}" and legend in board
    in_focus = [clue_lines(await pick(ann, board, clue.a))[-1] for clue in clues]
    plain = clue_lines(await board_shown(ann, "Show as plain text"))[: len(clues)]
    for lines in (clue_lines(post), in_focus, plain):
        for clue, line in zip(clues, lines, strict=True):
            assert all(part in line for part in (clue.a, clue.b, *MEANINGS[clue.kind]))


@each_display
async def test_words_carry_all_the_state(world, ann, display):
    case = daily(world)
    locked, staged, crossed, missed = case.puzzle.evidence[:4]
    free = [room for room in case.puzzle.rooms if room != case.solution[locked]]
    miss = next(room for room in free if room != case.solution[missed])
    await board_shown(ann, display)
    await place_all(ann, {locked: case.solution[locked], missed: miss})
    board = await pick(ann, await ann.slash("stage", chip=staged, room=free[0]), crossed)
    board = await ann.choose(await ann.press(board, "More"), f"Not {free[1]}")
    said = {
        staged: f"staged in {free[0]}",
        crossed: f"out of {free[1]}",
        missed: f"missed in {miss}",
    }
    assert marks(board) == said
    house = board.files[0]["description"] if board.files else words(board).split("Top row")[1]
    assert sorted(case.puzzle.rooms, key=house.index) == list(case.puzzle.rooms)
    assert re.search(rf"{case.solution[locked]} (with|\(locked:) {locked}", house)
    if display == "Show as plain text":
        assert all(f"{chip}: {marked}" in board.prose for chip, marked in said.items())
    assert bool(emoji.emoji_count(board.text)) == (display != "Show as plain text")


async def test_the_emoji_plan_shows_which_chip_is_staged_where(world, ann):
    case = daily(world)
    (one, other, *_), room = case.puzzle.suspects, case.puzzle.rooms[0]
    await board_shown(ann, "Show as emoji")
    icon = case.emoji
    assert f"{icon[room]}{icon[one]}❓" in await ann.slash("stage", chip=one, room=room)
    assert icon[room] + icon[other] + icon[one] in await ann.slash("stage", chip=other, room=room)


def test_every_name_has_an_icon_of_its_own_in_the_picture():
    houses = load_houses().houses
    icons = {name.emoji for h in houses for name in (*h.rooms, *h.suspects, *h.evidence)}
    drawn = {
        token(Chip("", icon, True, State.STAGED, False, False), 24).tobytes() for icon in icons
    }
    assert len(drawn) == len(icons)


@each_display
async def test_results_differ_by_shape_and_in_words(world, ann, display):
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
        for e in emoji.emoji_list(victory.embeds[1].description.split("\n\n")[0])
    }
    assert shapes == (set() if display == "Show as plain text" else {"square", "circle", "diamond"})


async def test_the_picture_shows_each_change_in_greyscale_and_has_alt_text(world, ann):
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
    board = await ann.choose(await ann.press(board, "More"), "Clue 1", menu="Pin")
    assert board.calls == 1
    stages = [image.convert("L") for image in (empty, staged, locked, picture(board))]
    for before, after in pairwise(stages):
        assert ImageChops.difference(before, after).getextrema()[1] > 100
    victory = await place_all(ann, case.solution)
    assert f"The crime scene is the {case.scene}" in victory.files[0]["description"]


async def test_a_choice_of_emoji_is_kept(world, ann):
    await board_shown(ann, "Show as emoji")
    await world.restart()
    assert not (await ann.slash("board")).files


async def test_the_picture_is_the_default_and_gives_way_without_attach_files(server, ann):
    await server.channel.deny_bot("attach_files")
    board = await ann.slash("board")
    assert not board.files
    assert "may not attach files" in board
    assert "⬜" in board
    await server.channel.deny_bot()
    assert (await ann.slash("board")).files


@pytest.fixture
def longest_names(monkeypatch):
    """Every name at the lists' limit of 12 letters, and as many clues as a case may have."""

    def stretched(*arguments):
        case = made_once(daily_case, *arguments)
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
async def test_the_fullest_board_is_within_every_limit(longest_names, world, ann, post, display):
    """The harness fails any message that is past one of Discord's limits."""
    case = daily(world)
    puzzle = case.puzzle
    await board_shown(ann, display)
    [(body,)] = query(world, "SELECT body FROM boards")
    everywhere = {(chip, room) for chip in puzzle.chips for room in puzzle.rooms}
    half = {(chip, room) for chip, room in everywhere if room in puzzle.rooms[:6]}
    missed = {(chip, wrong_room(case, chip)) for chip in puzzle.chips}
    single = {(chip, puzzle.rooms[-1]) for chip in puzzle.chips}
    messages = [post]
    for staged in (everywhere, everywhere - half, single):  # with the rest crossed out
        changes = {"staged": staged, "crossed": everywhere - staged, "missed": missed - staged}
        fullest = Board.model_validate_json(body).but(
            pinned=1, **{kind: frozenset(spots) for kind, spots in changes.items()}
        )
        with closing(sqlite3.connect(world.settings.db)) as connection, connection:
            connection.execute("UPDATE boards SET body = ?", [fullest.model_dump_json()])
        board = await ann.choose(
            await ann.slash("board"),
            puzzle.clues[0].a if puzzle.clues[0].a in case.solution else puzzle.clues[0].b,
        )
        assert len(marks(board)) == 24
        messages.append(board.snapshot())
        await ann.press(board, "More")
    assert set(marks(messages[1]).values()) == {"staged in every room"}
    for message in messages:
        numbers = re.findall(r"^(?:(\d+)\.| ?Clue (\d+)) ", words(message), re.MULTILINE)
        assert {int(a or b) for a, b in numbers} == set(range(1, MAX_CLUES + 1))
        blocks = [
            text for e in message.embeds for text in (e.description, *(f.value for f in e.fields))
        ]
        assert max(emoji.emoji_count(block or "") for block in blocks) < 100
        plan = (row for row in message.prose.splitlines() if re.search("[🟫⬜➕]", row))
        assert all(emoji.emoji_count(row) <= 12 for row in plan)
