"""Taking players' DMs along from a lobby to their own table, so that none is opened twice."""

from typing import NamedTuple

from bot.store import night_messages
from bot.store.database import Reader, Transaction


class Inboxes(NamedTuple):
    channels: list[tuple[int, int]]
    messages: list[tuple[int, str, int]]


async def of(db: Reader, night_id: int) -> Inboxes:
    channels = await db.all(
        "SELECT dm_channel_id, user_id FROM night_people WHERE night_id = ?", night_id
    )
    messages = await db.all(
        "SELECT user_id, slot, message_id FROM night_messages WHERE night_id = ? AND user_id",
        night_id,
    )
    return Inboxes([tuple(row) for row in channels], [tuple(row) for row in messages])


async def hand_to(tx: Transaction, night_id: int, inboxes: Inboxes) -> None:
    """It takes those of its own people only."""
    for channel_id, user_id in inboxes.channels:
        await night_messages.set_dm_channel(tx, night_id, user_id, channel_id)
    for user_id, slot, message_id in inboxes.messages:
        await night_messages.record(tx, night_id, user_id, slot, message_id)
