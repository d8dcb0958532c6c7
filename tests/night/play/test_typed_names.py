"""What people type or react with is read as meant, and never as something else."""

import pytest

from tests.casebook.sample import sample_files, write_case
from tests.night.party import SAMPLE, Party, at_the_floor, at_the_vote

DETECTIVE, TONE, WOMAN = "🕵", "\U0001f3fd", "\u200d♀\ufe0f"
QUESTION = "Do you take sugar in your tea?"


@pytest.fixture(scope="module")
def extra_cases(tmp_path_factory):
    """The sample, but the killer's emoji is a person."""
    folder = write_case(tmp_path_factory.mktemp("cases") / "sample", sample_files())

    (file,) = folder.rglob("cat.yaml")
    lines = file.read_text(encoding="utf-8").splitlines()
    lines = [f"emoji: {DETECTIVE}\ufe0f" if ln.startswith("emoji:") else ln for ln in lines]
    file.write_text("\n".join(lines), encoding="utf-8")
    return folder.parent


async def test_a_ballot_counts_whatever_the_keyboard_adds(server):
    party = await at_the_vote(server)
    ann, bob = party["ann"], party["bob"]
    await ann.react(party.ballot(ann), DETECTIVE + TONE)
    await bob.react(party.ballot(bob), DETECTIVE + TONE + WOMAN)
    assert f"Won by **{ann.name}** and **{bob.name}**" in await party.close_vote()


async def test_ask_finds_a_suspect_as_people_type_them(server):
    party = await at_the_floor(server, 7)
    cat, name = party["cat"], SAMPLE.suspect("cat").name
    first, *_, last = name.split()
    spellings = [
        DETECTIVE,
        f" {DETECTIVE}\ufe0e ",
        DETECTIVE + TONE + WOMAN,
        cat.mention,
        f"@{cat.name.upper()}",
        f"{last}, {first}",
        f"{first}\t{last}",
        "𝐂𝐀𝐓",
        "Cat McCatsn",
    ]
    askers = [player for player in party.players if player is not cat] * 2
    for asker, typed in zip(askers, spellings, strict=False):
        assert "No suspect" not in await party.ask(asker, typed, QUESTION), typed
        await cat.press(party.dm(cat, QUESTION), "Not my secret")


async def test_an_emoji_with_a_selector_that_the_case_lacks(server):
    party = await at_the_floor(server)
    typed = SAMPLE.suspect("bob").emoji + "\ufe0f"
    await party.ask(party["ann"], typed, QUESTION)
    assert party.dm(party["bob"], QUESTION)
    offered = await party["ann"].suggestions("ask", "suspect", typed, where=party.thread)
    assert list(offered.values()) == ["bob"]


async def test_a_name_that_fits_a_suspect_and_another_player_is_not_guessed(server):
    players = [server.add_member(name) for name in ("P1", "Cat", "P3", "P4", "P5")]
    party = await (await Party(server, players).begin()).open_floor()
    assert "Pick one from the list" in await party.ask(players[0], "Cat", QUESTION)
    offered = await players[0].suggestions("ask", "suspect", "cat", where=party.thread)
    await party.ask(players[0], *offered.values(), QUESTION)
    assert party.dm(party["cat"], QUESTION)
