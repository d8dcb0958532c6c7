"""The slash commands. Each works out which night is meant, then does what its button does."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord import Interaction, Role, StageChannel, VoiceChannel, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.context import caller_of
from bot.cogs.night.access import AccessCheck
from bot.cogs.night.lobby.planning import PlanningButtons
from bot.cogs.night.lobby.seating import Seating
from bot.cogs.night.play.hosting import Hosting
from bot.cogs.night.play.moves import Play
from bot.cogs.night.play.notebook import NotebookPages
from bot.cogs.night.play.questions import Questions
from bot.cogs.replies import reply
from bot.engine.night.play.questions import LONGEST_QUESTION, LONGEST_SUGGESTION
from bot.engine.night.state import Pace
from bot.engine.typed.night_names import find_at_table, suggest
from bot.engine.typed.start_times import LONGEST_TIME
from bot.render.action import Action
from bot.render.night import actions
from bot.render.night.lobby import case_labels
from bot.render.night.play import menus
from bot.render.night.play.ending import solution_pages
from bot.render.night.play.notebook import LONGEST_SEARCH
from bot.render.night.scene import PACES, Scene
from bot.render.text import clip, length
from bot.services.night.access import Speech
from bot.services.night.casebook.solutions import Solutions
from bot.services.night.lobby.lobbies import Lobbies
from bot.services.night.play.tables import Tables

_Name = app_commands.Range[str, 1, 100]
_PACE_CHOICES = [
    Choice(name=f"{name}: {meaning}", value=pace.value) for pace, (name, meaning) in PACES.items()
]

_where_the_bot_is = app_commands.allowed_installs(guilds=True, users=False)
_in_servers_and_dms = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)


class NightFinder:
    """Runs a command for the night that is meant, or asks which."""

    def __init__(self, tables: Tables, access: AccessCheck) -> None:
        self._tables, self._access = tables, access

    async def run(
        self,
        interaction: Interaction,
        action: Action[int],
        handler: Callable[[Interaction, int], Awaitable[None]],
        to_host: bool = False,
    ) -> None:
        found = await self._tables.require_nights(caller_of(interaction), to_host=to_host)
        if len(found) > 1:
            await reply(interaction, menus.which_night(map(Scene.of, found), action))
        else:
            await self._access.check(interaction, found[0].night, Speech.NOTHING)
            await handler(interaction, found[0].night)


@_where_the_bot_is
@_in_servers_and_dms
class NightCommands(
    commands.GroupCog, group_name="night", group_description="A whodunit for 1 to 60 players"
):
    def __init__(
        self,
        lobbies: Lobbies,
        nights: NightFinder,
        planning: PlanningButtons,
        seating: Seating,
        hosting: Hosting,
        solutions: Solutions,
    ) -> None:
        self._lobbies, self._nights, self._planning = lobbies, nights, planning
        self._seating, self._hosting, self._solutions = seating, hosting, solutions

    @app_commands.command(description="Open a lobby for a murder-mystery game night")
    @app_commands.describe(
        case="A title, “fresh” for a new one, or a code. By default, one you have not played",
        pace="How fast to play. By default live, or untimed in a voice channel",
        when="Plan it for later: in 2 hours, Friday 8pm, 20:30. By default, now",
        role="A role to ping",
    )
    @app_commands.choices(pace=_PACE_CHOICES)
    async def start(
        self,
        interaction: Interaction,
        case: _Name | None = None,
        pace: str | None = None,
        when: app_commands.Range[str, 1, LONGEST_TIME] | None = None,
        role: Role | None = None,
    ) -> None:
        by_voice = isinstance(interaction.channel, VoiceChannel | StageChannel)
        chosen = Pace(pace or (Pace.UNTIMED if by_voice else Pace.LIVE))
        await self._planning.open(
            interaction, case or "", chosen, when or "", role.id if role else 0
        )

    @start.autocomplete("when")
    async def _suggest_times(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._planning.suggest_times(interaction, typed)

    @start.autocomplete("case")
    async def _suggest_cases(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        cases = await self._lobbies.cases_for(caller_of(interaction))
        return [
            *_choices(case_labels.typed_code(typed), ""),
            *_choices(case_labels.labels(cases), typed),
        ][:25]

    @app_commands.command(description="See where your game night stands, and the host's controls")
    async def status(self, interaction: Interaction) -> None:
        await self._nights.run(interaction, actions.TABLE, self._hosting.show_table, to_host=True)

    @app_commands.command(description="Give up your seat, or stop watching")
    async def leave(self, interaction: Interaction) -> None:
        await self._nights.run(interaction, actions.LEAVE, self._seating.leave)

    @app_commands.command(
        description="End the game night for everyone (host, organiser or moderator)"
    )
    async def end(self, interaction: Interaction) -> None:
        ask_first = self._hosting.ask_to_end
        await self._nights.run(interaction, actions.END, ask_first, to_host=True)

    @app_commands.command(description="Read the Solution of a case that you have played or watched")
    @app_commands.describe(case="Which mystery. Leave it out if you have seen only one")
    async def solution(self, interaction: Interaction, case: _Name | None = None) -> None:
        for page in solution_pages(await self._solutions.read(interaction.user.id, case or "")):
            await reply(interaction, page)

    @solution.autocomplete("case")
    async def _suggest_seen(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        titles = await self._solutions.titles(interaction.user.id)
        return _choices(
            {key: case_labels.with_code(key, each) for key, each in titles.items()}, typed
        )


class TableCommands(commands.Cog):
    def __init__(
        self,
        tables: Tables,
        nights: NightFinder,
        play: Play,
        questions: Questions,
        notebook: NotebookPages,
    ) -> None:
        self._tables, self._play, self._questions = tables, play, questions
        self._nights, self._notebook = nights, notebook

    @app_commands.command(description="Game night: question a suspect")
    @app_commands.describe(suspect="Whom to ask", question="One topic, in your own words")
    @_where_the_bot_is
    @_in_servers_and_dms
    async def ask(
        self,
        interaction: Interaction,
        suspect: _Name,
        question: app_commands.Range[str, 1, LONGEST_QUESTION],
    ) -> None:
        night, meant = await self._tables.suspect_meant(caller_of(interaction), suspect)
        await self._questions.ask(interaction, night, meant, question)

    @ask.autocomplete("suspect")
    async def _suggest_suspects(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        labels = {
            chair.suspect.id: Scene.of(view).byline(chair.suspect.id)
            for view in await self._tables.nights_meant(caller_of(interaction))
            for chair in view.table.chairs
            if chair.player != interaction.user.id
        }
        return _choices(labels, typed)

    @ask.autocomplete("question")
    async def _suggest_questions(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        """Their own words come first, as Enter takes the first choice."""
        own = " ".join(typed.split())
        if length(own) > LONGEST_SUGGESTION:
            return []
        found = await self._tables.nights_meant(caller_of(interaction))
        suggested = []
        if len(found) == 1:
            suspect = find_at_table(found[0].table, interaction.namespace.suspect or "")
            suggested = await self._tables.suggested(
                found[0].night, interaction.user.id, suspect, own
            )
        offered = dict.fromkeys(filter(None, (own, *suggested)) if suggested else ())
        return [Choice(name=question, value=question) for question in offered][:25]

    @app_commands.command(description="Game night: show your card, for your eyes only")
    @_where_the_bot_is
    @_in_servers_and_dms
    async def card(self, interaction: Interaction) -> None:
        await self._nights.run(interaction, actions.CARD, self._play.show_card)

    @app_commands.command(description="Game night: every Clue, Statement and Secret out so far")
    @_where_the_bot_is
    @_in_servers_and_dms
    @app_commands.describe(search="Words to look for")
    async def clues(
        self,
        interaction: Interaction,
        search: app_commands.Range[str, 1, LONGEST_SEARCH] | None = None,
    ) -> None:
        show = partial(self._notebook.search, typed=search) if search else self._notebook.show
        await self._nights.run(interaction, actions.NOTEBOOK, show)


def _choices(labels: dict[str, str], typed: str) -> list[Choice[str]]:
    return [Choice(name=clip(labels[key], 100), value=key) for key in suggest(labels, typed)[:25]]
