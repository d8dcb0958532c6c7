"""Who gets in, and who does not."""

import pytest
from aiohttp import WSServerHandshakeError, web
from playwright.async_api import expect

from bot.services.daily.sessions import MOST_SESSIONS
from tests.play.moves import query
from tests.web.site import free_port, link_on
from tests.web.wire import mark

pytestmark = pytest.mark.asyncio(loop_scope="session")
REFUSED = "That link no longer works."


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
    tab, other = await device.open(link), await device.open(site.address)
    await tab.stage(*next(iter(site.case.solution.items())))
    await tab.is_in_step()
    await site.world.advance(seconds=1)
    if how == "forgetme":
        await forget(site.ann)
    else:
        for _ in ("Menu", "Sign out", "Sign out"):
            await tab.button(_).tap()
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
    bobs = await tab.device.open(await site.link(site.server.add_member("Bob")))
    await bobs.lacks(chip, room)
    assert query(site.world, "SELECT * FROM web_receipts") == []
    await (await tab.device.open(await site.link())).has(chip, room, "staged")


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
async def test_a_link_is_reusable_and_its_cookie_lasts_while_it_is_used(site):
    link, wire = await site.link(), await site.wire()
    assert link.startswith(f"{site.address}#d370/") and site.address.endswith("/games/alibi/")
    assert (await (await site.wire()).sign_in(link)).status == 200
    cookie = (await wire.sign_in(link)).cookies["alibi_session"]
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


async def test_a_players_oldest_session_makes_way_and_its_socket_can_play_no_more(site):
    link = await site.link()
    first = await site.wire(link)
    await site.world.advance(seconds=1)
    for _ in range(MOST_SESSIONS):
        await (await site.wire()).sign_in(link)
    before = site.stored()
    with pytest.raises(TypeError, match=r"not WSMsgType\.TEXT"):  # it is closed instead
        await first.play("d370", mark(*next(iter(site.case.solution.items()))))
    assert site.stored() == before
    assert query(site.world, "SELECT count(*) FROM web_sessions") == [(MOST_SESSIONS,)]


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
