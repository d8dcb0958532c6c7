"""The hashed markers by which a night keeps out people whom it has had to forget."""

from bot.engine.night.refusals import Reason, require
from bot.store import markers
from bot.store.database import Transaction
from bot.store.nights import Night


async def marker_at(tx: Transaction, night: Night, person: int) -> str:
    """It is the same in a lobby and at all its tables."""
    lobby = night.state.sibling.first_night if night.state.sibling else night.id
    return await markers.of(tx, person, f"night {lobby}")


async def require_not_shut_out(tx: Transaction, night: Night, person: int) -> None:
    if night.state.shut_out:
        require(await marker_at(tx, night, person) not in night.state.shut_out, Reason.SHUT_OUT)
