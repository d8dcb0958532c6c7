"""What Discord does, and simcord does not, as people come into a private thread."""

from collections.abc import Mapping
from typing import Any

from discord import Permissions
from simcord.backend import Backend
from simcord.enums import ChannelType, MessageType


class ThreadMembers:
    """A mention adds someone, and every addition is followed by a notice."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._adder = backend.bot_user.id

    def on_event(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "MESSAGE_CREATE" and payload["type"] == MessageType.DEFAULT:
            self._add_mentioned(payload)
        elif event == "THREAD_MEMBERS_UPDATE" and payload["type"] == ChannelType.PRIVATE_THREAD:
            for member in payload.get("added_members", ()):
                if (added := int(member["user_id"])) != self._adder:
                    self._backend.create_system_message(
                        int(payload["id"]),
                        MessageType.RECIPIENT_ADD,
                        self._adder,
                        recipient_id=added,
                    )

    def _add_mentioned(self, message: Mapping[str, Any]) -> None:
        backend, author = self._backend, int(message["author"]["id"])
        thread = backend.get_channel(int(message["channel_id"]))
        if thread.type != ChannelType.PRIVATE_THREAD or author == backend.bot_user.id:
            return
        assert thread.guild_id and thread.thread_metadata
        held = Permissions(backend.compute_permissions(thread.guild_id, author, thread.id))
        if thread.thread_metadata.invitable or held.manage_threads:
            self._adder = author
            for user in message["mentions"]:
                backend.add_thread_member(thread.id, int(user["id"]))
            self._adder = backend.bot_user.id
