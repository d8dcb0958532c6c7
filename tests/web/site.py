"""The bot in the simulator, with its browser board listening on loopback."""

import socket
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing

from bot.app import create_bot
from bot.engine.daily.case import DailyCase
from bot.permissions import NEEDED
from tests.daily.moves import daily, query
from tests.harness import open_world
from tests.harness.messages import find
from tests.standin.server import until
from tests.web.device import Device
from tests.web.wire import Wire


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def link_on(board):
    return find(board.buttons, "Open in browser").component["url"]


class Site:
    def __init__(self, world, stack):
        self.world, self.stack = world, stack
        self.address = str(world.settings.web_url)
        self.server = world.add_server()
        self.ann = self.server.add_member("Ann")

    @property
    def case(self):
        """Today's, with its answer."""
        return daily(self.world)

    def stored(self):
        """Every board and receipt, to show that something changed nothing."""
        return [query(self.world, f"SELECT * FROM {table}") for table in ("boards", "web_receipts")]

    async def link(self, person=None):
        return link_on(await (person or self.ann).slash("board"))

    async def wire(self, link=None):
        """A client with no browser: signed in and connected, if given a link."""
        wire = await self.stack.enter_async_context(Wire.opened(self.address))
        if link:
            await wire.sign_in(link)
            await wire.connect()
        return wire

    async def device(self, browser, *size, **options):
        return await self.stack.enter_async_context(Device.opened(browser, *size, **options))

    async def tab(self, browser, *size, **options):
        """Ann's board, opened from Discord on a new device."""
        return await (await self.device(browser, *size, **options)).open(await self.link())


@asynccontextmanager
async def open_site(path="/", **options):
    port = free_port()
    options["web_url"] = f"http://127.0.0.1:{port}{path}"
    async with open_world(create_bot, NEEDED, **options) as world, AsyncExitStack() as stack:
        with world.env.time_context():
            await stack.enter_async_context(world.bot.site.listening("127.0.0.1", port))
        yield Site(world, stack)


async def link_in(person, channel):
    """From the real process, for a person of the stand-in's."""
    asked = await person.slash(channel, "board")
    await until(lambda: asked.reply and asked.reply.controls, 60)  # it may be deferred
    board = asked.reply
    controls = (control for row in board.body["components"] for control in row["components"])
    return next(control["url"] for control in controls if "url" in control)


def stored(db, table, model):
    """The only row of a table, or of a table with a WHERE clause."""
    with closing(sqlite3.connect(db)) as connection:
        [(body,)] = connection.execute(f"SELECT body FROM {table}").fetchall()
    return model.model_validate_json(body)


def stored_case(db, link):
    number = link.partition("#d")[2].partition("/")[0]
    return stored(db, f"daily_cases WHERE number = {number}", DailyCase)
