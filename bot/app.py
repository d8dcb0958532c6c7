"""All the wiring: store, services, delivery and cogs, made into a bot."""

from contextlib import AsyncExitStack

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.context import require_the_bot
from bot.cogs.daily.admin import Admin
from bot.cogs.daily.archive import ArchiveCommands
from bot.cogs.daily.clicks import BoardClicks
from bot.cogs.daily.double_taps import DoubleTaps
from bot.cogs.daily.hints import HintCommands
from bot.cogs.daily.slash import BoardCommands
from bot.cogs.daily.standings import StandingsCommands
from bot.cogs.matches import MatchCommands
from bot.cogs.night.access import AccessCheck
from bot.cogs.night.listeners import NightListeners
from bot.cogs.night.lobby.beginning import Beginning
from bot.cogs.night.lobby.door import Door
from bot.cogs.night.lobby.planning import PlanningButtons
from bot.cogs.night.lobby.seating import Seating
from bot.cogs.night.play.hosting import Hosting
from bot.cogs.night.play.inquest import Inquest
from bot.cogs.night.play.moves import Play
from bot.cogs.night.play.notebook import NotebookPages
from bot.cogs.night.play.presence import PresenceListeners
from bot.cogs.night.play.questions import Questions
from bot.cogs.night.records import NightStandings
from bot.cogs.night.slash import NightCommands, NightFinder, TableCommands
from bot.cogs.privacy import PrivacyCommands
from bot.cogs.replies import defer_if_slow, explain
from bot.cogs.router import Router
from bot.delivery import discord_time, discordpy_patches
from bot.delivery.command_sync import sync_if_changed
from bot.delivery.daily_edits import PostEditor, PostEditQueue
from bot.delivery.daily_posts import DailyPosts
from bot.delivery.match_messages import MatchDelivery, MatchMessenger
from bot.delivery.members import Members
from bot.delivery.night.announcer import Announcer
from bot.delivery.night.ballots import Ballots
from bot.delivery.night.direct_messages import DirectMessages
from bot.delivery.night.notices import Notices
from bot.delivery.night.panels import PanelDelivery
from bot.delivery.night.posts import Posts
from bot.delivery.night.threads import Threads
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.rate_limit import RateLimit
from bot.runtime.case_queue import CaseQueue
from bot.runtime.case_worker import CaseWorker, in_a_thread
from bot.runtime.clock import Clock
from bot.runtime.core import Core
from bot.runtime.schedule import Schedule
from bot.services.backups import Backups
from bot.services.daily.boards import Boards
from bot.services.daily.cases import DailyCases, installation_seed
from bot.services.daily.member_names import MemberNames
from bot.services.daily.open_pages import OpenPages
from bot.services.daily.practice import PracticeCases
from bot.services.daily.queued_moves import QueuedMoves
from bot.services.daily.recaps import Recaps
from bot.services.daily.sessions import Sessions
from bot.services.daily.standings import Standings
from bot.services.daily.subscriptions import Subscriptions
from bot.services.match.matches import Matches
from bot.services.match.membership import Membership
from bot.services.match.saving import MatchSaver
from bot.services.night.access import Access
from bot.services.night.casebook.case_choice import CaseChooser
from bot.services.night.casebook.cases import OfferedCases
from bot.services.night.casebook.fresh import FreshCases
from bot.services.night.casebook.solutions import Solutions
from bot.services.night.deadlines import Deadlines
from bot.services.night.games import Games
from bot.services.night.lobby.beginnings import Beginnings
from bot.services.night.lobby.doors import Doors
from bot.services.night.lobby.lobbies import Lobbies
from bot.services.night.lobby.planning import Planning
from bot.services.night.lobby.time_zones import TimeZones
from bot.services.night.panels import Panels
from bot.services.night.play.inquests import Inquests
from bot.services.night.play.presence import Presence
from bot.services.night.play.tables import Tables
from bot.services.night.play.votes import Votes
from bot.services.night.records import NightRecords
from bot.services.night.reports import Reports
from bot.services.privacy import Privacy
from bot.services.restores import Restores
from bot.settings import Settings, load_settings
from bot.store import ids
from bot.store.database import Database
from bot.web.pages import Services
from bot.web.site import Site


class _Tree(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.application_command:
            defer_if_slow(interaction)
            require_the_bot(interaction)
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await explain(interaction, getattr(error, "original", error))


class Alibi(commands.AutoShardedBot):
    # These three are there from `setup_hook` on.
    core: Core
    outbox: Dispatcher
    backups: Backups
    site: Site | None = None
    """The browser board, if it is on. Whoever runs the bot has it listen."""

    def __init__(
        self,
        settings: Settings,
        worker: CaseWorker = in_a_thread,
        *,
        drafts: bool = False,
        proxy: str | None = None,
    ) -> None:
        discordpy_patches.ignore_missing_voice_libraries()
        self.clock = Clock(discord.utils.utcnow, lambda: discord_time.ask_the_time(self))
        http_trace = RateLimit(settings.requests_per_second)
        discord_time.compare_on_every_response(self.clock, http_trace)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            proxy=proxy,
            http_trace=http_trace,
        )
        discordpy_patches.sweep_rate_limits_rarely(self)
        discordpy_patches.notice_removals_at_login(self)
        discordpy_patches.accept_obfuscated_channels(self)
        discordpy_patches.skip_clicked_contents(self)
        self.settings = settings
        self._worker = worker
        self._case_queue = CaseQueue()
        self._drafts = drafts
        self._open_pages = OpenPages()
        self.router = Router()
        self._background = AsyncExitStack()
        self._store = AsyncExitStack()

    async def setup_hook(self) -> None:
        try:
            opening = Database.opened(self.settings.db, self.clock.now())
            db = await self._store.enter_async_context(opening)
            async with db.transaction() as tx:
                await ids.skip_those_maybe_used(tx, self.clock.now())
            self.core = Core(db, self.clock.now, Schedule(self.clock))
            self.outbox = Dispatcher(self, db, self.clock.now)
            self.backups = Backups(self.core, self.settings.db, self._worker)
            self._background.push_async_callback(self.outbox.close)
            self._background.push_async_callback(self.core.schedule.close)
            seed = await installation_seed(db, self.settings)
            daily_cogs, matches = await self._daily(seed)
            for cog in (*await self._game_night(seed, matches), *daily_cogs):
                await self.add_cog(cog)
                self.router.add(cog)
            await sync_if_changed(self.tree)
        except BaseException:
            await self._store.aclose()
            raise

    async def _daily(self, seed: str) -> tuple[list[commands.Cog], Matches]:
        core, queue = self.core, self._case_queue
        cases = DailyCases(core, seed, self._worker, queue)
        open_pages, address = self._open_pages, self.settings.web_url
        sessions = await Sessions.open(core, open_pages, address) if address else None
        saver = MatchSaver(core, open_pages, MatchMessenger(self.outbox))
        edits = PostEditQueue(self.outbox)
        boards = Boards(core, cases, open_pages, edits, saver, sessions.link if sessions else None)
        names = MemberNames(core, Members(self).name, edits)
        self._background.push_async_callback(names.close)
        standings, recaps = Standings(core, names, edits), Recaps(core, names)
        nights = NightRecords(core, names)
        posts = DailyPosts(core, self.outbox, cases, recaps)
        PostEditor(core, self.outbox, cases, recaps)
        # A thread takes its time from the players, so there the stock waits for a first customer.
        practice = PracticeCases(core, cases, queue, stock_ahead=self._worker is not in_a_thread)
        matches = Matches(core, cases, practice, saver, Members(self).may_post)
        MatchDelivery(self.outbox, matches.public_view)
        match_commands = MatchCommands(matches, boards)
        saver.when_phase_changes.append(match_commands.phase_changed)
        if address and sessions:
            moves = QueuedMoves(core, cases, boards)
            membership = Membership(core, saver, Members(self).is_gone_in_bulk)
            self._background.push_async_callback(membership.close)
            services = Services(core.now, boards, moves, practice, standings, matches, membership)
            self.site = Site(address, sessions, open_pages, services)
        return [
            Admin(Subscriptions(core, cases, posts), posts, names, TimeZones(core)),
            BoardCommands(boards),
            BoardClicks(boards),
            HintCommands(boards),
            ArchiveCommands(boards, practice, standings),
            night_standings := NightStandings(nights, standings),
            StandingsCommands(standings, nights, night_standings),
            match_commands,
        ], matches

    async def _game_night(self, seed: str, matches: Matches) -> list[commands.Cog]:
        cases = OfferedCases(self.settings.cases, drafts=self._drafts)
        await cases.current()
        core, announcer = self.core, Announcer(self.outbox)
        games = Games(core, announcer)
        chooser = CaseChooser(core, cases, FreshCases(core, seed, self._worker, self._case_queue))
        lobbies, tables = Lobbies(core, games, cases, chooser), Tables(core, games)
        reports = Reports(core, games, announcer)
        panels = Panels(core, announcer, self.outbox.is_deleted)
        self._deliver_nights(announcer, reports)
        access = AccessCheck(Access(core, games), Members(self))
        finder = NightFinder(tables, access)
        self.router.checks += [DoubleTaps().before_press, access.before_press]
        deadlines = Deadlines(core, games, self._shard_of)
        self.outbox.when_emptied.append(deadlines.lane_emptied)
        privacy = Privacy(
            core,
            games,
            matches,
            self._open_pages,
            PostEditQueue(self.outbox),
            lambda: {guild.id for guild in self.guilds},
        )
        Restores(core, self.settings.db, privacy)
        return [
            seating := Seating(lobbies, tables, panels),
            planning := PlanningButtons(Planning(core, games, chooser), tables, panels),
            Beginning(Beginnings(core, games, cases, Members(self).is_gone), lobbies, panels),
            hosting := Hosting(tables),
            play := Play(tables),
            Inquest(tables, Inquests(core, games)),
            questions := Questions(tables, access),
            NightCommands(lobbies, finder, planning, seating, hosting, Solutions(core, cases)),
            notebook := NotebookPages(tables),
            TableCommands(tables, finder, play, questions, notebook),
            PresenceListeners(self, Presence(core, games), panels),
            Door(self, Doors(core, games), tables),
            NightListeners(self, deadlines, tables, panels, Votes(core, games, announcer), reports),
            PrivacyCommands(privacy),
        ]

    def _deliver_nights(self, announcer: Announcer, reports: Reports) -> None:
        """Each of these registers its jobs with the outbox."""
        reading = self.core.db.reading
        PanelDelivery(reading, self.outbox, reports.submit)
        Threads(reading, self.outbox, announcer, reports.submit)
        Posts(reading, self.outbox, reports.submit)
        Ballots(reading, self.outbox, reports.submit)
        DirectMessages(reading, self.outbox, announcer)
        Notices(reading, self.outbox)

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.shard_count or 1)

    async def on_ready(self) -> None:
        self.core.schedule.start()
        await self.outbox.resume()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.dispatch(interaction)
        self.dispatch("routed", interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        try:
            await self._background.aclose()  # first, or a job could meet a closed HTTP session
            await super().close()
        finally:
            await self._store.aclose()


def create_bot(settings: Settings | None = None, *, drafts: bool = False) -> Alibi:
    """The bot, ready to start. Without settings it reads the environment; it needs no token.

    With `drafts` it also offers the cases that are not fair yet, as the demo does.
    """
    return Alibi(settings or load_settings(), drafts=drafts)
