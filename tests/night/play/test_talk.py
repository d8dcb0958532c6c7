"""Talk is the game: the bot hears that people are there, and lets them do the speaking."""

import pytest

from bot.services.night.panels import MESSAGES_TO_A_SCREEN
from bot.store.database import Database
from tests.night.party import Party, at_the_floor


@pytest.mark.parametrize("sign", ["message", "press", "refused press", "command"])
async def test_any_sign_of_life_answers_a_nudge(world, server, sign):
    party = await Party(server, 5).begin()
    for player in party.players[1:]:
        await player.press(party.status, "Ready")
    await world.jump(minutes=10)
    assert party.thread.find("Still here?").pings == {party.host.id}
    match sign:
        case "message":
            await party.host.say(party.thread, "yes, still here!")
        case "press":
            await party.host.press(party.status, "Notebook")
        case "refused press":
            await party.host.press(party.dm(party.host, "Round 1"), "💬 1.")
        case "command":
            await party.host.slash("card", where=party.host.dm)
    await world.jump(minutes=3)
    assert "stepped away" not in party.thread.text


async def test_a_word_wakes_a_table_that_was_away(world, server):
    party = await at_the_floor(server)
    await world.advance(minutes=9)
    assert "The table is away" in party.status
    assert party.heading == "⏸️ Paused · Round 1 of 5 · The floor is open"
    await party["dev"].say(party.thread, "Back!")
    assert party.heading == "Round 1 of 5 · The floor is open"


async def test_a_table_that_talks_aloud_is_offered_its_secrets_before_the_opening(server):
    party = await Party(server, 5).begin(pace="untimed")
    await party.get_ready()
    bob = party["bob"]
    assert "Tell the table" in await bob.press(party.dm(bob, "Round 1"), "Reveal Secret")


async def test_buried_controls_come_back_down(server):
    party = await at_the_floor(server)
    for _ in range(MESSAGES_TO_A_SCREEN - 1):
        await party.host.say(party.thread, "And another thing.")
    assert not party.thread.last.buttons
    await party.host.say(party.thread, "And another thing.")
    assert "My card" in party.thread.last.labels
    assert party.times_said("The floor is open") == 1


async def test_other_chat_never_reaches_the_database(world, server, monkeypatch):
    party = await at_the_floor(server, 1)
    reads, reading = [], Database.reading
    monkeypatch.setattr(Database, "reading", lambda db: reads.append(db) or reading(db))
    await party.host.say(server.channel, "Lunch?")
    assert not reads
    await party.host.say(party.thread, "Hm.")
    assert reads
    intents = world.bot.intents
    assert not (intents.message_content or intents.members or intents.presences)


async def test_a_statement_in_ones_own_words_posts_its_gist_and_its_clue(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 2 of 5 · The floor")
    dev = party["dev"]
    await dev.press(party.dm(dev, "Round 2 of 5"), "Said 1")
    assert "Find 4." in party.thread.find("Gist dev 2a")
    assert "Statement dev 2a." not in party.thread.text
    assert "Statement dev 2a." in await dev.choose(await dev.slash("clues"), "Round 2")


async def test_the_rest_of_a_card_is_posted_with_one_press(server):
    party = await at_the_floor(server)
    bob = party["bob"]
    await bob.press(await bob.press(party.dm(bob, "Round 1 of 5"), "💬 1."), "Post the rest")
    assert party.times_said("Statement bob 1") == 2 and "**Player2**" not in party.status


async def test_a_round_by_voice_takes_ten_presses(world, server):
    party = await Party(server, 5).begin(pace="untimed")
    for round, minutes in ((1, 0), (2, 5)):
        await party.get_ready()
        for player in reversed(party.players):
            await player.press(party.dm(player, f"Round {round} of 5"), "said it all")
            await world.jump(minutes=minutes)
        assert (party.round == round) == (minutes == 0), "only haste brings a last call"
        await world.jump(minutes=1)
        assert party.heading == f"Round {round + 1} of 5 · Reading"
    assert all(party.times_said(f"Find {number}.") == 1 for number in range(1, 6))
    assert "Statement " not in party.thread.text.replace("Statement on", "")


async def test_a_night_asked_for_in_a_voice_channel_gathers_in_a_text_channel(world, server):
    voice = server.add_channel("Lounge", "voice")
    await world.restart()  # the simulator tells a running bot of no new server
    party = Party(server, 2)
    signpost = await party.host.slash("night start", where=voice, case="sample")
    assert f"<#{server.channel.id}>" in signpost and not signpost.private
    party.lobby = server.channel.last
    assert "Untimed" in party.lobby
    await party.players[1].press(party.lobby, "Join")
    assert (await party.begin()).round == 1


async def test_a_night_asked_for_in_a_thread_gathers_in_its_parent(world, server):
    games = server.add_channel("games")
    await world.restart()
    await server.admin.press(await server.admin.slash("night start", where=games), "Begin")
    await server.admin.press(await server.admin.slash("night end"), "Yes")
    await server.admin.slash("night start", where=games.threads[-1])
    assert "Begin" in games.last.labels
