"""The card that a finished night leaves in its channel."""

from bot.delivery.night.notices import PostNotice
from bot.engine.night.state import Game
from bot.engine.night.views.results import closing_of
from bot.render.night.records import closing_card
from bot.render.night.scene import Scene
from bot.store import night_results
from bot.store.database import Transaction
from bot.store.nights import Night


async def card_owed(tx: Transaction, night: Night, game: Game, scene: Scene) -> PostNotice:
    closing = closing_of(game)
    unnamed = await night_results.unnamed(tx, night.guild_id, closing.players)
    return PostNotice(night=night.id, page=closing_card(scene, closing, unnamed))
