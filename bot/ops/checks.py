"""What `doctor` looks at. Nothing here changes the installation."""

import asyncio
import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import discord
from yarl import URL

from bot.content.casebook import load_casebook
from bot.delivery.discordpy_patches import ignore_missing_voice_libraries
from bot.errors import AlibiError
from bot.ops.backups import require_sound
from bot.ops.login import plain_failures, proxy_from, token_from
from bot.permissions import NEEDED, invite_link, missing
from bot.settings import Settings, env_file, load_settings, unknown_variables
from bot.store.schema import migrations, version_of

_LITTLE_SPACE = 200 << 20
_SECONDS_TO_LOG_IN = 20
_NEAR_THE_CAP, _SERVER_CAP = 75, 100


class Grade(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


@dataclass(frozen=True, slots=True)
class Finding:
    grade: Grade
    subject: str
    text: str


_Remarks = Iterator[tuple[Grade, str]]


def examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except AlibiError as error:
        yield Finding(Grade.FAIL, "settings", str(error))
        return
    checks: dict[str, Callable[[Settings], _Remarks]] = {
        "settings": _settings,
        "database": _database,
        "cases": _cases,
        "time zone": _time_zone,
        "browser": _browser_board,
        "discord": _discord,
    }
    for subject, check in checks.items():
        try:
            for grade, text in check(settings):
                yield Finding(grade, subject, text)
        except (AlibiError, OSError) as error:
            yield Finding(Grade.FAIL, subject, str(error))


def _settings(_: Settings) -> _Remarks:
    file = env_file()
    source = f" and {file.resolve()}" if file.is_file() else "; there is no .env file here"
    yield Grade.OK, f"Read from the environment{source}."
    for name in unknown_variables():
        yield Grade.NOTE, f"{name} is not a setting, so it has no effect."


def _database(settings: Settings) -> _Remarks:
    path = settings.db.resolve()
    version = version_of(path)
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir():
        raise AlibiError(f"{folder} is a file, so {path} cannot be made.")
    for needed in (folder, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise AlibiError(f"{needed} cannot be written to.")
    if version:
        require_sound(path)
        yield Grade.OK, f"{path} is sound (schema {version})."
    else:
        yield Grade.OK, f"{path} will be made at the first start."
    if 0 < version < len(migrations()):
        yield Grade.NOTE, "The next start will back it up and then upgrade it."
    if (free := shutil.disk_usage(folder).free) < _LITTLE_SPACE:
        yield Grade.NOTE, f"Its disk has only {free >> 20} MB free."


def _cases(settings: Settings) -> _Remarks:
    from bot.content.houses import load_houses

    load_houses()
    yield Grade.OK, "The daily's name lists are in order."
    casebook = load_casebook(settings.cases)
    if casebook.cases:
        yield Grade.OK, f"Game night has {', '.join(casebook.cases)}."
    else:
        yield Grade.FAIL, "Game night has no case to play."
    for skipped in casebook.skipped:
        yield Grade.FAIL, str(skipped)


def _time_zone(_: Settings) -> _Remarks:
    try:
        zone = ZoneInfo("America/New_York")
    except ZoneInfoNotFoundError:
        raise AlibiError("There is no time zone data: install the tzdata package.") from None
    now = discord.utils.utcnow().astimezone(zone)
    yield Grade.OK, f"By this machine's clock it is {now:%A %Y-%m-%d %H:%M} in New York."


def _browser_board(settings: Settings) -> _Remarks:
    if settings.web_url is None:
        yield Grade.OK, "The browser board is off. ALIBI_WEB_URL turns it on."
        return
    address, host, port = URL(settings.web_url), settings.web_host, settings.web_port
    yield Grade.OK, f"The browser board is at {address}, and listens on {host} port {port}."
    if port == settings.metrics_port:
        yield Grade.FAIL, "ALIBI_WEB_PORT and ALIBI_METRICS_PORT must differ."
    if address.host in ("localhost", "127.0.0.1", "::1"):
        yield Grade.NOTE, "That address works only on this machine."
        if address.scheme == "http" and address.port != port:
            yield (
                Grade.NOTE,
                f"Its port is {address.port}: set ALIBI_WEB_PORT, or run a proxy there.",
            )


def _discord(settings: Settings) -> _Remarks:
    if settings.token is None:
        yield Grade.NOTE, "DISCORD_TOKEN is not set, so the login was not tried."
        yield Grade.NOTE, f"Invite link: {invite_link('YOUR_APPLICATION_ID')}"
        return
    if proxy := proxy_from(settings):
        yield Grade.OK, f"Going through the proxy at {urlsplit(proxy).netloc.rpartition('@')[2]}."
    with plain_failures():
        application, logins = asyncio.run(_ask_discord(token_from(settings), proxy))
    yield Grade.OK, f"Logged in as {application.name}, with {logins} gateway logins left today."
    if application.interactions_endpoint_url:
        yield Grade.FAIL, "Clear Interactions Endpoint URL in the portal, or no command arrives."
    if application.bot_require_code_grant:
        yield Grade.FAIL, "Turn off Requires OAuth2 Code Grant in the portal, or invites fail."
    yield from install_settings(application)
    yield Grade.OK, f"Invite link: {invite_link(application.id)}"


def install_settings(application: discord.AppInfo) -> _Remarks:
    """The portal's Installation page, and what else decides whether a server can add the bot."""
    in_servers, for_users = (
        application.guild_integration_config,
        application.user_integration_config,
    )
    if for_users is None:
        yield Grade.NOTE, "Tick User Install in the portal, so that people can play anywhere."
    elif in_servers is None:
        yield Grade.FAIL, "Tick Guild Install in the portal, or no server can add the bot."
    if _NEAR_THE_CAP <= application.approximate_guild_count <= _SERVER_CAP:
        yield (
            Grade.NOTE,
            f"Discord stops an unverified app at {_SERVER_CAP} servers: get it verified.",
        )
    link = (in_servers and in_servers.oauth2_install_params) or application.install_params
    if link is None or application.custom_install_url:
        return
    if "bot" not in link.scopes:
        yield (
            Grade.FAIL,
            "In the portal, add the bot scope to Guild Install, or servers get no bot.",
        )
    elif not link.permissions.administrator and (lacking := missing(link.permissions, NEEDED)):
        yield Grade.NOTE, f"Guild Install in the portal lacks {', '.join(lacking)}."


async def _ask_discord(token: str, proxy: str | None) -> tuple[discord.AppInfo, int]:
    """By REST alone, so it uses up no gateway login and cannot disturb a running bot."""
    ignore_missing_voice_libraries()
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), proxy=proxy)
    async with client, asyncio.timeout(_SECONDS_TO_LOG_IN):
        await client.login(token)
        assert client.application is not None
        return client.application, (await client.fetch_session_start_limits()).remaining
