"""Whole Inquests, played by what can be read and pressed."""

import pytest

from tests.casebook.inquest_case import CRACK, INQUEST, inquest_files
from tests.casebook.sample import write_case
from tests.night.party import Party


@pytest.fixture(scope="module")
def extra_cases(tmp_path_factory):
    return write_case(tmp_path_factory.mktemp("cases") / "inquest", inquest_files()).parent


async def all_heard(server, players):
    party = await (await Party(server, players, INQUEST).begin()).open_floor()
    await party.host.press(party.status, "Hear everyone")
    return party


async def confront(party, player, story, card):
    page = await player.choose(await player.press(party.status, "Confront"), story)
    if card not in page:
        page = await player.press(page, "More")
    return await player.choose(page, card)


async def test_one_player_catches_a_lie_proves_the_case_and_shares_a_rank(server):
    party = await all_heard(server, 1)
    ann, thread = party.host, party.thread
    assert "**Confront**" in thread.find("How to play")
    assert all(party.times_said(card.text) == 1 for card in INQUEST.introduction)
    assert "Statement cat 1b." in thread.find("Statement cat 1a.")
    assert "a story to break" in party.status

    assert "stands firm" in await confront(party, ann, "Gist cat 1a", "Gist eve 1b")
    assert "2 wrong tries left" in thread.find("Retort of cat.")
    await confront(party, ann, "I never left the hall", "Bob was upstairs")
    assert "Bob cracks!" in thread.find(CRACK) and "1 lie caught" in party.status
    again = await confront(party, ann, "I never left the hall", "Bob was upstairs")
    assert "already owned up" in again and party.times_said(CRACK) == 1
    assert CRACK in await ann.slash("clues", where=thread, search="went up")

    offered = await ann.suggestions("ask", "question", " KILL", where=thread, suspect="Bob ")
    assert list(offered) == ["KILL", "Did you kill Victor Plum?"]
    questions = await ann.press(await ann.press(party.status, "Ask"), "Bob")
    questions = await ann.choose(questions, "Why did you change your story?")
    assert party.times_said("I was ashamed.") == 1
    await ann.submit(await ann.press(questions, "In my own words"), "and the KITE??")

    await party.skip_to("The Revelation")
    assert party.times_said("Private closing.") == 1
    await ann.press(party.status, "Ready")
    page = await ann.press(await ann.press(party.status, "My ballot"), "Dev")
    page = await ann.press(await ann.press(page, "Change my mind"), "Cat")
    page = await ann.press(page, "More")
    on_second_page = [str(option) for option in page.options]
    page = await ann.choose(page, on_second_page[0])
    assert [str(option) for option in page.options] == on_second_page[1:]
    page = await ann.press(page, "Undo")
    for pick in ("The oil can", "Exhibit 2", "Two of you have been odd"):
        page = await ann.choose(page, pick)
    await ann.press(page, "Rest my case")

    rank = thread.find("Your rank")
    assert "★★★★☆ Inspector" in rank and "2 of 3 picks hold" in rank
    assert "❌ 🌷 Ann" in rank and "Secret: The Kite" in rank
    card = await ann.press(party.status, "Share my rank")
    tally = "💥 1 lie · 🙈 1 wrong try · 🔓 1 Secret"
    assert card.text == f"Alibi Inquest: The Interview\n★★★★☆ Inspector\n{tally}"


async def test_three_players_accuse_in_secret_and_each_has_their_own_result(world, server):
    party = await all_heard(server, 3)
    ann, bob, cat = party.players
    stranger = server.add_member("Zed")
    assert not await stranger.suggestions("ask", "question", "", suspect="bob")
    page = await cat.choose(
        await cat.press(party.dm(cat, "Round 1 of 5"), "Confront"), "never left"
    )
    await world.restart()
    await cat.choose(page, "Bob was upstairs")
    assert f"1 lie caught by {cat.name}" in party.thread.find(CRACK)

    await party.skip_to("The Revelation")
    await party.present()
    posted = len(party.thread.messages)
    for player, suspect in ((ann, "dev"), (bob, "cat"), (cat, "cat")):
        assert len(party.thread.messages) == posted
        await party.accuse(player, suspect)
        page = await player.press(party.ballot(player), "Prove it")
        if player is cat:
            page = await cat.choose(page, "Exhibit 3")
        await player.press(page, "Rest my case")

    assert f"Won by **{bob.name}** and **{cat.name}**" in party.thread.find("was killed by")
    ranks = [(each.author.name, each.title) for each in party.thread.find("The ranks").embeds]
    assert ranks == [
        (cat.name, "★★★☆☆ Sergeant"),
        (bob.name, "★☆☆☆☆ Lucky Guesser"),
        (ann.name, "☆☆☆☆☆ Traffic Warden"),
    ]
    assert "Lucky Guesser" in server.channel.last and "McCatson" not in server.channel.last
    assert "1 night, 0 killers caught" in await ann.slash("stats")
    assert "1 night, 1 killer caught" in await bob.slash("stats")
