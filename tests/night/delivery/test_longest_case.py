"""The simulator fails any message that Discord would find too long."""

from bot.engine.casebook.fairplay import limits
from bot.engine.night.play.questions import LONGEST_QUESTION
from tests.casebook.sample import CAST, sample_case, sample_files, write_case
from tests.night.party import Party


def stretch(part, **lengths):
    for key, length in lengths.items():
        part[key] = part[key].ljust(length, "w")


def longest_case():
    files = sample_files()
    stretch(files["case"], title=limits.TITLE, blurb=limits.BLURB, victim=limits.NAME)
    for card in files["case"]["introduction"]:
        stretch(card, title=limits.TITLE, text=limits.INTRODUCTION)
    for suspect in (files[f"suspects/{who}"] for who in CAST):
        stretch(suspect, name=limits.NAME, short=limits.SHORT, role=limits.ROLE)
        stretch(suspect, portrait=limits.PORTRAIT, character=limits.CHARACTER)
        stretch(suspect["revelation"], text=limits.REVELATION)
        for card in suspect["rounds"]:
            card["statements"] += [{"gist": more, "text": more} for more in ("Third", "Fourth")]
            for statement in card["statements"]:
                stretch(statement, gist=limits.GIST, text=limits.STATEMENT)
            stretch(card["secret"], text=limits.STATEMENT, topic=limits.TOPIC)
    detective = files["detective"]
    stretch(detective, name=limits.NAME, briefing=limits.BRIEFING, closing=limits.BRIEFING)
    for card in detective["rounds"]:
        stretch(card, opening=limits.OPENING)
        for lead in card["leads"]:
            stretch(lead, text=limits.LEAD)
    for clue in files["clues"]["clues"]:
        stretch(clue, title=limits.TITLE, text=limits.CLUE)
    for card in files["solution"]["solution"]:
        stretch(card, title=limits.TITLE, text=limits.SOLUTION)
    return files


async def test_the_longest_case_fits_at_the_fullest_table(world, server, tmp_path):
    files = longest_case()
    await world.restart(cases=write_case(tmp_path / "sample", files))
    people = [server.add_member(f"P{n}", nick="*" * 30 + f"{n:02}") for n in range(12)]
    party = await Party(server, people, sample_case(files)).begin()
    for player in (party.host, party.team[0]):
        assert "Round 1 of 5" in await party.card(player)
    await party.move_on_to("The floor")
    for asker in people[1:]:
        await party.ask(asker, "ann", "*" * LONGEST_QUESTION)
    await party.skip_to("The vote")

    book = await party.host.slash("clues")
    for section in ("Clues", "Round 3", "Cat", "Introduction"):
        await party.host.choose(book, section)
        assert "page 1 of" in book
    await party.close_vote()
    assert "11 questions turned down" in party.thread.text
    assert party.heading == "Case closed"
