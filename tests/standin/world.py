"""What the stand-in remembers: servers, channels and messages."""

import time
from dataclasses import dataclass, field, replace
from enum import IntEnum

EPHEMERAL = 1 << 6
DISCORD_EPOCH_MS = 1420070400000


class Refusal(Exception):
    """An error reply, with Discord's status and code."""

    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code = status, code


class Kind(IntEnum):
    TEXT = 0
    DM = 1
    PUBLIC_THREAD = 11
    PRIVATE_THREAD = 12


@dataclass(eq=False)
class User:
    id: int
    name: str
    accepts_dms: bool = True
    dm: "Channel | None" = None


@dataclass(eq=False)
class Guild:
    id: int
    channel: "Channel" = field(init=False)
    threads: list["Channel"] = field(default_factory=list)


@dataclass(eq=False)
class Channel:
    id: int
    kind: Kind
    name: str = ""
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: User | None = None
    archived: bool = False
    locked: bool = False
    members: set[int] = field(default_factory=set)
    messages: dict[int, "Message"] = field(default_factory=dict)
    ever_shown: list["Message"] = field(default_factory=list)  # each version, even if deleted


@dataclass(eq=False)
class Message:
    """Every message is the bot's: it has no intent that would show it anyone else's."""

    id: int
    channel: Channel
    made_at: float
    body: dict = field(default_factory=dict)
    reactions: dict[str, list[User]] = field(default_factory=dict)
    shown_at: float = 0
    """Of each version in `Channel.ever_shown`, by the monotonic clock."""

    def update(self, sent):
        for part in ("content", "embeds", "components", "flags"):
            if part in sent:
                self.body[part] = sent[part]
        if not self.private:
            self.channel.ever_shown.append(
                replace(self, body=dict(self.body), shown_at=time.monotonic())
            )

    @property
    def private(self):
        return bool((self.body.get("flags") or 0) & EPHEMERAL)

    @property
    def text(self):
        """All that a person reads, apart from buttons."""
        parts = [self.body.get("content")]
        for embed in self.body.get("embeds") or ():
            parts += [embed.get("author", {}).get("name"), embed.get("title")]
            parts.append(embed.get("description"))
            for entry in embed.get("fields", ()):
                parts += [entry["name"], entry["value"]]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def controls(self):
        """The buttons and selects that can be used."""
        return [
            control
            for row in self.body.get("components") or ()
            for control in row["components"]
            if "custom_id" in control and not control.get("disabled")
        ]


class World:
    def __init__(self, clock, bot_permissions):
        self.clock = clock
        self.bot_permissions = bot_permissions
        self._last_id = 0
        self.bot = User(self.new_id(), "Alibi")
        self.users = {}
        self.guilds = {}
        self.channels = {}
        self.commands = []

    def new_id(self):
        now = (int(self.clock.time() * 1000) - DISCORD_EPOCH_MS) << 22
        self._last_id = max(now, self._last_id + 1)
        return self._last_id

    def add_user(self, name):
        user = User(self.new_id(), name)
        self.users[user.id] = user
        return user

    def add_guild(self):
        # A server's shard comes from its id's timestamp, so each gets a millisecond of its own.
        guild = Guild((len(self.guilds) + 10**9) << 22)
        guild.channel = self.add_channel(Kind.TEXT, name="mysteries", guild=guild)
        self.guilds[guild.id] = guild
        return guild

    def add_channel(self, kind, channel_id=None, **details):
        channel = Channel(channel_id or self.new_id(), kind, **details)
        self.channels[channel.id] = channel
        return channel

    def add_message(self, channel, sent):
        message = Message(self.new_id(), channel, self.clock.time())
        message.update(sent)
        if not message.private:
            channel.messages[message.id] = message
        return message

    def dm_with(self, user):
        user.dm = user.dm or self.add_channel(Kind.DM, recipient=user)
        return user.dm

    def channel(self, channel_id):
        try:
            return self.channels[int(channel_id)]
        except KeyError:
            raise Refusal(404, 10003, "Unknown Channel") from None

    def message(self, channel_id, message_id):
        try:
            return self.channel(channel_id).messages[int(message_id)]
        except KeyError:
            raise Refusal(404, 10008, "Unknown Message") from None
