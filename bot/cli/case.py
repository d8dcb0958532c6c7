"""`alibi-bot case`: the case writer's tools."""

import json
import os
import re
from pathlib import Path
from typing import Annotated

import typer

from bot.content.casebook import case_folders, is_case, load_case, load_casebook
from bot.content.casefiles import read_draft
from bot.content.skeleton import write_skeleton
from bot.content.yamlfile import FileError
from bot.engine.night.case import ROUNDS, Case
from bot.errors import AlibiError
from bot.render.transcript import public_words
from bot.render.transcript import transcript as render_transcript
from bot.settings import load_settings

app = typer.Typer(help="List, write and check game-night cases.", no_args_is_help=True)

IdOrPath = Annotated[
    str, typer.Argument(metavar="ID_OR_PATH", help="A case's id, or the path of its folder.")
]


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
        fair = load_case(_folder(case))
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
) -> None:
    """Print what a table of five would see: never a Revelation or the Solution."""
    draft = read_draft(_folder(case))
    typer.echo(render_transcript(draft.case, rounds=rounds, secrets=secrets))


def _particulars(case: Case) -> str:
    length = case.minutes and f"about {case.minutes} minutes"
    parts = (f"{case.cards} cards", length, case.difficulty, case.starter and "for a first night")
    return ", ".join(part for part in parts if part)


def _folder(id_or_path: str) -> Path:
    path = Path(id_or_path)
    if is_case(path):
        return path
    if os.access(path, os.F_OK) and path.is_file():
        # Any of a case's files stands for the case.
        for folder in (path.parent, path.absolute().parent.parent):
            if is_case(folder):
                return folder

    name, extra = id_or_path.strip().lower(), load_settings().cases
    # A broken case has no id to go by, and is the one most in need of checking.
    if named := {folder.name.lower(): folder for folder in case_folders(extra)}.get(name):
        return named
    casebook = load_casebook(extra)
    if name in casebook.folders:
        return casebook.folders[name]
    raise AlibiError(
        f"{id_or_path!r} is neither a folder with a case.yaml in it nor the id of a case. "
        f"The cases are: {', '.join(casebook.cases) or 'none'}."
    )
