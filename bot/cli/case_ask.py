"""`alibi-bot case ask`: what the referee makes of a question."""

from typing import Annotated

import typer

from bot.cli.case_folder import IdOrPath, find_folder
from bot.content.casefiles import read_draft
from bot.engine.casebook.case import Case, Statement, Suspect
from bot.engine.night.play.questions import LONGEST_QUESTION
from bot.engine.night.play.testimony import source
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
    """Show what the referee makes of a question, once the round's Statements are all out."""
    draft = read_draft(find_folder(case)).case
    asked = _suspect(draft, suspect)
    if not 1 <= round <= len(asked.rounds):
        raise AlibiError(f"{asked.short} has rounds 1 to {len(asked.rounds)}, and not {round}.")
    text = " ".join(" ".join(question).split())
    if not 0 < len(text) <= LONGEST_QUESTION:
        raise AlibiError(f"A question has 1 to {LONGEST_QUESTION} characters.")
    typer.echo(_explain(draft, asked, round, rule(draft, asked.id, round, text)))


def _suspect(case: Case, typed: str) -> Suspect:
    if found := find_suspect([portrait_of(suspect) for suspect in case.suspects], typed):
        return case.suspect(found)
    known = ", ".join(suspect.id for suspect in case.suspects)
    raise AlibiError(f"{typed!r} is not one of the suspects, who are: {known}.")


def _explain(case: Case, suspect: Suspect, round: int, ruling: Ruling) -> str:
    if ruling.is_list:
        return "List: it is refused as a list of nouns, and costs the asker nothing."
    secret = suspect.rounds[round - 1].secret
    if secret and ruling.match is Match.SURE:
        return f"Secret: a sure match with '{secret.topic}', which comes out at once."
    if secret and ruling.match:
        why = "a lead's words" if ruling.by_lead else "a loose term or a typo"
        return (
            f"Secret: a likely match with '{secret.topic}', by {why}. "
            "The bot reveals it, and a player is nudged to."
        )
    if answer := ruling.answer:
        said = source(case, answer.round, answer.line)
        assert isinstance(said, Statement)  # No Secret is out.
        nearest = ", as the nearest to that time" * answer.nearest
        return f"Statement: '{said.gist}', of round {answer.round}{nearest}.\n{said.text}"
    return f"Deflection: nothing that {suspect.short} says by round {round} bears on it."
