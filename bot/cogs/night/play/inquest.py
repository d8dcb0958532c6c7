"""An Inquest's own buttons: confronting a suspect, proving the case, and sharing a rank."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.replies import reply, update
from bot.cogs.router import chosen, handles
from bot.engine.night import commands as c
from bot.engine.night.refusals import Reason, Refused
from bot.render.night import actions
from bot.render.night.inquest import confronting, exhibits, ranks
from bot.render.night.play import ballot, cards
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.services.night.play.inquests import Inquests
from bot.services.night.play.tables import Tables


class Inquest(commands.Cog):
    def __init__(self, tables: Tables, inquests: Inquests) -> None:
        self._tables = tables
        self._inquests = inquests

    @handles(actions.CONFRONT)
    async def start_confronting(self, interaction: Interaction, night: int) -> None:
        await reply(interaction, await self._stories(interaction, night))

    @handles(actions.CONFRONT_AGAIN)
    async def start_again(self, interaction: Interaction, night: int) -> None:
        await update(interaction, await self._stories(interaction, night))

    @handles(actions.DOUBT)
    async def choose_story(self, interaction: Interaction, night: int, _: int) -> None:
        await self.show_cards(interaction, night, chosen(interaction)[0], 0)

    @handles(actions.BREAK_PAGE)
    async def show_cards(self, interaction: Interaction, night: int, key: str, page: int) -> None:
        view, entries = await self._inquests.prepare_to_confront(night, interaction.user.id)
        story = next((entry for entry in entries if entry.key == key and entry.speaker), None)
        if story is None:
            raise Refused(Reason.NOT_IN_THE_NOTEBOOK)
        await update(interaction, confronting.cards_page(Scene.of(view), entries, story, page))

    @handles(actions.BREAK)
    async def confront(self, interaction: Interaction, night: int, story: str, _: int) -> None:
        move = c.Confront(interaction.user.id, story, chosen(interaction)[0])
        view, ruled = await self._inquests.confront(night, move)
        await update(interaction, confronting.outcome_page(Scene.of(view), ruled))

    @handles(actions.OFFER)
    async def offer(self, interaction: Interaction, night: int, menu: int) -> None:
        offer = c.OfferProof(interaction.user.id, chosen(interaction)[0])
        await self._prove(interaction, night, offer, exhibits.page_of(menu))

    @handles(actions.TAKE_BACK)
    async def take_back(self, interaction: Interaction, night: int, key: str) -> None:
        await self._prove(interaction, night, c.TakeBackProof(interaction.user.id, key))

    @handles(actions.REST)
    async def rest(self, interaction: Interaction, night: int) -> None:
        await self._prove(interaction, night, c.RestCase(interaction.user.id))

    @handles(actions.OFFER_PAGE)
    async def show_evidence(self, interaction: Interaction, night: int, page: int) -> None:
        view, paper = await self._tables.ballot(night, interaction.user.id)
        await update(interaction, ballot.private_ballot(Scene.of(view), paper, page))

    @handles(actions.RETHINK)
    async def rethink(self, interaction: Interaction, night: int) -> None:
        view, paper = await self._tables.ballot(night, interaction.user.id)
        await update(interaction, ballot.button_ballot(Scene.of(view), paper))

    @handles(actions.SHARE_RANK)
    async def share_rank(self, interaction: Interaction, night: int) -> None:
        view, rank = await self._inquests.rank(night, interaction.user.id)
        await reply(interaction, ranks.HOW_TO_SHARE)
        await reply(interaction, ranks.share_card(Scene.of(view), rank))

    async def _stories(self, interaction: Interaction, night: int) -> Page:
        view, entries = await self._inquests.prepare_to_confront(night, interaction.user.id)
        return confronting.stories_page(Scene.of(view), entries)

    async def _prove(
        self, interaction: Interaction, night: int, move: c.Proving, page: int = 0
    ) -> None:
        view, hand = await self._tables.play(night, move)
        await update(interaction, cards.current_page(Scene.of(view), hand, page))
