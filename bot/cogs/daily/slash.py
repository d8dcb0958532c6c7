"""`/board`, `/place` and `/stage`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.context import anywhere, player_of
from bot.cogs.daily.pages import case_or_ask, opened, page_for
from bot.cogs.replies import reply
from bot.engine.daily.calendar import number_at
from bot.engine.daily.keys import Daily
from bot.engine.daily.moves import Commit, ToggleStage
from bot.engine.daily.views import BoardView
from bot.engine.match.refusals import MatchRefusal
from bot.engine.typed.daily_names import Unclear, find_move, suggest
from bot.render.daily import notes
from bot.render.match.private import waiting_page
from bot.services.daily.boards import Boards
from bot.services.daily.loading import Waiting

_Name = app_commands.Range[str, 1, 100]
_OPTIONS = {"chip": "A suspect or a piece of evidence", "room": "A room of the house"}


class BoardCommands(commands.Cog):
    def __init__(self, boards: Boards) -> None:
        self._boards = boards

    @app_commands.command(description="Open your private board for the daily case")
    @anywhere
    async def board(self, interaction: Interaction) -> None:
        player = player_of(interaction)
        try:
            view = await self._boards.open(player, await self._boards.current(player))
        except Waiting as waiting:
            await reply(interaction, waiting_page(waiting.match, waiting.link))
            return
        is_todays = view.file.key == Daily(number_at(interaction.created_at))
        await reply(interaction, page_for(interaction, view, offer_today=not is_todays))

    @app_commands.command(description="Commit a suspect or evidence to a room. Wrong is a miss")
    @app_commands.describe(**_OPTIONS)
    @anywhere
    async def place(self, interaction: Interaction, chip: _Name, room: _Name) -> None:
        await self._move(interaction, Commit, chip, room)

    @app_commands.command(description="Pencil a suspect or evidence into a room, or out. It's free")
    @app_commands.describe(**_OPTIONS)
    @anywhere
    async def stage(self, interaction: Interaction, chip: _Name, room: _Name) -> None:
        await self._move(interaction, ToggleStage, chip, room)

    @place.autocomplete("chip")
    @stage.autocomplete("chip")
    async def _chips(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if not (view := await self._peek(interaction)):
            return []
        unlocked = [chip for chip in view.file.puzzle.chips if chip not in view.board.locked]
        return [Choice(name=chip, value=chip) for chip in suggest(typed, unlocked)]

    @place.autocomplete("room")
    @stage.autocomplete("room")
    async def _rooms(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        view = await self._peek(interaction)
        rooms = view.file.puzzle.rooms if view else ()
        return [Choice(name=room, value=room) for room in suggest(typed, rooms)]

    async def _move(
        self, interaction: Interaction, move: type[Commit | ToggleStage], chip: str, room: str
    ) -> None:
        if not (key := await case_or_ask(interaction, self._boards, (chip, room))):
            return
        player = player_of(interaction)
        file = (await self._boards.peek(player, key)).file
        found = find_move(file.puzzle, chip, room, file.emoji)
        if isinstance(found, Unclear):
            page = await opened(interaction, self._boards, key, notes.of_unclear(found))
        else:
            view, outcome = await self._boards.play(player, key, move(*found))
            page = page_for(interaction, view, notes.of_outcome(outcome))
        await reply(interaction, page)

    async def _peek(self, interaction: Interaction) -> BoardView | None:
        """None before a race starts."""
        player = player_of(interaction)
        try:
            return await self._boards.peek(player, await self._boards.current(player))
        except MatchRefusal:
            return None
