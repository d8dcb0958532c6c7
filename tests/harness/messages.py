"""Messages as a person sees them."""

import copy
from dataclasses import dataclass

import discord
from simcord.components import walk_components
from simcord.enums import SELECT_TYPES, ComponentType


@dataclass(frozen=True)
class Control:
    """A button, or an option of a select."""

    label: str
    emoji: str
    enabled: bool
    chosen: bool
    component: dict
    value: str | None = None
    description: str = ""

    @classmethod
    def of(cls, component, option=None):
        shown = option or component
        return cls(
            label=shown.get("label") or "",
            emoji=(shown.get("emoji") or {}).get("name") or "",
            enabled=not component.get("disabled"),
            chosen=bool(shown.get("default")),
            component=component,
            value=shown.get("value"),
            description=shown.get("description") or "",
        )

    def __str__(self):
        return f"{self.emoji} {self.label}".strip()


class Message:
    """A live view: it shows later edits, unless it is a `snapshot()`."""

    def __init__(self, world, stored):
        self.world = world
        self._stored = stored

    @property
    def stored(self):
        return self._stored

    def snapshot(self):
        """The message frozen, as on a phone that lags. Its buttons can still be pressed."""
        return Message(self.world, copy.deepcopy(self.stored))

    @property
    def id(self):
        return self.stored.id

    @property
    def channel(self):
        return self.world.channel(self.stored.channel_id)

    @property
    def private(self):
        """Whether it is ephemeral."""
        return self.stored.is_ephemeral

    @property
    def content(self):
        return self.stored.content

    @property
    def embeds(self):
        return [discord.Embed.from_dict(copy.deepcopy(embed)) for embed in self.stored.embeds]

    @property
    def files(self):
        """Each attachment's `filename`, `description` (alt text) and `data`."""
        cdn = self.world.env.backend.cdn
        return [{**file, "data": cdn.get(file["url"])} for file in self.stored.attachments]

    @property
    def pings(self):
        """The ids of the users and roles that it notifies, and "everyone" if it does that."""
        stored = self.stored
        everyone = ["everyone"] if stored.mention_everyone else []
        return {*stored.ping_user_ids, *stored.ping_role_ids, *everyone}

    @property
    def reactions(self):
        return [reaction.emoji for reaction in self.stored.reactions]

    @property
    def buttons(self):
        return [Control.of(button) for button in self._components(ComponentType.BUTTON)]

    @property
    def options(self):
        selects = self._components(*SELECT_TYPES)
        return [Control.of(menu, option) for menu in selects for option in menu.get("options", [])]

    @property
    def labels(self):
        """The labels of the buttons that can be pressed."""
        return [button.label or button.emoji for button in self.buttons if button.enabled]

    @property
    def prose(self):
        """Content and embeds, in reading order."""
        parts = [self.content]
        for embed in self.embeds:
            parts += [embed.author.name, embed.title, embed.description]
            parts += [text for field in embed.fields for text in (field.name, field.value)]
            parts.append(embed.footer.text)
        return _lines(parts)

    @property
    def text(self):
        """Everything that can be read: prose, alt text, buttons, and selects with their options."""
        return _lines(
            [
                self.prose,
                *(file.get("description") for file in self.stored.attachments),
                *(f"[{button}]" for button in self.buttons),
                *(menu.get("placeholder") for menu in self._components(*SELECT_TYPES)),
                *(f"({option}) {option.description}".strip() for option in self.options),
            ]
        )

    def _components(self, *types):
        return [item for item in walk_components(self.stored.components) if item["type"] in types]

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{'private ' if self.private else ''}message:\n{self.text}>"


class Reply(Message):
    """The bot's answer to an interaction: its last follow-up, or else what it sent or updated."""

    def __init__(self, world, interaction):
        self.world = world
        self.interaction = interaction

    @property
    def messages(self):
        """The response and each follow-up."""
        channel = self.world.env.backend.messages.get(self.interaction.channel_id, {})
        ids = [self.interaction.message_id, *self.interaction.followup_ids]
        return [Message(self.world, channel[each]) for each in ids if each in channel]

    @property
    def stored(self):
        assert self.messages, f"the bot answered with no message: {self.interaction}"
        return self.messages[-1].stored

    @property
    def in_place(self):
        """Whether the answer is an edit of the message that held the button."""
        return self.id == self.interaction.source_message_id

    @property
    def modal(self):
        return self.interaction.modal

    @property
    def calls(self):
        """How many requests to Discord the answer took."""
        token = f"/{self.interaction.token}/"
        return sum(token in f"{request.path}/" for request in self.world.env.http_requests)

    def __repr__(self):
        return super().__repr__() if self.messages else f"<reply {self.interaction.response_kind}>"


def find(controls, words):
    """The one control with this label or emoji, or else the one whose label contains the words."""
    exact = [each for each in controls if words in (each.label, each.emoji, str(each))]
    found = exact or [each for each in controls if words in str(each)]
    shown = [str(each) for each in found or controls]
    assert found, f"nothing is labelled {words!r}; there is {shown}"
    assert len(found) == 1, f"{words!r} could be any of {shown}"
    assert found[0].enabled, f"{words!r} is disabled"
    return found[0]


def _lines(parts):
    return "\n".join(part for part in parts if part)
