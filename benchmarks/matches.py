"""100 shared boards of four, each player moving every two seconds, beside five game nights.

All 400 play in the browser, on loopback, so a mark's time to the other pages has no round trip in
it. One move in eight is a commit. The baseline is the same load on private boards.
"""

import asyncio
import itertools
import random
import sqlite3
import time
from contextlib import AsyncExitStack, closing

import orjson

from benchmarks.rig import Report, Waits, is_short, running
from bot.content.houses import load_houses
from bot.engine.daily.generation.generator import generate
from tests.standin.people import Person
from tests.standin.server import until
from tests.web.site import free_port
from tests.web.wire import Wire, commit, mark

PLAYERS, BETWEEN_MOVES, NIGHTS, THURSDAY = 4, 2, 5, 3
ROUND_TRIP_TO_DISCORD = 0.1


class Page:
    """Moves only its own chips, so that each change of a mark has one sender."""

    def __init__(self, wire, key, chips, table):
        self._socket, self._key, self._chips, self._table = wire.socket, key, chips, table
        self._seq = itertools.count(1)
        self.awaited, self.board, self._asked = {}, None, {}

    async def listen(self):
        async for frame in self._socket:
            now, news = time.perf_counter(), orjson.loads(frame.data)
            self.board = news["board"]
            if "id" in news:
                self._table.answers.append(now - self._asked.pop(news["id"]))
            for (state, *spot), sent in list(self.awaited.items()):
                if spot in self.board[state]:
                    self._table.arrivals.append(now - sent)
                    del self.awaited[state, *spot]

    async def play(self, rng, seconds, others):
        solution, rooms = self._table.case.solution, self._table.case.puzzle.rooms
        to_lock, to_mark = self._chips[:2], self._chips[2:]
        marks = [(chip, room) for chip in to_mark for room in rooms if room != solution[chip]]
        # None is in a room that a commit could close before it arrives.
        marks = [spot for spot in marks if spot[1] not in self._table.closing]
        turns = (
            (state, *spot) for state in itertools.cycle(("staged", "crossed")) for spot in marks
        )
        began = time.monotonic() + rng.uniform(0, BETWEEN_MOVES)
        for turn in range(seconds // BETWEEN_MOVES):
            await asyncio.sleep(began + turn * BETWEEN_MOVES - time.monotonic())
            number = next(self._seq)
            if turn % 8 == 3 and to_lock:
                chip, *to_lock = to_lock
                change, move = ("locked", chip, solution[chip]), commit(chip, solution[chip])
            else:
                change = next(turns)
                move = mark(*change[1:], change[0])
            self._asked[number] = time.perf_counter()
            for page in others:
                page.awaited[change] = self._asked[number]
            moves = [{"sender": "a", "seq": number, "move": move}]
            await self._socket.send_json(
                {"id": number, "ask": "moves", "case": self._key, "moves": moves}
            )


class Table:
    def __init__(self, case, channel):
        self.case, self.channel = case, channel
        self.pages, self.answers, self.arrivals, self.edited = [], [], [], []
        self.closing = case.puzzle.rooms[:PLAYERS]

    async def gather(self, stack, standin, address, *, shared):
        people = [Person(standin, f"P{n}") for n in range(PLAYERS)]
        for number, person in enumerate(people):
            if number and shared:
                self.post = await until(
                    lambda: next(iter(self.channel.messages.values()), None), 60
                )
                asked = await person.press(self.post, "Join")
            elif shared:
                asked = await person.slash(self.channel, "together", difficulty=THURSDAY)
            else:
                asked = await person.slash(self.channel, "practice", code="ALONE")
            await until(lambda asked=asked: asked.reply and asked.reply.controls, 60)
            link = asked.reply.body["components"][-1]["components"][-1]["url"]
            wire = await stack.enter_async_context(Wire.opened(address))
            await wire.sign_in(link)
            await wire.connect()
            await wire.ask("open", case=(key := link.partition("#")[2].partition("/")[0]))
            self.pages.append(Page(wire, key, self._chips_of(number), self))

    def _chips_of(self, number):
        rooms, solution = self.case.puzzle.rooms, self.case.solution
        own = (rooms[number], rooms[PLAYERS + number])
        return [chip for room in own for chip in solution if solution[chip] == room]

    async def play(self, rng, seconds, *, shared):
        def others(page):
            return [other for other in self.pages if shared and other is not page]

        listening = [asyncio.create_task(page.listen()) for page in self.pages]
        await asyncio.gather(*(page.play(rng, seconds, others(page)) for page in self.pages))
        await asyncio.sleep(1)
        for task in listening:
            task.cancel()
        self.arrivals += [float("inf") for page in self.pages for _ in page.awaited]


def stock(db, case, count):
    """One case many times over, as making them is not what is measured."""
    rows = [(f"B{n}", 0) for n in range(count + 3)] + [("ALONE", 1)]
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("DELETE FROM practice_cases")
        for weekday in set(range(7)) - {THURSDAY}:  # so that the bot makes none meanwhile
            connection.execute(
                "INSERT INTO practice_cases VALUES (?, ?, 0, '')", (weekday, weekday)
            )
        connection.executemany(
            "INSERT INTO practice_cases VALUES (?, ?, ?, ?)",
            [(code, THURSDAY, dealt, case.model_dump_json()) for code, dealt in rows],
        )


async def play_all(rig, address, case, guilds, seconds, *, shared):
    tables, rng = [Table(case, guild.channel) for guild in guilds], random.Random(0)
    async with AsyncExitStack() as stack:
        for start in range(0, len(tables), 10):
            some = tables[start : start + 10]
            await asyncio.gather(
                *(t.gather(stack, rig.standin, address, shared=shared) for t in some)
            )
        rig.standin.latency = ROUND_TRIP_TO_DISCORD
        async with rig.nights(NIGHTS if shared else 0) as night:
            cpu = rig.cpu_seconds
            await asyncio.gather(*(table.play(rng, seconds, shared=shared) for table in tables))
            load = (rig.cpu_seconds - cpu) / seconds
        rig.standin.latency = 0
    return tables, night, load


async def main():
    short, report, port = is_short(__doc__), Report(), free_port()
    count, seconds = (20 if short else 100), 30
    address, case = f"http://127.0.0.1:{port}/", generate("bench", THURSDAY, load_houses())
    settings = {"ALIBI_WEB_URL": address, "ALIBI_WEB_PORT": str(port)}
    async with running(servers=NIGHTS + count, **settings) as rig:
        standin, guilds = rig.standin, rig.standin.guilds[NIGHTS:]
        stock(rig.bot.db, case, count)
        tables, night, load = await play_all(rig, address, case, guilds, seconds, shared=True)
        await asyncio.sleep(6)
        limited = standin.limited["global"]
        alone, _, usual = await play_all(rig, address, case, guilds, 10, shared=False)

    arrivals = Waits([wait for table in tables for wait in table.arrivals])
    report.target("to the other pages (p99 < 50 ms)", arrivals, arrivals.p99_ms < 50)
    for name, some, busy in (("to its maker", tables, load), ("baseline: alone", alone, usual)):
        answers = Waits([wait for table in some for wait in table.answers])
        report.figure(name, f"{answers}; bot {busy:.0%} of a core")
    versions = [[shown.shown_at for shown in table.channel.ever_shown] for table in tables]
    gaps = [later - earlier for times in versions for earlier, later in itertools.pairwise(times)]
    words = f"{len(gaps)}, at least {min(gaps):.2f} s apart"
    report.target("edits (>= 5 s apart)", words, min(gaps) >= 5)
    right = sum(f"Locked {len(t.pages[0].board['locked'])}/18" in t.post.text for t in tables)
    report.target("messages that end up right", f"{right} of {count}", right == count)
    report.target("global 429s (none)", limited, limited == 0)
    report.target("nights' Statements (< 1 s)", night, max(night.statement_delays) < 1)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
