"""Commands and clicks on their way to the bot, and the routes by which it answers them."""

import asyncio
import secrets
import time
from dataclasses import dataclass, field

from tests.standin import payloads
from tests.standin.world import Channel, Message, Refusal

COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
REPLY, THINKING, DEFERRED_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
# In real seconds at any speed of the clock, since it measures the bot's work.
FIRST_RESPONSE_SECONDS = 3


@dataclass(eq=False)
class Interaction:
    id: int
    channel: Channel
    source: Message | None
    sent_at: float = field(default_factory=time.perf_counter)
    latency: float | None = None
    reply: Message | None = None
    modal: dict | None = None
    thinking: bool = False
    edit_put_off: bool = False
    """Discord shows nothing for that, and the bot may never make the edit."""
    follow_ups: list[Message] = field(default_factory=list)
    shown: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def acknowledged(self):
        return self.latency is not None

    @property
    def answered(self):
        """The person saw an outcome, and not only that the bot was thinking."""
        return self.acknowledged and not self.thinking

    @property
    def text(self):
        return "\n".join(message.text for message in (self.reply, *self.follow_ups) if message)


class Interactions:
    def __init__(self, world, gateway):
        self.world, self.gateway = world, gateway
        self._by_token = {}

    def routes(self):
        webhook = "/webhooks/{application_id}/{token}"
        return [
            ("POST", "/interactions/{interaction_id}/{token}/callback", self.respond),
            ("POST", webhook, self.follow_up),
            ("GET", webhook + "/messages/@original", self.get_original),
            ("PATCH", webhook + "/messages/@original", self.edit_original),
        ]

    async def send(self, user, permissions, channel, kind, data, source=None):
        """Returns once the person sees an outcome, or has given up waiting for one."""
        interaction = Interaction(self.world.new_id(), channel, source)
        token = secrets.token_hex(16)
        self._by_token[token] = interaction
        event = {
            "id": str(interaction.id),
            "application_id": str(self.world.bot.id),
            "type": kind,
            "token": token,
            "version": 1,
            "data": data,
            "channel_id": str(channel.id),
            "channel": payloads.channel(self.world, channel),
            "app_permissions": str(self.world.bot_permissions),
            "attachment_size_limit": 10 << 20,
            "context": 0 if channel.guild else 1,
            "authorizing_integration_owners": {"0": str(channel.guild.id if channel.guild else 0)},
        }
        if channel.guild:
            event["guild_id"] = str(channel.guild.id)
            event["member"] = {**payloads.member(self.world, user), "permissions": str(permissions)}
        else:
            event["user"] = payloads.user(self.world, user)
        if source:
            event["message"] = payloads.message(self.world, source)
        self.gateway.dispatch(channel.guild, "INTERACTION_CREATE", event)
        patience = asyncio.get_running_loop().call_later(
            FIRST_RESPONSE_SECONDS, interaction.shown.set
        )
        await interaction.shown.wait()
        patience.cancel()
        return interaction

    def abandon(self):
        """Spare everyone the wait for a bot that is known to be dead."""
        for interaction in self._by_token.values():
            interaction.shown.set()
        self._by_token.clear()

    def respond(self, sent, interaction_id, token):
        interaction = self._by_token.get(token)
        if interaction and interaction.acknowledged:
            raise Refusal(400, 40060, "Interaction has already been acknowledged")
        if interaction is None or interaction.shown.is_set():
            raise Refusal(404, 10062, "Unknown interaction")
        interaction.latency = time.perf_counter() - interaction.sent_at
        kind, data = sent["type"], sent.get("data") or {}
        interaction.thinking = kind == THINKING
        interaction.edit_put_off = kind == DEFERRED_UPDATE
        if kind in (REPLY, THINKING):
            interaction.reply = self.world.add_message(interaction.channel, data)
        elif kind in (UPDATE, DEFERRED_UPDATE):
            interaction.reply = interaction.source
            if data:
                self._edit(interaction.reply, data)
        elif kind == MODAL:
            interaction.modal = data
        if kind != THINKING:
            interaction.shown.set()
        if not sent.get("with_response"):
            return None
        answer = {"interaction": {"id": interaction_id}, "resource": {"type": kind}}
        if interaction.reply:
            answer["interaction"]["response_message_id"] = str(interaction.reply.id)
            answer["interaction"]["response_message_ephemeral"] = interaction.reply.private
        if kind in (REPLY, UPDATE):
            answer["resource"]["message"] = payloads.message(self.world, interaction.reply)
        return answer

    def follow_up(self, sent, application_id, token):
        interaction = self._answered(token)
        if interaction.thinking:
            return self.edit_original(sent, application_id, token)
        interaction.follow_ups.append(self.world.add_message(interaction.channel, sent))
        interaction.shown.set()
        return payloads.message(self.world, interaction.follow_ups[-1])

    def get_original(self, sent, application_id, token):
        return payloads.message(self.world, self._answered(token).reply)

    def edit_original(self, sent, application_id, token):
        interaction = self._answered(token)
        interaction.thinking = interaction.edit_put_off = False
        self._edit(interaction.reply, sent)
        interaction.shown.set()
        return payloads.message(self.world, interaction.reply)

    def _edit(self, message, sent):
        # Who can see a message was settled when it was made.
        message.update({part: value for part, value in sent.items() if part != "flags"})

    def _answered(self, token):
        interaction = self._by_token.get(token)
        if interaction is None or not interaction.acknowledged:
            raise Refusal(404, 10015, "Unknown Webhook")
        return interaction
