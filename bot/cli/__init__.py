"""The `alibi-bot` command."""

import sys

import typer

from bot.cli import backup, case, demo, doctor, serve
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
app.command()(doctor.doctor)
app.command()(backup.backup)
app.command()(backup.restore)


def main() -> None:
    try:
        app()
    except AlibiError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
