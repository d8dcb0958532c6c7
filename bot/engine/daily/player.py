"""Who is playing."""

from typing import NamedTuple


class Player(NamedTuple):
    id: int
    name: str
    guild_id: int | None
    """Where they are playing just now, if the bot is in that server."""
    session: str | None = None
    """The digest of the browser's session that they are playing through, if any."""
    channel_id: int | None = None
