"""`/together`, `/race` and a match's own buttons."""

import asyncio
import logging

from discord import Interaction, Thread, app_commands
from discord.ext import commands

from bot import permissions
from bot.cogs.context import is_moderator, may_post, player_of
from bot.cogs.daily.archive import DIFFICULTY, DIFFICULTY_CHOICES
from bot.cogs.daily.pages import page_for
from bot.cogs.replies import redraw, reply, update
from bot.cogs.router import handles
from bot.engine.daily.calendar import case_day
from bot.engine.daily.keys import MatchKey
from bot.engine.match.refusals import MatchRefusal, Reason
from bot.engine.match.state import Mode
from bot.errors import AlibiError
from bot.render.match import actions, private, refusals
from bot.render.page import Page
from bot.services.daily.boards import Boards
from bot.services.daily.loading import Waiting
from bot.services.match.matches import Matches

log = logging.getLogger(__name__)

_BETWEEN_BOARDS = 0.015  # seconds, so that 25 are not drawn in one turn of the event loop
_where_the_bot_is = app_commands.allowed_installs(guilds=True, users=False)
_in_servers = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)


class MatchCommands(commands.Cog):
    def __init__(self, matches: Matches, boards: Boards) -> None:
        self._matches, self._boards = matches, boards
        self._waiting: dict[tuple[int, int], Interaction] = {}
        """By match and racer: the reply that is to turn into their board. It has a button too."""
        self._redrawing: set[asyncio.Task[None]] = set()

    @app_commands.command(description="Solve a fresh case with friends, on one shared board")
    @app_commands.describe(difficulty=DIFFICULTY)
    @app_commands.choices(difficulty=DIFFICULTY_CHOICES)
    @_where_the_bot_is
    @_in_servers
    async def together(self, interaction: Interaction, difficulty: int | None = None) -> None:
        await self._open(interaction, Mode.TOGETHER, difficulty)

    @app_commands.command(description="Race your friends through a case that nobody has seen")
    @app_commands.describe(difficulty=DIFFICULTY)
    @app_commands.choices(difficulty=DIFFICULTY_CHOICES)
    @_where_the_bot_is
    @_in_servers
    async def race(self, interaction: Interaction, difficulty: int | None = None) -> None:
        await self._open(interaction, Mode.RACE, difficulty)

    @handles(actions.OPEN)
    async def _open_like(self, interaction: Interaction, mode: Mode, weekday: int) -> None:
        await self._open(interaction, mode, weekday)

    @handles(actions.ANOTHER)
    async def _another(self, interaction: Interaction, match_id: int) -> None:
        _require_a_channel(interaction)
        key = await self._matches.another(player_of(interaction), MatchKey(match_id))
        await self._show(interaction, key, in_place=False)

    @handles(actions.JOIN)
    async def _join(self, interaction: Interaction, match_id: int) -> None:
        await self._matches.join(player_of(interaction), key := MatchKey(match_id))
        await self._show(interaction, key, in_place=True)

    @handles(actions.GO)
    async def _go(self, interaction: Interaction, match_id: int) -> None:
        await self._matches.go(player_of(interaction), key := MatchKey(match_id))
        await self._show(interaction, key, in_place=True)

    @handles(actions.STOP)
    async def _offer_ways_out(self, interaction: Interaction, match_id: int) -> None:
        player, moderator = player_of(interaction), is_moderator(interaction.permissions)
        ways = await self._matches.ways_out(player, MatchKey(match_id), moderator=moderator)
        await reply(interaction, private.ways_out_page(ways))

    @handles(actions.LEAVE)
    async def _leave(self, interaction: Interaction, match_id: int) -> None:
        self._waiting.pop((match_id, interaction.user.id), None)
        await self._matches.leave(player_of(interaction), MatchKey(match_id))
        await update(interaction, private.LEFT)

    @handles(actions.END)
    async def _end(self, interaction: Interaction, match_id: int) -> None:
        player, moderator = player_of(interaction), is_moderator(interaction.permissions)
        await self._matches.end(player, MatchKey(match_id), moderator=moderator)
        await update(interaction, private.ENDED)

    def phase_changed(self, match_id: int) -> None:
        waiting = [it for (waits_for, _), it in self._waiting.items() if waits_for == match_id]
        for turn, interaction in enumerate(waiting):
            redrawing = self._redraw(interaction, MatchKey(match_id), turn * _BETWEEN_BOARDS)
            self._redrawing.add(task := asyncio.create_task(redrawing))
            task.add_done_callback(self._redrawing.discard)

    async def _open(self, interaction: Interaction, mode: Mode, weekday: int | None) -> None:
        _require_a_channel(interaction)
        if weekday is None:
            weekday = case_day(interaction.created_at).weekday()
        key = await self._matches.open(player_of(interaction), mode, weekday)
        await self._show(interaction, key, in_place=False)

    async def _show(self, interaction: Interaction, key: MatchKey, *, in_place: bool) -> None:
        page, is_waiting = await self._page(interaction, key)
        await (update if in_place else reply)(interaction, page)
        if is_waiting:
            self._waiting = {who: it for who, it in self._waiting.items() if not it.is_expired()}
            self._waiting[key.id, interaction.user.id] = interaction

    async def _redraw(self, interaction: Interaction, key: MatchKey, delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            page, is_waiting = await self._page(interaction, key)
            if not is_waiting:
                self._waiting.pop((key.id, interaction.user.id), None)
            if not interaction.is_expired():
                await redraw(interaction, page)
        except Exception as error:  # They may have dismissed it, or been erased.
            log.info("A racer's waiting page was not redrawn: %r", error)

    async def _page(self, interaction: Interaction, key: MatchKey) -> tuple[Page, bool]:
        """And whether it is one that waits for Go."""
        try:
            view = await self._boards.open(player_of(interaction), key)
        except Waiting as waiting:
            return private.waiting_page(waiting.match, waiting.link), not waiting.match.is_over
        return page_for(interaction, view), False


def _require_a_channel(interaction: Interaction) -> None:
    if player_of(interaction).guild_id is None:
        raise AlibiError(refusals.NEEDS_A_SERVER)
    if not may_post(interaction):
        raise MatchRefusal(Reason.MAY_NOT_POST)
    in_thread = isinstance(interaction.channel, Thread)
    needed = permissions.MATCH_IN_A_THREAD if in_thread else permissions.DAILY
    if missing := permissions.missing(interaction.app_permissions, needed):
        raise AlibiError(refusals.bot_cannot_post(missing))
