"""Who gets in, and who does not."""

import asyncio

import pytest
from aiohttp import WSMsgType, WSServerHandshakeError, web
from playwright.async_api import expect

from bot.engine.daily import hints
from bot.store import players
from tests.daily.moves import query
from tests.web.site import free_port, link_on

pytestmark = pytest.mark.asyncio(loop_scope="session")
REFUSED = "That link no longer works"


async def forget(person):
    question = await person.slash("forgetme")
    await person.press(question, next(it for it in question.labels if "Erase" in it))


async def test_each_bad_credential_is_turned_away_at_the_page(site, browser):
    stale = await site.link()
    await site.world.advance(minutes=56)
    link, bob = await site.link(), site.server.add_member("Bob")
    await bob.slash("board")
    device = await site.device(browser)
    for address, why in {
        site.address: "You are not signed in here.",
        stale: REFUSED,
        link[:-6] + "forged": REFUSED,
        link.replace(str(site.ann.id), str(bob.id)): REFUSED,
    }.items():
        tab = await device.visit(address)
        await tab.shows(why)
        await expect(tab.group("Tray")).to_be_hidden()
    await device.context.add_cookies([{"name": "alibi_session", "value": "x", "url": site.address}])
    await (await device.visit(site.address)).shows("You are not signed in here.")
    assert query(site.world, "SELECT * FROM web_sessions") == []

    tab = await device.open(link)
    assert tab.page.url == site.address and await tab.page.evaluate("document.cookie") == ""
    await (await device.open(stale)).shows("Locked 0/12")  # on the strength of the cookie
    bobs = await device.visit(link.replace(str(site.ann.id), str(bob.id)))
    await bobs.shows(REFUSED)
    await expect(bobs.group("Tray")).to_be_hidden()


async def test_another_site_can_do_nothing_with_a_players_cookie(site, browser):
    """Another port is another origin of the same site, so the browser does send the cookie."""
    tab = await site.tab(browser)

    async def blank(_):
        return web.Response(text="<p>Elsewhere", content_type="text/html")

    elsewhere = web.Application()
    elsewhere.router.add_get("/", blank)
    await (runner := web.AppRunner(elsewhere, shutdown_timeout=0.01)).setup()
    site.stack.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, "127.0.0.1", port := free_port()).start()
    page = await tab.device.context.new_page()
    await page.goto(f"http://127.0.0.1:{port}/")
    outcomes = await page.evaluate(
        """async ([address, player]) => {
          const tried = (method) => fetch(`${address}session`, { method, credentials: "include" })
            .then(() => "answered", () => "refused");
          const socket = new WebSocket(`${address.replace("http", "ws")}socket?player=${player}`);
          const opened = new Promise((done) => {
            socket.onopen = () => done("answered");
            socket.onclose = () => done("refused");
          });
          return [await tried("GET"), await tried("DELETE"), await opened];
        }""",
        [site.address, str(site.ann.id)],
    )
    assert outcomes == ["refused"] * 3
    assert len(query(site.world, "SELECT * FROM web_sessions")) == 1


@pytest.mark.parametrize("how", ["signing out", "forgetme"])
async def test_leaving_ends_the_session_and_clears_the_device(site, browser, how):
    link, device = await site.link(), await site.device(browser)
    tab, other = await device.open(await site.link()), await device.open(site.address)
    await tab.stage(*next(iter(site.case.solution.items())))
    await tab.is_in_step()
    await site.world.advance(seconds=1)
    if how == "forgetme":
        await forget(site.ann)
    else:
        for _ in ("Menu", "Sign out", "Sign out here"):
            await tab.tap(tab.button(_))
    for each in (tab, other):
        await expect(each.page.locator("#gate")).to_be_visible()
    await tab.page.wait_for_function("() => localStorage.length === 0")
    assert query(site.world, "SELECT * FROM web_sessions") == []
    await site.world.advance(seconds=1)
    fresh = await site.link()
    assert (await (await site.wire()).sign_in(link)).status == 401
    assert (await (await site.wire()).sign_in(fresh)).status == 200


async def test_one_players_unsent_moves_never_reach_the_next_players_board(site, browser):
    tab = await site.tab(browser)
    chip, room = next(iter(site.case.solution.items()))
    await tab.device.context.set_offline(True)
    await tab.stage(chip, room)
    await tab.page.close()
    await tab.device.context.set_offline(False)
    bobs = await tab.device.visit(await site.link(site.server.add_member("Bob")))
    await bobs.tap(bobs.button("Switch to Bob"))
    await bobs.shows("Locked 0/12")
    await bobs.lacks(chip, room)
    assert query(site.world, "SELECT * FROM web_receipts") == []
    anns = await tab.device.visit(await site.link())
    await anns.tap(anns.button("Switch to Ann"))
    await anns.has(chip, room, "staged")


async def test_staying_leaves_the_link_unused_and_the_menu_makes_one(site, browser):
    tab, bobs = await site.tab(browser), await site.link(site.server.add_member("Bob"))
    tab = await tab.device.visit(bobs)
    await tab.tap(tab.button("Stay as Ann"))
    await tab.shows("Locked 0/12")
    for label in ("Menu", "Use another browser"):
        await tab.tap(tab.button(label))
    anns = await tab.page.get_by_label("Your link").input_value()
    for link, name in ((anns, "Ann"), (bobs, "Bob")):
        assert (await (await (await site.wire()).sign_in(link)).json())["name"] == name


async def test_a_browser_that_drops_the_cookie_is_told_why(site, browser):
    device = await site.device(browser)

    async def drop_cookies(route):
        await device.context.clear_cookies()
        await route.fulfill(status=401, json={"refused": "You are not signed in here."})

    async def session(route):
        await (drop_cookies(route) if route.request.method == "GET" else route.continue_())

    await device.context.route("**/session", session)
    await (await device.visit(await site.link())).shows("blocks cookies")


async def test_a_socket_needs_its_own_players_cookie_and_its_own_origin(site):
    wire, stranger = await site.wire(await site.link()), await site.wire()
    for client, options, status in [
        (stranger, {"player": wire.player}, 401),
        (wire, {"player": site.server.admin.id}, 403),
        (wire, {"headers": {"Origin": "https://elsewhere.example"}}, 403),
        (wire, {"headers": {}}, 403),
    ]:
        with pytest.raises(WSServerHandshakeError) as refusal:
            await client.connect(**options)
        assert refusal.value.status == status
    for method in ("POST", "DELETE"):
        for headers in ({}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
            assert (await wire.request(method, headers=headers)).status == 403


@pytest.mark.world(path="/games/alibi")
async def test_a_link_signs_in_once_and_its_cookie_lasts_while_it_is_used(site):
    link, wire = await site.link(), await site.wire()
    assert link.startswith(f"{site.address}#d370/") and site.address.endswith("/games/alibi/")
    cookie = (await wire.sign_in(link)).cookies["alibi_session"]
    assert (await (await site.wire()).sign_in(link)).status == 401
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (
        True,
        "Strict",
        "/games/alibi/",
    )
    assert cookie.value not in str(query(site.world, "SELECT * FROM web_sessions"))
    for days, status in [(170, 200), (170, 200), (181, 401)]:
        await site.world.jump(days=days)
        assert (await wire.request("GET")).status == status
        async with site.world.bot.core.db.transaction():
            pass  # behind the note that it was seen
    assert query(site.world, "SELECT * FROM web_sessions") == []


async def is_closed(wire):
    return (await wire.socket.receive(timeout=5)).type is WSMsgType.CLOSE


async def test_a_link_that_its_own_browser_opened_is_used_up_too(site):
    wire, link = await site.wire(await site.link()), await site.link()
    assert (await wire.sign_in(link)).status == 200
    assert (await (await site.wire()).sign_in(link)).status == 401


async def test_of_two_who_open_a_link_at_once_one_gets_in(site):
    link, wires = await site.link(), [await site.wire(), await site.wire()]
    responses = await asyncio.gather(*(wire.sign_in(link) for wire in wires))
    assert sorted(response.status for response in responses) == [200, 401]


async def test_signing_out_everywhere_ends_every_session_and_link(site):
    here, there = await site.wire(await site.link()), await site.wire(await site.link())
    link = (await (await there.request("POST", "link")).json())["link"]
    await here.request("DELETE", "sessions")
    assert await is_closed(there)
    for method, path in (("GET", "session"), ("POST", "link"), ("POST", "socket")):
        assert (await there.request(method, path)).status == 401
    assert (await there.sign_in(link)).status == 401


async def test_a_players_oldest_session_makes_way_and_its_socket_is_closed(site, monkeypatch):
    monkeypatch.setattr("bot.services.daily.sessions.MOST_SESSIONS", 2)
    first = await site.wire(await site.link())
    await site.world.advance(seconds=1)
    for _ in range(2):
        await (await site.wire()).sign_in(await site.link())
    assert await is_closed(first)
    assert query(site.world, "SELECT count(*) FROM web_sessions") == [(2,)]


async def test_a_socket_whose_session_has_gone_answers_nothing(site):
    for ask, details in [
        ("hint", {"case": "d370", "depth": 1, "locked": 0}),
        ("open", {}),
        ("archive", {}),
        ("lesson", {}),
        ("practice", {"weekday": 0}),
    ]:
        wire = await site.wire(await site.link())
        async with site.world.bot.core.db.transaction() as tx:
            await tx.run("DELETE FROM web_sessions")
        await wire.socket.send_json({"id": 1, "ask": ask, **details})
        assert await is_closed(wire)


@pytest.mark.parametrize("where", ["browser", "chat"])
async def test_a_hint_in_flight_does_not_undo_an_erasure(site, monkeypatch, where):
    wire, loop, next_hint = (
        await site.wire(await site.link()),
        asyncio.get_running_loop(),
        hints.next_hint,
    )
    db, thought = site.world.bot.core.db, asyncio.Event()

    async def erase():
        async with db.transaction() as tx:
            await players.erase(tx, site.ann.id)
        thought.set()

    def erased_meanwhile(*arguments):
        asyncio.run_coroutine_threadsafe(erase(), loop).result()
        return next_hint(*arguments)

    monkeypatch.setattr(hints, "next_hint", erased_meanwhile)
    if where == "chat":
        await site.ann.slash("hint")
    else:
        await wire.socket.send_json(
            {"id": 1, "ask": "hint", "case": "d370", "depth": 1, "locked": 0}
        )
        await wire.socket.receive(timeout=5)
    assert thought.is_set() and query(site.world, "SELECT * FROM players") == []


async def test_a_page_that_gets_no_socket_says_why_until_it_gets_one(site, browser, monkeypatch):
    monkeypatch.setattr("bot.web.site.MOST_PAGES", 1)
    first = await site.tab(browser)
    second = await first.device.open(site.address)
    await second.shows("too many boards open")
    await first.page.close()
    await expect(second.caption).not_to_contain_text("too many boards open")


async def test_a_wrong_origin_is_told_the_address_and_logged_once(site, caplog):
    wire, https = await site.wire(), {"Origin": site.address.replace("http", "https").rstrip("/")}
    for path in ("session", "socket"):
        response = await wire.request("POST", path, headers=https)
        assert site.address in (await response.json())["refused"]
    [line] = [line for line in caplog.messages if "ALIBI_WEB_URL" in line]
    assert https["Origin"] in line


async def test_the_victory_card_signs_its_player_in_and_what_they_share_does_not(site):
    for chip, room in site.case.solution.items():
        await site.ann.slash("place", chip=chip, room=room)
    card = await site.ann.slash("board")
    assert card.private and (await (await site.wire()).sign_in(link_on(card))).status == 200
    for label in ("Share", "Copy as text"):
        shared = await site.ann.press(card, label)
        assert "Flawless" in shared and "Open in browser" not in shared.labels
        assert site.address not in shared
