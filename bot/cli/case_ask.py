"""`alibi-bot case ask`: what the referee makes of a question."""

from typing import Annotated

import typer

from bot.cli.case_folder import IdOrPath, find_folder
from bot.content.casefiles import read_draft
from bot.engine.casebook.case import Case, Suspect
from bot.engine.casebook.record import Record
from bot.engine.night.play.questions import LONGEST_QUESTION
from bot.engine.night.referee.matching import Match
from bot.engine.night.referee.ruling import Ruling, rule
from bot.engine.night.views.table import portrait_of
from bot.engine.typed.night_names import find_suspect
from bot.errors import AlibiError


def ask(
    case: IdOrPath,
    suspect: Annotated[str, typer.Argument(metavar="SUSPECT", help="A suspect's id or name.")],
    round: Annotated[int, typer.Argument(metavar="ROUND", help="The round, from 1.")],
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="As a player types.")],
) -> None:
    """Show how an Inquest answers a question, once the round's Statements are all out."""
    draft = read_draft(find_folder(case)).case
    asked = _suspect(draft, suspect)
    if not 1 <= round <= len(asked.rounds):
        raise AlibiError(f"{asked.short} has rounds 1 to {len(asked.rounds)}, and not {round}.")
    text = " ".join(" ".join(question).split())
    if not 0 < len(text) <= LONGEST_QUESTION:
        raise AlibiError(f"A question has 1 to {LONGEST_QUESTION} characters.")
    ruling = rule(Record.of_statements(draft, round), asked.id, text, inquest=True)
    typer.echo(_explain(asked, round, ruling))
    if later := ruling.ask_again:
        typer.echo(f"The player is told to ask again in round {later}, for its Secret.")


def _suspect(case: Case, typed: str) -> Suspect:
    if found := find_suspect([portrait_of(suspect) for suspect in case.suspects], typed):
        return case.suspect(found)
    known = ", ".join(suspect.id for suspect in case.suspects)
    raise AlibiError(f"{typed!r} is not one of the suspects, who are: {known}.")


def _explain(suspect: Suspect, round: int, ruling: Ruling) -> str:
    if ruling.is_list:
        return "List: it is refused as a list of nouns, and costs the asker nothing."
    if ruling.round and (secret := suspect.rounds[ruling.round - 1].secret):
        how = "sure" if ruling.match is Match.SURE else "likely"
        return (
            f"Secret: a {how} match with '{secret.topic}', of round {ruling.round}.\n{secret.text}"
        )
    if not (answer := ruling.answer):
        return f"Deflection: nothing that {suspect.short} can say in round {round} bears on it."
    if said := answer.said:
        nearest = ", as the nearest to that time" * answer.nearest
        return f"Statement: '{said.title}', of round {said.round}{nearest}.\n{answer.text}"
    kind = "a reaction, since it points out a contradiction" if answer.crack else "a standing one"
    return f"Answer: {kind}.\n{answer.text}"
