"""`/archive` and `/practice`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.context import anywhere
from bot.cogs.daily.pages import opened
from bot.cogs.replies import reply
from bot.cogs.router import chosen, handles
from bot.engine.daily.calendar import case_day, day_of, number_at
from bot.engine.daily.keys import Daily
from bot.engine.typed.dates import NoSuchCase, find_cases
from bot.render.daily import actions, archive
from bot.render.daily.style import case_title
from bot.services.daily.boards import Boards
from bot.services.daily.practice import PracticeCases, read_code
from bot.services.daily.standings import Standings

_Typed = app_commands.Range[str, 1, 100]
DIFFICULTY = "Which weekday's difficulty (default: today's)"
DIFFICULTY_CHOICES = [Choice(name=name, value=n) for n, name in enumerate(archive.PRACTICE_LEVELS)]


class ArchiveCommands(commands.Cog):
    def __init__(self, boards: Boards, practice: PracticeCases, standings: Standings) -> None:
        self._boards = boards
        self._practice = practice
        self._standings = standings

    @app_commands.command(name="archive", description="Play a past case")
    @app_commands.describe(case="A date or a case number: 14 March, last Sunday, 42")
    @anywhere
    async def past_case(self, interaction: Interaction, case: _Typed | None = None) -> None:
        today = number_at(interaction.created_at)
        if case is None:
            first = archive.recent_numbers(today)[-1]
            results = await self._standings.results_since(interaction.user.id, first)
            await reply(interaction, archive.archive_page(today, results))
            return
        match find_cases(case, day_of(today)):
            case NoSuchCase() as missing:
                await reply(interaction, archive.no_such_case(case, missing, today))
            case (number,):
                await self._open_past(interaction, Daily(number))
            case numbers:
                await reply(interaction, archive.which_date(case, numbers))

    @past_case.autocomplete("case")
    async def _cases(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        today = number_at(interaction.created_at)
        found = find_cases(typed[:100], day_of(today))
        numbers = archive.recent_numbers(today) if isinstance(found, NoSuchCase) else found
        return [Choice(name=case_title(Daily(number)), value=f"#{number}") for number in numbers]

    @app_commands.command(description="Play a fresh case that counts for nothing")
    @app_commands.describe(
        difficulty=DIFFICULTY,
        code="A friend's code, to play the same case",
    )
    @app_commands.choices(difficulty=DIFFICULTY_CHOICES)
    @anywhere
    async def practice(
        self,
        interaction: Interaction,
        difficulty: int | None = None,
        code: _Typed | None = None,
    ) -> None:
        if code is not None:
            await reply(interaction, await opened(interaction, self._boards, read_code(code)))
            return
        weekday = case_day(interaction.created_at).weekday() if difficulty is None else difficulty
        key = await self._practice.deal(interaction.user.id, weekday)
        await reply(interaction, await opened(interaction, self._boards, key, archive.dealt(key)))

    @handles(actions.PICK)
    async def _pick(self, interaction: Interaction) -> None:
        await self._open_past(interaction, Daily(int(chosen(interaction)[0])))

    async def _open_past(self, interaction: Interaction, key: Daily) -> None:
        await reply(interaction, await opened(interaction, self._boards, key))
