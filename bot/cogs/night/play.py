"""Cards, questions, ballots and the notebook."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import discord

from bot.cogs.night.desk import Desk, acknowledge, is_inside, is_private, require_begun
from bot.cogs.replies import in_time, reply, update
from bot.cogs.router import Handler, chosen
from bot.engine.night import commands as c
from bot.engine.night.player_view import Hand, cards_so_far, hand_of
from bot.engine.night.questions import (
    LONGEST_QUESTION,
    questions_left,
    require_may_ask,
    require_open_floor,
)
from bot.engine.night.refusals import Reason, Refused
from bot.engine.night.state import OVER
from bot.engine.night.views import notebook
from bot.render.night import cards, menus
from bot.render.night.notebook import CLUES, notebook_page
from bot.render.page import Page
from bot.render.text import clip
from bot.services.night.announcer import scene_of
from bot.services.night.service import Nights, refusal
from bot.services.night.stage import Stage
from bot.store.nights import Night

# Each takes the player, then the rest of the button's id.
_MOVES: dict[str, Callable[..., c.PlayerMove]] = {
    "ready": lambda player, round: c.Ready(player, int(round)),
    "open": lambda player, round: c.OpenRound(player, int(round)),
    "share": lambda player, round, suspect, index: c.Share(player, int(round), suspect, int(index)),
    "hear": lambda player, round, suspect: c.CallOn(player, int(round), suspect),
    "down": lambda player, round: c.FaceDown(player, int(round)),
    "pass": lambda player, round: c.NoMoreQuestions(player, int(round)),
    "steady": c.ReadyToPresent,
    "done": c.DonePresenting,
    "here": c.StillHere,
}


class Play(Desk):
    def __init__(self, nights: Nights, stage: Stage) -> None:
        super().__init__(nights)
        self._stage = stage

    def routes(self) -> dict[str, Handler]:
        moves: dict[str, Handler] = {
            action: partial(self._move, make) for action, make in _MOVES.items()
        }
        return moves | {
            "card": self.show_card,
            "ballot": self.show_card,
            "deck": self.show_deck,
            "leaf": self.turn_deck,
            "reveal": self.reveal,
            "ask": self.start_question,
            "asked": self.finish_question,
            "question": self.show_question,
            "answer": self.answer,
            "accuse": self.accuse,
            "notebook": self.show_notebook,
            "section": self.choose_section,
            "page": self.turn_notebook,
            "blocked": self.show_blocked,
        }

    async def _move(
        self,
        make: Callable[..., c.PlayerMove],
        interaction: discord.Interaction,
        night: str,
        *rest: str,
    ) -> None:
        move = make(interaction.user.id, *rest)
        if not is_private(interaction):
            await self.submit(interaction, night, move)
            if isinstance(move, c.StillHere):
                await reply(interaction, "Good to have you. Take your time.")
            else:
                await acknowledge(interaction)
            return
        after = await self.submit(interaction, night, move)
        scene, hand = scene_of(after), _hand(interaction, after)
        if interaction.guild_id is None:  # A DM stays the card that it was.
            redraw = cards.round_page if isinstance(move, c.RoundMove) else cards.revelation_page
            await update(interaction, redraw(scene, hand))
        else:
            await update(interaction, cards.current_page(scene, hand))

    async def show_card(self, interaction: discord.Interaction, night: str) -> None:
        found = await self.look_up(interaction, night)
        scene, hand = scene_of(found), _hand(interaction, found)
        if found.game.ending:
            raise refusal(Reason.NIGHT_OVER)
        await reply(interaction, cards.current_page(scene, hand))
        for challenge in hand.challenges[:1]:
            await reply(interaction, cards.question_page(scene, hand, challenge))

    async def show_deck(self, interaction: discord.Interaction, night: str) -> None:
        await reply(interaction, await self._deck(interaction, night, 0))

    async def turn_deck(self, interaction: discord.Interaction, night: str, leaf: str) -> None:
        await update(interaction, await self._deck(interaction, night, int(leaf)))

    async def reveal(
        self, interaction: discord.Interaction, night: str, round: str, suspect: str, sure: str = ""
    ) -> None:
        move = c.Reveal(interaction.user.id, int(round), suspect)
        if sure:
            after = await self.submit(interaction, night, move)
            await update(interaction, cards.answered_page(scene_of(after), revealed=True))
        else:
            found = await in_time(interaction, self.nights.rehearse(int(night), move))
            await reply(
                interaction, cards.confirm_reveal(scene_of(found), _hand(interaction, found))
            )

    async def start_question(
        self, interaction: discord.Interaction, night: str, suspect: str = ""
    ) -> None:
        found = await self.look_up(interaction, night)
        if found.game.phase in OVER:
            raise refusal(Reason.NIGHT_OVER)
        _hand(interaction, found)
        try:
            require_open_floor(found.game)
            if suspect:  # Better to hear it now than after typing the question.
                require_may_ask(found.game, interaction.user.id, suspect)
        except Refused as refused:
            raise refusal(refused.reason) from None
        scene = scene_of(found)
        if not suspect or interaction.response.is_done():  # A modal cannot follow a defer.
            await reply(interaction, menus.whom_to_ask(scene, interaction.user.id))
            return
        modal = discord.ui.Modal(
            title=clip(f"Ask {scene.suspect(suspect).name}", 45),
            custom_id=scene.id("asked", suspect),
        )
        modal.add_item(
            discord.ui.TextInput(
                label="Your question", custom_id="question", max_length=LONGEST_QUESTION
            )
        )
        modal.stop()  # So that discord.py does not store it: the router answers by id.
        await interaction.response.send_modal(modal)

    async def finish_question(
        self, interaction: discord.Interaction, night: str, suspect: str
    ) -> None:
        (row,) = cast(dict[str, Any], interaction.data)["components"]
        await self.ask(interaction, night, suspect, row["components"][0]["value"])

    async def ask(
        self, interaction: discord.Interaction, night: str, suspect: str, text: str
    ) -> None:
        asker = interaction.user.id
        after = await self.submit(interaction, night, c.Ask(asker, suspect, text))
        left = questions_left(after.game, asker, suspect)
        await reply(interaction, menus.asked(scene_of(after), suspect, left))

    async def show_question(
        self, interaction: discord.Interaction, night: str, number: str
    ) -> None:
        found = await self.look_up(interaction, night)
        hand = _hand(interaction, found)
        for challenge in hand.challenges:
            if challenge.number == int(number):
                await reply(interaction, cards.question_page(scene_of(found), hand, challenge))
                return
        is_open = any(question.number == int(number) for question in found.game.pending)
        raise refusal(Reason.NOT_YOUR_CARD if is_open else Reason.ALREADY_ANSWERED)

    async def answer(
        self, interaction: discord.Interaction, night: str, number: str, choice: str
    ) -> None:
        answer = c.Answer(interaction.user.id, int(number), reveal=choice == "yes")
        after = await self.submit(interaction, night, answer)
        await update(interaction, cards.answered_page(scene_of(after), answer.reveal))

    async def accuse(self, interaction: discord.Interaction, night: str, suspect: str) -> None:
        accusation = c.Accuse(interaction.user.id, suspect, by_button=True)
        after = await self.submit(interaction, night, accusation)
        await update(interaction, cards.current_page(scene_of(after), _hand(interaction, after)))

    async def show_notebook(self, interaction: discord.Interaction, night: str) -> None:
        await reply(interaction, await self._notebook(interaction, night, CLUES, 0))

    async def choose_section(self, interaction: discord.Interaction, night: str) -> None:
        await self.turn_notebook(interaction, night, chosen(interaction)[0], "0")

    async def turn_notebook(
        self, interaction: discord.Interaction, night: str, section: str, leaf: str
    ) -> None:
        await update(interaction, await self._notebook(interaction, night, section, int(leaf)))

    async def show_blocked(self, interaction: discord.Interaction, night: str, digest: str) -> None:
        page = await in_time(interaction, self._stage.blocked_page(int(night), digest))
        if page is None:
            raise refusal(Reason.NIGHT_OVER)
        await reply(interaction, Page(page.content, page.embeds))

    async def _deck(self, interaction: discord.Interaction, night: str, leaf: int) -> Page:
        found = await self.look_up(interaction, night)
        hand = _hand(interaction, found)
        return cards.deck_page(scene_of(found), hand, cards_so_far(found.game, hand.player), leaf)

    async def _notebook(
        self, interaction: discord.Interaction, night: str, section: str, leaf: int
    ) -> Page:
        found = await self.look_up(interaction, night)
        require_begun(found)
        if not is_inside(interaction, found):
            raise refusal(Reason.NOT_HERE)
        return notebook_page(scene_of(found), notebook(found.game), section, leaf)


def _hand(interaction: discord.Interaction, night: Night) -> Hand:
    require_begun(night)
    hand = hand_of(night.game, interaction.user.id)
    if hand is None:
        raise refusal(Reason.NOT_SEATED)
    return hand
