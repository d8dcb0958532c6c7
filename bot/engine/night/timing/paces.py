"""How long each pace waits for things."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from bot.engine.night.state import Pace, Phase

SECOND = timedelta(seconds=1)
MINUTE = timedelta(minutes=1)
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)

READING_THE_INTRODUCTION = 6 * MINUTE
"""Added to the first round's patience."""
PICKING_PROOF = 15 * MINUTE
"""The least that an Inquest's vote is given, as players go back over the Notebook."""
LONGEST_PAUSE = 30 * DAY
"""How long a game that was paused on purpose, or has one player, stays open."""
REMINDER = 15 * MINUTE
"""How long before a planned night its people are reminded."""
WAIT_FOR_THE_HOST = 10 * MINUTE
"""How long after the call, or the host's last press, every player is in charge."""
FURTHEST_PLAN = 90 * DAY


@dataclass(frozen=True)
class Timing:
    lobby: timedelta
    """How long an untouched lobby stays open."""
    abandoned: timedelta
    """How long an untouched game stays open."""
    countdown: timedelta
    """What is left of the vote, at most, once everyone has chosen."""
    limits: Mapping[Phase, timedelta]
    """How long a phase may last."""
    round: timedelta | None = None
    left_of_round: Mapping[Phase, timedelta] = field(default_factory=dict)
    """A phase may go on past its limit until only this much of the round is left."""
    patience: Mapping[Phase, timedelta] = field(default_factory=dict)
    """How long the table may be quiet before those it waits for are nudged."""
    warning: Mapping[Phase, timedelta] = field(default_factory=dict)
    """How long before the limit they are nudged."""
    grace: timedelta = 2 * MINUTE
    """The time to answer a nudge, in a phase with no limit."""
    answer: timedelta | None = None
    """The time to answer a question."""
    shortest_floor: timedelta = 3 * MINUTE
    """A floor that was open for less than this is followed by a last call."""

    @property
    def lobby_warning(self) -> timedelta:
        """How long before it closes a lobby warns."""
        return self.lobby / 6


# These wait for Discord, not for people, so every pace has them.
_BALLOT_HANDLING = {Phase.SENDING_BALLOTS: 2 * MINUTE, Phase.COUNTING: 2 * MINUTE}

TIMINGS = {
    Pace.LIVE: Timing(
        lobby=HOUR,
        abandoned=DAY,
        countdown=20 * SECOND,
        limits={
            **_BALLOT_HANDLING,
            Phase.LAST_CALL: MINUTE,
            Phase.PRESENTING: MINUTE,
            Phase.VOTING: 2 * MINUTE,
            Phase.EXTRA_TIME: 45 * SECOND,
        },
        patience={
            Phase.READING: 4 * MINUTE,
            Phase.OPENING: 2 * MINUTE,
            Phase.TALK: 6 * MINUTE,
            Phase.REVELATION: 4 * MINUTE,
        },
        warning={Phase.VOTING: MINUTE},
        answer=2 * MINUTE,
    ),
    Pace.UNTIMED: Timing(
        lobby=HOUR,
        abandoned=3 * DAY,
        countdown=20 * SECOND,
        limits={**_BALLOT_HANDLING, Phase.LAST_CALL: MINUTE, Phase.EXTRA_TIME: MINUTE},
    ),
    Pace.POST: Timing(
        lobby=3 * DAY,
        abandoned=14 * DAY,
        countdown=5 * MINUTE,
        limits={
            **_BALLOT_HANDLING,
            Phase.READING: HOUR,
            Phase.OPENING: HOUR,
            Phase.TALK: HOUR,
            Phase.LAST_CALL: HOUR,
            Phase.REVELATION: DAY,
            Phase.PRESENTING: 4 * HOUR,
            Phase.VOTING: DAY,
            Phase.EXTRA_TIME: 2 * HOUR,
        },
        round=DAY,
        left_of_round={
            Phase.READING: 16 * HOUR,
            Phase.OPENING: 14 * HOUR,
            Phase.TALK: 2 * HOUR,
            Phase.LAST_CALL: timedelta(),
        },
        warning={Phase.TALK: 10 * HOUR, Phase.REVELATION: 10 * HOUR, Phase.VOTING: 10 * HOUR},
        answer=12 * HOUR,
        shortest_floor=DAY,
    ),
}
