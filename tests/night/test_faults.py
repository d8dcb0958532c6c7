"""Hostile names, closed DMs, races, restarts and a Discord that says no."""

import re
from datetime import timedelta

import pytest

from bot.delivery.outbox.job import Attempt
from tests.casebook.sample import sample_files, write_case
from tests.harness.disk import read_only_disk
from tests.night.party import Party, at_the_floor, at_the_vote

HOSTILE = "`a` [b](https://c.d) @everyone"
AS_TYPED = r"\`a\` \[b\](https\://c.d) \@everyone"


async def test_names_and_questions_are_shown_as_typed_and_ping_nobody(server):
    party = await at_the_floor(server, [server.add_member("Mallory", nick=HOSTILE)])
    await party.ask(party.host, "bob", f"{HOSTILE} <@{server.admin.id}>")
    assert party.thread.find("asks").text.count(AS_TYPED) == 2
    await party.skip_to("The vote")
    await party.vote(team="cat")
    await party.close_vote()
    for message in (*party.thread.messages, party.lobby):
        assert message.pings <= {party.host.id}
        assert all(HOSTILE not in (embed.description or "") for embed in message.embeds)
        assert HOSTILE not in message.content


async def test_closed_dms_and_a_block_in_round_three_cost_nothing(world, server):
    party = Party(server, 5)
    closed, blocker = party["bob"], party["dev"]
    closed.close_dms()
    await party.gather()
    assert "DMs closed" in party.lobby
    await party.begin()
    assert "Private character of bob." in await party.card(closed)
    await party.move_on_to("Round 2 of 5 · Last call")
    blocker.close_dms()
    await party.move_on_to("Round 3 of 5 · The floor")
    assert party.thread.find("cannot DM you").pings == {blocker.id}
    await party.share_all(blocker, await blocker.press(party.status, "My card"))
    assert party.times_said("Gist dev 3") == 2

    await party.skip_to("The vote")
    for player in (closed, blocker):
        ballot = await player.press(party.status, "My ballot")
        await player.press(ballot, "Ann")
        assert ballot.private and "You accuse 🐈 Cat" in await player.press(ballot, "Cat")
    assert "Private" not in party.thread.text
    assert "Won by **Player2** and **Player4**" in await party.close_vote()
    assert [code for *_, code in world.discord.refusals] == [50007] * 3


async def test_the_game_finishes_though_the_unready_the_host_and_the_killer_all_go(world, server):
    party = await Party(server, 5).begin()
    for player in party.players[:4]:
        await player.press(party.status, "Ready")
    await party.leave(party["eve"])
    assert "Opening" in party.heading
    await world.advance(minutes=10)  # the host has the star, and has gone quiet
    party.host = party["bob"]
    assert party.thread.find("now the host").pings == {party.host.id}
    await party.move_on_to("Revelation")
    await party.leave(party["cat"])
    await party.skip_to("The vote")
    await party.vote(bob="cat")
    assert "is caught" in await party.close_vote()
    assert party.times_said("**Gist") == 50


async def test_the_killers_public_trace_is_the_same_as_an_innocents(world, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    traces = []
    for killer in ("cat", "dev"):
        monkeypatch.setattr("tests.casebook.sample.KILLER", killer)
        await world.restart(cases=write_case(tmp_path / killer / "sample", sample_files()))
        party = await at_the_floor(world.add_server())
        ann, leaver = party["ann"], party["cat"]
        answers = [
            await party.ask(ann, "cat", "Did you do it?"),
            await party.ask(ann, "dev", "The piano?"),
            await ann.slash("clues"),
        ]
        offered = await ann.suggestions("ask", "suspect", where=party.thread)
        await party.move_on_to("Revelation")
        assert "You are the killer" in party[killer].dm.text
        await party.leave(leaver)
        await party.skip_to("The vote")

        trace = "\n".join([party.thread.text, party.lobby.text, str(offered), *map(str, answers)])
        for hidden in ("Private revelation", "Private character", "Secret cat", "Kite", "ending"):
            assert hidden not in trace
        traces.append(re.sub(r"<[@#t]:?\d+(:R)?>", "", trace))
    assert traces[0] == traces[1]


async def test_one_ballot_a_seat_and_the_teams_counts_double(server):
    party = await Party(server, 8).gather()
    for detective in party.team:
        await detective.choose(party.lobby, "The Detective team")
    await (await party.begin()).skip_to("The vote")
    ann, bob = party["ann"], party["bob"]
    await party.vote(ann="bob", bob="ann", cat="bob", team="cat")
    await party.vote(ann="dev")
    assert "You accuse 🎻 Dev" in party.ballot(ann)
    await ann.unreact(party.ballot(ann), "🎻")
    await bob.react(party.ballot(bob), "🍕")
    await bob.react(party.ballot(bob), "🎩")  # himself
    for other in party.team[1:]:
        assert "Your ballot" not in other.dm.text
        assert "Your ballot" not in await other.press(party.status, "My ballot")
        await other.react(other.dm.last, "🎩")

    verdict = await party.close_vote()
    count = party.thread.find("The count").embeds[0].fields[0].value
    assert set(count.splitlines()) == {"🎩 Bob: **2**", "🐈 Cat: **2**", "🌷 Ann: **1**"}
    assert "tied" in verdict and "Won by **Player6**, **Player7** and **Player8**" in verdict


async def test_no_choice_shows_in_the_thread_before_the_close(server):
    party = await at_the_vote(server)
    await party.vote(ann="bob")
    after_one_choice = party.thread.text
    await party.vote(ann="cat")
    assert party.thread.text == after_one_choice
    assert "accuses" not in after_one_choice
    assert not any(message.reactions for message in party.thread.messages)


async def test_a_restart_in_any_phase_changes_nothing_that_anyone_sees(world, server):
    party = await Party(server, 5).gather()

    async def restart():
        def screens():
            places = (server.channel, *server.channel.threads, *(p.dm for p in party.players))
            return [place.text for place in places]

        before = screens()
        await world.restart(downtime=timedelta(seconds=5))
        assert screens() == before

    await restart()
    await party.begin()
    old_card = party.dm(party["bob"], "Round 1").snapshot()
    for phase in ("Reading", "Opening", "floor", "Last call", "Revelation", "Presenting"):
        await (party.skip_to if phase == "Revelation" else party.move_on_to)(phase)
        card = (await party.card(party["bob"])).text
        await restart()
        assert (await party.card(party["bob"])).text == card
    await party.skip_to("The vote")
    await party.vote(ann="cat", bob="dev")
    await restart()
    await world.stop()
    await party.vote(bob="cat")
    await world.start()
    assert "round that is over" in await party["bob"].press(old_card, "Gist bob 1a")
    assert "Won by **Player1** and **Player2**" in await party.close_vote()
    await world.restart(downtime=timedelta(days=2))
    assert "night is over" in await party["bob"].press(old_card, "Ready")


async def test_a_night_plays_the_copy_of_the_case_that_it_began_with(world, server, tmp_path):
    party = await Party(server, 1).gather()
    files = sample_files()
    files["detective"]["rounds"][0]["opening"] = "Mended before Begin."
    await world.restart(cases=write_case(tmp_path / "sample", files))
    await party.begin()
    await world.restart(cases=None)
    await party.open_floor()
    assert "Mended before Begin." in party.thread.text


async def test_presses_that_land_with_the_timer_advance_the_game_once(world, server):
    party = await Party(server, 5).begin(pace="post")
    for player in party.players[:3]:
        await player.press(party.status, "Ready")
    cards = {player: party.dm(player, "Round 1").snapshot() for player in party.players[3:]}
    async with world.at_once():
        await world.jump(hours=8)
        for player, card in cards.items():
            await player.press(card, "Ready")
    assert party.times_said("you speak first") == 1 and "Opening" in party.heading
    await party.move_on_to("Round 2")
    stale = await party["eve"].press(cards[party["eve"]], "Ready")
    assert stale.private and "round that is over" in stale
    assert "**Player5**" in party.status


async def test_one_person_plays_in_two_servers_and_each_dm_names_its_game(world, server):
    here = await Party(server, 1).begin()
    elsewhere = world.add_server("The Lodge")
    there = await Party(elsewhere, [elsewhere.add_member(here.host)]).begin()
    for message in here.host.dm.messages:
        assert "The Sample Affair" in message and ("The Manor" in message) != ("Lodge" in message)
    await there.open_floor()
    assert "Opening" in here.heading
    which = await here.host.slash("card", where=here.host.dm)
    assert f"<#{here.thread.id}>" in await here.host.press(which, "The Manor")


async def test_an_archived_thread_is_reopened(server):
    party = await (await Party(server, 5).begin()).move_on_to("Round 2")
    await party.thread.archive()
    await party["bob"].press(party.dm(party["bob"], "Round 2"), "Ready")
    assert not party.thread.archived and "Player2" not in party.status
    await party.thread.archive()
    await server.admin.press(await server.admin.press(party.lobby, "Watch"), "Watch anyway")
    assert server.admin.id in party.thread.member_ids


@pytest.mark.parametrize(
    "fate", ["locked", "deleted", "deleted unseen", "deleted unsaved", "forbidden"]
)
async def test_a_thread_that_is_lost_closes_the_night_and_frees_its_players(world, server, fate):
    party = await (await Party(server, 1).begin()).move_on_to("Round 2")
    card = party.dm(party.host, "Round 2").snapshot()
    if fate == "locked":
        await server.channel.deny_bot("manage_threads")
        await party.thread.archive(locked=True)
    elif fate == "forbidden":
        await server.channel.deny_bot("send_messages_in_threads")
    elif fate == "deleted":
        await party.thread.delete()
    elif fate == "deleted unsaved":
        async with read_only_disk(world):
            await party.thread.delete()
    else:
        await world.stop()
        await party.thread.delete()
        await world.start()
    await party.host.press(card, "Open round 2")
    await server.channel.deny_bot()
    assert party.dm(party.host, "closed because its thread") and "closed because" in party.lobby
    assert "The Solution" not in party.host.dm.text
    assert "Join" in (await party.host.slash("night start", case="sample")).labels
    assert len(world.discord.refusals) <= 1


async def test_a_table_that_loses_its_thread_after_the_revelation_is_told_the_solution(server):
    party = await at_the_vote(server)
    await party.thread.delete()
    for player in party.players:
        assert all(player.dm.text.count(card.text) == 1 for card in party.case.solution)


@pytest.mark.parametrize(
    ("words", "button", "left"),
    [("Round 2 of 5", "Ready", 1), ("A question for you", "Not my secret", 0)],
)
async def test_a_dm_that_was_pressed_before_its_retry_is_not_sent_again(
    world, server, monkeypatch, words, button, left
):
    party, send = await at_the_floor(server, pace="untimed"), Attempt.send

    async def lose_the_reply(attempt, channel, page, **options):
        sent = await send(attempt, channel, page, **options)
        if any(words in embed.title for embed in page.embeds):
            raise TimeoutError
        return sent

    bob = party["bob"]
    with monkeypatch.context() as outage:
        outage.setattr(Attempt, "send", lose_the_reply)
        await party.ask(party["ann"], "bob", "What flies on a string?")
        if button == "Ready":
            await bob.press(party.dm(bob, "A question for you"), "Not my secret")
            await party.move_on_to("Round 2")
        await bob.press(party.dm(bob, words), button)
    await world.restart(downtime=timedelta(minutes=30))
    await world.advance(seconds=30)
    assert bob.dm.text.count(words) == left


async def test_a_lost_reply_doubles_no_statement_even_after_a_long_outage(world, server):
    party = await at_the_floor(server, 1, pace="untimed")
    world.discord.replies_to_lose = 1
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=4)
    await party.host.press(party.status, "Bob (2)")
    await world.restart(downtime=timedelta(minutes=30))
    await world.advance(seconds=30)
    assert party.times_said("Gist bob 1a") == 1 and "Bob (1)" in party.status.labels


async def test_a_dm_card_catches_up_when_the_reply_to_its_press_is_lost(server, monkeypatch):
    party = await at_the_floor(server)
    ann = party["ann"]
    card = party.dm(ann, "Round 1")

    async def redraw_nothing(interaction, page):
        await interaction.response.defer()

    monkeypatch.setattr("bot.cogs.night.play.moves.update", redraw_nothing)
    await ann.press(card, "Gist ann 1b")
    assert "Face down" in card.labels


async def test_a_thread_whose_making_went_unrecorded_is_found_again(world, server, monkeypatch):
    party = await Party(server, 1).gather()
    make = world.bot.http.start_thread_without_message

    async def make_and_lose_the_reply(*arguments, **options):
        await make(*arguments, **options)
        raise ConnectionResetError

    monkeypatch.setattr(world.bot.http, "start_thread_without_message", make_and_lose_the_reply)
    await party.begin()
    assert len(server.channel.threads) == 1 and "Round 1" in party.heading


async def test_a_night_that_cannot_have_a_thread_says_so(world, server):
    party = await Party(server, 1).gather()
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await party.host.press(party.lobby, "Begin")
    assert "would not let the bot open" in party.lobby
    assert "Private briefing" not in party.host.dm.text


async def test_what_automod_blocks_can_still_be_read(world, server):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=200001)
    party = await at_the_floor(server, 1)
    assert party.thread.name.rstrip("0123456789") == "Game night "
    world.env.inject_error("POST", f"/channels/{party.thread.id}/messages", status=400, code=200000)
    await party.host.press(party.status, "Bob (2)")
    shown = await party.host.press(party.thread.find("filter held back"), "Read it")
    assert shown.private and "Statement bob 1a." in shown


async def test_a_deleted_lobby_or_status_is_posted_again(server):
    party = await Party(server, 5).gather()
    await server.channel.delete(party.lobby)
    await party.players.pop().slash("night leave")
    party.lobby = server.channel.find("With 4 players")
    await party.begin()
    await party.thread.delete(party.status)
    await party["ann"].press(party.dm(party["ann"], "Round 1"), "Ready")
    assert party.heading == "Round 1 of 5 · Reading"
