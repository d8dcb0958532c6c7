"""`alibi-bot backup` and `alibi-bot restore`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.ops import backups
from bot.settings import load_settings


def backup(file: Annotated[str, typer.Argument(help="Where to write the copy.")]) -> None:
    """Copy the database. The bot may keep running."""
    database, target = load_settings().db, _from_home(Path(file))
    if file.endswith(("/", os.sep)):  # which a Path forgets
        raise backups.not_a_file(target)
    backups.back_up(database, target)
    typer.echo(f"Backed up {database} to {target}.")


def restore(file: Annotated[Path, typer.Argument(help="A file that `backup` wrote.")]) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    database, file = load_settings().db, _from_home(file)
    kept = backups.restore(file, database)
    typer.echo(f"Restored {database} from {file}.")
    if kept:
        typer.echo(f"The database that it replaced is kept as {kept}.")


def _from_home(file: Path) -> Path:
    """Windows shells and quoted arguments leave the ~ to us."""
    return Path(os.path.expanduser(file))  # noqa: PTH111 - Path's own raises on ~nobody
