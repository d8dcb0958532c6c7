"""Stands between the bot and simcord, and refuses what Discord would refuse."""

import time
from contextlib import contextmanager
from datetime import timedelta
from unittest.mock import patch
from urllib.parse import unquote

import aiohttp
import discord
from simcord import BackendError
from simcord.backend import errors, serializers
from simcord.enums import CallbackType, ChannelType
from simcord.http import router

from bot.demo.simulator import GUEST_PERMISSIONS
from tests.harness import limits

NONCE_LIFE = timedelta(minutes=2)
# Oversize, empty, answered twice, answered late: wrong whatever the bot does about them.
_ALWAYS_THE_BOTS_FAULT = {50035, 50006, 40060, 10062}


class StrictDiscord:
    def __init__(self, backend):
        self.backend = backend
        self.faults = []  # requests that no bot should make, even if it catches the error
        self.refusals = []  # (method, path, code) of every request that was refused
        self.closed_dms = set()
        self.guilds_without_bot = set()
        self.guilds_with_commands_alone = set()
        self.replies_to_lose = 0
        self.cpu_seconds_to_answer = 3.0
        self._nonces = {}
        self._interactions = {}
        self._dispatch = router.dispatch
        self._emit = backend.emit

    @contextmanager
    def installed(self):
        with (
            patch.object(router, "dispatch", self._request),
            patch.object(self.backend, "emit", self._event),
        ):
            yield

    def _event(self, event, payload):
        guild_id = payload.get("id" if event == "GUILD_CREATE" else "guild_id")
        is_guest = guild_id is not None and int(guild_id) in self.guilds_without_bot
        if event == "INTERACTION_CREATE":
            if is_guest:
                by_the_server = int(guild_id) in self.guilds_with_commands_alone
                owners = (
                    {"0": guild_id} if by_the_server else {"1": payload["member"]["user"]["id"]}
                )
                payload["authorizing_integration_owners"] = owners
                payload["app_permissions"] = str(GUEST_PERMISSIONS.value)
                payload["guild"] = {"id": guild_id, "locale": "en-US", "features": []}
            self._interactions[payload["token"]] = (payload, time.process_time())
        elif is_guest:
            return
        self._emit(event, payload)

    def _request(self, backend, method, path, *, json=None, files=None, **rest):
        def forward():
            return self._dispatch(backend, method, path, json=json, files=files, **rest)

        try:
            return self._route(method, path.strip("/").split("/"), json or {}, files, forward)
        except BackendError as error:
            self.refusals.append((method, path, error.code))
            if error.code in _ALWAYS_THE_BOTS_FAULT or error.status == 501:
                self.faults.append(f"{method} {path}: {error.message} {error.errors or ''}")
            raise

    def _route(self, method, path, body, files, forward):
        match method, path:
            case "POST", ["channels", channel, "messages"]:
                return self._send(self._channel(channel), body, files, forward)
            case "PATCH", ["channels", channel, "messages", _]:
                self._require_open(self._channel(channel))
                self._check_message(self._channel(channel), body, files)
            case _, ["channels", channel, "messages", _, "reactions", *rest] if method != "GET":
                self._check_reaction(self._channel(channel), method, *rest)
            case "POST", ["channels", _, "threads"]:
                _refuse(limits.thread_name_faults(body["name"]))
                return self._new_thread(body, forward)
            case "POST", ["channels", _, "messages", message, "threads"]:
                _refuse(limits.thread_name_faults(body["name"]))
                if int(message) in self.backend.channels:
                    raise BackendError(400, 160004, "A thread was already made for this message")
            case (("PUT" | "DELETE"), ["channels", channel, "thread-members", user]):
                thread = self._channel(channel)
                self._require_open(thread)
                if user != "@me":
                    self.backend.get_member(thread.guild_id, int(user))
                if method == "PUT" and user != "@me" and not thread.thread_metadata.invitable:
                    self._require(thread, "manage_messages")
                if method == "DELETE" and user != "@me" and self._is_own_private(thread):
                    self.backend.remove_thread_member(thread.id, int(user))
                    return None
            case "PATCH", ["channels", channel] if self._channel(channel).is_thread:
                return self._edit_thread(self._channel(channel), body)
            case "POST", ["interactions", _, token, "callback"]:
                self._check_first_response(token, body, files)
            case (("POST" | "PATCH"), ["webhooks", _, token, *_]):
                self._check_reply(token, body, files)
            case "PUT", ["applications", *_, "commands"]:
                _refuse(limits.command_faults(body))
        return forward()

    def _channel(self, channel_id):
        return self.backend.get_channel(int(channel_id))

    def _is_own_private(self, thread):
        """Its creator may remove people from it, though simcord asks for Manage Threads."""
        is_own = thread.owner_id == self.backend.bot_user.id
        return is_own and thread.type == ChannelType.PRIVATE_THREAD

    def _require(self, channel, *permissions):
        bot = self.backend.bot_user.id
        self.backend.require_permissions(channel.guild_id, bot, channel.id, *permissions)

    def _require_open(self, channel):
        if channel.is_thread and channel.thread_metadata.archived:
            raise BackendError(400, 50083, "Thread is archived")

    def _require_unlocked(self, thread):
        if thread.thread_metadata.locked:
            try:
                self._require(thread, "manage_threads")
            except BackendError:
                raise BackendError(403, 160005, "Thread is locked") from None

    def _check_message(self, channel, body, files):
        _refuse(limits.message_faults(body))
        if body.get("embeds"):
            self._require(channel, "embed_links")
        if files:
            self._require(channel, "attach_files")

    def _send(self, channel, body, files, forward):
        self._check_message(channel, body, files)
        if self.closed_dms & set(channel.recipient_ids):
            raise BackendError(403, 50007, "Cannot send messages to this user")
        if channel.is_thread:
            self._require_unlocked(channel)
        now = self.backend.clock.now()
        nonce = body.get("nonce") if body.get("enforce_nonce") else None
        earlier, sent_at = self._nonces.get(nonce, (None, None))
        if earlier and now - sent_at < NONCE_LIFE:
            self.backend.get_message(int(earlier["channel_id"]), int(earlier["id"]))
            return earlier
        message = forward()
        if channel.is_thread and channel.thread_metadata.archived:
            self.backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
        if nonce:
            self._nonces[nonce] = (message, now)
        if self.replies_to_lose:
            self.replies_to_lose -= 1
            raise aiohttp.ServerDisconnectedError
        return message

    def _check_reaction(self, channel, method, emoji=None, user=None):
        self._require_open(channel)
        if method == "PUT" and not limits.is_emoji(unquote(emoji)):
            _refuse([f"{unquote(emoji)!r} is not an emoji"])
        if user != "@me" and channel.guild_id is None:
            raise BackendError(403, 50003, "Cannot execute action on a DM channel")

    def _new_thread(self, body, forward):
        """simcord discards `invitable`."""
        made = forward()
        self._channel(made["id"]).thread_metadata.invitable = body.get("invitable", True)
        return made

    def _edit_thread(self, thread, body):
        """simcord asks for Manage Channels; Discord lets its creator rename or archive a thread."""
        self._require(thread)
        if thread.owner_id != self.backend.bot_user.id or body.get("locked") or "invitable" in body:
            self._require(thread, "manage_threads")
        self._require_unlocked(thread)
        if body.get("archived") is not False:
            self._require_open(thread)
        renamed = {"name": body["name"]} if "name" in body else {}
        if renamed:
            _refuse(limits.thread_name_faults(body["name"]))
        metadata = {key: body[key] for key in body if hasattr(thread.thread_metadata, key)}
        self.backend.edit_channel(thread.id, renamed, thread_metadata=metadata)
        return dict(serializers.channel_payload(self.backend, thread))

    def _check_first_response(self, token, body, files):
        _, arrived = self._interactions[token]
        if time.process_time() - arrived > self.cpu_seconds_to_answer:
            raise BackendError(404, 10062, "Unknown interaction: too much work before answering")
        data = body.get("data") or {}
        if body["type"] == CallbackType.APPLICATION_COMMAND_AUTOCOMPLETE_RESULT:
            _refuse(limits.choice_faults(data["choices"]))
        elif body["type"] == CallbackType.MODAL:
            _refuse(limits.modal_faults(data))
        else:
            self._check_reply(token, data, files)

    def _check_reply(self, token, body, files):
        _refuse(limits.message_faults(body))
        interaction, _ = self._interactions[token]
        if files and not discord.Permissions(int(interaction["app_permissions"])).attach_files:
            raise errors.missing_permissions()


def _refuse(faults):
    if found := list(faults):
        raise BackendError(400, 50035, "; ".join(found))
