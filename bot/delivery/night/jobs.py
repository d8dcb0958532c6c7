"""What a night can owe to Discord. These are stored, so kinds and fields keep their names."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import TypeAlias

from pydantic import AliasChoices, Field

from bot.delivery.outbox.job import Attempt, Job
from bot.engine.night.commands import Command
from bot.render.page import Page
from bot.store import night_messages
from bot.store.database import Reader, Transaction

HELLO = "hello"
CHARACTER = "character"
EXTRA_TIME = "extra-time"
NUDGE = "nudge"
ROUND = "round-"
QUESTION = "question-"
"""These two begin a slot, and a number ends it."""


Reading: TypeAlias = Callable[[], AbstractAsyncContextManager[Reader]]
"""A job only reads. What it learns is saved as it is struck off, through `Attempt.then`."""

Report: TypeAlias = Callable[[Transaction, int, Command], Awaitable[None]]
"""Tells a night what happened. The night decides what follows."""


class NightJob(Job):
    night: int


class ShowLobby(NightJob):
    kind = "night.lobby"
    page: Page


class OpenThread(NightJob):
    kind = "night.thread"


class Admit(NightJob):
    kind = "night.admit"
    user: int


class ShutThread(NightJob):
    """Stops players adding people: a mere mention would bring a friend in, unwarned."""

    kind = "night.shut"


class Dismiss(NightJob):
    kind = "night.dismiss"
    user: int


class PostInThread(NightJob):
    kind = "night.post"
    page: Page
    slot: str | None = None
    """Given if it will have to be amended."""


class AmendPost(NightJob):
    kind = "night.amend"
    slot: str
    page: Page


class ShowStatus(NightJob):
    kind = "night.status"
    page: Page


class DirectMessage(NightJob):
    """A DM. A second one for the same slot edits the first."""

    kind = "night.letter"
    user: int
    slot: str
    page: Page
    only_amend: bool = False
    """If there was no first, it is not worth sending."""
    or_in_channel: bool = False
    """If their DMs are closed, they are told in the lobby's channel."""


class SeedBallot(NightJob):
    kind = "night.seed"
    user: int
    emoji: tuple[str, ...]


class ReadBallot(NightJob):
    kind = "night.read"
    user: int
    phase_id: int = Field(validation_alias=AliasChoices("phase_id", "beat"))
    """The game's when it was asked for. Release 1 stored it as `beat`."""


async def is_superseded(db: Reader, attempt: Attempt, lane: str, job: NightJob) -> bool:
    """Only the newest of its kind is worth doing, unless this one may be half done."""
    return not attempt.retried and await night_messages.superseded(db, lane, job.kind)
