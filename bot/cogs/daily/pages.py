"""Putting a board in front of its player, in the way that they chose."""

from dataclasses import replace

from discord import Interaction

from bot.cogs.context import player_of
from bot.cogs.replies import reply
from bot.engine.daily.keys import CaseKey
from bot.engine.daily.views import BoardView, Display
from bot.render.daily import notes
from bot.render.daily.actions import Tab
from bot.render.daily.board import board_page, crossroads_page
from bot.render.daily.notes import Note
from bot.render.daily.picture import floor_plan
from bot.render.daily.victory import victory_page
from bot.render.match.private import result_page
from bot.render.page import Page
from bot.services.daily.boards import Boards, Crossroads


def page_for(
    interaction: Interaction,
    view: BoardView,
    note: Note | None = None,
    tab: Tab = Tab.PLACE,
    *,
    offer_today: bool = False,
) -> Page:
    shown = showable(interaction, view)
    if shown is not view and not note and not (view.board.locked or view.board.chosen):
        note = notes.NO_PICTURES
    if view.match and (view.match.is_over or view.board.solved):
        return with_picture(result_page(shown, view.match), shown)
    if view.verdict:
        return with_picture(victory_page(shown), shown)
    return with_picture(board_page(shown, note, tab, offer_today=offer_today), shown)


def showable(interaction: Interaction, view: BoardView) -> BoardView:
    if view.display is Display.PICTURE and not interaction.app_permissions.attach_files:
        return replace(view, display=Display.EMOJI)
    return view


def with_picture(page: Page, view: BoardView) -> Page:
    """Drawn on the event loop: a thread would only fight it for the interpreter."""
    if view.display is not Display.PICTURE:
        return page
    return replace(page, picture=floor_plan(view))


async def opened(
    interaction: Interaction, boards: Boards, key: CaseKey, note: Note | None = None
) -> Page:
    """A case that nobody has opened before may have to be made first."""
    view = await boards.open(player_of(interaction), key)
    return page_for(interaction, view, note)


async def case_or_ask(
    interaction: Interaction, boards: Boards, typed: tuple[str, str] | None = None
) -> CaseKey | None:
    """The case that a typed command means. None after asking the player, when it is unclear."""
    meant = await boards.meant(player_of(interaction), typed)
    if isinstance(meant, Crossroads):
        await reply(interaction, crossroads_page(meant.last, meant.today))
        return None
    return meant
