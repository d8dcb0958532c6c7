"""Tables from one lobby play one case at different speeds, so nobody may go between them."""

from bot.engine.night.refusals import Reason, require
from bot.engine.night.state import Entry
from bot.store import markers, nights
from bot.store.database import Transaction
from bot.store.nights import Night


async def require_no_other_table(tx: Transaction, night: Night, person: int) -> None:
    if (own := night.game.sibling) is None:
        return
    nearby = {
        *await nights.knowing(tx, person),
        *await nights.running_in_channel(tx, night.channel_id),
    }
    for night_id in nearby - {night.id}:
        other = await nights.load(tx, night_id)
        if other and other.game.sibling and other.game.sibling.first_night == own.first_night:
            marker = await markers.of(tx, person, f"night {night_id}")
            was_erased = any(trace.marker == marker for trace in other.game.traces)
            known = other.game.person(person)
            # Whoever was removed from the lobby is known to every table, and barred at each.
            only_barred = known and known.entry is Entry.BARRED and night.game.person(person)
            require(only_barred or not (known or was_erased), Reason.OTHER_TABLE)
