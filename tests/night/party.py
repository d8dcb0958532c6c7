"""Friends who play a night through Discord alone, by what they can read and press."""

import re

from bot.engine.night.commands import MoveOn, WasActive
from bot.engine.night.state import IN_ROUND, Phase
from bot.engine.night.step import next_due, step
from bot.store import nights
from tests.casebook.sample import sample_case

SAMPLE = sample_case()


class Party:
    """The first player hosts. Players ask for the suspects in cast order; any more are the team."""

    def __init__(self, server, players, case=SAMPLE):
        self.server = server
        self.world = server.world
        self.players = server.add_members(players) if isinstance(players, int) else players
        self.host = self.players[0]
        self.case = case
        size = len(self.players)
        cast = [s for s in case.suspects if size > 4 or s.id != case.left_out] if size > 3 else []
        self.cast = dict(zip(self.players, cast, strict=False))
        self.team = self.players[len(cast) :]
        self.lobby = self.thread = None

    def __getitem__(self, suspect_id):
        return next(player for player, suspect in self.cast.items() if suspect.id == suspect_id)

    async def gather(self, **options):
        self.lobby = await self.host.slash("night start", case=self.case.id, **options)
        for player in self.players:
            if player in self.cast:
                await player.choose(self.lobby, self.cast[player].name)
            elif player is not self.host:
                await player.press(self.lobby, "Join")
        return self

    async def begin(self, **options):
        if self.lobby is None:
            await self.gather(**options)
        asked = await self.host.press(self.lobby, "Begin")
        if len(self.players) > 7:
            await self.host.press(asked, "one table")
        self.thread = self.server.channel.threads[-1]
        return self

    @property
    def status(self):
        return self.thread.last

    @property
    def heading(self):
        return self.status.embeds[0].title

    @property
    def round(self):
        return int(re.search(r"Round (\d)", self.heading)[1])

    def dm(self, player, words):
        return player.dm.find(words)

    def times_said(self, words):
        return sum(words in message.prose for message in self.thread.messages)

    async def card(self, player):
        return await player.slash("card", where=self.thread)

    async def ask(self, player, suspect, question):
        return await player.slash("ask", where=self.thread, suspect=suspect, question=question)

    async def leave(self, player):
        self.cast.pop(player, None)
        self.team = [other for other in self.team if other is not player]
        return await player.slash("night leave", where=self.thread)

    async def controls(self, person=None):
        return await (person or self.host).slash("night status", where=self.thread)

    async def unlock(self):
        await self.host.press(await self.host.press(await self.controls(), "Door"), "Unlock")
        return self

    async def move_on_to(self, heading):
        """The host moves the game on, phase by phase."""
        menu = await self.controls()
        for _ in range(40):
            if heading in self.heading:
                return self
            if not any("Move on" in label for label in menu.labels):
                menu = await self.controls()
            menu = await self.host.press(menu, "Move on")
        raise AssertionError(f"never reached {heading}")

    async def skip_to(self, heading):
        """As `move_on_to` for the finale, without the hundred messages of the rounds."""
        await self.world.run(self._skip_rounds())
        return await self.move_on_to(heading)

    async def _skip_rounds(self):
        async with self.world.bot.core.db.transaction() as tx:
            (night_id,) = await nights.in_thread(tx, self.thread.id)
            night = await nights.load(tx, night_id)
            game = night.state
            for player in game.players:
                game, _ = step(game, WasActive(player, spoke=False), self.world.now)
            while game.phase in IN_ROUND and (game.round, game.phase) != (5, Phase.LAST_CALL):
                game, _ = step(game, MoveOn(game.host, False, game.phase_id), self.world.now)
            await nights.save(tx, night, game, next_due(game))

    async def get_ready(self):
        for player in self.cast:
            await player.press(self.status, "Ready")

    async def open_floor(self):
        await self.get_ready()
        if self.team:
            await self.team[0].press(self.status, "Open round")
        for player, suspect in self.cast.items():
            if "Opening" in self.heading and suspect.rounds[self.round - 1].star:
                await player.press(self.dm(player, "You open"), "💬 1.")
        return self

    async def share_all(self, player, card=None):
        card = card or self.dm(player, f"Round {self.round} of 5")
        while unsaid := [b.label for b in card.buttons if b.emoji == "💬"]:
            card = await player.press(card, unsaid[0])
        return card

    async def talk(self):
        """Up to the last call."""
        for player in self.cast:
            await player.press(await self.share_all(player), "Face down")
        if not self.cast:
            await self.team[0].press(self.status, "Hear everyone")

    async def pass_last_call(self):
        waiting = [*self.cast, *self.team]
        if not self.cast:
            await waiting.pop().press(self.status, "End round")
        for player in waiting:
            await player.press(self.status, "No more questions")

    async def play_rounds(self):
        while "Round" in self.heading:
            await self.open_floor()
            await self.talk()
            await self.pass_last_call()

    async def present(self):
        for player in self.voters:
            await player.press(self.status, "Ready")
        while "Presenting" in self.heading:
            called = self.thread.find("present the facts as you see them").pings
            speaker = next(player for player in self.players if player.id in called)
            await speaker.press(self.status, "Done")

    @property
    def voters(self):
        return [*self.cast, *self.team[:1]] if self.cast else self.team

    def ballot(self, player):
        return self.dm(player, "Your ballot")

    async def accuse(self, player, suspect_id):
        await player.react(self.ballot(player), self.case.suspect(suspect_id).emoji)

    async def vote(self, **accused_by_seat):
        for seat, suspect_id in accused_by_seat.items():
            await self.accuse(self.team[0] if seat == "team" else self[seat], suspect_id)

    async def close_vote(self):
        """An Inquest's vote is longer, and waits for a lone player to rest their case."""
        if self.cast or len(self.team) > 1:
            await self.world.jump(minutes=2 if self.cast else 15)
        else:
            await self.team[0].press(await self.card(self.team[0]), "Rest my case")
        return self.thread.find("was killed by")


async def at_the_floor(server, players=5, **options):
    return await (await Party(server, players).begin(**options)).open_floor()


async def at_the_vote(server, players=5, **options):
    return await (await Party(server, players).begin(**options)).skip_to("The vote")
