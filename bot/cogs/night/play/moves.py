"""The moves on a player's card, their ballot, and the Notebook."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.replies import acknowledge, is_private, reply, update
from bot.cogs.router import handles
from bot.delivery.night.posts import blocked_page
from bot.engine.night import commands as c
from bot.engine.night.state import IN_ROUND
from bot.engine.night.views.player import Hand
from bot.render.night import actions
from bot.render.night.play import cards, menus
from bot.render.night.scene import Scene
from bot.services.night.play.tables import Tables
from bot.services.night.views import NightView


class Play(commands.Cog):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    @handles(actions.READY)
    async def ready(self, interaction: Interaction, night: int, round: int) -> None:
        await self._move(interaction, night, c.Ready(interaction.user.id, round))

    @handles(actions.OPEN_ROUND)
    async def open_round(self, interaction: Interaction, night: int, round: int) -> None:
        await self._move(interaction, night, c.OpenRound(interaction.user.id, round))

    @handles(actions.SHARE)
    async def share(
        self, interaction: Interaction, night: int, round: int, suspect: str, index: int
    ) -> None:
        await self._move(interaction, night, c.Share(interaction.user.id, round, suspect, index))

    @handles(actions.SAID)
    async def mark_as_said(
        self, interaction: Interaction, night: int, round: int, suspect: str, index: int
    ) -> None:
        said = c.Share(interaction.user.id, round, suspect, index, own_words=True)
        await self._move(interaction, night, said)

    @handles(actions.SAID_ALL)
    async def said_it_all(self, interaction: Interaction, night: int, round: int) -> None:
        await self._move(interaction, night, c.Finish(interaction.user.id, round, own_words=True))

    @handles(actions.SHARE_REST)
    async def share_the_rest(self, interaction: Interaction, night: int, round: int) -> None:
        await self._move(interaction, night, c.Finish(interaction.user.id, round, own_words=False))

    @handles(actions.HEAR_EVERYONE)
    async def hear_everyone(self, interaction: Interaction, night: int, round: int) -> None:
        await self._move(interaction, night, c.HearEveryone(interaction.user.id, round))

    @handles(actions.HEAR)
    async def hear(
        self, interaction: Interaction, night: int, round: int, who: str, left: int
    ) -> None:
        await self._move(interaction, night, c.CallOn(interaction.user.id, round, who, left))

    @handles(actions.FACE_DOWN)
    async def face_down(self, interaction: Interaction, night: int, round: int) -> None:
        await self._move(interaction, night, c.FaceDown(interaction.user.id, round))

    @handles(actions.NO_MORE_QUESTIONS)
    async def pass_on_questions(self, interaction: Interaction, night: int, round: int) -> None:
        await self._move(interaction, night, c.NoMoreQuestions(interaction.user.id, round))

    @handles(actions.READY_TO_PRESENT)
    async def ready_to_present(self, interaction: Interaction, night: int) -> None:
        await self._move(interaction, night, c.ReadyToPresent(interaction.user.id))

    @handles(actions.DONE_PRESENTING)
    async def done_presenting(self, interaction: Interaction, night: int) -> None:
        await self._move(interaction, night, c.DonePresenting(interaction.user.id))

    @handles(actions.STILL_HERE)
    async def still_here(self, interaction: Interaction, night: int) -> None:
        await self._tables.submit(night, c.StillHere(interaction.user.id))
        await reply(interaction, menus.WELCOME_BACK)

    @handles(actions.ACCUSE)
    async def accuse(self, interaction: Interaction, night: int, suspect: str) -> None:
        accusation = c.Accuse(interaction.user.id, suspect, by_button=True)
        view, hand = await self._tables.play(night, accusation)
        await update(interaction, cards.current_page(Scene.of(view), hand))

    @handles(actions.CARD)
    @handles(actions.BALLOT)
    async def show_card(self, interaction: Interaction, night: int) -> None:
        view, hand = await self._tables.hand(night, interaction.user.id)
        await reply(interaction, cards.current_page(Scene.of(view), hand))
        for question in hand.to_answer[:1]:
            await reply(interaction, cards.question_page(Scene.of(view), hand, question))

    @handles(actions.DECK)
    async def show_deck(self, interaction: Interaction, night: int) -> None:
        view, hand, deck = await self._tables.deck(night, interaction.user.id)
        await reply(interaction, cards.deck_page(Scene.of(view), hand, deck, 0))

    @handles(actions.DECK_PAGE)
    async def show_deck_page(self, interaction: Interaction, night: int, index: int) -> None:
        view, hand, deck = await self._tables.deck(night, interaction.user.id)
        await update(interaction, cards.deck_page(Scene.of(view), hand, deck, index))

    @handles(actions.BLOCKED)
    async def show_blocked(self, interaction: Interaction, night: int, digest: str) -> None:
        stored = await self._tables.blocked_post(night, interaction.user.id, digest)
        await reply(interaction, blocked_page(stored))

    async def _move(self, interaction: Interaction, night: int, move: c.PlayerMove) -> None:
        await make_move(self._tables, interaction, night, move)


async def make_move(
    tables: Tables, interaction: Interaction, night: int, move: c.PlayerMove
) -> None:
    """Plays it, and redraws the card that was pressed."""
    view, hand = await tables.play(night, move)
    if not is_private(interaction):
        await acknowledge(interaction)
    elif interaction.guild_id is None and not _still_in_hand(move, view, hand):
        await acknowledge(interaction)  # The card is put away with everyone else's.
    elif interaction.guild_id is None:  # A DM stays the card that it was.
        redraw = cards.round_page if isinstance(move, c.RoundMove) else cards.revelation_page
        await update(interaction, redraw(Scene.of(view), hand))
    else:
        await update(interaction, cards.current_page(Scene.of(view), hand))


def _still_in_hand(move: c.PlayerMove, view: NightView, hand: Hand) -> bool:
    """False if the move ended the round that it was made in."""
    if not isinstance(move, c.RoundMove):
        return True
    return view.table.phase in IN_ROUND and hand.card.round == move.round
