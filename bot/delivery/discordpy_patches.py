"""Every use of discord.py's private or undocumented parts, which is why it is pinned."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Final

import discord
from discord.webhook.async_ import async_context, interaction_message_response_params

_SECONDS_BETWEEN_SWEEPS = 60
_PRIVATE: Final = 12  # a type of channel
_CHANNEL_DEFAULTS = {"name": "hidden", "position": 0, "bitrate": 0, "user_limit": 0}
_HANDLER_TASKS = ("discord.py: on_", "CommandTree-invoker")


def ignore_missing_voice_libraries() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def sweep_rate_limits_rarely(client: discord.Client) -> None:
    """discord.py goes over every channel's limit for each new channel: at midnight, n² steps."""
    sweep = client.http._try_clear_expired_ratelimits
    due = 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_SWEEPS
            sweep()

    client.http._try_clear_expired_ratelimits = sweep_if_due  # type: ignore[method-assign]


def notice_removals_at_login(client: discord.Client) -> None:
    """A shard's new login lists its servers, but discord.py never drops one that is missing."""
    parsers = client._connection.parsers
    parse_ready = parsers["READY"]

    def parse_and_compare(ready: Any) -> None:
        shard, listed = ready["shard"][0], {int(guild["id"]) for guild in ready["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == shard and guild.id not in listed:
                parsers["GUILD_DELETE"]({"id": guild.id})
        parse_ready(ready)

    parsers["READY"] = parse_and_compare


def accept_obfuscated_channels(client: discord.Client) -> None:
    """A hidden channel may come with only its id, type and place, and discord.py needs more."""

    def complete(channel: Any, guild_id: object) -> None:
        if "name" not in channel:
            hidden = {"id": guild_id, "type": 0, "deny": discord.Permissions.view_channel.flag}
            channel.setdefault("permission_overwrites", [hidden])
        for field, default in _CHANNEL_DEFAULTS.items():
            channel.setdefault(field, default)

    def complete_and_parse(parse: Callable[[Any], None], data: Any) -> None:
        if "guild_id" in data:
            complete(data, data["guild_id"])
        for channel in data.get("channels", ()):
            complete(channel, data["id"])
        parse(data)

    parsers = client._connection.parsers
    for event in ("GUILD_CREATE", "CHANNEL_CREATE", "CHANNEL_UPDATE"):
        parsers[event] = partial(complete_and_parse, parsers[event])


def skip_clicked_contents(client: discord.Client) -> None:
    """A click comes with all of its message, of which only the id and the flags are read."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_without(data: Any) -> None:
        if "message" in data:
            data = data | {"message": data["message"] | {"components": [], "embeds": []}}
        parse(data)

    parsers["INTERACTION_CREATE"] = parse_without


def reconnect_sooner(shard: discord.ShardInfo) -> None:
    """After a long outage discord.py would wait up to 2**10 s between tries, with games waiting."""
    shard._parent._backoff._max = 6


def running_handlers() -> list[asyncio.Task[Any]]:
    return [task for task in asyncio.all_tasks() if task.get_name().startswith(_HANDLER_TASKS)]


async def shards_and_logins(client: discord.Client) -> tuple[int, discord.SessionStartLimits]:
    shards, _, logins = await client.http.get_bot_gateway()
    return shards, discord.SessionStartLimits(**logins)


def api_address() -> str:
    return discord.http.Route.BASE


def as_stored(tree: discord.app_commands.CommandTree[discord.Client]) -> list[Any]:
    return [command.to_dict(tree) for command in tree.get_commands()]


async def stored_commands(client: discord.Client, application_id: int) -> list[Any]:
    return await client.http.get_global_commands(application_id)


async def store_commands(client: discord.Client, application_id: int, commands: list[Any]) -> None:
    """`tree.sync()` can send only the kinds of command that discord.py knows."""
    await client.http.bulk_upsert_global_commands(application_id, commands)


class PlainView(discord.ui.View):
    """Rows as Discord takes them. The router answers clicks, so a button need not be an object."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # so that discord.py never stores it

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


async def edit_clicked_message(interaction: discord.Interaction, **edit: Any) -> None:
    """As `response.edit_message`, which also asks for the message back, and parses it."""
    kind = discord.InteractionResponseType.message_update
    body = interaction_message_response_params(type=kind.value, **edit)
    route = discord.http.Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    http = interaction.client.http
    await async_context.get().request(
        route,
        interaction._session,
        payload=body.payload,
        multipart=body.multipart,
        files=body.files,
        proxy=http.proxy,
        proxy_auth=http.proxy_auth,
    )
    interaction.response._response_type = kind


class ThreadRequests:
    """By id: the documented calls need a cached thread, and an archived one leaves the cache."""

    def __init__(self, client: discord.Client) -> None:
        self._http = client.http

    async def start_private(self, channel: int, name: str, *, invitable: bool) -> int:
        made = await self._http.start_thread_without_message(
            channel, name=name, auto_archive_duration=10080, type=_PRIVATE, invitable=invitable
        )
        return int(made["id"])

    async def start_under(self, channel: int, message: int, name: str) -> None:
        await self._http.start_thread_with_message(
            channel, message, name=name, auto_archive_duration=1440
        )

    async def active(self, guild: int) -> list[Any]:
        return list((await self._http.get_active_threads(guild))["threads"])

    async def edit(self, thread: int, **settings: Any) -> None:
        await self._http.edit_channel(thread, **settings)

    async def add(self, thread: int, user: int) -> None:
        await self._http.add_user_to_thread(thread, user)

    async def remove(self, thread: int, user: int) -> None:
        await self._http.remove_user_from_thread(thread, user)
