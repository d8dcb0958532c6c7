"""What a finished night adds to its players' records and the standings."""

from bot.engine.night.state import Phase
from bot.engine.night.views.results import closing_of, results_of
from tests.night.case_variants import SUSPECTS, variant
from tests.night.engine_table import EngineTable
from tests.night.party import at_the_vote


async def finish(party, **votes):
    await party.vote(**votes)
    await party.close_vote()
    return party.server.channel.find("Case closed")


async def catch_the_killer(party):
    for player in party.players:
        await party.accuse(player, "cat")
    return await finish(party)


async def solve_alone(server, player):
    return await catch_the_killer(await at_the_vote(server, [player]))


async def standings(person, span="month"):
    return await person.slash("leaderboard", period=f"nights-{span}")


def solved(case):
    """Five suspects, of whom all but the killer accuse the killer."""
    killer = case.killer.id
    votes = {player: "eve" if seat == killer else killer for player, seat in enumerate(SUSPECTS, 1)}
    return EngineTable(5, case=case).begin().vote(votes).move_on_to(Phase.SOLVED).game


def test_the_card_is_the_same_whoever_did_it():
    games = [solved(variant(killer)) for killer in ("ann", "bob", "cat", "dev")]
    assert len({closing_of(game) for game in games}) == 1
    assert len({tuple(results_of(game)) for game in games}) == len(games)


async def test_the_record_is_the_same_for_every_reader_and_names_no_suspects_win(server):
    party, rival = await at_the_vote(server, 6), server.add_member("Rival")
    card = await finish(party, ann="dev", bob="dev", cat="dev", dev="cat", eve="dev", team="cat")
    assert "The killer got away" in card and "**Player3**" in card and not card.pings
    assert not any(suspect.short in card.prose.split() for suspect in party.case.suspects)
    assert "Who won?" not in card.labels

    board = await rival.press(card, "Standings")
    lines = ["**1. Player6** · 1 night, 1 killer caught"]
    lines += [f"**2. Player{number}** · 1 night" for number in range(1, 6)]
    assert board.private and board.embeds[0].description.splitlines() == lines
    as_a_player = (await standings(party["cat"])).embeds[0].description
    assert as_a_player.replace(" (you)", "").splitlines() == lines
    assert "1 night, 1 killer caught, 0 escapes" in await party["dev"].slash("stats")
    assert "1 night, 0 killers caught, 1 escape" in await party["cat"].slash("stats")
    alone = await party["cat"].slash("leaderboard", period="nights-ever", where=party["cat"].dm)
    assert "Player3** (you) · 1 night\n" in alone


async def test_a_replay_does_not_count_and_a_month_ends(world, server):
    ann = server.add_member("Ann")
    assert "Game nights" not in (await ann.slash("stats")).prose
    for _ in range(2):
        await solve_alone(server, ann)
    assert "This month: 1 night, 1 killer caught, 0 escapes" in await ann.slash("stats")
    await world.jump(days=27)
    stats = await ann.slash("stats", where=ann.dm)
    assert "This month: 0 nights" in stats and "All time: 1 night, 1 killer caught" in stats
    board = await ann.press(await ann.slash("leaderboard"), "Game nights")
    assert "Nobody has finished" in board
    assert "Ann** (you) · 1 night" in await ann.press(board, "All time")


async def test_coming_back_after_the_revelation_is_no_replay(server):
    party = await at_the_vote(server, 2)
    guest = party.players[1]
    for _ in range(2):
        await guest.slash("night leave", where=party.thread)
    await guest.press(await guest.press(party.lobby, "Take a seat"), "Detective")
    await catch_the_killer(party)
    assert "seen this case" not in party.thread.text
    assert "1 killer caught" in await guest.slash("stats")


async def test_a_case_raced_in_another_server_during_the_vote_counts_at_neither(world, server):
    party = await at_the_vote(server, 2, pace="untimed")
    ballot, elsewhere = party.ballot(party.host), world.add_server()
    await solve_alone(elsewhere, elsewhere.add_member(party.host))
    assert "**Player1** has seen this case" in party.thread.text
    await party.host.react(ballot, party.case.killer.emoji)
    await party.host.press(await party.host.press(await party.controls(), "Move on"), "Yes")
    assert "The killer is caught" in party.thread.text
    assert "Game nights" not in (await party.host.slash("stats")).prose


async def test_players_go_by_their_present_names_and_namesakes_are_told_apart(server):
    people = [
        server.add_member(f"user{n}", nick=nick) for n, nick in enumerate(("Sam", "Sam", "Al"))
    ]
    party = await at_the_vote(server, people)
    await catch_the_killer(party)
    await server.remove_member(people[2])
    board = await standings(party.host)
    assert "1. Sam (user0)" in board and "1. Sam (user1)" in board and "1. Al" not in board


async def test_hide_me_and_forgetme_cover_game_nights(server):
    shy, leaver, other = server.add_members(3)
    await shy.press(await standings(shy), "Hide me")
    card = await catch_the_killer(await at_the_vote(server, [shy, leaver, other]))
    assert "**Player2**, **Player3** and 1 other" in card and shy.name not in card
    await leaver.press(await leaver.slash("forgetme"), "Erase")
    page = await standings(other, "ever")
    assert other.name in page and shy.name not in page and leaver.name not in page
    assert "Game nights" not in (await leaver.slash("stats")).prose
    assert "1 killer caught" in await shy.slash("stats")
    assert shy.name in await shy.press(await standings(shy), "Show me")
