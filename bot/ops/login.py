"""The token, and what to tell an admin when Discord will not have us."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.errors import AlibiError
from bot.settings import Settings

_WHERE = "the Bot page of your application in Discord's Developer Portal"
_REJECTED = f"Discord rejected DISCORD_TOKEN: copy a new token from {_WHERE}."
_AUTHENTICATION_FAILED = 4004


class BadToken(AlibiError):
    """Starting again cannot help until a person has changed the token."""


def token_from(settings: Settings) -> str:
    if settings.token is None:
        raise BadToken(f"DISCORD_TOKEN is not set: put the token from {_WHERE} in a .env file.")
    token = settings.token.get_secret_value()
    if not re.fullmatch(r"[!-~]+", token):
        raise BadToken(
            f"DISCORD_TOKEN holds a space or a stray character: copy it again from {_WHERE}."
        )
    return token


@contextmanager
def plain_failures() -> Iterator[None]:
    """No library's own words pass through here: they may quote the token."""
    try:
        yield
    except discord.LoginFailure:
        raise BadToken(_REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise BadToken(_REJECTED) from None
        raise AlibiError(f"Discord closed the connection with code {error.code}.") from None
    except discord.HTTPException as error:
        if error.status == 401:
            raise BadToken(_REJECTED) from None
        if error.status < 500 and error.status != 429:
            raise AlibiError(f"Discord refused a request: {error.text[:500]}") from None
        raise AlibiError(f"Discord is not available (HTTP {error.status}): try later.") from None
    except (aiohttp.ClientError, discord.GatewayNotFound, ConnectionError, TimeoutError):
        raise AlibiError("Cannot reach Discord: check this machine's connection.") from None


def pause_before_login(limits: discord.SessionStartLimits, shards: int) -> float:
    """Seconds to wait, so that no crash loop uses up the day's logins, which resets the token.

    The first half are free to use. The rest are spread over what is left of the day.
    """
    if limits.remaining > limits.total / 2:
        return 0
    starts_left = limits.remaining // shards
    return limits.reset_after / 1000 / max(1, starts_left - 1)
