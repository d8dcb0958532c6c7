"""`/hint`, `/howto` and "How it's solved"."""

from dataclasses import replace

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.context import anywhere, player_of
from bot.cogs.daily.pages import case_or_ask, page_for, showable, with_picture
from bot.cogs.replies import reply, update
from bot.cogs.router import handles
from bot.engine.daily.keys import CaseKey
from bot.engine.daily.moves import DEEPEST_HINT
from bot.engine.daily.views import HintView
from bot.render.daily import actions
from bot.render.daily.hints import LAST_SCREEN, hint_page
from bot.render.daily.howto import howto_page
from bot.render.daily.walkthrough import walkthrough_page
from bot.render.match.private import confirm_hint
from bot.render.page import Page
from bot.services.daily.boards import Boards
from bot.services.daily.refusals import HintNotAgreed


class HintCommands(commands.Cog):
    def __init__(self, boards: Boards) -> None:
        self._boards = boards

    @app_commands.command(description="Get a hint; ask again for more. It costs the flawless mark")
    @anywhere
    async def hint(self, interaction: Interaction) -> None:
        if key := await case_or_ask(interaction, self._boards):
            await reply(interaction, await self._next_hint(interaction, key))

    @app_commands.command(description="Learn the daily case, on a small one")
    @anywhere
    async def howto(self, interaction: Interaction) -> None:
        await self._explain_rules(interaction)

    @handles(actions.FIRST_HINT)
    async def _first_stage(self, interaction: Interaction, key: CaseKey) -> None:
        """However often it is pressed: only the hint's own buttons go deeper."""
        await reply(interaction, await self._next_hint(interaction, key, at_most=1))

    @handles(actions.AGREED_HINT)
    async def _agreed(self, interaction: Interaction, key: CaseKey) -> None:
        await update(interaction, await self._next_hint(interaction, key, at_most=1, agreed=True))

    @handles(actions.DEEPER)
    async def _deeper(
        self, interaction: Interaction, key: CaseKey, depth: int, locked: int
    ) -> None:
        screen = LAST_SCREEN if depth == DEEPEST_HINT else 0  # They have been shown the rest.
        await self._turn(interaction, key, depth, locked, screen)

    @handles(actions.HINT_PART)
    async def _turn(
        self, interaction: Interaction, key: CaseKey, depth: int, locked: int, screen: int
    ) -> None:
        await update(interaction, await self._next_hint(interaction, key, depth, locked, screen))

    @handles(actions.HOW)
    async def _how_it_is_solved(self, interaction: Interaction, key: CaseKey, page: int) -> None:
        view, hints = await self._boards.walkthrough(player_of(interaction), key)
        await update(interaction, walkthrough_page(view, hints, page))

    @handles(actions.HOWTO)
    async def _explain_rules(self, interaction: Interaction) -> None:
        await reply(interaction, howto_page(await self._boards.display_of(player_of(interaction))))

    @handles(actions.LESSON)
    async def _lesson(self, interaction: Interaction) -> None:
        view = await self._boards.begin_lesson(player_of(interaction))
        await reply(interaction, page_for(interaction, view))

    async def _next_hint(
        self,
        interaction: Interaction,
        key: CaseKey,
        at_most: int = DEEPEST_HINT,
        locked: int | None = None,
        screen: int = 0,
        *,
        agreed: bool = False,
    ) -> Page:
        player = player_of(interaction)
        try:
            view = await self._boards.hint(player, key, at_most, locked, agreed=agreed)
        except HintNotAgreed:
            return confirm_hint(key)
        if not isinstance(view, HintView):
            return page_for(interaction, view)
        view = replace(view, of=showable(interaction, view.of))
        return with_picture(hint_page(view, screen), view.of)
