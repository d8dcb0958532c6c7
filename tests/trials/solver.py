"""Someone who solves the daily by buttons, and knows at each step what the board must say."""

import re
from functools import partial

from tests.standin.people import Person
from tests.trials.patience import control


class Solver:
    """A move may be repeated for free, so each is pressed until answered and must count once."""

    def __init__(self, patience, name, post, case, miss_rate):
        self._patience, self._post, self._case = patience, post, case
        self._person = Person(patience.standin, name)
        self._key = control(post, "daily:play")["custom_id"].split(":")[2]
        self._miss_rate, self.locked, self._misses = miss_rate, [], 0
        self.board = None
        self.faults = []

    async def open(self):
        return (await self._patience.insist(partial(self._person.press, self._post, "Play"))).reply

    async def solve(self):
        self.board = await self.open()
        chips = list(self._case.puzzle.chips)
        self._patience.rng.shuffle(chips)
        for chip in chips:
            if self.faults:
                return
            await self._place(chip)

    def check(self, *shown):
        """Compare the board with the moves that were acknowledged."""
        text = self.board.text
        expected = [f"Locked {len(self.locked)}/{len(self._case.solution)}", *shown]
        is_flawless = len(self.locked) == len(self._case.solution) and not self._misses
        expected.append("Flawless" if is_flawless else f"{self._misses} miss")
        for words in expected:
            if not re.search(rf"(?<!\d){re.escape(words)}", text):
                name = self._person.user.name
                self.faults.append(f"{name}'s board does not say {words!r}: {text!r}")

    async def _place(self, chip):
        puzzle, right = self._case.puzzle, self._case.solution[chip]
        await self._use("daily:choose", puzzle.chips.index(chip))
        if self.faults:
            return
        number = puzzle.chips.index(chip)
        ids = [
            c["custom_id"] for c in self.board.controls if c["custom_id"].startswith("daily:mark")
        ]
        free = [puzzle.rooms[int(button_id.split(":")[4])] for button_id in ids]
        wrong = [room for room in free if room != right]
        rooms = [right]
        if wrong and self._patience.rng.random() < self._miss_rate:
            rooms.insert(0, self._patience.rng.choice(wrong))
        for room in rooms:
            spot = f"{self._key}:{number}:{puzzle.rooms.index(room)}"
            await self._use(f"daily:mark:{spot}:staged")
            self.check(f"Staged {chip} in the {room}")
            outcome = {"locks": [chip]} if room == right else {"misses": 1}
            await self._use(f"daily:commit:{spot}", **outcome)

    async def _use(self, route, *values, misses=0, locks=()):
        if self.faults:
            return
        press = partial(self._person.use, self.board, control(self.board, route), *map(str, values))
        while (pressed := await self._patience.insist(press)).edit_put_off:  # a slow upload
            await self._patience.think()
            if not pressed.edit_put_off:
                break
        self.board = pressed.reply
        self._misses += misses
        self.locked += locks
        self._patience.tally["daily moves"] += 1
        self.check()
