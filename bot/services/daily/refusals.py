"""Why a request about the daily was turned down. The wording is the renderer's."""

from dataclasses import dataclass

from bot.engine.daily.moves import Unknown


@dataclass
class CaseNotOpen(Exception):
    number: int


class NoSuchCode(Exception): ...


class NotSolved(Exception): ...


class StaleHint(Exception): ...


class HintNotAgreed(Exception):
    """A new hint on a shared board is everyone's, so its taker is asked first."""


class SignedOut(Exception):
    """The browser's session has ended."""


DailyRefusal = Unknown | CaseNotOpen | NoSuchCode | NotSolved | StaleHint
