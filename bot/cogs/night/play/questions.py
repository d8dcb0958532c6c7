"""Asking a suspect, answering, and revealing a Secret."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.night.access import AccessCheck
from bot.cogs.night.play.moves import make_move
from bot.cogs.replies import reply, show_form, update
from bot.cogs.router import chosen, handles, written
from bot.engine.night import commands as c
from bot.engine.night.refusals import Refused
from bot.engine.night.state import FLOOR_OPEN, Table
from bot.render.night import actions, refusals
from bot.render.night.play import cards, questions
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.services.night.access import Speech
from bot.services.night.play.tables import Tables


class Questions(commands.Cog):
    def __init__(self, tables: Tables, access: AccessCheck) -> None:
        self._tables = tables
        self._access = access

    @handles(actions.ASK)
    async def choose_suspect(self, interaction: Interaction, night: int) -> None:
        view, hand = await self._tables.prepare_to_ask(night, interaction.user.id, None)
        await reply(interaction, questions.whom_to_ask(Scene.of(view), hand))

    @handles(actions.ASK_SUSPECT)
    async def choose_question(self, interaction: Interaction, night: int, suspect: str) -> None:
        view, _ = await self._tables.prepare_to_ask(night, interaction.user.id, suspect)
        suggested = await self._tables.suggested(night, interaction.user.id, suspect)
        if suggested and view.table.table is Table.INQUEST:
            await reply(interaction, questions.what_to_ask(Scene.of(view), suspect, suggested))
        else:
            await self.start_question(interaction, night, suspect)

    @handles(actions.ASK_SUGGESTED)
    async def ask_suggested(self, interaction: Interaction, night: int, who: str, _: int) -> None:
        player = interaction.user.id
        await self._access.check(interaction, night, Speech.OWN_WORDS)
        view, outcome = await self._tables.ask(night, c.Ask(player, who, chosen(interaction)[0]))
        scene, suggested = Scene.of(view), await self._tables.suggested(night, player, who)
        told = questions.receipt(scene, who, outcome)
        page = questions.what_to_ask(scene, who, suggested, told) if outcome.left else Page(told)
        await update(interaction, page)

    @handles(actions.ASK_FREELY)
    async def start_question(self, interaction: Interaction, night: int, suspect: str) -> None:
        view, hand = await self._tables.prepare_to_ask(night, interaction.user.id, suspect)
        await self._access.check(interaction, night, Speech.OWN_WORDS)
        scene = Scene.of(view)
        again = questions.whom_to_ask(scene, hand)
        await show_form(interaction, questions.question_form(scene, suspect), again)

    @handles(actions.ASKED)
    async def finish_question(self, interaction: Interaction, night: int, suspect: str) -> None:
        await self.ask(interaction, night, suspect, written(interaction))

    async def ask(self, interaction: Interaction, night: int, suspect: str, text: str) -> None:
        await self._access.check(interaction, night, Speech.OWN_WORDS)
        try:
            view, outcome = await self._tables.ask(night, c.Ask(interaction.user.id, suspect, text))
        except Refused as refused:  # The table may have moved on while they typed.
            await reply(interaction, questions.not_asked(refusals.sentence(refused), text))
        else:
            await reply(interaction, questions.receipt(Scene.of(view), suspect, outcome))

    @handles(actions.LEAD)
    async def put_lead(self, interaction: Interaction, night: int, round: int, lead: int) -> None:
        await make_move(
            self._tables, interaction, night, c.PutLead(interaction.user.id, round, lead)
        )

    @handles(actions.ASK_LEAD)
    async def ask_lead(self, interaction: Interaction, night: int, round: int, lead: int) -> None:
        view, hand = await self._tables.play(night, c.PutLead(interaction.user.id, round, lead))
        if view.table.phase in FLOOR_OPEN:
            await update(interaction, questions.whom_to_ask(Scene.of(view), hand))
        else:
            await update(interaction, Page(questions.ROUND_ENDED))

    @handles(actions.QUESTION)
    async def show_question(self, interaction: Interaction, night: int, number: int) -> None:
        view, hand, question = await self._tables.question(night, interaction.user.id, number)
        await reply(interaction, cards.question_page(Scene.of(view), hand, question))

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
        view, hand = await self._tables.check_move(
            night, c.Reveal(interaction.user.id, round, seat)
        )
        await reply(interaction, cards.confirm_reveal(Scene.of(view), hand))

    @handles(actions.REVEAL_SURE)
    async def reveal(self, interaction: Interaction, night: int, round: int, seat: str) -> None:
        view = await self._tables.submit(night, c.Reveal(interaction.user.id, round, seat))
        await update(interaction, cards.answered_page(Scene.of(view), revealed=True))
