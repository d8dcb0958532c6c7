"""The `alibi-bot` command."""

import io
import sys

import typer

from bot.cli import backup, case, demo, doctor, puzzle, serve, solve
from bot.errors import AlibiError

app = typer.Typer(
    help="Alibi: a daily logic-grid murder and a whodunit game night, for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(case.app, name="case")
app.command()(demo.demo)
app.command()(serve.serve)
app.command()(puzzle.puzzle)
app.command()(solve.solve)
app.command()(doctor.doctor)
app.command()(backup.backup)
app.command()(backup.restore)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe has no emoji
    try:
        app()
    except AlibiError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
    except OSError as error:  # even asking whether a file exists can be refused
        print(f"{error.filename}: {error.strerror}." if error.filename else error, file=sys.stderr)
        sys.exit(1)
