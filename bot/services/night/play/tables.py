"""A night under way: moves in, and what the one who asks may see."""

from typing import NamedTuple

from bot.engine.night import commands as c
from bot.engine.night.lobby.door import is_inside
from bot.engine.night.play import questions
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.step import step
from bot.engine.night.views.notebook import Notebook, notebook
from bot.engine.night.views.player import (
    BallotPaper,
    Hand,
    QuestionToAnswer,
    SuspectCard,
    TeamCard,
    cards_so_far,
    hand_of,
)
from bot.engine.typed.night_names import find_at_table
from bot.runtime.core import Core
from bot.services.night.games import Games, game_of, load
from bot.services.night.views import Caller, NightView, view_of
from bot.store import night_messages, nights
from bot.store.nights import Night


class Roster(NamedTuple):
    view: NightView
    sees_table: bool
    """Whether it is under way, and they are inside or in charge."""
    in_charge: bool


class Tables:
    def __init__(self, core: Core, games: Games) -> None:
        self._db, self._now = core.db, core.now
        self._games = games

    async def nights_meant(self, caller: Caller, *, to_host: bool = False) -> list[NightView]:
        """The thread's night; else where they sit; else what they watch; else the channel's.

        In a DM there is no server to narrow it by, so there may be several. `to_host` adds the
        channel's nights that they are in charge of.
        """
        async with self._db.reading() as db:

            async def loaded(night_ids: list[int]) -> list[Night]:
                return [night for each in night_ids if (night := await nights.load(db, each))]

            def is_watched(night: Night) -> bool:
                in_reach = caller.guild_id in (None, night.guild_id)
                return in_reach and not night.state.is_over and is_inside(night.state, caller.id)

            found = (
                await loaded(await nights.in_thread(db, caller.channel_id))
                or await loaded(await nights.seats_of(db, caller.id, caller.guild_id))
                or list(filter(is_watched, await loaded(await nights.involving(db, caller.id))))
            )
            if to_host or not found:
                here = await loaded(await nights.running_in_channel(db, caller.channel_id))
                hosted = [n for n in here if to_host and caller.is_in_charge(n.state, self._now())]
                found = [*found, *hosted] or here
        return list({night.id: view_of(night) for night in found}.values())

    async def require_nights(self, caller: Caller, *, to_host: bool = False) -> list[NightView]:
        """As `nights_meant`, but refuses if there is none."""
        found = await self.nights_meant(caller, to_host=to_host)
        require(found, Reason.NO_NIGHT)
        return found

    async def in_channel(self, channel_id: int) -> list[int]:
        async with self._db.reading() as db:
            return await nights.running_in_channel(db, channel_id)

    async def submit(self, night_id: int, command: c.Command) -> NightView:
        return view_of(await self._games.submit(night_id, command))

    async def submit_unless_final(
        self, night_id: int, command: c.Command
    ) -> tuple[NightView, bool]:
        """Also gives whether it was done. If not, it would end the night and must be confirmed."""
        try:
            return await self.submit(night_id, command), True
        except Refused as refused:
            if refused.reason is not Reason.ENDS_THE_NIGHT:
                raise
        return view_of(await self._games.get(night_id)), False

    async def prepare_to_end(self, night_id: int, caller: Caller) -> NightView:
        """Refuses as ending it would."""
        night = await self._games.get(night_id)
        step(night.state, c.End(*caller.authority), self._now())
        return view_of(night)

    async def play(
        self, night_id: int, move: c.PlayerMove | c.Accuse | c.Proving
    ) -> tuple[NightView, Hand]:
        night = await self._games.submit(night_id, move)
        return view_of(night), _hand(night, move.player)

    async def check_move(self, night_id: int, move: c.PlayerMove) -> tuple[NightView, Hand]:
        """Refuses as `play` would, but changes nothing."""
        night = await self._games.get(night_id)
        step(night.state, move, self._now())
        return view_of(night), _hand(night, move.player)

    async def roster(self, night_id: int, caller: Caller) -> Roster:
        night = await self._games.get(night_id)
        in_charge = caller.is_in_charge(night.state, self._now())
        under_way = night.game is not None and not night.game.is_over
        return Roster(
            view_of(night),
            under_way and (in_charge or is_inside(night.state, caller.id)),
            in_charge,
        )

    async def hand(self, night_id: int, player: int) -> tuple[NightView, Hand]:
        night = await self._games.get(night_id)
        hand = _hand(night, player)
        require(not night.state.ending, Reason.NIGHT_OVER)
        return view_of(night), hand

    async def ballot(self, night_id: int, player: int) -> tuple[NightView, BallotPaper]:
        view, hand = await self.hand(night_id, player)
        if hand.ballot is None:
            raise Refused(Reason.BALLOT_CLOSED)
        return view, hand.ballot

    async def deck(
        self, night_id: int, player: int
    ) -> tuple[NightView, Hand, tuple[SuspectCard | TeamCard, ...]]:
        night = await self._games.get(night_id)
        return view_of(night), _hand(night, player), cards_so_far(game_of(night), player)

    async def notebook(self, night_id: int, caller: Caller) -> tuple[NightView, Notebook]:
        night = await self._games.get(night_id)
        game = game_of(night)
        require(is_inside(night.state, caller.id), Reason.NOT_HERE)
        return view_of(night), notebook(game)

    async def blocked_post(self, night_id: int, reader: int, digest: str) -> str:
        """As delivery stored it when AutoMod refused it."""
        async with self._db.reading() as db:
            require(is_inside((await load(db, night_id)).state, reader), Reason.NOT_HERE)
            if stored := await night_messages.blocked(db, night_id, digest):
                return stored
        raise Refused(Reason.POST_ERASED)

    async def prepare_to_ask(
        self, night_id: int, asker: int, suspect: str | None
    ) -> tuple[NightView, Hand]:
        """Better to hear a refusal now than after typing the question."""
        night = await self._games.get(night_id)
        require(not night.state.is_over, Reason.NIGHT_OVER)
        hand = _hand(night, asker)
        questions.require_may_ask(game_of(night), asker, suspect)
        return view_of(night), hand

    async def ask(self, night_id: int, question: c.Ask) -> tuple[NightView, questions.Receipt]:
        async with self._db.transaction() as tx:
            before = await load(tx, night_id)
            after = await self._games.apply(tx, before, question)
        receipt = questions.receipt(
            game_of(before), game_of(after), question.player, question.suspect
        )
        return view_of(after), receipt

    async def suggested(
        self, night_id: int, asker: int, suspect: str, typed: str = ""
    ) -> list[str]:
        """They tell which Clues are out, so they are for the players alone."""
        game = (await self._games.get(night_id)).game
        return questions.suggested(game, suspect, typed) if game and asker in game.players else []

    async def suspect_meant(self, caller: Caller, typed: str) -> tuple[int, str]:
        """The night and the suspect of a typed question."""
        found = await self.require_nights(caller)
        require(len(found) == 1, Reason.SEVERAL_NIGHTS)
        return found[0].night, find_at_table(found[0].table, typed)

    async def question(
        self, night_id: int, player: int, number: int
    ) -> tuple[NightView, Hand, QuestionToAnswer]:
        night = await self._games.get(night_id)
        hand = _hand(night, player)
        for question in hand.to_answer:
            if question.number == number:
                return view_of(night), hand, question
        is_open = any(question.number == number for question in game_of(night).pending)
        raise Refused(Reason.NOT_YOUR_CARD if is_open else Reason.ALREADY_ANSWERED)


def _hand(night: Night, player: int) -> Hand:
    if hand := hand_of(game_of(night), player):
        return hand
    raise Refused(Reason.NOT_SEATED)
