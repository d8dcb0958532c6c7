"""What a person is told when a request fails."""

from bot.errors import AlibiError
from bot.render.daily import refusals as daily
from bot.render.night import refusals as night
from bot.services.daily.refusals import DailyRefusal
from bot.services.night.refusals import NightRefusal

APOLOGY = "Something went wrong on the bot's side. Please try that again."
UNKNOWN_BUTTON = "That button is no longer in use."


def sentence(error: BaseException) -> str | None:
    """None for a fault of the bot's own."""
    if isinstance(error, DailyRefusal):
        return daily.sentence(error)
    if isinstance(error, NightRefusal):
        return night.sentence(error)
    return str(error) if isinstance(error, AlibiError) else None
