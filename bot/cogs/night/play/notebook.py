"""The Notebook's pages and its search."""

import asyncio

from discord import Interaction
from discord.ext import commands

from bot.cogs.context import caller_of
from bot.cogs.replies import reply, show_form, update
from bot.cogs.router import chosen, handles, written
from bot.engine.night.views.notebook import Notebook
from bot.render.night import actions
from bot.render.night.play.notebook import CLUES, notebook_page, search_form, search_page
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.services.night.play.tables import Tables


class NotebookPages(commands.Cog):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    @handles(actions.NOTEBOOK)
    async def show(self, interaction: Interaction, night: int) -> None:
        await self.look_up(interaction, night, CLUES)

    @handles(actions.LOOK_UP)
    async def look_up(self, interaction: Interaction, night: int, key: str) -> None:
        await reply(interaction, await self._page(interaction, night, key, 0))

    @handles(actions.SECTION)
    async def choose_section(self, interaction: Interaction, night: int) -> None:
        await self.turn(interaction, night, chosen(interaction)[0], 0)

    @handles(actions.PAGE)
    async def turn(self, interaction: Interaction, night: int, key: str, index: int) -> None:
        await update(interaction, await self._page(interaction, night, key, index))

    @handles(actions.SEARCH)
    async def start_search(self, interaction: Interaction, night: int) -> None:
        scene, book = await self._open(interaction, night)
        clues = notebook_page(scene, book, may_attach=interaction.app_permissions.attach_files)
        await show_form(interaction, search_form(scene), clues)

    @handles(actions.SEARCHED)
    async def finish_search(self, interaction: Interaction, night: int) -> None:
        await self.search(interaction, night, written(interaction))

    async def search(self, interaction: Interaction, night: int, typed: str) -> None:
        await self.turn_results(interaction, night, 0, typed)

    @handles(actions.FOUND)
    async def turn_results(
        self, interaction: Interaction, night: int, index: int, typed: str
    ) -> None:
        scene, book = await self._open(interaction, night)
        may_attach = interaction.app_permissions.attach_files
        page = await asyncio.to_thread(
            search_page, scene, book, typed, index, may_attach=may_attach
        )
        await update(interaction, page)

    async def _page(self, interaction: Interaction, night: int, key: str, index: int) -> Page:
        """In a thread, as a search is: drawing would hold up everyone else."""
        scene, book = await self._open(interaction, night)
        may_attach = interaction.app_permissions.attach_files
        return await asyncio.to_thread(
            notebook_page, scene, book, key, index, may_attach=may_attach
        )

    async def _open(self, interaction: Interaction, night: int) -> tuple[Scene, Notebook]:
        view, book = await self._tables.notebook(night, caller_of(interaction))
        return Scene.of(view), book
