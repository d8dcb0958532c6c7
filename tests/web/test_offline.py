"""No move is lost or doubled: offline, across a crash, between devices and past midnight."""

import asyncio
from datetime import datetime

import pytest
from playwright.async_api import expect

from bot.engine.daily.board import Board
from bot.engine.daily.calendar import ZONE
from tests.daily.moves import daily, query, wrong_room
from tests.standin.clock import Clock
from tests.standin.forked import ForkedBot
from tests.standin.people import Person
from tests.standin.server import StandIn
from tests.web.device import DESKTOP, Device
from tests.web.site import free_port, link_in, stored, stored_case

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_moves_made_offline_survive_a_reload_and_are_judged_in_order(site, browser):
    tab = await site.tab(browser, service_workers="allow")
    await tab.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    case, puzzle = site.case, site.case.puzzle
    (right, marked, *_), (wrong, later, *_) = puzzle.suspects, puzzle.evidence
    await tab.device.context.set_offline(True)
    await tab.stage(marked, case.solution[marked])
    await tab.place(right, case.solution[right])
    await tab.place(wrong, wrong_room(case, wrong))
    await tab.page.reload()
    await tab.has(right, case.solution[right], "waiting")
    await tab.place(later, case.solution[later])
    await tab.shows("Offline · 7 to send")
    assert not stored(site.world.settings.db, "boards", Board).staged

    twin = await tab.device.open(site.address)  # It holds the same seven, and sends them too.
    await tab.device.context.set_offline(False)
    for each in (tab, twin):
        await each.has(right, case.solution[right], "locked")
        await each.has(later, case.solution[later], "staged")
    await tab.shows("1 later commit went back to being staged.")
    await tab.is_in_step()
    board = stored(site.world.settings.db, "boards", Board)
    assert board.locked == {right: case.solution[right]}
    assert board.missed == {(wrong, wrong_room(case, wrong))}
    assert board.staged == {(chip, case.solution[chip]) for chip in (marked, later)}
    assert len(board.history) == 2


async def test_chat_and_two_tabs_on_one_board_lose_nothing(site, browser):
    phone, desk = await site.tab(browser), await site.tab(browser, DESKTOP, touch=False)
    moves = list(site.case.solution.items())[:6]

    async def play(tab, mine):
        for chip, room in mine:
            await tab.stage(chip, room)

    async def chat(mine):
        for chip, room in mine:
            await site.ann.slash("stage", chip=chip, room=room)

    await asyncio.gather(play(phone, moves[:2]), play(desk, moves[2:4]), chat(moves[4:]))
    for tab in (phone, desk):
        for chip, room in moves:
            await tab.has(chip, room, "staged")
    await phone.commit(*moves[4])
    await site.ann.slash("place", chip=moves[0][0], room=moves[0][1])
    for tab in (phone, desk):
        await tab.shows("Locked 2/12")
    assert "Locked 2/12" in await site.ann.slash("board")


@pytest.mark.world(at="2026-01-05 23:50")
async def test_a_board_open_across_midnight_stays_with_its_case(site, browser):
    tab = await site.tab(browser)
    bookmark = tab.page.url
    *most, (chip, room) = daily(site.world, 370).solution.items()
    for other, its_room in most:
        await site.ann.slash("place", chip=other, room=its_room)
    await site.world.advance(minutes=20)
    await tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(tab.button("Today’s case")).to_be_visible()
    await tab.page.reload()
    await tab.shows("Case #370")
    await tab.place(chip, room)
    await tab.shows("1-day streak")
    assert query(site.world, "SELECT number, ranked FROM results") == [(370, 1)]
    await tab.page.goto(bookmark)
    await tab.shows("Case #371")


async def test_offline_the_page_says_what_it_cannot_do_and_tells_every_verdict(site, browser):
    tab = await site.tab(browser)
    await tab.page.goto(f"{site.address}?case=d363")
    await tab.shows("Case #363")
    old = daily(site.world, 363)
    chip = old.puzzle.chips[0]
    await tab.device.context.set_offline(True)
    await tab.shows("Offline")
    await tab.place(chip, wrong_room(old, chip))
    await tab.tap(tab.button("Today’s case"))
    await tab.shows("Case #370")
    await tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    await tab.tap(tab.clue(1))
    await tab.shows("storage is full or blocked")
    await tab.device.context.set_offline(False)
    await tab.shows(f"Case #363: A miss. {chip} is not in the {wrong_room(old, chip)}.")
    await expect(tab.page.get_by_text("storage is full")).to_have_count(0)


async def test_a_browser_that_is_too_old_is_told_so_and_its_link_is_not_spent(site, browser):
    device = await site.device(browser)
    await device.context.add_init_script("CSS.supports = () => false")
    await (await device.visit(await site.link())).shows("This browser is too old")
    assert query(site.world, "SELECT * FROM web_sessions") == []
    icon = await device.context.request.get(f"{site.address}icon.png")
    assert (await icon.body()).startswith(b"\x89PNG")


async def test_moves_across_a_killed_bot_arrive_exactly_once(browser, tmp_path):
    port, monday = free_port(), datetime(2026, 1, 5, 9, tzinfo=ZONE)
    settings = {"ALIBI_WEB_URL": f"http://127.0.0.1:{port}", "ALIBI_WEB_PORT": str(port)}
    async with (
        StandIn(clock=Clock(monday.timestamp())) as standin,
        ForkedBot(standin, tmp_path, **settings) as bot,
        Device.opened(browser) as device,
    ):
        await bot.serve()
        ann, channel = Person(standin, "Ann"), standin.guilds[0].channel
        link = await link_in(ann, channel)
        losing_answers = False

        def relay(page_side):
            bot_side = page_side.connect_to_server()
            bot_side.on_message(lambda answer: losing_answers or page_side.send(answer))

        await device.context.route_web_socket("**/socket*", relay)
        tab = await device.open(link)
        case = stored_case(bot.db, link)
        first, second, *_ = case.solution.items()

        # The bot saves a mark, and dies before the page hears so. Chat then takes the mark out:
        # were it to count twice, it would come back.
        losing_answers = True
        await tab.stage(*first)
        while first not in stored(bot.db, "boards", Board).staged:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await ann.slash(channel, "stage", chip=first[0], room=first[1])
        await bot.kill()
        losing_answers = False
        await tab.place(*second)
        await tab.shows("Offline · 3 to send")

        await bot.serve()
        await tab.has(*second, "locked")
        await tab.lacks(*first)
        board = stored(bot.db, "boards", Board)
        assert (board.locked, board.staged, board.missed) == (dict([second]), set(), set())
        assert await bot.stop() == 0
        assert link.rpartition("/")[2] not in bot.log and "Traceback" not in bot.log
