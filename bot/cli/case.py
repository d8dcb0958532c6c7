"""`alibi-bot case`: the case writer's tools."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from bot.content.casebook import case_folders, is_case, load_case, load_casebook
from bot.content.casefiles import read_draft
from bot.content.skeleton import write_skeleton
from bot.content.yamlfile import FileError
from bot.engine.night.case import ROUNDS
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
        typer.echo(json.dumps([{"id": c.id, "title": c.title, "cards": c.cards} for c in cases]))
        return
    width = max(map(len, casebook.cases), default=0)
    for case in cases:
        typer.echo(f"{case.id:{width}}  {case.title} ({case.cards} cards)")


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
def new(path: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Write a commented skeleton to start a case from."""
    write_skeleton(path)
    typer.echo(f"Wrote a new case to {path}. Start with the timeline in solution.yaml.")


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
    casebook = load_casebook(extra)
    # A broken case has no id to go by, and is the one most in need of checking.
    known = casebook.folders | {folder.name.lower(): folder for folder in case_folders(extra)}
    if name in known:
        return known[name]
    raise AlibiError(
        f"{id_or_path!r} is neither a folder with a case.yaml in it nor the id of a case. "
        f"The cases are: {', '.join(casebook.cases) or 'none'}."
    )
