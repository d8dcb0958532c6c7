"""The buttons and selects of a board. Each click is answered with one call to Discord."""

from discord import Interaction
from discord.ext import commands

from bot.cogs.context import may_post, player_of
from bot.cogs.daily.pages import opened, page_for
from bot.cogs.replies import reply, reply_in_public, update
from bot.cogs.router import chosen, handles
from bot.engine.daily import moves
from bot.engine.daily.calendar import number_at
from bot.engine.daily.keys import CaseKey, Daily
from bot.engine.daily.views import Display
from bot.render.daily import actions, notes, victory
from bot.render.daily.actions import Tab
from bot.render.daily.board import confirm_clearing
from bot.render.daily.controls import from_code, from_mask
from bot.services.daily.boards import Boards


class BoardClicks(commands.Cog):
    def __init__(self, boards: Boards) -> None:
        self._boards = boards

    @handles(actions.PLAY)
    async def _play(self, interaction: Interaction, key: CaseKey) -> None:
        await reply(interaction, await opened(interaction, self._boards, key))

    @handles(actions.OPEN)
    async def _open(self, interaction: Interaction, key: CaseKey) -> None:
        await update(interaction, await opened(interaction, self._boards, key))

    @handles(actions.TODAY)
    async def _today(self, interaction: Interaction) -> None:
        await self._play(interaction, Daily(number_at(interaction.created_at)))

    @handles(actions.TAB)
    async def _tab(self, interaction: Interaction, key: CaseKey, tab: Tab) -> None:
        await self._move(interaction, key, moves.Look(), tab)

    @handles(actions.CHOOSE)
    async def _choose(self, interaction: Interaction, key: CaseKey) -> None:
        chip = (await self._boards.puzzle(key)).chips[int(chosen(interaction)[0])]
        await self._move(interaction, key, moves.Choose(chip))

    @handles(actions.MARK)
    async def _mark(
        self, interaction: Interaction, key: CaseKey, chip: int, room: int, mark: moves.Mark
    ) -> None:
        puzzle = await self._boards.puzzle(key)
        move = moves.SetMark(puzzle.chips[chip], puzzle.rooms[room], mark)
        await self._move(interaction, key, move)

    @handles(actions.CROSS)
    async def _cross(self, interaction: Interaction, key: CaseKey, chip: int, shown: int) -> None:
        puzzle = await self._boards.puzzle(key)
        add, remove = ([puzzle.rooms[n] for n in rooms] for rooms in _changes(interaction, shown))
        await self._move(interaction, key, moves.CrossOut(puzzle.chips[chip], add, remove))

    @handles(actions.COMMIT)
    async def _commit(self, interaction: Interaction, key: CaseKey, chip: int, room: int) -> None:
        puzzle = await self._boards.puzzle(key)
        move = moves.Commit(puzzle.chips[chip], puzzle.rooms[room])
        await self._move(interaction, key, move)

    @handles(actions.COMMIT_ALL)
    async def _commit_all(self, interaction: Interaction, key: CaseKey, code: str) -> None:
        spots = from_code(await self._boards.puzzle(key), code)
        await self._move(interaction, key, moves.CommitSeveral(spots))

    @handles(actions.PIN)
    async def _pin(self, interaction: Interaction, key: CaseKey) -> None:
        await self._move(interaction, key, moves.Pin(int(chosen(interaction)[0]) or None))

    @handles(actions.TICK)
    async def _tick(self, interaction: Interaction, key: CaseKey, shown: int) -> None:
        await self._move(
            interaction, key, moves.TickClues(*_changes(interaction, shown)), Tab.NOTES
        )

    @handles(actions.UNDO_ONCE)
    async def _undo_once(self, interaction: Interaction, key: CaseKey, depth: int) -> None:
        await self._move(interaction, key, moves.Undo(depth), Tab.NOTES)

    @handles(actions.CLEAR)
    async def _ask_to_clear(self, interaction: Interaction, key: CaseKey) -> None:
        view = await self._boards.open(player_of(interaction), key)
        await update(interaction, confirm_clearing(view))

    @handles(actions.WIPE)
    async def _clear(self, interaction: Interaction, key: CaseKey) -> None:
        await self._move(interaction, key, moves.ClearMarks())

    @handles(actions.DISPLAY)
    async def _display(self, interaction: Interaction, key: CaseKey) -> None:
        await self._boards.set_display(player_of(interaction), Display(chosen(interaction)[0]))
        await self._move(interaction, key, moves.Look())

    @handles(actions.SHARE)
    async def _share(self, interaction: Interaction, key: CaseKey) -> None:
        player, channel_id = player_of(interaction), interaction.channel_id or 0
        view = await self._boards.solved(player, key)
        if not may_post(interaction):
            await reply(interaction, victory.result_to_copy(view, victory.MAY_NOT_POST))
        elif not await self._boards.set_shared(player, key, channel_id, True):
            await reply(interaction, victory.result_to_copy(view, victory.ALREADY_SHARED))
        else:
            try:
                await reply_in_public(interaction, victory.shared_result(view, player.name))
            except Exception:  # so that they can press again
                await self._boards.set_shared(player, key, channel_id, False)
                raise

    @handles(actions.COPY)
    async def _copy(self, interaction: Interaction, key: CaseKey) -> None:
        view = await self._boards.solved(player_of(interaction), key)
        await reply(interaction, victory.result_to_copy(view))

    async def _move(
        self, interaction: Interaction, key: CaseKey, move: moves.Move, tab: Tab = Tab.PLACE
    ) -> None:
        view, outcome = await self._boards.play(player_of(interaction), key, move)
        await update(interaction, page_for(interaction, view, notes.of_outcome(outcome), tab))


def _changes(interaction: Interaction, shown: int) -> tuple[set[int], set[int]]:
    """What a multi-select now holds, and what the player took out of it."""
    picked = set(map(int, chosen(interaction)))
    return picked, from_mask(shown) - picked
