"""From a page to the arguments that discord.py sends or edits with."""

import io
from typing import Any

import discord

from bot.render.page import Button, Embed, Page, Row, Select

_PICTURE_NAME = "floor-plan.png"


def for_sending(page: Page) -> dict[str, Any]:
    arguments = _common(page)
    if page.rows:
        arguments["view"] = _view(page.rows)
    if page.picture:
        arguments["files"] = _files(page)
    return arguments


def for_editing(page: Page) -> dict[str, Any]:
    """An edit keeps whatever it does not mention, so this mentions everything."""
    view = _view(page.rows) if page.rows else None
    return _common(page) | {"view": view, "attachments": _files(page)}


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
        "allowed_mentions": discord.AllowedMentions(
            everyone=False,
            users=[discord.Object(user) for user in page.ping_users],
            roles=[discord.Object(role) for role in page.ping_roles],
            replied_user=False,
        ),
    }


def _embed(embed: Embed) -> discord.Embed:
    made = discord.Embed(
        title=embed.title or None, description=embed.description or None, colour=embed.colour
    )
    if embed.author:
        made.set_author(name=embed.author)
    for field in embed.fields:
        made.add_field(name=field.name, value=field.value, inline=False)
    if embed.footer:
        made.set_footer(text=embed.footer)
    if embed.shows_picture:
        made.set_image(url=f"attachment://{_PICTURE_NAME}")
    return made


def _files(page: Page) -> list[discord.File]:
    if page.picture is None:
        return []
    return [discord.File(io.BytesIO(page.picture.png), _PICTURE_NAME, description=page.picture.alt)]


def _view(rows: tuple[Row, ...]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Select):
            view.add_item(_select(row, number))
        else:
            for button in row:
                view.add_item(_button(button, number))
    view.stop()  # so discord.py never stores it: the router answers every click by its id
    return view


def _button(button: Button, row: int) -> discord.ui.Button[discord.ui.View]:
    return discord.ui.Button(
        custom_id=button.id,
        label=button.label,
        style=discord.ButtonStyle[button.style],
        emoji=button.emoji,
        disabled=button.disabled,
        row=row,
    )


def _select(select: Select, row: int) -> discord.ui.Select[discord.ui.View]:
    return discord.ui.Select(
        custom_id=select.id,
        placeholder=select.placeholder,
        min_values=select.least,
        max_values=select.most,
        disabled=select.disabled,
        options=[
            discord.SelectOption(
                label=option.label,
                value=option.value,
                description=option.description,
                emoji=option.emoji,
                default=option.chosen,
            )
            for option in select.options
        ],
        row=row,
    )
