"""`alibi-bot serve`."""

import typer

from bot.ops import login, serving
from bot.settings import load_settings

# EX_CONFIG. The systemd unit does not restart after it, so a bad token causes no login loop.
_BAD_TOKEN_STATUS = 78


def serve() -> None:
    """Run the bot, until Ctrl-C or SIGTERM."""
    try:
        serving.serve(load_settings())
    except login.BadToken as error:
        typer.echo(error, err=True)
        raise typer.Exit(_BAD_TOKEN_STATUS) from None
