"""Runs a program, unmodified, against the stand-in and nothing else.

python -m tests.standin.launcher PORT CLOCK MODULE [ARGUMENT...]
"""

import asyncio
import importlib
import ipaddress
import json
import selectors
import sys

import discord
import yarl

from tests.standin.clock import Clock


def refuse_all_but_loopback(event, arguments):
    """An audit hook: Python calls it before any name is looked up or any packet is sent."""
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    try:
        allowed = host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        raise RuntimeError(f"Tests may only reach loopback, not {host}.")


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def follow(clock):
    """Make the bot's date and its event loop's timers keep the clock's time."""
    discord.utils.utcnow = clock.now
    if clock.speed != 1:
        select, monotonic = selectors.DefaultSelector.select, asyncio.BaseEventLoop.time
        asyncio.BaseEventLoop.time = lambda loop: monotonic(loop) * clock.speed
        selectors.DefaultSelector.select = lambda selector, timeout=None: select(
            selector, timeout and timeout / clock.speed
        )


def run(port, clock, module, *arguments):
    sys.addaudithook(refuse_all_but_loopback)
    point_at(int(port))
    follow(Clock(**json.loads(clock)))
    sys.argv = [module, *arguments]
    importlib.import_module(module).main()


if __name__ == "__main__":
    run(*sys.argv[1:])
