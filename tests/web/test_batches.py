"""Batches of moves: what their replies give away, and what they cost and store."""

import json
import random

import pytest

from bot.store import players
from tests.daily.moves import query
from tests.web.wire import commit, mark

pytestmark = pytest.mark.asyncio(loop_scope="session")
TODAY = "d370"
TWINS = (356, 363)


@pytest.fixture(autouse=True)
def no_rate_limit(monkeypatch):
    monkeypatch.setattr("bot.web.request_limit.BURST", 10**9)


def random_move(rng, puzzle):
    """Often with a name that the case lacks, and each such name is different."""

    def one_of(names):
        return rng.choice(names) if rng.random() < 0.85 else f"No{rng.randrange(1000)}"

    chip, room = one_of(puzzle.chips[:2]), one_of(puzzle.rooms)
    clue = rng.randrange(len(puzzle.clues) + 2)
    return rng.choice(
        [
            commit(chip, room, rng.choice([0, 0, 1])),
            commit(chip, room),
            mark(chip, room, rng.choice(["staged", "crossed", "none"])),
            {"do": "pin", "clue": clue},
            {"do": "tick", "clue": clue, "on": True},
        ]
    )


async def test_two_answers_get_the_same_replies_until_a_commit_is_on_the_record(site):
    wire, case, rng = await site.wire(await site.link()), site.case, random.Random(20)
    rooms, db = case.puzzle.rooms, site.world.bot.core.db
    moved = dict(zip(rooms, rooms[1:] + rooms[:1], strict=True))
    twin = case.model_copy(update={"solution": {c: moved[r] for c, r in case.solution.items()}})
    async with db.transaction() as tx:
        for number, each in zip(TWINS, (case, twin), strict=True):
            await tx.run("INSERT INTO daily_cases VALUES (?, ?)", number, each.model_dump_json())

    def judged():
        boards = query(site.world, "SELECT body FROM boards WHERE case_key != ?", TODAY)
        return [body for (body,) in boards if {"locked", "missed"} & json.loads(body).keys()]

    refused_commits = verdicts = 0
    for batch in range(250):
        moves = [random_move(rng, case.puzzle) for _ in range(rng.randint(1, 5))]
        first = 5 * batch + rng.choice([1, 1, 1, 0])  # sometimes overlapping the batch before
        replies = [await wire.play(f"d{n}", *moves, first=first) for n in TWINS]
        if on_record := judged():
            assert len(on_record) == 2 and all("board" in reply for reply in replies)
            verdicts += 1
            async with db.transaction() as tx:
                await tx.run("DELETE FROM boards WHERE case_key != ?", TODAY)
        else:
            one, other = (reply | {"id": 0, "case": ""} for reply in replies)
            assert one == other, moves
            refused_commits += "refused" in one and moves[0]["do"] == "commit"
    assert refused_commits > 20 and verdicts > 20


def sweep(puzzle, state):
    return {"do": "mark", "marks": [[c, r, state] for c in puzzle.chips for r in puzzle.rooms]}


async def test_a_batch_saves_its_board_once_and_keeps_a_short_history(site, monkeypatch):
    wire, puzzle, saved = await site.wire(await site.link()), site.case.puzzle, []
    save_board = players.save_board

    async def counted(tx, user_id, key, board):
        saved.append(board)
        await save_board(tx, user_id, key, board)

    monkeypatch.setattr(players, "save_board", counted)
    await wire.play(TODAY, *[sweep(puzzle, "crossed"), sweep(puzzle, "staged")] * 10)
    [board] = saved
    assert len(board.staged) == 72 and not board.crossed
    assert 0 < sum(len(each.staged) + len(each.crossed) for each in board.history) <= 600


async def test_chats_undo_takes_back_a_whole_gesture(site):
    wire = await site.wire(await site.link())
    await wire.play(TODAY, sweep(site.case.puzzle, "staged"))
    await site.ann.press(await site.ann.press(await site.ann.slash("board"), "More"), "Undo")
    assert (await wire.ask("open"))["board"]["staged"] == []


async def test_only_the_latest_senders_leave_receipts(site):
    wire = await site.wire(await site.link())
    for batch in range(6):
        nothing = {"do": "mark", "marks": []}
        moves = [{"sender": f"{batch}x{n}", "seq": 1, "move": nothing} for n in range(50)]
        await wire.ask("moves", case=TODAY, moves=moves)
        await site.world.advance(seconds=1)
    senders = [sender for (sender,) in query(site.world, "SELECT sender FROM web_receipts")]
    assert len(senders) == 200 and {sender[0] for sender in senders} == set("2345")
