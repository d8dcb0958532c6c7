"""A person at a Discord client."""

import discord

from tests.standin import payloads
from tests.standin.interactions import COMMAND, COMPONENT
from tests.standin.world import Channel

SUBCOMMAND = 1
MEMBER = discord.Permissions.text() & ~discord.Permissions.elevated()


class Person:
    def __init__(self, standin, name, *, admin=False):
        self.standin = standin
        self.user = standin.world.add_user(name)
        self.permissions = (discord.Permissions.all() if admin else MEMBER).value

    @property
    def dms(self):
        return list(self.user.dm.messages.values()) if self.user.dm else []

    async def slash(self, where, command, /, **options):
        """Only a command that the bot has registered can be typed."""
        name, *subcommand = command.split()
        spec = registered = _named(self.standin.world.commands, name)
        data = {"id": registered["id"], "name": name, "type": 1, "options": []}
        given = data["options"]
        if subcommand:
            spec = _named(registered["options"], subcommand[0])
            given.append({"name": subcommand[0], "type": SUBCOMMAND, "options": []})
            given = given[0]["options"]
        for option, value in options.items():
            if isinstance(value, Channel):
                channel = {**payloads.channel(self.standin.world, value), "permissions": "0"}
                data["resolved"] = {"channels": {channel["id"]: channel}}
                value = channel["id"]
            kind = _named(spec["options"], option)["type"]
            given.append({"name": option, "type": kind, "value": value})
        return await self._send(where, COMMAND, data)

    async def use(self, message, control, *values):
        """Press one of `message.controls`, or choose values from it."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if values:
            data["values"] = list(values)
        return await self._send(message.channel, COMPONENT, data, message)

    async def press(self, message, label):
        for control in message.controls:
            if control.get("label", "").startswith(label):
                return await self.use(message, control)
        raise LookupError(f"No button {label!r} under:\n{message.text}")

    def react(self, message, emoji):
        message.reactions.setdefault(emoji, []).append(self.user)
        event = payloads.reaction(message, self.user, emoji)
        self.standin.gateway.dispatch(message.channel.guild, "MESSAGE_REACTION_ADD", event)

    async def _send(self, where, kind, data, source=None):
        send = self.standin.interactions.send
        return await send(self.user, self.permissions, where, kind, data, source)


def _named(entries, name):
    for entry in entries:
        if entry["name"] == name:
            return entry
    raise LookupError(f"The bot registered nothing called {name!r}.")
