"""Asking a suspect, answering, and revealing a Secret."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.replies import reply, show_form, update
from bot.cogs.router import handles, written
from bot.engine.night import commands as c
from bot.render.night import actions, cards, menus
from bot.render.night.scene import Scene
from bot.services.night.tables import Tables


class Questions(commands.Cog):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    @handles(actions.ASK)
    async def choose_suspect(self, interaction: Interaction, night: int) -> None:
        view = await self._tables.prepare_to_ask(night, interaction.user.id, None)
        await reply(interaction, menus.whom_to_ask(Scene.of(view), interaction.user.id))

    @handles(actions.ASK_SUSPECT)
    async def start_question(self, interaction: Interaction, night: int, suspect: str) -> None:
        scene = Scene.of(await self._tables.prepare_to_ask(night, interaction.user.id, suspect))
        again = menus.whom_to_ask(scene, interaction.user.id)
        await show_form(interaction, menus.question_form(scene, suspect), again)

    @handles(actions.ASKED)
    async def finish_question(self, interaction: Interaction, night: int, suspect: str) -> None:
        await self.ask(interaction, night, suspect, written(interaction))

    async def ask(self, interaction: Interaction, night: int, suspect: str, text: str) -> None:
        view, left = await self._tables.ask(night, c.Ask(interaction.user.id, suspect, text))
        await reply(interaction, menus.asked(Scene.of(view), suspect, left))

    @handles(actions.QUESTION)
    async def show_question(self, interaction: Interaction, night: int, number: int) -> None:
        view, hand, challenge = await self._tables.question(night, interaction.user.id, number)
        await reply(interaction, cards.question_page(Scene.of(view), hand, challenge))

    @handles(actions.ANSWER_YES)
    async def answer_yes(self, interaction: Interaction, night: int, number: int) -> None:
        view = await self._tables.submit(night, c.Answer(interaction.user.id, number, True))
        await update(interaction, cards.answered_page(Scene.of(view), revealed=True))

    @handles(actions.ANSWER_NO)
    async def answer_no(self, interaction: Interaction, night: int, number: int) -> None:
        view = await self._tables.submit(night, c.Answer(interaction.user.id, number, False))
        await update(interaction, cards.answered_page(Scene.of(view), revealed=False))

    @handles(actions.REVEAL)
    async def confirm(self, interaction: Interaction, night: int, round: int, seat: str) -> None:
        view, hand = await self._tables.rehearse(night, c.Reveal(interaction.user.id, round, seat))
        await reply(interaction, cards.confirm_reveal(Scene.of(view), hand))

    @handles(actions.REVEAL_SURE)
    async def reveal(self, interaction: Interaction, night: int, round: int, seat: str) -> None:
        view = await self._tables.submit(night, c.Reveal(interaction.user.id, round, seat))
        await update(interaction, cards.answered_page(Scene.of(view), revealed=True))
