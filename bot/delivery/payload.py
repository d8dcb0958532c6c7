"""From a page to the arguments that discord.py sends or edits with."""

import io
from typing import Any

import discord
from discord.utils import MISSING

from bot.delivery.discordpy_patches import PlainView
from bot.render.page import Button, Embed, Form, Option, Page, Row, Select

_PICTURE_NAME = "picture.png"


def for_sending(page: Page) -> dict[str, Any]:
    view, files = _view(page.rows) or MISSING, _files(page) or MISSING
    return _common(page) | {"view": view, "files": files, "silent": page.silent}


def for_editing(page: Page) -> dict[str, Any]:
    """An edit keeps whatever it does not mention, so this mentions everything."""
    return _common(page) | {"view": _view(page.rows), "attachments": _files(page)}


def modal(form: Form) -> discord.ui.Modal:
    made = discord.ui.Modal(title=form.title, custom_id=form.id)
    box = discord.ui.TextInput[discord.ui.Modal](custom_id="question", max_length=form.longest)
    made.add_item(discord.ui.Label(text=form.label, component=box))
    made.stop()  # so that discord.py never stores it
    return made


def custom_ids(message: discord.Message) -> set[str | None]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return {control.custom_id for row in rows for control in row.children}


def shows(message: discord.Message, page: Page) -> bool:
    """Whether a message reads as this page does. Discord trims the ends of each text."""

    def trimmed(*texts: str | None) -> list[str]:
        return [(text or "").strip() for text in texts]

    return trimmed(message.content) == trimmed(page.content) and [
        trimmed(e.title, e.description, e.author.name, e.footer.text) for e in message.embeds
    ] == [trimmed(e.title, e.description, e.author, e.footer) for e in page.embeds]


def _common(page: Page) -> dict[str, Any]:
    return {
        "content": page.content or None,
        "embeds": [_embed(embed) for embed in page.embeds],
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


def _embed(embed: Embed) -> discord.Embed:
    made = discord.Embed(
        title=embed.title or None, description=embed.description or None, colour=embed.colour
    )
    for field in embed.fields:
        made.add_field(name=field.name, value=field.value, inline=False)
    if embed.author:
        made.set_author(name=embed.author)
    if embed.footer:
        made.set_footer(text=embed.footer)
    if embed.shows_picture:
        made.set_image(url=f"attachment://{_PICTURE_NAME}")
    return made


def _view(rows: tuple[Row, ...]) -> discord.ui.View | None:
    made = [
        {
            "type": discord.ComponentType.action_row.value,
            "components": [_select(row)] if isinstance(row, Select) else list(map(_button, row)),
        }
        for row in rows
        if row
    ]
    return PlainView(made) if made else None


def _button(button: Button) -> dict[str, Any]:
    return _given(
        type=discord.ComponentType.button.value,
        custom_id=button.id or None,
        url=button.url,
        label=button.label or None,
        style=discord.ButtonStyle["link" if button.url else button.style].value,
        emoji=_emoji(button.emoji),
        disabled=button.disabled,
    )


def _select(select: Select) -> dict[str, Any]:
    return _given(
        type=discord.ComponentType.select.value,
        custom_id=select.id,
        placeholder=select.placeholder or None,
        min_values=select.least,
        max_values=select.most,
        disabled=select.disabled,
        options=list(map(_option, select.options)),
    )


def _option(option: Option) -> dict[str, Any]:
    return _given(
        label=option.label,
        value=option.value,
        description=option.description or None,
        emoji=_emoji(option.emoji),
        default=option.chosen,
    )


def _emoji(emoji: str | None) -> dict[str, str] | None:
    return {"name": emoji} if emoji else None


def _given(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
