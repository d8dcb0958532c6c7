"""Friends who play one night from lobby to Solution, going only by what Discord shows them."""

import asyncio
from functools import partial

from tests.standin.people import Person
from tests.trials.patience import REFUSALS, control

_LOOKS_BEFORE_PRESSING_AGAIN = 10
_CARD_MOVES = ("night:ready", "night:open", "night:share", "night:down", "night:steady")
_TABLE_MOVES = (
    "night:ready",
    "night:open",
    "night:hear",
    "night:pass",
    "night:steady",
    "night:done",
)


class Table:
    def __init__(self, patience, guild, case, size, pace):
        self.patience, self.guild, self.case, self.pace = patience, guild, case, pace
        self.players = [Player(self, f"Player{number}x") for number in range(size)]
        if size > 1:
            self.players[-1].person.user.accepts_dms = False
        self._opened = patience.standin.world.new_id()
        self._threads_before = len(guild.threads)
        self.threads = []
        self.questions = {}  # text -> whether it was acknowledged
        self.fished_for = set()  # the Secrets whose topic was named
        self.shared_at = {}  # when each Statement's button was answered
        self.faults = []

    @property
    def status(self):
        messages = reversed(self.threads[0].messages.values()) if self.threads else ()
        return next((m for m in messages if control(m, "night:notebook")), None)

    @property
    def heading(self):
        return self.status.body["embeds"][0]["title"] if self.status else "Lobby"

    @property
    def over(self):
        return self.heading in ("Case closed", "Over")

    async def gather(self):
        host, *guests = (player.person for player in self.players)
        insist, channel = self.patience.insist, self.guild.channel
        await insist(partial(host.slash, channel, "night start", case=self.case.id, pace=self.pace))
        lobby = await self.patience.wait_for(self._lobby)
        join, begin = control(lobby, "night:join"), control(lobby, "night:begin")
        await asyncio.gather(*(insist(partial(guest.use, lobby, join)) for guest in guests))
        await insist(partial(host.use, lobby, begin))
        self.threads = await self.patience.wait_for(self._new_threads)

    async def play(self):
        await asyncio.gather(*(player.play() for player in self.players))
        self.threads = self._new_threads()

    def _lobby(self):
        messages = reversed(self.guild.channel.messages.values())
        return next(
            (m for m in messages if m.id > self._opened and control(m, "night:begin")), None
        )

    def _new_threads(self):
        return self.guild.threads[self._threads_before :]


class Player:
    def __init__(self, table, name):
        self._table, self._patience, self.name = table, table.patience, name
        self.person = Person(table.patience.standin, name)
        self.vote = None  # the suspect whom the bot must show them accusing
        self._made = set()
        self._asked_in = set()
        self._reacted = False

    async def play(self):
        while not self._table.over:
            if status := self._table.status:
                await self._take_turn(status, self._table.heading)
            await self._patience.think()

    async def _take_turn(self, status, heading):
        waiting = next((line for line in status.text.splitlines() if "Waiting for" in line), "")
        if await self._answer() or await self._press(status, "night:resume", again=True):
            return
        if heading.startswith("The vote"):
            await self._vote(status)
        elif "floor is open" in heading and self._is_curious(heading):
            await self._ask(heading)
        elif f"**{self.name}**" in waiting or len(self._table.players) == 1:
            before = status.text
            await self._move(status)
            for _ in range(_LOOKS_BEFORE_PRESSING_AGAIN):
                if self._table.status is not status or status.text != before:
                    break
                await self._patience.think()

    async def _move(self, status):
        """From the card in their DMs, the status message or My card, whichever works first."""
        card = next((m for m in reversed(self.person.dms) if control(m, "night:deck")), None)
        if self._patience.rng.random() < 0.7 and await self._press(card, *_CARD_MOVES):
            return
        if control(status, *_TABLE_MOVES):
            await self._press(status, *_TABLE_MOVES, again=bool(control(status, "night:hear")))
        else:
            await self._press(await self._my_card(status), *_CARD_MOVES)

    async def _my_card(self, status):
        look = partial(self.person.use, status, control(status, "night:card"))
        return (shown := await self._patience.once(look)) and shown.reply

    async def _press(self, message, *routes, again=False):
        """Whether the move was accepted. The same one accepted twice was lost in between."""
        if not (button := control(message, *routes)):
            return False
        press = await self._patience.once(partial(self.person.use, message, button))
        if press is None or press.text in REFUSALS:
            return False
        if button["custom_id"] in self._made and not again:
            self._table.faults.append(f"{self.name} had to press {button['custom_id']} again")
        self._made.add(button["custom_id"])
        self._patience.tally["night moves"] += 1
        if button["custom_id"].startswith("night:share"):
            *_, round, suspect, index = button["custom_id"].split(":")
            card = self._table.case.suspect(suspect).rounds[int(round) - 1]
            self._table.shared_at[card.statements[int(index)].text] = (
                self._patience.standin.clock.time()
            )
        return True

    async def _answer(self):
        """Turn down a question put to this player, by way of its button in the thread."""
        mention = f"<@{self.person.user.id}>"
        for message in reversed(self._table.threads[0].messages.values()):
            button = control(message, "night:question")
            if button and mention in message.text and button["custom_id"] not in self._made:
                shown = await self._patience.once(partial(self.person.use, message, button))
                if shown and not shown.reply.controls:
                    self._made.add(button["custom_id"])
                elif shown:
                    await self._patience.once(partial(self.person.press, shown.reply, "Not my"))
                return True
        return False

    def _is_curious(self, heading):
        return self is self._table.players[0] and heading not in self._asked_in

    async def _ask(self, heading):
        table, rng = self._table, self._patience.rng
        self._asked_in.add(heading)
        suspect = rng.choice(table.case.suspects)
        text = f"Zq{len(table.questions)}zq?"
        rounds = suspect.rounds[int(heading.split()[1]) - 1 :]
        if rng.random() < 0.5 and rounds[0].secret:
            # The round may end while the question is on its way.
            table.fished_for |= {card.secret.id for card in rounds[:2] if card.secret}
            text = f"{rounds[0].secret.keywords[0]} {text}"
        ask = partial(self.person.slash, table.threads[0], "ask", suspect=suspect.id, question=text)
        asked = await self._patience.once(ask)
        table.questions[text.split()[-1]] = bool(asked and asked.text not in REFUSALS)

    async def _vote(self, status):
        if self.vote:
            if "Rest my case" in status.text:
                await self._press(await self._my_card(status), "night:restcase")
        elif not self.person.user.accepts_dms:
            await self._vote_by_button(status)
        elif ballot := next((m for m in self.person.dms if len(m.reactions) >= 3), None):
            await self._vote_by_reaction(ballot)

    async def _vote_by_button(self, status):
        ballot = await self._my_card(status)
        if control(ballot, "night:accuse"):
            button = self._patience.rng.choice(ballot.controls[:-1])
            press = await self._patience.once(partial(self.person.use, ballot, button))
            if press and press.text not in REFUSALS:
                self.vote = self._table.case.suspect(button["custom_id"].rpartition(":")[2])

    async def _vote_by_reaction(self, ballot):
        if not self._reacted:
            self._reacted = True
            # Not `think`, which waits for the bot: a reaction can be made while it is down.
            await self._patience.standin.clock.sleep(self._patience.rng.uniform(0, 20))
            self.person.react(ballot, self._patience.rng.choice(list(ballot.reactions)))
        for suspect in self._table.case.suspects:
            reacted = self.person.user in ballot.reactions.get(suspect.emoji, ())
            # With no deadline, a reaction has to count even if the bot never confirms it.
            if reacted and (self._table.pace == "untimed" or "accuse nobody" not in ballot.text):
                self.vote = suspect
