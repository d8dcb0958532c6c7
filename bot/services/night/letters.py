"""Delivers a night's DMs, and seeds and reads the ballots among them."""

from functools import partial

import discord

from bot.engine.night.commands import BallotRead, BallotSeeded
from bot.render import payload
from bot.render.page import Page
from bot.services.courier import Courier
from bot.services.errands import Trip
from bot.services.night.errands import BALLOT, QUESTION, ROUND, Letter, ReadBallot, SeedBallot
from bot.services.night.service import Nights, accused_by
from bot.services.turnstile import Turnstile
from bot.store import night_messages, nights
from bot.store.database import Transaction

_UNDELIVERABLE = {50007, 50278}
_OPENING_DMS_TOO_FAST = 40003


class Letters:
    def __init__(self, service: Nights, courier: Courier) -> None:
        self._nights = service
        self._db = service.db
        self._opening = Turnstile()  # Discord frowns on many DMs opened at once.
        courier.handle(Letter, self._deliver, self._undelivered)
        courier.handle(SeedBallot, self._seed, self._seeded)
        courier.handle(ReadBallot, self._read, self._not_read)

    async def _deliver(self, letter: Letter, trip: Trip) -> None:
        async with self._db.reading() as db:
            box = await night_messages.letterbox(db, letter.night, letter.user)
            sent = await night_messages.find(db, letter.night, letter.user, letter.slot)
        if box is None or box.closed:
            return
        channel = box.channel_id or await self._open_dm(letter, trip)
        if sent:
            await trip.edit(channel, sent, letter.page)
        elif not (trip.retried and await self._is_a_settled_question(letter)):
            is_same = _is_same_card if letter.slot.startswith(ROUND) else payload.shows
            new = await trip.send(channel, letter.page, is_same=is_same)
            trip.then(
                lambda tx: night_messages.record(tx, letter.night, letter.user, letter.slot, new)
            )

    async def _is_a_settled_question(self, letter: Letter) -> bool:
        """Answering one replaces all its words, so a retry could not find it."""
        if not letter.slot.startswith(QUESTION):
            return False
        async with self._db.reading() as db:
            night = await nights.load(db, letter.night)
        pending = night.game.pending if night else ()
        return all(letter.slot != f"{QUESTION}{question.number}" for question in pending)

    async def _open_dm(self, letter: Letter, trip: Trip) -> int:
        try:
            opening = partial(trip.client.create_dm, discord.Object(letter.user))
            dm = await self._opening.in_turn(partial(trip.call, opening))
        except discord.HTTPException as error:
            if error.code == _OPENING_DMS_TOO_FAST:
                raise TimeoutError("Discord wants DMs opened more slowly") from error
            raise
        async with self._db.transaction() as tx:
            await night_messages.set_dm_channel(tx, letter.night, letter.user, dm.id)
        return dm.id

    async def _undelivered(self, tx: Transaction, letter: Letter, error: Exception) -> None:
        if not isinstance(error, discord.HTTPException):
            return
        if error.status == 403 or error.code in _UNDELIVERABLE:
            # Not tried again once play has begun: refused requests count toward a ban.
            await night_messages.close_dms(tx, letter.night, letter.user)
            if night := await nights.load(tx, letter.night):
                await self._nights.announcer.dms_closed(tx, night, letter.user)

    async def _seed(self, errand: SeedBallot, trip: Trip) -> None:
        if ballot := await self._ballot(errand, trip):
            for emoji in errand.emoji:
                await trip.call(partial(ballot.add_reaction, emoji))
        trip.then(partial(self._seeded, errand=errand))

    async def _seeded(
        self, tx: Transaction, errand: SeedBallot, _: Exception | None = None
    ) -> None:
        """Also when reactions were refused: the ballot still has its button."""
        await self._nights.offer(tx, errand.night, BallotSeeded(errand.user))

    async def _read(self, errand: ReadBallot, trip: Trip) -> None:
        reacted = None
        if ballot := await self._ballot(errand, trip):
            message = await trip.call(ballot.fetch)
            # A DM has two parties, so whatever is not the bot's is the voter's. Unlike a
            # listing of users, the count takes in super reactions.
            reacted = [str(each.emoji) for each in message.reactions if each.count > each.me]
        trip.then(lambda tx: self._report(tx, errand, reacted))

    async def _not_read(self, tx: Transaction, errand: ReadBallot, _: Exception) -> None:
        await self._report(tx, errand, None)

    async def _report(self, tx: Transaction, errand: ReadBallot, reacted: list[str] | None) -> None:
        night = await nights.load(tx, errand.night)
        if night is None:
            return
        standing = None
        if reacted is not None:
            standing = tuple(filter(None, (accused_by(night.game, emoji) for emoji in reacted)))
        await self._nights.offer(tx, night.id, BallotRead(errand.user, standing, errand.beat))

    async def _ballot(
        self, errand: SeedBallot | ReadBallot, trip: Trip
    ) -> discord.PartialMessage | None:
        async with self._db.reading() as db:
            box = await night_messages.letterbox(db, errand.night, errand.user)
            message = await night_messages.find(db, errand.night, errand.user, BALLOT)
        if not (box and box.channel_id and message):
            return None
        return trip.client.get_partial_messageable(box.channel_id).get_partial_message(message)


def _is_same_card(message: discord.Message, page: Page) -> bool:
    """Between tries its player can press a button on it, which redraws all but the headings."""
    headings = [(embed.author.name, embed.title) for embed in message.embeds]
    wanted = [(embed.author.strip(), embed.title) for embed in page.embeds]
    return (message.content, headings) == (page.content, wanted)
