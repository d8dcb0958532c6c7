from collections import Counter

import pytest

from bot.content.casebook import case_folders, load_case
from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh.dealer import deal
from bot.paths import shipped
from tests.harness import SEED
from tests.night.party import Party

FOLDERS = {folder.name: folder for folder in case_folders(None)}


def test_the_readme_counts_the_written_cases():
    number = {12: "twelve", 13: "thirteen", 14: "fourteen"}[len(FOLDERS)]
    assert f"{number} written cases" in (shipped("cases").parent / "README.md").read_text("utf-8")


@pytest.mark.parametrize("players", [1, 4, 5, 7])
@pytest.mark.parametrize("name", [*FOLDERS, "fresh"])
async def test_a_case_is_played_to_its_solution(server, name, players):
    case = load_case(FOLDERS[name]) if name in FOLDERS else deal(SEED, players, load_troupe())
    party = await Party(server, players, case).begin()
    await party.play_rounds()
    await party.present()
    for voter in party.voters:
        is_killer = party.cast.get(voter) is case.killer
        scapegoat = next((s for s in party.cast.values() if s is not case.killer), None)
        await party.accuse(voter, (scapegoat if is_killer else case.killer).id)

    before_the_close = party.thread.text
    posted = Counter(e.description for message in party.thread.messages for e in message.embeds)
    for suspect in case.suspects:
        for card in suspect.rounds:
            for statement in card.statements:
                assert posted[f"**{statement.gist}**\n{statement.text}"] == 1
                assert not statement.clue or posted[case.clue(statement.clue).text] == 1
            assert not card.secret or card.secret.text not in before_the_close
        assert suspect.character not in before_the_close
        assert suspect.revelation.text not in before_the_close

    assert "The killer is caught" in await party.close_vote()
    assert all(card.text in party.thread.text for card in case.solution)
    assert party.heading == "Case closed"
