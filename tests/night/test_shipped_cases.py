"""Every written case, and a fresh one, can be played to its Solution at every kind of table."""

from collections import Counter

import pytest

from bot.content.casebook import case_folders, load_case
from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh.dealer import deal
from bot.engine.night import events as e
from bot.engine.night.play.verdict import Outcome
from bot.engine.night.state import Phase
from bot.engine.night.views.table import final_report
from bot.paths import shipped
from tests.harness import SEED
from tests.night.engine_table import EngineTable, of_kind
from tests.night.party import Party

FOLDERS = {folder.name: folder for folder in case_folders(None)}


def case_named(name):
    return load_case(FOLDERS[name]) if name in FOLDERS else deal(SEED, 1, load_troupe())


def statements_of(case):
    return [said for each in case.suspects for card in each.rounds for said in card.statements]


def private_texts(case):
    for suspect in case.suspects:
        yield from (suspect.character, suspect.revelation.text)
        yield from (card.secret.text for card in suspect.rounds if card.secret)


def accused_by(seat, case):
    killer = case.killer.id
    innocents = (each.id for each in case.suspects if each.id not in (killer, case.left_out))
    return next(innocents) if seat == killer else killer


def test_the_readme_counts_the_written_cases():
    number = {12: "twelve", 13: "thirteen", 14: "fourteen"}[len(FOLDERS)]
    assert f"{number} written cases" in (shipped("cases").parent / "README.md").read_text("utf-8")


@pytest.mark.parametrize("name", [*FOLDERS, "fresh"])
def test_every_statement_comes_out_once_and_the_killer_can_be_caught(name):
    case = case_named(name)
    for players in (1, 4, 5, 7):
        table = EngineTable(players, case=case).begin().move_on_to(Phase.VOTING)
        seats = table.game.seating
        table.vote({voter: accused_by(seats[voter], case) for voter in table.game.voters})

        heard = [event.testimony for event in of_kind(e.Testified, table.events)]
        said = statements_of(case)
        assert Counter((each.headline, each.text) for each in heard) == Counter(
            (each.gist, each.text) for each in said
        )
        assert Counter(each.clue.text for each in heard if each.clue) == Counter(
            {case.clue(each.clue).text for each in said if each.clue}
        )
        public = repr((table.events, table.view))
        assert not [text for text in private_texts(case) if repr(text)[1:-1] in public]

        report = final_report(table.move_on_to(Phase.SOLVED).game)
        assert report.verdict.outcome is Outcome.CAUGHT
        assert [card.text for card in report.solution] == [card.text for card in case.solution]


@pytest.mark.parametrize(("name", "players"), [(min(FOLDERS), 7), ("fresh", 4)])
async def test_a_case_is_played_to_its_solution_by_buttons(server, name, players):
    case = case_named(name)
    party = await Party(server, players, case).begin()
    await party.play_rounds()
    await party.present()
    for voter in party.voters:
        seat = party.cast[voter].id if voter in party.cast else None
        await party.accuse(voter, accused_by(seat, case))

    before_the_close = party.thread.text
    posted = Counter(e.description for message in party.thread.messages for e in message.embeds)
    for statement in statements_of(case):
        assert posted[f"**{statement.gist}**\n{statement.text}"] == 1
        assert not statement.clue or posted[case.clue(statement.clue).text] == 1
    assert not [text for text in private_texts(case) if text in before_the_close]

    assert "The killer is caught" in await party.close_vote()
    assert all(card.text in party.thread.text for card in case.solution)
    assert party.heading == "Case closed"
