"""Matches on the browser board, and over its socket."""

import asyncio
import random
from datetime import datetime

import pytest

from bot.engine.daily.calendar import ZONE
from bot.store import cases
from tests.daily.moves import place_all, wrong_room
from tests.matches.playing import newest, start
from tests.standin.clock import Clock
from tests.standin.forked import ForkedBot
from tests.standin.people import Person
from tests.standin.server import StandIn, until
from tests.web.device import Device
from tests.web.site import free_port, link_in, link_on
from tests.web.test_layout import SIZES, faults_at_every_size, heavy_marks
from tests.web.wire import commit, mark

pytestmark = pytest.mark.asyncio(loop_scope="session")
SHARED = ("locked", "missed", "staged", "crossed", "ticked")


def friends(site, count, name="P{}"):
    return [site.server.add_member(f"P{n}", nick=name.format(n)) for n in range(count)]


async def pages_for(site, replies):
    key = f"m{newest(site.world.settings.db)[0].id}"
    wires = [await site.wire(link_on(reply)) for reply in replies]
    return key, wires, [await wire.ask("open", case=key) for wire in wires]


async def on_show(wire):
    """The last board that a page was sent, once all that was on its way has come."""
    await wire.ask("archive")
    board = next(said["board"] for said in reversed(wire.heard) if "board" in said)
    return {part: sorted(board[part]) for part in SHARED} | {"makers": board["match"]["makers"]}


async def test_any_interleaving_leaves_every_page_with_the_same_board(site, monkeypatch):
    monkeypatch.setattr("bot.web.request_limit.BURST", 10**9)
    *people, typist = friends(site, 4)
    _, case, replies = await start("together", *people, typist)
    key, wires, _ = await pages_for(site, replies[:3])
    rng, puzzle, sent, tried = random.Random(23), case.puzzle, [[], [], []], set()

    def any_move(seat):
        spot = rng.choice(puzzle.chips[1:]), rng.choice(puzzle.rooms)
        if rng.random() < 0.2:
            tried.add((seat, *spot))
            return commit(*spot, rng.choice([0, 99, 99]))
        tick = {"do": "tick", "clue": rng.randint(1, 3), "on": rng.random() < 0.5}
        return rng.choice([tick, *(mark(*spot, state) for state in ("staged", "crossed", "none"))])

    async def play(seat):
        for _ in range(rng.randrange(3)):
            again = rng.choice([0, 0, min(2, len(sent[seat]))])  # as after a lost answer
            first = len(sent[seat]) - again
            sent[seat] += [any_move(seat) for _ in range(rng.randint(1, 3))]
            await wires[seat].play(key, *sent[seat][first:], first=first + 1)

    for _ in range(40):
        typed = typist.slash("stage", chip=rng.choice(puzzle.chips), room=rng.choice(puzzle.rooms))
        await asyncio.gather(*map(play, rng.sample(range(3), 3)), typed)
        match = newest(site.world.settings.db)[0]
        one, *others = [await on_show(wire) for wire in wires]
        assert all(other == one for other in others)
        assert one["staged"] == sorted(map(list, match.board.staged))
    made = [(c.chip, c.room) for c in match.commits]
    assert sorted(made) == sorted([*match.board.locked.items(), *match.board.missed])
    assert len(made) > 10 and all(c[:3] in tried for c in match.commits)


async def test_a_racers_page_gets_no_clue_early_no_placement_and_no_verdict_early(site):
    ann, ben, zed = friends(site, 3)
    _, case, replies = await start("race", ann, ben)
    key, (anns, bens), _ = await pages_for(site, replies)
    stranger = await site.wire(await site.link(zed))
    spot = next(iter(case.solution.items()))

    async def refusals(wire):
        asked = [
            await wire.play(key, commit(*spot)),
            await wire.play(key, commit("Nobody", spot[1])),
            await wire.ask("hint", case=key, depth=3, locked=0, agreed=True),
            await wire.ask("walkthrough", case=key),
            await wire.ask("another", case=key),
        ]
        return {answer["refused"] for answer in asked}

    await bens.ask("go", case=key)
    await site.world.advance(seconds=9)
    assert len(await refusals(anns)) == 2
    assert not [name for name in case.emoji if name in str([anns.heard, bens.heard])]
    await site.world.advance(seconds=1)
    assert await refusals(stranger) == {(await stranger.ask("open", case="m1"))["refused"]}
    assert "refused" in await stranger.ask("open", case=key)

    bens.heard.clear()
    miss = commit(spot[0], wrong_room(case, spot[0]))
    done = await anns.play(key, miss, *(commit(*each, 1) for each in case.solution.items()))
    assert done["board"]["match"]["seats"][0]["time"] == "1 min 0 s"
    await bens.ask("archive")
    assert bens.heard[-2]["board"]["match"]["seats"][0]["locked"] == 12
    assert not [name for name in case.emoji if name in str(bens.heard)]
    assert "killer" not in str(anns.heard)
    await place_all(ben, case.solution)
    await anns.ask("archive")
    assert anns.heard[-2]["board"]["victory"]["killer"] == case.killer
    await site.server.channel.deny(ben, "send_messages")
    assert "may not post" in (await bens.ask("another", case=key))["refused"]
    sequel = (await anns.ask("another", case=key))["case"]
    assert (await anns.ask("another", case=key))["case"] == sequel != key
    await site.world.advance(seconds=1)
    assert "Racing: **P0**, **P1** (not here yet)" in site.server.channel.last
    assert site.server.channel.last.pings == {ben.id}


async def test_a_shared_board_gives_nothing_of_the_answer_away_until_a_commit_is_judged(site):
    """Two matches have the same clues and different answers."""
    wire, case, rng = await site.wire(await site.link()), site.case, random.Random(4)
    rooms, keys = case.puzzle.rooms, []
    moved = dict(zip(rooms, rooms[1:] + rooms[:1], strict=True))
    twin = case.model_copy(update={"solution": {c: moved[r] for c, r in case.solution.items()}})
    for code, each in (("ONE", case), ("TWO", twin)):
        async with site.world.bot.core.db.transaction() as tx:
            await cases.add_practice(tx, code, each)
        await site.ann.slash("together")
        keys.append(f"m{newest(site.world.settings.db)[0].id}")

    def without_ids(reply):
        match = reply.get("board", {}).get("match", {}) | {"clock": 0}
        return reply | {"id": 0, "case": "", "board": reply.get("board", {}) | {"match": match}}

    for batch in range(40):
        spot = rng.choice(case.puzzle.chips), rng.choice(rooms)
        last = rng.choice([{"do": "point", "at": "Nowhere"}, mark("Nobody", spot[1]), None])
        moves = [commit(*spot), last] if last else [mark(*spot)]
        one, other = [await wire.play(key, *moves, first=2 * batch + 1) for key in keys]
        assert without_ids(one) == without_ids(other) and ("refused" in one) == bool(last)
    one, other = [
        await wire.play(key, commit(*next(iter(case.solution.items()))), first=99) for key in keys
    ]
    assert one["board"]["locked"] == other["board"]["missed"] != []


async def test_whoever_has_left_the_server_is_put_out_of_its_match(site):
    ann, ben = friends(site, 2)
    _, case, replies = await start("together", ann, ben)
    key, (_, bens), _ = await pages_for(site, replies)
    await site.server.remove_member(ben)
    await site.world.advance(minutes=5)
    assert "not in that match" in (await bens.ask("open", case=key))["refused"]
    assert "refused" in await bens.play(key, commit(*next(iter(case.solution.items()))))


async def test_both_kinds_can_be_read_and_reached_at_every_size(site, browser):
    people = friends(site, 6, "Wolfeschlegelsteinhausenberger {}")
    _, case, replies = await start("together", *people, difficulty=6)
    key, (wire,), _ = await pages_for(site, replies[1:2])
    tab = await (await site.device(browser)).open(link_on(replies[0]))
    marks = {"do": "mark", "marks": heavy_marks(case)}
    await wire.play(key, marks, {"do": "point", "at": 2})
    await tab.shows("points at clue 2")
    await tab.tap(tab.clue(1))
    faults = await faults_at_every_size(tab, "shared")
    await wire.play(key, *(commit(*spot) for spot in case.solution.items()), first=3)
    await tab.shows("Case closed")
    faults |= await faults_at_every_size(tab, "solved together", SIZES[::4])

    _, case, replies = await start("race", *people)
    tab = await tab.device.visit(link_on(replies[0]))
    await tab.shows("All here?")
    faults |= await faults_at_every_size(tab, "before Go", SIZES[::4])
    await tab.tap(tab.button("Go"))
    await tab.shows("Get ready")
    await site.world.advance(seconds=10)
    await tab.shows("Locked 0/12")
    chip = case.puzzle.chips[0]
    await people[1].slash("place", chip=chip, room=wrong_room(case, chip))
    await place_all(people[1], {chip: case.solution[chip]})
    await tab.shows("✕1")
    faults |= await faults_at_every_size(tab, "racing")
    await place_all(people[0], case.solution)
    await tab.shows("The verdict waits")
    assert faults | await faults_at_every_size(tab, "across the line", SIZES[::4]) == {}


async def test_four_finish_a_shared_thursday_through_a_lost_signal_and_a_killed_bot(
    browser, tmp_path
):
    port, thursday = free_port(), datetime(2026, 1, 8, 9, tzinfo=ZONE)
    settings = {"ALIBI_WEB_URL": f"http://127.0.0.1:{port}", "ALIBI_WEB_PORT": str(port)}
    async with (
        StandIn(clock=Clock(thursday.timestamp())) as standin,
        ForkedBot(standin, tmp_path, **settings) as bot,
        Device.opened(browser) as anns,
        Device.opened(browser) as bens,
    ):
        await bot.serve()
        channel = standin.guilds[0].channel
        people = _, _, cy, dee = [Person(standin, name) for name in ("Ann", "Ben", "Cy", "Dee")]
        await people[0].slash(channel, "together")
        post = await until(lambda: next(iter(channel.messages.values()), None), 60)
        for person in people[1:]:
            await person.press(post, "Join")
        ann = await anns.open(await link_in(people[0], channel))
        ben = await bens.open(await link_in(people[1], channel))
        case = newest(bot.db)[1]
        spots = list(case.solution.items())

        async def typed(person, *some):
            for chip, room in some:
                asked = await person.slash(channel, "place", chip=chip, room=room)
                await until(lambda asked=asked: asked.reply and asked.reply.controls, 60)

        await ann.place(*spots[0])
        await ben.shows(f"Ann locked {spots[0][0]}")
        await bens.context.set_offline(True)
        await ben.shows("Offline")
        for spot in spots[1:3]:
            await ben.place(*spot)
        await typed(cy, spots[1])  # which overtakes Ben's first
        await ann.has(*spots[1], "locked")

        await bot.kill()
        await ann.place(*spots[3])
        await bot.serve()
        await ann.has(*spots[3], "locked")
        await bens.context.set_offline(False)
        await ben.shows("Somebody got there first")
        await ann.has(*spots[2], "locked")
        miss = spots[4][0], spots[5][1]
        await typed(dee, miss, *spots[4:11])
        await typed(cy, *spots[10:])
        for tab in (ann, ben):
            await tab.shows("Case closed")
        await until(lambda: "Solved together" in post.text, 30)
        assert await bot.stop() == 0 and "Traceback" not in bot.log

    match = newest(bot.db)[0]
    makers = [0, 2, 1, 0, *[3] * 7, *[2] * 7]
    expected = [(seat, *spot, True) for seat, spot in zip(makers, spots, strict=True)]
    assert sorted(match.commits) == sorted([*expected, (3, *miss, False)])
    assert [seat.locked for seat in match.seats] == [2, 1, 8, 7] and len(channel.messages) == 1
