"""Servers, channels, threads and DMs, and what a moderator can do to them."""

import discord
from simcord import ChannelHandle
from simcord.backend.models import Overwrite
from simcord.backend.ops.guilds import DEFAULT_EVERYONE_PERMISSIONS
from simcord.enums import OverwriteType

from tests.harness.messages import Message
from tests.harness.people import Person


class Channel:
    """A channel, a thread or a DM."""

    def __init__(self, world, stored):
        self.world = world
        self.stored = stored
        self.id = stored.id
        self.server = world.servers.get(stored.guild_id)
        self.handle = ChannelHandle(world.env, self.server and self.server.handle, stored)
        self._backend = world.env.backend

    @property
    def name(self):
        return self.stored.name

    def seen_by(self, person):
        """The messages on this person's screen, private replies included, oldest first."""
        viewer = person and person.id
        return [
            Message(self.world, message)
            for message in self._backend.messages.get(self.id, {}).values()
            if message.visible_to(viewer) and message.system_metadata is None
        ]

    @property
    def messages(self):
        """The messages that everyone here sees, oldest first."""
        return self.seen_by(None)

    @property
    def last(self):
        assert self.messages, f"nothing was posted in {self}"
        return self.messages[-1]

    @property
    def text(self):
        return "\n\n".join(message.text for message in self.messages)

    def find(self, words):
        """The latest message that shows these words."""
        found = [message for message in self.messages if words in message]
        assert found, f"no message in {self} shows {words!r}:\n{self.text[-3000:]}"
        return found[-1]

    @property
    def threads(self):
        return [self.world.channel(thread.id) for thread in self.handle.threads]

    @property
    def member_ids(self):
        """Who has been added to this thread."""
        return set(self.stored.thread_members) - {self._backend.bot_user.id}

    @property
    def archived(self):
        return self.stored.is_thread and self.stored.thread_metadata.archived

    async def deny_bot(self, *permissions):
        """Take these permissions from the bot here. With none, give them all back."""
        await self.deny(self._backend.bot_user, *permissions)

    async def deny(self, person, *permissions):
        await self._overwrite(person, "deny", permissions)

    async def allow_bot(self, *permissions):
        await self._overwrite(self._backend.bot_user, "allow", permissions)

    async def _overwrite(self, who, how, permissions):
        bits = {how: discord.Permissions(**dict.fromkeys(permissions, True)).value}
        self._backend.set_overwrite(self.id, Overwrite(who.id, OverwriteType.MEMBER, **bits))
        await self.world.settle()

    async def archive(self, *, locked=False):
        await self._set(archived=True, locked=locked)

    async def reopen(self):
        await self._set(archived=False, locked=False)

    async def delete(self, message=None):
        """Delete one message, or the channel itself with its threads."""
        if message:
            self._backend.delete_message(self.id, message.id)
        else:
            for channel in (*self.threads, self):
                self._backend.delete_channel(channel.id)
        await self.world.settle()

    async def _set(self, **state):
        self._backend.edit_channel(self.id, {}, thread_metadata=state)
        await self.world.settle()

    def __eq__(self, other):
        return isinstance(other, Channel) and other.id == self.id

    def __hash__(self):
        return self.id

    def __repr__(self):
        return f"#{self.name}" if self.name else "a DM"


class Server:
    """Comes with one `channel` and one `admin`."""

    def __init__(self, world, name, bot_permissions):
        """With `bot_permissions` None the bot is not here, and people bring it as their own app."""
        self.world = world
        backend = world.env.backend
        self.id = backend.snowflake() + (1 << 21)
        self.has_bot = bot_permissions is not None
        if not self.has_bot:
            world.discord.guilds_without_bot.add(self.id)
        self.handle = world.env.create_guild(name, id=self.id)
        world.servers[self.id] = self

        # The bot would inherit whatever @everyone has, so people get theirs from a role.
        backend.edit_role(self.id, self.id, {"permissions": 0})
        if self.has_bot:
            (bot_role,) = backend.get_member(self.id, backend.bot_user.id).role_ids
            backend.edit_role(self.id, bot_role, {"permissions": bot_permissions.value})
        else:
            backend.remove_member(self.id, backend.bot_user.id)
        self._people = self.add_role("People", discord.Permissions(DEFAULT_EVERYONE_PERMISSIONS))
        self.channel = self.add_channel("general")
        self.admin = self.add_member("Admin", manage_guild=True, manage_threads=True)

    @property
    def has_commands(self):
        return self.has_bot or self.id in self.world.discord.guilds_with_commands_alone

    def install_commands_alone(self):
        """As the profile's Add App link can, in a server without the bot."""
        self.world.discord.guilds_with_commands_alone.add(self.id)

    def add_role(self, name, permissions=None, **fields):
        return self.handle.create_role(name, permissions=permissions, **fields)

    def add_channel(self, name, kind="text"):
        """`kind` is text, news, forum, voice or stage."""
        return self.world.channel(getattr(self.handle, f"create_{kind}_channel")(name).id)

    def add_member(self, who, *, nick=None, **permissions):
        """`who` is a name, or a person from another server. The result acts in this server."""
        user = who.user if isinstance(who, Person) else self.world.env.create_user(who)
        roles = [self._people]
        if permissions:
            roles.append(self.add_role("Staff", discord.Permissions(**permissions)))
        member = self.handle.add_member(user, roles=roles, nick=nick)
        return Person(self.world, member, self)

    def add_members(self, count):
        return [self.add_member(f"Player{number}") for number in range(1, count + 1)]

    async def remove_member(self, person):
        self.handle.remove_member(person.member)
        await self.world.settle()

    async def remove_bot(self):
        self.world.env.backend.remove_guild(self.id)
        await self.world.settle()
