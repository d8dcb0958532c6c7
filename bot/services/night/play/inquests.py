"""What the players of an Inquest do beyond any table's moves."""

from bot.engine.night.commands import Confront
from bot.engine.night.events import Exhibit
from bot.engine.night.inquest import confrontations
from bot.engine.night.inquest.exhibits import exhibits
from bot.engine.night.inquest.pairs import Confronted
from bot.engine.night.inquest.ranks import Rank, reports
from bot.engine.night.refusals import Reason, Refused, require
from bot.engine.night.state import Phase
from bot.runtime.core import Core
from bot.services.night.games import Games, game_of, load
from bot.services.night.views import NightView, view_of


class Inquests:
    def __init__(self, core: Core, games: Games) -> None:
        self._db = core.db
        self._games = games

    async def prepare_to_confront(
        self, night_id: int, player: int
    ) -> tuple[NightView, tuple[Exhibit, ...]]:
        """Better to hear a refusal now than after choosing the pair."""
        night = await self._games.get(night_id)
        game = game_of(night)
        require(not game.is_over, Reason.NIGHT_OVER)
        require(player in game.players, Reason.NOT_SEATED)
        confrontations.require_may_confront(game)
        return view_of(night), exhibits(game.heard)

    async def confront(self, night_id: int, move: Confront) -> tuple[NightView, Confronted]:
        async with self._db.transaction() as tx:
            before = await load(tx, night_id)
            after = await self._games.apply(tx, before, move)
        return view_of(after), confrontations.ruling(game_of(before), move)

    async def rank(self, night_id: int, player: int) -> tuple[NightView, Rank]:
        night = await self._games.get(night_id)
        game = game_of(night)
        require(game.phase is Phase.SOLVED, Reason.STILL_IN_PLAY)
        for report in reports(game):
            if report.rank.player == player:
                return view_of(night), report.rank
        raise Refused(Reason.NOT_SEATED)
