"""`alibi-bot case deal`: write a fresh case as a case folder."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from bot.content.casewriter import case_files, write_folder
from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh import dealer
from bot.engine.casebook.fresh.codes import CODES
from bot.services.daily.cases import read_seed
from bot.settings import load_settings


def deal(
    path: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    code: Annotated[
        int | None,
        typer.Option(
            min=CODES[0],
            max=CODES[-1],
            metavar="N",
            help="Which of this installation's fresh cases; by default, one at random.",
        ),
    ] = None,
) -> None:
    """Deal a fresh case, and write it as a case folder. Its files give away the ending."""
    code = secrets.choice(CODES) if code is None else code
    case = dealer.deal(read_seed(load_settings()), code, load_troupe())
    write_folder(path, case_files(case))
    typer.echo(f"Wrote {case.title} ({case.id}) to {path}.")
