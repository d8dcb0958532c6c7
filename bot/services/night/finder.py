"""Which night a slash command means."""

from bot.engine.night.state import OVER
from bot.store import nights
from bot.store.database import Database
from bot.store.nights import Night


async def nights_meant(
    database: Database,
    user_id: int,
    guild_id: int | None,
    channel_id: int,
    *,
    all_here: bool = False,
) -> list[Night]:
    """The thread's night; else where they sit; else what they watch; else the channel's.

    In a DM there is no server to narrow it by, so there may be several. `all_here` puts the
    channel's nights beside their own.
    """
    async with database.reading() as db:

        async def load(night_ids: list[int]) -> list[Night]:
            return [night for each in night_ids if (night := await nights.load(db, each))]

        def is_watched(night: Night) -> bool:
            person = night.game.person(user_id)
            in_reach = guild_id in (None, night.guild_id) and night.game.phase not in OVER
            return in_reach and person is not None and person.present

        own = (
            await load(await nights.in_thread(db, channel_id))
            or await load(await nights.seats_of(db, user_id, guild_id))
            or list(filter(is_watched, await load(await nights.knowing(db, user_id))))
        )
        if own and not all_here:
            return own
        here = await load(await nights.running_in_channel(db, channel_id))
        return list({night.id: night for night in (*own, *here)}.values())
