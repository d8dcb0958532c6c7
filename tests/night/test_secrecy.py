"""No post, refusal or apology gives away what the table has not heard."""

import re
from unittest.mock import patch

from tests.casebook.sample import sample_files, write_case
from tests.night.party import SAMPLE, Party, at_the_floor, at_the_vote


def unheard(party):
    """Every private text of the case that has yet to appear in the thread."""
    private = [card.text for card in SAMPLE.solution] + [clue.text for clue in SAMPLE.clues]
    for suspect in SAMPLE.suspects:
        for card in suspect.rounds:
            private += [statement.text for statement in card.statements]
            private += [card.secret.text, card.secret.topic] if card.secret else []
    heard = party.thread.text
    return [text for text in private if text not in heard]


def assert_spoils_nothing(party, replies):
    secrets = unheard(party)
    assert len(secrets) > 50
    for reply in replies:
        assert reply.private, reply
        assert [text for text in secrets if text in reply] == []
        assert not re.search("Private|guilty", reply.text), reply


async def test_refusals_in_each_phase_of_a_round(server):
    party = await Party(server, 5).begin()
    watcher, replies = server.add_member("Watcher"), []
    warning = await watcher.press(party.lobby, "Watch")
    await watcher.press(warning, warning.labels[0])
    for heading in ("Round 1", "Opening", "Last call", "Round 2"):
        await party.move_on_to(heading)
        status = party.status.snapshot()
        for label in status.labels:
            replies.append(await watcher.press(status, label))
        for player in (party["bob"], party["cat"], watcher):
            replies.append(await party.ask(player, "nobody", "Who did it?"))
            replies.append(
                await party.ask(player, "dan", "knife, rope, poison, will, debt, letter")
            )
            replies.append(await player.slash("night solution", case=SAMPLE.id))
            replies.append(await player.slash("night end", where=party.thread))
        replies.append(await watcher.slash("night start", case="no such case"))
        replies.append(await party["cat"].slash("night start"))
        assert_spoils_nothing(party, replies)


async def test_the_killer_is_refused_in_the_same_words_as_anyone(server):
    party = await (await Party(server, 5).begin()).skip_to("Presenting")

    async def refusals(player):
        replies = [
            await party.ask(player, "dan", "Did you do it?"),
            await player.slash("night solution", case=SAMPLE.id),
            await player.press(party.lobby, "Take a seat"),
        ]
        return [reply.text for reply in replies]

    assert await refusals(party["cat"]) == await refusals(party["bob"])


async def test_an_apology_does_not_quote_the_error(world, server):
    party = await Party(server, 5).begin()
    await party.card(party["bob"])  # Their first sign of life is a move too.
    fault = ValueError(SAMPLE.solution[0].text)
    with (
        patch("bot.services.night.games.step", side_effect=fault),
        world.expect_error("An interaction failed"),
    ):
        replies = [
            await party["bob"].press(party.status, "Ready"),
            await party.ask(party["bob"], "cat", "Did you do it?"),
        ]
    assert all("Something went wrong" in reply for reply in replies)
    assert_spoils_nothing(party, replies)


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


async def test_no_choice_shows_in_the_thread_before_the_close(server):
    party = await at_the_vote(server)
    await party.vote(ann="bob")
    after_one_choice = party.thread.text
    await party.vote(ann="cat")
    assert party.thread.text == after_one_choice
    assert "accuses" not in after_one_choice
    assert not any(message.reactions for message in party.thread.messages)
