"""The token and the proxy, and what to tell an admin when Discord will not have us."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit
from urllib.request import proxy_bypass

import aiohttp
import discord

from bot.delivery.discordpy_patches import api_address
from bot.errors import AlibiError
from bot.settings import Settings

_WHERE = "the Bot page of your application in Discord's Developer Portal"
REJECTED = f"Discord rejected DISCORD_TOKEN: copy a new token from {_WHERE}."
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


def proxy_from(settings: Settings) -> str | None:
    if settings.proxy is None or proxy_bypass(urlsplit(api_address()).netloc):
        return None
    given = settings.proxy.get_secret_value()
    with suppress(ValueError):
        address = urlsplit(given if "://" in given else f"http://{given}")
        if address.scheme in ("http", "https") and address.hostname and address.port != 0:
            return address.geturl()
    raise AlibiError("HTTPS_PROXY must be an HTTP proxy's address, such as http://proxy:3128.")


@contextmanager
def plain_failures() -> Iterator[None]:
    """No library's own words pass through here: they may quote the token."""
    try:
        yield
    except discord.LoginFailure:
        raise BadToken(REJECTED) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise BadToken(REJECTED) from None
        raise AlibiError(f"Discord closed the connection with code {error.code}.") from None
    except discord.HTTPException as error:
        if error.status == 401:
            raise BadToken(REJECTED) from None
        if error.status == 407:
            raise _proxy_refusal(error.status) from None
        if error.status < 500 and error.status != 429:
            raise AlibiError(f"Discord refused a request: {error.text[:500]}") from None
        raise AlibiError(f"Discord is not available (HTTP {error.status}): try later.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        reason = getattr(error.certificate_error, "verify_message", "unverified")
        raise AlibiError(
            f"The certificate shown for {error.host} is not trusted ({reason}). Check this "
            "machine's date, update its CA certificates, or name your network's in SSL_CERT_FILE."
        ) from None
    except aiohttp.ClientHttpProxyError as error:
        raise _proxy_refusal(error.status) from None
    except aiohttp.ClientProxyConnectionError as error:
        raise AlibiError(f"Cannot reach the proxy at {error.host}: check HTTPS_PROXY.") from None
    except aiohttp.ClientConnectorDNSError as error:
        raise AlibiError(f"Cannot look up {error.host}: check this machine's DNS.") from None
    except (aiohttp.ClientError, discord.GatewayNotFound, ConnectionError, TimeoutError):
        raise AlibiError("Cannot reach Discord: check this machine's connection.") from None


def _proxy_refusal(status: int) -> AlibiError:
    return AlibiError(
        f"The proxy refused (HTTP {status}): check the name and password in HTTPS_PROXY, "
        "and that it allows discord.com and discord.gg."
    )


def pause_before_login(limits: discord.SessionStartLimits, shards: int) -> float:
    """Seconds to wait, so that no crash loop uses up the day's logins, which resets the token.

    The first half are free to use. The rest are spread over what is left of the day.
    """
    if limits.remaining > limits.total / 2:
        return 0
    starts_left = limits.remaining // shards
    return limits.reset_after / 1000 / max(1, starts_left - 1)
