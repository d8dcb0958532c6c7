"""Tables from one lobby play one case at different speeds, so nobody may go between them."""

from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Entry
from bot.store import markers, nights
from bot.store.database import Transaction
from bot.store.nights import Night


async def marker_at(tx: Transaction, night: Night, person: int) -> str:
    """What stands for someone who was erased. It is the same in a lobby and at all its tables."""
    lobby = night.game.sibling.first_night if night.game.sibling else night.id
    return await markers.of(tx, person, f"night {lobby}")


async def require_no_other_table(tx: Transaction, night: Night, person: int) -> None:
    if (own := night.game.sibling) is None:
        return
    nearby = {
        *await nights.knowing(tx, person),
        *await nights.running_in_channel(tx, night.channel_id),
    }
    marker = await marker_at(tx, night, person)
    for night_id in nearby - {night.id}:
        other = await nights.load(tx, night_id)
        if other and other.game.sibling and other.game.sibling.first_night == own.first_night:
            trace = next((t for t in other.game.traces if t.marker == marker), None)
            known = other.game.person(person)
            barred = known.entry is Entry.BARRED if known else trace and trace.barred
            # Whoever was removed from the lobby is known to every table, and barred at each.
            only_barred = barred and night.game.person(person)
            require(only_barred or not (known or trace), Reason.OTHER_TABLE)
