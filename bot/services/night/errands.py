"""What a night can owe to Discord. These are stored, so kinds and fields keep their names."""

from bot.render.page import Page
from bot.services.errands import Errand

LOBBY = "lobby"
STATUS = "status"
BALLOT = "ballot"
LATEST_POST = "latest-post"
ROUND = "round-"
QUESTION = "question-"
"""These two begin a slot, and a number ends it."""


def lobby_lane(night: int) -> str:
    return f"night:{night}:lobby"


def thread_lane(night: int) -> str:
    return f"night:{night}:thread"


def dm_lane(night: int, user: int) -> str:
    return f"night:{night}:dm:{user}"


class NightErrand(Errand):
    night: int


class ShowLobby(NightErrand):
    kind = "night.lobby"
    page: Page


class OpenThread(NightErrand):
    kind = "night.thread"


class Admit(NightErrand):
    kind = "night.admit"
    user: int


class ShutThread(NightErrand):
    """Stops players adding people: a mere mention would bring a friend in, unwarned."""

    kind = "night.shut"


class Dismiss(NightErrand):
    kind = "night.dismiss"
    user: int


class Post(NightErrand):
    kind = "night.post"
    page: Page


class ShowStatus(NightErrand):
    kind = "night.status"
    page: Page


class Letter(NightErrand):
    """A DM. A second letter for the same slot edits the first."""

    kind = "night.letter"
    user: int
    slot: str
    page: Page


class SeedBallot(NightErrand):
    kind = "night.seed"
    user: int
    emoji: tuple[str, ...]


class ReadBallot(NightErrand):
    kind = "night.read"
    user: int
    beat: int
