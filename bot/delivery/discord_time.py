"""Discord's clock, which every id carries, against the host's, which may be wrong."""

import logging
from datetime import datetime, timedelta

from discord.utils import snowflake_time, time_snowflake, utcnow

log = logging.getLogger(__name__)

_MARGIN = timedelta(minutes=1)
# Longer than a request can take, or a nonce can bring back an earlier message.
_TOLERANCE = timedelta(minutes=15)


class DiscordTime:
    def __init__(self) -> None:
        self._host_ahead_by = timedelta()

    @property
    def host_is_wrong(self) -> bool:
        return abs(self._host_ahead_by) > _TOLERANCE

    def just_made(self, new_id: int) -> None:
        was_wrong, theirs = self.host_is_wrong, snowflake_time(new_id)
        self._host_ahead_by = utcnow() - theirs
        if self.host_is_wrong and not was_wrong:
            log.warning("This host's clock is wrong: by Discord's it is %s", theirs.isoformat())

    def id_before(self, moment: datetime) -> int:
        """Whatever was made after the host's clock read `moment` has a greater id."""
        return time_snowflake(moment - self._host_ahead_by - _MARGIN)
