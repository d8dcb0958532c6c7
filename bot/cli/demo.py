"""`alibi-bot demo`."""

import asyncio
import logging
import os
import socket
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.engine.daily import calendar
from bot.errors import AlibiError
from bot.settings import load_settings

_USUAL_PORT = 8765
_MORNING = timedelta(hours=9)


def demo(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help=f"By default {_USUAL_PORT}, or else any free port."),
    ] = None,
    date: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="Start on this day's morning instead of now."),
    ] = None,
) -> None:
    """Try the bot in a simulated server, in your browser. Needs no token and keeps nothing.

    It offers the cases in ALIBI_CASES, even drafts that are not fair yet.
    """
    if find_spec("simcord") is None:
        raise AlibiError(
            'The demo needs the "demo" extra. In a checkout: ./run demo, or pip install ".[demo]"'
        )
    start = _morning_of(date) if date else datetime.now(UTC)
    settings = load_settings()
    with _listen(port) as listener, suppress(KeyboardInterrupt, asyncio.CancelledError):
        print("Preparing the case…", file=sys.stderr)
        logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
        logging.getLogger("discord").setLevel(logging.ERROR)  # it warns of parts we do not use
        from bot.demo.server import serve

        def on_ready() -> None:
            print(f"The demo is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
            print("Press Ctrl-C to stop.", file=sys.stderr)

        asyncio.run(serve(settings, start, listener, on_ready))


def _morning_of(moment: datetime) -> datetime:
    if not calendar.FIRST_DAY <= moment.date() < calendar.FIRST_DAY.replace(year=2100):
        raise AlibiError(f"--date must be from {calendar.FIRST_DAY} to the end of 2099.")
    return calendar.opens(calendar.case_number(moment.date())) + _MORNING


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise AlibiError(
            f"The demo cannot use port {port}: {os.strerror(error.errno or 0).lower()}. "
            "Choose another with --port."
        ) from None
