"""What a person is told when a request fails."""

from bot.engine.match.refusals import MatchRefusal
from bot.errors import AlibiError
from bot.render import limits
from bot.render.daily import refusals as daily
from bot.render.match import refusals as match
from bot.render.night import refusals as night
from bot.render.text import relative
from bot.services.daily.refusals import DailyRefusal
from bot.services.limits import OverLimit
from bot.services.night.refusals import NightRefusal
from bot.store.database import NotSaved

APOLOGY = "Something went wrong on the bot's side. Please try that again."
NOT_SAVED = (
    "That was not saved: the bot cannot write to its disk just now. "
    "Nothing has changed, so please try again in a little while."
)
UNKNOWN_BUTTON = (
    "That button is out of date, and nothing is lost. `/board` brings back your board, "
    "and `/card` your card in a game night."
)
SERVER_UNAVAILABLE = "Discord has not connected the bot to this server yet. Try again in a minute."


def bot_missing(invite: str) -> str:
    return (
        "This server has Alibi's commands but not its bot, which daily posts and game nights need. "
        f"Someone with **Manage Server** can [add the bot](<{invite}>). `/board` works without it."
    )


def sentence(error: BaseException) -> str | None:
    """None for a fault of the bot's own."""
    if isinstance(error, NotSaved):
        return NOT_SAVED
    if isinstance(error, OverLimit):
        return limits.sentence(error.limit, relative(error.again))
    if isinstance(error, DailyRefusal):
        return daily.sentence(error)
    if isinstance(error, MatchRefusal):
        return match.SENTENCES[error.reason]
    if isinstance(error, NightRefusal):
        return night.sentence(error)
    return str(error) if isinstance(error, AlibiError) else None
