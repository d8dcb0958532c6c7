"""The admin's folder of cases while the bot runs, and drafts as the demo offers them."""

import shutil
from functools import partial

import pytest

from bot.app import create_bot
from bot.content.casefiles import read_draft
from bot.content.skeleton import write_skeleton
from tests.casebook.test_loading import change, copy_as
from tests.night.party import Party

in_the_demo = pytest.mark.parametrize("drafts", [True], ids=["demo"])


@pytest.fixture
def drafts():
    return False


@pytest.fixture
def make_bot(drafts):
    return partial(create_bot, drafts=True) if drafts else create_bot


@pytest.fixture
def extra_cases(folder):
    return folder.parent


async def offered(person, typed=""):
    return await person.suggestions("night start", "case", typed)


async def test_new_changed_and_removed_cases_need_no_restart(server, folder):
    ann = server.add_member("Ann")
    change(copy_as(folder, "second", "second") / "case.yaml", "The Sample Affair", "A Sequel")
    lobby = await ann.slash("night start", case="second")
    assert "A Sequel" in lobby

    change(folder.parent / "second/case.yaml", "Opening 1.", "A better opening.")
    await ann.press(lobby, "Begin")
    assert "A better opening." in server.channel.threads[-1].text

    shutil.rmtree(folder.parent / "second")
    assert "second" not in (await offered(ann)).values()
    assert "sample" in (await offered(ann)).values()


async def test_a_lobby_begins_though_a_picked_suspect_was_renamed_since(server, folder):
    party = await Party(server, 5).gather()
    (folder / "suspects/bob.yaml").rename(folder / "suspects/rob.yaml")
    for file in folder.rglob("*.yaml"):
        file.write_text(file.read_text("utf-8").replace("bob", "rob"), "utf-8")
    await party.begin()
    assert "Portrait of rob." in party.thread.text


async def test_a_broken_case_is_logged_once_and_returns_when_mended(server, folder, caplog):
    ann = server.add_member("Ann")
    change(folder / "case.yaml", "left_out: eve", "left_out: cat")
    for _ in range(3):
        assert "sample" not in (await offered(ann)).values()
    assert caplog.text.count("must be innocent") == 1
    assert "innocent" not in await ann.slash("night start", case="sample")

    change(folder / "case.yaml", "left_out: cat", "left_out: eve")
    assert "sample" in (await offered(ann)).values()


async def test_every_case_is_on_offer_from_the_start(world, server, folder):
    for number in range(7):
        copy = copy_as(folder, f"extra-{number}", f"extra-{number}")
        change(copy / "case.yaml", "The Sample Affair", f"Affair {number}")
    await world.restart()
    assert len(await offered(server.add_member("Ann"), "extra")) == 7


async def test_the_bot_itself_offers_no_draft(server, folder):
    write_skeleton(folder.parent / "mine")
    ann = server.add_member("Ann")
    assert "mine" not in (await offered(ann)).values()
    assert "No one case matches" in await ann.slash("night start", case="mine")


@in_the_demo
@pytest.mark.parametrize("players", [1, 4])
async def test_an_untouched_skeleton_plays_to_its_solution_as_a_draft(server, folder, players):
    write_skeleton(folder.parent / "mine", short=True)
    party = Party(server, players, read_draft(folder.parent / "mine").case)
    (label,) = await offered(party.host, "mine")
    assert label.startswith("Draft: TODO The title")
    await party.gather()
    assert "not fair yet" in party.lobby
    await party.begin()
    await party.move_on_to("Case closed")
    assert "TODO The whole story" in party.thread.text


@in_the_demo
async def test_a_draft_that_cannot_be_played_says_why(server, folder):
    line = change(folder / "suspects/ann.yaml", "emoji: ", "emoji: x #")
    reply = await server.add_member("Ann").slash("night start", case="Sample")
    said = reply.text.replace("\\", "")
    assert f"- suspects/ann.yaml:{line}: needs one standard emoji" in said
