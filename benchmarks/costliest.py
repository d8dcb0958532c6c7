"""The longest that the costliest legal request of each kind holds the event loop.

The bot runs in the simulator on a Sunday, in a server with 10,000 solvers and for a player with a
year of results. A figure is the CPU time of the loop's longest turn, from the request until the bot
is idle. It includes the simulator's side of each call to Discord, so it errs high.
"""

import asyncio
import gc
import json
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from bot.engine.daily.calendar import number_at
from bot.engine.daily.records import Result, summarise
from bot.engine.match.state import MOST_PLAYERS
from bot.store import results
from bot.web.protocol import LARGEST_REQUEST, MOST_MOVES
from tests.daily.moves import DISPLAYS, SUNDAY, board_shown, pick, tap
from tests.matches.playing import newest
from tests.web.site import link_on, open_site
from tests.web.wire import commit

LIMIT_MS = 50
SOLVERS = 10_000
CROWD = 60
CASE = "highland-castle"


class Turns:
    """Times the loop's turns, leaving out the task that plays the people."""

    def __init__(self):
        self.longest_ms = {}
        self._turn = self._longest = 0.0

    @contextmanager
    def timing(self):
        loop, people = asyncio.get_running_loop(), asyncio.current_task()
        run, run_once = asyncio.Handle._run, loop._run_once

        def timed_run(handle):
            began = time.thread_time()
            is_theirs = getattr(handle._callback, "__self__", None) is people
            run(handle)
            self._turn += 0 if is_theirs else time.thread_time() - began

        def timed_turn():
            self._turn = 0.0
            run_once()
            self._longest = max(self._longest, self._turn)

        with (
            patch.object(asyncio.Handle, "_run", timed_run),
            patch.object(loop, "_run_once", timed_turn),
        ):
            yield

    async def __call__(self, kind, request):
        gc.freeze()  # The simulator's objects are not the bot's to scan.
        await asyncio.sleep(0)
        self._longest = 0.0
        answer = await request
        await asyncio.sleep(0)
        self.longest_ms[kind] = max(self.longest_ms.get(kind, 0), self._longest * 1000)
        return answer


async def fill(site):
    today = number_at(site.world.now)
    async with site.world.bot.core.db.transaction() as tx:
        for user in range(1, SOLVERS + 1):
            await tx.run("INSERT INTO players (user_id) VALUES (?)", user)
            await tx.run("INSERT INTO members VALUES (?, ?, ?)", site.server.id, user, f"P{user}")
        for user, days in [(site.ann.id, today - 1), *((n + 1, 2) for n in range(SOLVERS))]:
            last = today - (user == site.ann.id)
            solved = [Result(last - n, user % 7, user % 3, 600, True) for n in range(days)]
            await tx.run_many(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, 1)",
                [(user, it.number, it.misses, it.hints, it.seconds) for it in solved],
            )
            await results.save_record(tx, user, summarise(solved))


def sweeps(puzzle):
    """As many changes of every mark as fit in a request."""
    moves = [
        {
            "do": "mark",
            "marks": [[chip, room, state] for chip in puzzle.chips for room in puzzle.rooms],
        }
        for state in ("crossed", "staged")
    ]
    return moves * (LARGEST_REQUEST // (len(json.dumps(moves)) + 200))


async def refused(wire, text, times=1):
    for _ in range(times):
        await wire.socket.send_str(text)
    for _ in range(times):
        assert "refused" in await wire.socket.receive_json()


async def routes(site, timed):
    wire = await site.wire()
    await timed("GET the page", wire.request("GET", ""))
    await timed("POST session", wire.sign_in(await site.link()))
    for method, path in [
        ("GET", "session"),
        ("POST", "link"),
        ("POST", f"socket?player={wire.player}"),
        ("DELETE", "sessions"),
        ("DELETE", "session"),
    ]:
        answer = await timed(f"{method} {path.partition('?')[0]}", wire.request(method, path))
        assert answer.status == 200
    await site.world.advance(seconds=1)


async def socket(site, timed, key):
    wire, case = await site.wire(await site.link()), site.case

    async def answered(kind, request):
        assert "refused" not in (answer := await timed(f"socket: {kind}", request)), answer

    await answered("open", wire.ask("open"))
    for sender in "ab":
        await answered("128 KB of marks", wire.play(key, *sweeps(case.puzzle), sender=sender))
    wrong = [(c, r) for c in case.solution for r in case.puzzle.rooms if r != case.solution[c]]
    misses = [commit(*spot, 999) for spot in wrong[:MOST_MOVES]]
    await answered("50 commits", wire.play(key, *misses, sender="c"))
    pins = [{"sender": f"s{n}", "seq": 1, "move": {"do": "pin", "clue": 1}} for n in range(50)]
    await answered("50 senders", wire.ask("moves", case=key, moves=pins))
    await answered("hint", wire.ask("hint", case=key, depth=3, locked=0))
    await answered("archive", wire.ask("archive", last=28))
    await answered("lesson", wire.ask("lesson"))
    await answered("practice", wire.ask("practice", weekday=0))
    await answered("open", wire.ask("open"))
    keys = json.dumps({"id": 1, "ask": "open"} | {f"{n:x}": 0 for n in range(11_000)})
    await timed("socket: 11,000 unknown fields", refused(wire, keys))
    await timed("socket: 1,000 frames at once", refused(wire, "{}", 1000))
    await marked_board(site, timed)
    solution = [commit(*spot, 999) for spot in case.solution.items()]
    await answered("a whole solution", wire.play(key, *solution, sender="d"))
    await answered("walkthrough", wire.ask("walkthrough", case=key))


async def marked_board(site, timed):
    ann, puzzle = site.ann, site.case.puzzle
    chip, room = puzzle.chips[-1], puzzle.rooms[0]
    for display in DISPLAYS:
        board = await timed(f"full board: {display.lower()}", board_shown(ann, display))
        await timed("a mark", tap(ann, await pick(ann, board, chip), room))
    await timed("/stage", ann.slash("stage", chip=chip, room=room))
    for words in ("a b ", "ﷺ"):
        name = longest(site, "place", "chip", words)
        await timed("/place, longest names", ann.slash("place", chip=name, room=name))
    await timed("suggestions", ann.suggestions("place", "chip", "a b " * 25))
    for _ in range(3):
        await timed("/hint", ann.slash("hint"))
    more = await ann.press(await ann.slash("board"), "More")
    await timed("Undo", ann.press(more, "Undo"))


async def daily(site, timed):
    ann, bob = site.ann, site.server.add_member("Bob")
    for chip, room in site.case.solution.items():
        board = await bob.slash("stage", chip=chip, room=room)
    assert "Flawless" in await timed("Commit all 24", bob.press(board, "Commit all"))
    card = await timed("victory card", ann.slash("board"))
    for label in ("Share", "Copy as text", "How it"):
        await timed(label.replace("How it", "walkthrough"), ann.press(card, label))
    for command in ("stats", "howto", "archive"):
        await timed(f"/{command}", ann.slash(command))
    await timed("/practice", ann.slash("practice", difficulty=0))  # A worker makes the case.
    await timed(
        "/archive, longest date",
        ann.slash("archive", case=longest(site, "archive", "case", "1 may ")),
    )
    await timed(
        "/practice, longest code",
        ann.slash("practice", code=longest(site, "practice", "code", "ﷺ")),
    )
    for period in ("today", "week", "all", "nights-month"):
        await timed(f"/leaderboard {period}", ann.slash("leaderboard", period=period))


async def admin(site, timed):
    admin = site.server.admin
    await timed("/alibi setup", admin.slash("alibi setup", channel=site.server.channel))
    await timed("/alibi status", admin.slash("alibi status"))
    await timed(
        "/alibi timezone",
        admin.slash("alibi timezone", zone=longest(site, "alibi timezone", "zone", "new york ")),
    )
    await timed("zone suggestions", admin.suggestions("alibi timezone", "zone", "a"))
    await timed("/alibi remove", admin.slash("alibi remove", member=site.ann))
    await timed("/alibi off", admin.slash("alibi off"))


def longest(site, command, option, words):
    """As much of those words as the option allows."""
    found = site.world.bot.tree
    for name in command.split():
        found = found.get_command(name)
    most = found.get_parameter(option).max_value or 6000
    return (words * most)[:most]


async def nights(site, timed):
    server = site.world.add_server()
    host = server.add_member("Host")
    for words in ("friday 8pm ", "1 ", "ﷺ"):
        when = longest(site, "night start", "when", words)
        await timed("/night start, longest time", host.slash("night start", case=CASE, when=when))
    for command in ("night start", "night solution"):
        name = longest(site, command, "case", "ﷺ ")
        await timed(f"/{command}, longest case", host.slash(command, case=name))
    await timed("case suggestions", host.suggestions("night start", "case", "a"))
    lobby = await timed("/night start", host.slash("night start", case=CASE))
    await timed("Begin alone", host.press(lobby, "Begin"))
    thread = server.channel.threads[-1]

    async def in_thread(kind, command, **options):
        return await timed(kind, host.slash(command, where=thread, **options))

    await timed("Open round", host.press(thread.last, "Open round"))
    [suspect, *_] = await timed(
        "suspect suggestions", host.suggestions("ask", "suspect", "", where=thread)
    )
    for words in ("where were you and who saw the knife at midnight ", "a b c d e f g ", "ﷺ"):
        question = longest(site, "ask", "question", words)
        await in_thread("/ask, longest", "ask", suspect=suspect, question=question)
    for words in ("ﷺ ", "lady a "):
        name = longest(site, "ask", "suspect", words)
        await in_thread("/ask, longest suspect", "ask", suspect=name, question="Why?")
    menu = await in_thread("/night status", "night status")
    while "Round 5" not in thread.last.embeds[0].title:
        menu = await timed("Move on", host.press(menu, "Move on"))
        if not any("Move on" in label for label in menu.labels):
            menu = await host.slash("night status", where=thread)
    await in_thread("/card", "card")
    await in_thread("/clues", "clues")
    for words in ("the castle whisky dinner ", "a b c d e f g ", "e", "ﷺ"):
        await in_thread(
            "/clues, longest search", "clues", search=longest(site, "clues", "search", words)
        )
    await timed("/forgetme at a table", forget(host))

    server = site.world.add_server()
    host, *others = (server.add_member(f"Guest {n}") for n in range(CROWD))
    lobby = await host.slash("night start", case=CASE)
    for person in others:
        await timed("Join", person.press(lobby, "Join"))
    asked = await timed(f"Begin for {CROWD}", host.press(lobby, "Begin"))
    await timed(f"Begin for {CROWD}", host.press(asked, asked.labels[0]))
    assert len(server.channel.threads) > 1, asked.labels


async def matches(site, timed):
    """A Sunday for 25, on which each has changed every mark and has a page open."""
    people = site.world.add_server().add_members(MOST_PLAYERS)
    host, channel = people[0], people[0].server.channel
    for mode in ("race", "together"):
        replies = [await timed(f"/{mode}", host.slash(mode, difficulty=6))]
        post = channel.last
        replies += [await timed("Join a match", it.press(post, "Join")) for it in people[1:]]
        match, case = newest(site.world.settings.db)
        key, wires = f"m{match.id}", [await site.wire(link_on(reply)) for reply in replies]
        for wire in wires:
            await wire.ask("open", case=key)
        if mode == "race":
            await timed("Go for 25", host.press(post, "Go"))
            await timed("a race of 25 begins", site.world.advance(seconds=10))
        for wire in wires:
            await timed(f"{mode}: every mark", wire.play(key, *sweeps(case.puzzle)[:2]))
        await timed(f"{mode}: 128 KB of marks", wire.play(key, *sweeps(case.puzzle), sender="b"))
        await timed(f"{mode}: its message", site.world.advance(seconds=5))
        await timed(f"{mode}: /board", host.slash("board"))
        await timed(f"{mode}: /forgetme", forget(people.pop()))
        solution = [commit(*spot) for spot in case.solution.items()]
        for wire in wires[: len(people) if mode == "race" else 1]:
            await timed(f"{mode}: a whole solution", wire.play(key, *solution, sender="c"))
        await timed(f"{mode}: its message", site.world.advance(seconds=5))
        await timed("Another", host.press(post, "Another"))


async def forget(person):
    assert "erased" in await person.press(await person.slash("forgetme"), "Erase")


async def measure(folder, timed):
    async with open_site(db=folder / "alibi.db", at=SUNDAY) as site:
        await site.link()
        await fill(site)
        # A Sunday can take 3 s to make, in a thread. A real clock would defer the answer.
        site.world.discord.cpu_seconds_to_answer = float("inf")
        # The rate limit would only spread these out.
        with timed.timing(), patch("bot.web.request_limit.BURST", 10**9):
            await routes(site, timed)
            await socket(site, timed, f"d{number_at(site.world.now)}")
            await daily(site, timed)
            await admin(site, timed)
            await timed("/forgetme", forget(site.ann))
            await nights(site, timed)
            await matches(site, timed)


if __name__ == "__main__":
    turns = Turns()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            asyncio.run(measure(Path(scratch), turns))
        finally:
            for kind, ms in turns.longest_ms.items():
                print(f"{kind:36}{ms:6.1f} ms{'  OVER' * (ms >= LIMIT_MS)}")
    sys.exit(f"That is over {LIMIT_MS} ms." if max(turns.longest_ms.values()) >= LIMIT_MS else 0)
