"""The server alone: what it refuses, what it tells, and that a move counts once."""

import asyncio
import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from aiohttp import WSCloseCode
from pydantic import ValidationError
from yarl import URL

from bot.services.limits import Limit
from bot.web import protocol
from bot.web.protocol import LARGEST_REQUEST, MOST_MOVES
from bot.web.request_limit import BURST
from tests.daily.moves import daily, wrong_room
from tests.web.wire import commit, mark

pytestmark = pytest.mark.asyncio(loop_scope="session")
TODAY = "d370"


async def test_a_move_sent_twice_counts_once(site):
    wire, (chip, room) = await site.wire(await site.link()), next(iter(site.case.solution.items()))
    assert (await wire.play(TODAY, mark(chip, room)))["board"]["staged"] == [[chip, room]]
    await wire.play(TODAY, mark(chip, room, "none"), sender="b")
    assert (await wire.play(TODAY, mark(chip, room)))["board"]["staged"] == []
    answer = await wire.play(TODAY, mark(chip, room), {"do": "pin", "clue": 2})
    assert (answer["board"]["staged"], answer["board"]["pinned"]) == ([], 2)


async def test_a_commit_made_before_a_miss_was_seen_is_never_judged(site):
    wire, case = await site.wire(await site.link()), site.case
    first, second, *_ = case.puzzle.chips
    await wire.play(TODAY, commit(first, wrong_room(case, first)))
    answer = await wire.play(TODAY, commit(second, wrong_room(case, second)), first=2)
    assert len(answer["board"]["missed"]) == 1
    answer = await wire.play(TODAY, commit(second, case.solution[second], 1), first=3)
    assert answer["board"]["locked"] == [[second, case.solution[second]]]


async def test_nothing_sent_before_the_board_is_full_depends_on_the_answer(site):
    """Two cases alike but for their answer and their crime scene look the same to the page."""
    wire, case = await site.wire(await site.link()), site.case
    rooms, (chip, room) = case.puzzle.rooms, next(iter(case.solution.items()))
    moved = dict(zip(rooms, rooms[1:] + rooms[:1], strict=True))
    solution = {each: moved[its] for each, its in case.solution.items()} | {chip: room}
    twin = case.model_copy(update={"solution": solution, "scene": moved[case.scene]})
    heard = []
    for number, each in ((356, case), (363, twin)):
        async with site.world.bot.core.db.transaction() as tx:
            await tx.run("INSERT INTO daily_cases VALUES (?, ?)", number, each.model_dump_json())
        key = f"d{number}"
        answers = [
            await wire.ask("open", case=key),
            await wire.play(key, mark(chip, room), commit(chip, room)),
            await wire.ask("hint", case=key, depth=1, locked=1),
            await wire.ask("walkthrough", case=key),
        ]
        heard.append(json.dumps([it | {"id": 0} for it in answers]).replace(str(number), "N"))
    assert heard[0] == heard[1]
    assert "refused" in answers[-1]
    assert not any(name in json.dumps(answers[2]["steps"]) for name in case.puzzle.chips)
    reasoning = await wire.ask("hint", case=key, depth=2, locked=1)
    assert reasoning["steps"][-1]["strikes"] == [] and "place" not in reasoning["steps"][-1]


async def test_bad_requests_on_the_socket_are_refused_and_change_nothing(site):
    wire = await site.wire(await site.link())
    chip, room = next(iter(site.case.solution.items()))
    good, before = mark(chip, room), site.stored()
    for moves, why in [
        ([good, mark("Nobody", room)], "no chip “Nobody”"),
        ([good, commit(chip, "Nowhere")], "no room “Nowhere”"),
        ([good, {"do": "pin", "clue": 99}], "no clue"),
        ([{"do": "tick", "clue": "1", "on": True}], "tick.clue"),
        ([{"do": "solve"}], "moves.0.move"),
        ([good | {"extra": 1}], "extra"),
        ([good] * (MOST_MOVES + 1), "at most"),
    ]:
        assert why in (await wire.play(TODAY, *moves))["refused"]
    for ask, details, why in [
        ("open", {"case": "d371"}, "has not opened"),
        ("open", {"case": "d0"}, "has not opened"),
        ("open", {"case": "pNOSUCH"}, "No practice case"),
        ("open", {"case": ""}, "open.case"),
        ("hint", {"case": TODAY, "depth": 4, "locked": 0}, "hint.depth"),
        ("hint", {"case": TODAY, "depth": 2, "locked": 5}, "moved on"),
        ("practice", {"weekday": 7}, "practice.weekday"),
        ("archive", {"last": 2**70}, "archive.last"),
        ("dance", {}, "could not be read"),
    ]:
        answer = await wire.ask(ask, **details)
        assert why in answer["refused"] and not answer["retry"]
    for text in ("", "{", "[]", '"\\ud800"', "[" * 5000):
        await wire.socket.send_str(text)
        assert "could not be read" in (await wire.socket.receive_json())["refused"]
    await wire.socket.send_str(" " * (LARGEST_REQUEST + 1))
    assert (await wire.socket.receive()).data in (WSCloseCode.MESSAGE_TOO_BIG, None)
    assert site.stored() == before


async def test_bad_requests_to_the_routes_are_refused(site):
    wire = await site.wire(await site.link())
    for body, status in [
        (b"", 400),
        (b"\xff\xfe", 400),
        (b'{"token": 5}', 400),
        ('{"token": "é.é"}'.encode(), 401),
        (b'{"token": ""}', 401),
        (b" " * 5000, 413),
    ]:
        response = await wire.request("POST", data=body)
        assert (response.status, bool((await response.json())["refused"])) == (status, True)
    assert (await wire.request("GET", f"socket?player={wire.player}")).status == 400
    assert (await wire.request("PUT")).status == 405
    for path in ("types.d.ts", "%2e%2e/site.py", "ui/"):
        assert (await wire.request("GET", path)).status == 404


async def test_a_strangers_broken_request_logs_one_line(site, caplog):
    address = URL(site.address)
    head = f"POST /session HTTP/1.1\r\nHost: x\r\nOrigin: {address.origin()}\r\n"
    for rest in (
        "Content-Encoding: gzip\r\nContent-Length: 8\r\n\r\nnot gzip",
        "Transfer-Encoding: chunked\r\n\r\nzz\r\n",
        "no colon\r\n\r\n",
    ):
        caplog.clear()
        reader, writer = await asyncio.open_connection(address.host, address.port)
        writer.write((head + rest).encode())
        assert b" 400 " in await asyncio.wait_for(reader.read(), 5)
        writer.close()
        assert len(caplog.text.splitlines()) == 1 and "could not be read" in caplog.text


async def test_a_flood_is_told_to_wait_and_holds_up_nobody_else(site):
    wire = await site.wire(await site.link())
    bobs = await site.wire(await site.link(site.server.add_member("Bob")))
    pins = [{"do": "pin", "clue": 1}] * MOST_MOVES
    answers = [await wire.play(TODAY, *pins) for _ in range(BURST // 5)]
    assert "board" in answers[0] and any(answer.get("retry") for answer in answers)
    assert "board" in await bobs.play(TODAY, *pins)


async def test_the_page_is_served_compressed_under_a_strict_policy(site):
    wire = await site.wire()
    page = await wire.request("GET", "", headers={})
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert page.headers["Content-Encoding"] == "gzip"
    again = await wire.request("GET", "", headers={"If-None-Match": page.headers["ETag"]})
    assert again.status == 304


async def test_the_page_foresees_what_the_server_makes_of_its_marks(site):
    """The page draws a move before the server has it, so their rules for marks must agree."""
    if not shutil.which("node"):
        pytest.skip("this needs Node")
    wire, case, rng = await site.wire(await site.link()), site.case, random.Random(0)
    opened = await wire.ask("open")
    board, trials = opened["board"], []
    for seq in range(1, 121):
        chip, states = rng.choice(case.puzzle.chips), ["staged", "crossed", "none"]
        changes = [[chip, room, rng.choice(states)] for room in rng.sample(case.puzzle.rooms, 3)]
        is_commit = seq % 8 == 0
        move = commit(*changes[0][:2], 99) if is_commit else {"do": "mark", "marks": changes}
        before, board = board, (await wire.play(TODAY, move, first=seq))["board"]
        if not is_commit:
            trials.append({"before": before, "move": move, "after": board})
    assert board["locked"] and board["missed"]
    script = Path(__file__).with_name("foresee.js")
    given = json.dumps({"file": opened["file"], "trials": trials})
    told = subprocess.check_output(["node", script], input=given, text=True)  # noqa: ASYNC221
    assert json.loads(told) == [
        [sorted(trial["after"][state]) for state in ("staged", "crossed")] for trial in trials
    ]


async def test_past_cases_count_toward_the_same_limit_as_in_chat(site, monkeypatch):
    monkeypatch.setattr(Limit.PAST_CASES, "most", 1)
    wire = await site.wire(await site.link())
    assert "board" in await wire.ask("open", case="d1")
    assert "past cases" in (await wire.ask("open", case="d8"))["refused"]
    assert "past cases" in await site.ann.slash("archive", case="#8")


@pytest.mark.parametrize(("number", "line"), [(370, "Streak: 1 day"), (363, "unranked")])
async def test_a_board_says_if_it_is_unranked_and_shares_what_chat_does(site, number, line):
    wire, key = await site.wire(await site.link()), f"d{number}"
    opened = await wire.ask("open", case=key)
    assert opened["file"]["unranked"].startswith("Past its day") == (key != TODAY)
    solution = daily(site.world, number).solution
    solved = await wire.play(key, *(commit(*spot) for spot in solution.items()))
    card = await site.ann.slash("archive", case=f"#{number}")
    share = solved["board"]["victory"]["share"]
    assert line in share and share in await site.ann.press(card, "Copy as text")


async def test_thousands_of_unknown_fields_are_counted_and_not_listed():
    text = json.dumps({"id": 1, "ask": "open"} | {f"x{n}": 0 for n in range(5000)})
    with pytest.raises(ValidationError) as refusal:
        protocol.read(text)
    assert protocol.fault(refusal.value) == "request: 5000 of its fields are unknown or wrong"
