"""People, who do only what a Discord client would let them."""

from simcord import InteractionResult, ResponseMessage, actors

from tests.harness.messages import Reply, find

_USER_INSTALL = 1


class Person:
    """A member of one server, and the same user in their DMs."""

    def __init__(self, world, member, server):
        self.world = world
        self.member = self.handle = member
        self.user = member.user
        self.server = server
        self.id = member.id
        self.name = member.name
        self.mention = member.mention

    @property
    def dm(self):
        return self.world.channel(self.user.dm_channel.id)

    def close_dms(self):
        self.world.discord.closed_dms.add(self.id)

    def open_dms(self):
        self.world.discord.closed_dms.discard(self.id)

    async def slash(self, command, /, *, where=None, **options):
        """Run a command in the server's first channel, or `where`: a channel, thread or `dm`."""
        channel = self._place_for(command, where)
        actor = self._actor_in(channel)
        return self._reply(await actors._slash(actor, channel.handle, command, _handles(options)))

    async def suggestions(self, command, option, typed="", /, *, where=None, **filled):
        """What autocomplete offers, as {name: value}."""
        channel = self._place_for(command, where)
        choices = await actors._autocomplete(
            self._actor_in(channel), channel.handle, command, option, typed, _handles(filled)
        )
        self.world.check()
        return {choice["name"]: choice["value"] for choice in choices}

    async def press(self, message, label):
        """Press the button with this label, or the only one whose label contains it."""
        return await self._use(message, find(message.buttons, label).component)

    async def choose(self, message, *labels, menu=None):
        """Pick options by label. `menu` is part of a placeholder, to tell selects apart."""
        options = [
            option
            for option in message.options
            if menu is None or menu in option.component.get("placeholder", "")
        ]
        picked = [find(options, label) for label in labels]
        selects = {each.component["custom_id"]: each.component for each in picked or options}
        assert len(selects) == 1, f"{labels} with menu={menu!r} do not name one select"
        (select,) = selects.values()
        fewest, most = select.get("min_values", 1), select.get("max_values", 1)
        assert fewest <= len(picked) <= most, f"the select takes {fewest} to {most} options"
        return await self._use(message, select, values=[option.value for option in picked])

    async def submit(self, reply, *answers):
        """Fill in a modal's text inputs, in order."""
        assert reply.modal, f"no modal was opened: {reply}"
        inputs = [item for item in _nested(reply.modal) if item.get("type") == 4]
        values = {item["custom_id"]: text for item, text in zip(inputs, answers, strict=False)}
        actor = self._actor_in(self.world.channel(reply.interaction.channel_id))
        shown = InteractionResult(self.world.env, reply.interaction)
        return self._reply(await actor.submit_modal(shown, values))

    async def react(self, message, emoji):
        await self._set_reaction(message, emoji, reacted=True)

    async def unreact(self, message, emoji):
        await self._set_reaction(message, emoji, reacted=False)

    async def say(self, channel, words):
        """Table talk. It reopens an archived thread."""
        if channel.archived:
            assert not channel.stored.thread_metadata.locked, f"{channel} is locked"
            await channel.reopen()
        await self.member.send(channel.handle, words)
        self.world.check()

    def _actor_in(self, channel):
        return self.member if channel.server else self.user

    def _place_for(self, command, where):
        channel = where or self.server.channel
        assert not channel.archived, f"commands cannot be used in {channel}: it is archived"
        if channel.server and not channel.server.has_commands:
            synced = self.world.env.backend.find_command(command.split()[0], None) or {}
            installs = synced.get("integration_types") or []
            assert _USER_INSTALL in installs, f"/{command} is not offered to user installs"
        return channel

    async def _use(self, message, component, **data):
        actor = self._actor_in(message.channel)
        current = actors._visible_message(actor, ResponseMessage(self.world.env, message.stored))
        data |= {"custom_id": component["custom_id"], "component_type": component["type"]}
        return self._reply(await actors._component_interaction(actor, current, data))

    async def _set_reaction(self, message, emoji, *, reacted):
        assert not message.channel.archived, f"nobody can react in {message.channel}: archived"
        target = ResponseMessage(self.world.env, message.stored)
        await self._actor_in(message.channel).set_reaction(target, emoji, reacted=reacted)
        self.world.check()

    def _reply(self, result):
        self.world.check()
        return Reply(self.world, result._interaction)

    def __repr__(self):
        return self.name


def _handles(options):
    return {name: getattr(value, "handle", value) for name, value in options.items()}


def _nested(component):
    yield component
    for child in component.get("components") or filter(None, [component.get("component")]):
        yield from _nested(child)
