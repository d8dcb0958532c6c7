"""`alibi-bot case`: the case writer's tools."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.case_ask import ask
from bot.cli.case_deal import deal
from bot.cli.case_folder import IdOrPath, find_folder
from bot.content.casebook import load_case, load_casebook
from bot.content.casefiles import read_draft
from bot.content.skeleton import write_skeleton
from bot.content.yamlfile import FileError
from bot.engine.casebook.case import ROUNDS, Case
from bot.errors import AlibiError
from bot.render.transcript import answers as render_answers
from bot.render.transcript import public_words
from bot.render.transcript import transcript as render_transcript
from bot.settings import load_settings

app = typer.Typer(help="List, write and check game-night cases.", no_args_is_help=True)
app.command()(ask)
app.command()(deal)


@app.command("list")
def list_cases(
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON array.")] = False,
) -> None:
    """List the cases that can be played, including those in ALIBI_CASES."""
    casebook = load_casebook(load_settings().cases)
    for report in casebook.skipped:
        typer.echo(report, err=True)
    cases = casebook.cases.values()
    if as_json:
        keys = ("id", "title", "cards", "minutes", "difficulty")
        typer.echo(json.dumps([{key: getattr(case, key) for key in keys} for case in cases]))
        return
    width = max(map(len, casebook.cases), default=0)
    for case in cases:
        typer.echo(f"{case.id:{width}}  {case.title} ({_particulars(case)})")


@app.command()
def check(case: IdOrPath) -> None:
    """Run the fair-play check, and list every problem with its file and line."""
    try:
        fair = load_case(find_folder(case))
    except FileError as error:
        typer.echo(error)
        count = len(error.faults)
        raise AlibiError(f"Found {count} problem{'s' * (count != 1)}.") from None
    words = public_words(fair)
    typer.echo(f"{fair.title} passes: {fair.cards} cards, about {words:,} words of public text.")


@app.command()
def new(
    path: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    *,
    cast: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="The five suspects' names, with commas between."),
    ] = None,
    killer: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which of them did it. By default the third.")
    ] = None,
    victim: Annotated[str | None, typer.Option(metavar="NAME", help="Who died.")] = None,
    detective: Annotated[str | None, typer.Option(metavar="NAME", help="Who investigates.")] = None,
    short: Annotated[
        bool, typer.Option("--short", help="One Statement a card, one Secret a round, three Clues.")
    ] = False,
) -> None:
    """Write a commented skeleton to start a case from."""
    names = [name for name in re.split(r"[,;\n]", ",".join(cast or ())) if name.strip()]
    blanks = write_skeleton(
        path, cast=names, killer=killer, victim=victim, detective=detective, short=short
    )
    typer.echo(
        f"Wrote a new case to {path}, with {blanks} blanks marked TODO. "
        "Start with the timeline in solution.yaml.\n"
        "To play it at any stage, set ALIBI_CASES to that folder and run `alibi-bot demo`."
    )


@app.command()
def transcript(
    case: IdOrPath,
    rounds: Annotated[
        int, typer.Option(min=0, max=ROUNDS, metavar="N", help="Stop at the end of this round.")
    ] = ROUNDS,
    secrets: Annotated[bool, typer.Option("--secrets", help="Reveal every Secret.")] = False,
    answers: Annotated[
        bool, typer.Option("--answers", help="Print only the reactions and standing answers.")
    ] = False,
) -> None:
    """Print what a table of five would see: never a Revelation or the Solution."""
    draft = read_draft(find_folder(case))
    if answers:
        typer.echo(render_answers(draft.case))
    else:
        typer.echo(render_transcript(draft.case, rounds=rounds, secrets=secrets))


def _particulars(case: Case) -> str:
    length = case.minutes and f"about {case.minutes} minutes"
    parts = (f"{case.cards} cards", length, case.difficulty, case.starter and "for a first night")
    return ", ".join(part for part in parts if part)
