"""From a page to the arguments that discord.py sends or edits with."""

import io
from typing import Any

import discord

from bot.render.page import Button, Embed, Option, Page, Row, Select

_PICTURE_NAME = "floor-plan.png"
_ROW, _BUTTON, _SELECT = 1, 2, 3
_STYLES = {"primary": 1, "secondary": 2, "success": 3, "danger": 4}


def for_sending(page: Page) -> dict[str, Any]:
    arguments = _common(page)
    if page.rows:
        arguments["view"] = _Rows(page.rows)
    if page.picture:
        arguments["files"] = _files(page)
    return arguments


def for_editing(page: Page) -> dict[str, Any]:
    """An edit keeps whatever it does not mention, so this mentions everything."""
    view = _Rows(page.rows) if page.rows else None
    return _common(page) | {"view": view, "attachments": _files(page)}


def as_json(page: Page) -> dict[str, Any]:
    """The same edit as Discord takes it, for a page without a picture."""
    return {
        "content": page.content or None,
        "embeds": [_embed(embed) for embed in page.embeds],
        "components": [_row(row) for row in page.rows],
        "attachments": [],
        "allowed_mentions": _mentions(page).to_dict(),
    }


def shows(message: discord.Message, page: Page) -> bool:
    """Whether a message reads as this page does. Discord trims the ends of each text."""

    def trimmed(*texts: str | None) -> list[str]:
        return [(text or "").strip() for text in texts]

    return trimmed(message.content) == trimmed(page.content) and [
        trimmed(e.title, e.description, e.author.name, e.footer.text) for e in message.embeds
    ] == [trimmed(e.title, e.description, e.author, e.footer) for e in page.embeds]


class _Rows(discord.ui.View):
    """Controls that are only shown: the router answers every click by its id."""

    def __init__(self, rows: tuple[Row, ...]) -> None:
        super().__init__(timeout=None)
        self._shown = rows
        self.stop()  # so discord.py never stores it

    def to_components(self) -> list[dict[str, Any]]:
        return [_row(row) for row in self._shown]


def _common(page: Page) -> dict[str, Any]:
    return {
        "content": page.content or None,
        "embeds": [discord.Embed.from_dict(_embed(embed)) for embed in page.embeds],
        "allowed_mentions": _mentions(page),
    }


def _mentions(page: Page) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(user) for user in page.ping_users],
        roles=[discord.Object(role) for role in page.ping_roles],
        replied_user=False,
    )


def _files(page: Page) -> list[discord.File]:
    if page.picture is None:
        return []
    return [discord.File(io.BytesIO(page.picture.png), _PICTURE_NAME, description=page.picture.alt)]


def _embed(embed: Embed) -> dict[str, Any]:
    parts = {
        "title": embed.title,
        "description": embed.description,
        "color": embed.colour,
        "author": embed.author and {"name": embed.author},
        "fields": [{"name": f.name, "value": f.value, "inline": False} for f in embed.fields],
        "footer": embed.footer and {"text": embed.footer},
        "image": embed.shows_picture and {"url": f"attachment://{_PICTURE_NAME}"},
    }
    return {name: part for name, part in parts.items() if part}


def _row(row: Row) -> dict[str, Any]:
    controls = [_select(row)] if isinstance(row, Select) else [_button(button) for button in row]
    return {"type": _ROW, "components": controls}


def _button(button: Button) -> dict[str, Any]:
    made: dict[str, Any] = {
        "type": _BUTTON,
        "custom_id": button.id,
        "style": _STYLES[button.style],
        "disabled": button.disabled,
    }
    if button.label:
        made["label"] = button.label
    if button.emoji:
        made["emoji"] = {"name": button.emoji}
    return made


def _select(select: Select) -> dict[str, Any]:
    return {
        "type": _SELECT,
        "custom_id": select.id,
        "placeholder": select.placeholder,
        "min_values": select.least,
        "max_values": select.most,
        "disabled": select.disabled,
        "options": [_option(option) for option in select.options],
    }


def _option(option: Option) -> dict[str, Any]:
    made: dict[str, Any] = {"label": option.label, "value": option.value}
    if option.description:
        made["description"] = option.description
    if option.emoji:
        made["emoji"] = {"name": option.emoji}
    if option.chosen:
        made["default"] = True
    return made
