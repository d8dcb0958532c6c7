"""The buttons and selects of a board. Each click is answered with one call to Discord."""

import discord
from discord.ext import commands
from discord.utils import utcnow

from bot.cogs.context import player_of
from bot.cogs.daily.showing import opened, page_for
from bot.cogs.replies import reply, reply_in_public, update
from bot.cogs.router import Router, chosen
from bot.engine.daily import moves
from bot.engine.daily.calendar import number_at
from bot.engine.daily.keys import Daily, parse_key
from bot.engine.daily.puzzle import Puzzle
from bot.engine.daily.views import Display
from bot.render.daily import notes
from bot.render.daily.board import confirm_clearing
from bot.render.daily.controls import Tab, from_mask
from bot.render.daily.victory import shared_result
from bot.services.boards import Boards


class BoardClicks(commands.Cog):
    def __init__(self, router: Router, boards: Boards) -> None:
        self._boards = boards
        router.add("daily:play", self._play)
        router.add("daily:open", self._open)
        router.add("daily:today", self._today)
        router.add("daily:tab", self._tab)
        router.add("daily:choose", self._choose)
        router.add("daily:stage", self._stage)
        router.add("daily:cross", self._cross)
        router.add("daily:aim", self._aim)
        router.add("daily:commit", self._commit)
        router.add("daily:pin", self._pin)
        router.add("daily:tick", self._tick)
        router.add("daily:undo", self._undo)
        router.add("daily:clear", self._ask_to_clear)
        router.add("daily:wipe", self._clear)
        router.add("daily:display", self._display)
        router.add("daily:share", self._share)

    async def _play(self, interaction: discord.Interaction, key: str) -> None:
        await reply(interaction, await opened(interaction, self._boards, parse_key(key)))

    async def _open(self, interaction: discord.Interaction, key: str) -> None:
        await update(interaction, await opened(interaction, self._boards, parse_key(key)))

    async def _today(self, interaction: discord.Interaction) -> None:
        await self._play(interaction, str(Daily(number_at(utcnow()))))

    async def _tab(self, interaction: discord.Interaction, key: str, tab: str) -> None:
        await self._move(interaction, key, moves.Look(), Tab(tab))

    async def _choose(self, interaction: discord.Interaction, key: str, tab: str) -> None:
        chip = (await self._puzzle(key)).chips[int(chosen(interaction)[0])]
        await self._move(interaction, key, moves.Choose(chip), Tab(tab))

    async def _stage(self, interaction: discord.Interaction, key: str, *marks: str) -> None:
        move = moves.Stage(*_marking(interaction, await self._puzzle(key), *marks))
        await self._move(interaction, key, move)

    async def _cross(self, interaction: discord.Interaction, key: str, *marks: str) -> None:
        move = moves.CrossOut(*_marking(interaction, await self._puzzle(key), *marks))
        await self._move(interaction, key, move, Tab.NOTES)

    async def _aim(self, interaction: discord.Interaction, key: str, position: str) -> None:
        puzzle = await self._puzzle(key)
        chip, room = puzzle.chips[int(position)], puzzle.rooms[int(chosen(interaction)[0])]
        view, outcome = await self._boards.play(
            player_of(interaction), parse_key(key), moves.Choose(chip)
        )
        note = notes.of_outcome(outcome) or notes.of_aim(chip, room)
        await update(
            interaction, await page_for(interaction, view, note, aim=None if outcome else room)
        )

    async def _commit(
        self, interaction: discord.Interaction, key: str, chip: str, room: str
    ) -> None:
        puzzle = await self._puzzle(key)
        move = moves.Commit(puzzle.chips[int(chip)], puzzle.rooms[int(room)])
        await self._move(interaction, key, move)

    async def _pin(self, interaction: discord.Interaction, key: str) -> None:
        await self._move(interaction, key, moves.Pin(int(chosen(interaction)[0]) or None))

    async def _tick(self, interaction: discord.Interaction, key: str, shown: str) -> None:
        await self._move(
            interaction, key, moves.TickClues(*_changes(interaction, shown)), Tab.NOTES
        )

    async def _undo(self, interaction: discord.Interaction, key: str, tab: str) -> None:
        await self._move(interaction, key, moves.Undo(), Tab(tab))

    async def _ask_to_clear(self, interaction: discord.Interaction, key: str) -> None:
        view = await self._boards.open(player_of(interaction), parse_key(key))
        await update(interaction, confirm_clearing(view))

    async def _clear(self, interaction: discord.Interaction, key: str) -> None:
        await self._move(interaction, key, moves.ClearMarks())

    async def _display(self, interaction: discord.Interaction, key: str) -> None:
        await self._boards.set_display(player_of(interaction), Display(chosen(interaction)[0]))
        await self._move(interaction, key, moves.Look(), Tab.NOTES)

    async def _share(self, interaction: discord.Interaction, key: str) -> None:
        view = await self._boards.solved(player_of(interaction), parse_key(key))
        await reply_in_public(interaction, shared_result(view, interaction.user.display_name))

    async def _move(
        self, interaction: discord.Interaction, key: str, move: moves.Move, tab: Tab = Tab.PLACE
    ) -> None:
        view, outcome = await self._boards.play(player_of(interaction), parse_key(key), move)
        await update(interaction, await page_for(interaction, view, notes.of_outcome(outcome), tab))

    async def _puzzle(self, key: str) -> Puzzle:
        return await self._boards.puzzle(parse_key(key))


def _changes(interaction: discord.Interaction, shown: str) -> tuple[set[int], set[int]]:
    """What a multi-select now holds, and what the player took out of it."""
    picked = set(map(int, chosen(interaction)))
    return picked, from_mask(int(shown)) - picked


def _marking(
    interaction: discord.Interaction, puzzle: Puzzle, chip: str, shown: str
) -> tuple[str, list[str], list[str]]:
    add, remove = _changes(interaction, shown)
    return (
        puzzle.chips[int(chip)],
        [puzzle.rooms[i] for i in add],
        [puzzle.rooms[i] for i in remove],
    )
