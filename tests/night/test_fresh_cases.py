import pytest

from bot.engine.casebook.fresh import codes
from bot.services.limits import Limit
from bot.services.night.casebook import fresh
from bot.store import nights
from tests.casebook.sample import sample_case
from tests.night.party import Party


async def mark_seen(world, person, *cases):
    async def mark():
        async with world.bot.core.db.transaction() as tx:
            for case in cases:
                await nights.mark_seen(tx, 0, case, [person.id])

    await world.run(mark())


@pytest.fixture
def quick_deals(monkeypatch):
    def deal(seed, code, troupe):
        return sample_case().model_copy(update={"id": codes.id_of(code)})

    monkeypatch.setattr(fresh, "deal", deal)
    monkeypatch.setattr(fresh, "load_troupe", lambda: None)


@pytest.mark.parametrize(
    "typed", ["fresh-12", "fresh 12", "12", " Fresh #012 ", "`fresh-12`.", "Fresh case 12", "１２"]
)
def test_a_code_is_read_as_people_type_it(typed):
    assert codes.read_code(typed) == 12


async def test_a_newcomer_gets_the_starter_and_a_regular_a_fresh_case(world, server, quick_deals):
    host = server.add_member("Hal")
    lobby = await host.slash("night start")
    assert "About 45 minutes · easy" in lobby and "fresh-" not in lobby
    await host.slash("night leave")
    written = (await host.suggestions("night start", "case")).values()
    await mark_seen(world, host, *written, "fresh-1", "fresh-3")
    lobby = await host.slash("night start")
    assert "`fresh-2`" in lobby
    await host.choose(await host.press(lobby, "Settings"), "A fresh case")
    assert "`fresh-4`" in lobby


async def test_a_fresh_case_is_called_a_warm_up_wherever_it_is_offered(server, quick_deals):
    host = server.add_member("Hal")
    offered = await host.suggestions("night start", "case", "warm-up")
    assert offered == {"A fresh case (a warm-up)": "fresh"}
    assert all(codes.asks_for_any(typed) for typed in (*offered, "Warm up"))
    (label,) = await host.suggestions("night start", "case", "12")
    assert label == "Fresh case 12 (a warm-up)"
    lobby = await host.slash("night start", case=label)
    assert "A warm-up, dealt by the bot" in lobby and "`fresh-12`" in lobby
    settings = await host.press(lobby, "Settings")
    assert [each.value for each in settings.options if "warm-up" in each.label] == ["fresh"]
    (menu,) = [each.component for each in settings.options if each.value == "fresh-12"]
    assert "A warm-up" in menu["options"][0]["description"]
    await host.choose(settings, menu["options"][2]["label"])
    assert "warm-up" not in lobby


async def test_tables_get_consecutive_codes_that_nobody_at_them_has_seen(
    world, server, quick_deals
):
    ann, bob, guest = server.add_members(3)
    assert "`fresh-1`" in await ann.slash("night start", case="fresh")
    lobby = await bob.slash("night start", case=" A Fresh case")
    assert "`fresh-2`" in lobby
    await mark_seen(world, guest, "fresh-3")
    await guest.press(lobby, "Join")
    settings = await bob.press(lobby, "Settings")
    await bob.choose(settings, "A fresh case")
    assert "`fresh-4`" in lobby
    await bob.choose(settings, "(fresh-4)")
    assert "`fresh-4`" in lobby


async def test_a_code_is_seen_like_any_case_and_is_no_way_to_peek(server, quick_deals):
    case = sample_case().model_copy(update={"id": "fresh-12"})
    party, other = await Party(server, 1, case).begin(), server.add_member("Other")
    lobby = await other.slash("night start", case="12")
    assert "`fresh-12`" in lobby
    await party.skip_to("Revelation")
    assert "still on that case" in await party.host.slash("night solution", case="12")
    await party.host.press(await party.host.slash("night end"), "Yes")

    assert case.solution[0].text in await party.host.slash("night solution", case="Fresh #12")
    assert "The Sample Affair (fresh-12)" in await party.host.suggestions("night solution", "case")
    assert "played or watched" in await party.host.slash("night solution", case="1")
    assert "played or watched" in await other.slash("night solution", case="12")
    assert "seen this case" in await party.host.press(lobby, "Join")


async def test_dealing_is_limited_for_each_person(world, server, quick_deals):
    host, guest = server.add_members(2)
    assert "999,999,999" in await host.slash("night start", case="1000000000")
    lobby = await host.slash("night start", case="fresh")
    assert "Only the host" in await guest.press(lobby, "Settings")
    settings = await host.press(lobby, "Settings")
    for _ in range(Limit.FRESH_CASES.most - 1):
        await host.choose(settings, "A fresh case")
    assert "10 fresh cases" in await host.choose(settings, "A fresh case")
    assert "`fresh-10`" in lobby
    assert "`fresh-50`" in await guest.slash("night start", case="50")
    await host.slash("night leave")
    await world.jump(minutes=61)
    assert "`fresh-11`" in await host.slash("night start", case="11")
