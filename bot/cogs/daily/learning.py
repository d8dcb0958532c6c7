"""`/hint`, `/howto` and "How it's solved"."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.context import anywhere, player_of
from bot.cogs.daily.showing import case_or_ask, page_for
from bot.cogs.replies import in_time, reply, update
from bot.cogs.router import Router
from bot.engine.daily.keys import CaseKey, parse_key
from bot.engine.daily.moves import DEEPEST_HINT
from bot.engine.daily.views import HintView
from bot.errors import AlibiError
from bot.render.daily.hints import hint_page, walkthrough_page
from bot.render.daily.howto import howto_page
from bot.render.page import Page
from bot.services.boards import Boards


class Learning(commands.Cog):
    def __init__(self, router: Router, boards: Boards) -> None:
        self._boards = boards
        router.add("daily:hint", self._hint_from_board)
        router.add("daily:deeper", self._deeper)
        router.add("daily:how", self._how_it_is_solved)
        router.add("daily:howto", self._explain_rules)
        router.add("daily:lesson", self._lesson)

    @app_commands.command(description="Get a hint; ask again for more. It costs the flawless mark")
    @anywhere
    async def hint(self, interaction: discord.Interaction) -> None:
        if key := await case_or_ask(interaction, self._boards):
            await reply(interaction, await self._next_hint(interaction, key))

    @app_commands.command(description="Learn the daily case, on a small one")
    @anywhere
    async def howto(self, interaction: discord.Interaction) -> None:
        await self._explain_rules(interaction)

    async def _hint_from_board(self, interaction: discord.Interaction, key: str) -> None:
        """A message of its own, so that the board stays in view above it."""
        await reply(interaction, await self._next_hint(interaction, parse_key(key)))

    async def _deeper(
        self, interaction: discord.Interaction, key: str, depth: str, locked: str
    ) -> None:
        """A hint depends on the locked slots, so after another commit this would buy a new one."""
        case = parse_key(key)
        view = await in_time(interaction, self._boards.peek(player_of(interaction), case))
        if len(view.board.locked) != int(locked):
            raise AlibiError("Your board has moved on since that hint. `/hint` gives a new one.")
        await update(interaction, await self._next_hint(interaction, case, int(depth)))

    async def _how_it_is_solved(
        self, interaction: discord.Interaction, key: str, page: str
    ) -> None:
        view, hints = await in_time(
            interaction, self._boards.walkthrough(player_of(interaction), parse_key(key))
        )
        await update(interaction, walkthrough_page(view, hints, int(page)))

    async def _explain_rules(self, interaction: discord.Interaction) -> None:
        await reply(interaction, howto_page(await self._boards.display_of(player_of(interaction))))

    async def _lesson(self, interaction: discord.Interaction) -> None:
        view = await self._boards.begin_lesson(player_of(interaction))
        await reply(interaction, await page_for(interaction, view))

    async def _next_hint(
        self, interaction: discord.Interaction, key: CaseKey, at_most: int = DEEPEST_HINT
    ) -> Page:
        view = await in_time(interaction, self._boards.hint(player_of(interaction), key, at_most))
        return hint_page(view) if isinstance(view, HintView) else await page_for(interaction, view)
