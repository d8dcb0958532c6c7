"""The `alibi-bot` command."""

import io
import sys
from pkgutil import resolve_name
from typing import Any

import typer
from typer.core import TyperGroup

from bot.errors import AlibiError

# Each is a function, or a group of them, by its module and name.
COMMANDS = {
    "demo": ("demo:demo", "Try the bot in a simulated server, in your browser. Needs no token."),
    "serve": ("serve:serve", "Run the bot, until Ctrl-C or SIGTERM."),
    "puzzle": ("puzzle:puzzle", "Print dailies, past or future."),
    "solve": ("solve:solve", "Solve a puzzle file, and explain it step by step."),
    "doctor": ("doctor:doctor", "Check this installation, and print the invite link."),
    "backup": ("backup:backup", "Copy the database."),
    "restore": ("backup:restore", "Put a backup in the database's place."),
    "case": ("case:app", "List, write and check game-night cases."),
}


class _LoadedWhenUsed(TyperGroup):
    """Imports only the command that is run, as importing them all takes over a second."""

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        name, _, rest = super().resolve_command(ctx, args)
        target = resolve_name(f"bot.cli.{COMMANDS[str(name)][0]}")
        loaded = typer.Typer(add_completion=False)
        if isinstance(target, typer.Typer):
            loaded.add_typer(target, name=name)
        else:
            loaded.command(name)(target)
        return name, typer.main.get_group(loaded).commands[str(name)], rest


app = typer.Typer(
    cls=_LoadedWhenUsed,
    help="Alibi: a daily logic-grid murder and a whodunit game night, for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _name, (_, _summary) in COMMANDS.items():
    app.command(_name, help=_summary)(lambda: None)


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
