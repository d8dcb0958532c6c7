"""Turns a move into the jobs that it owes, inside the transaction that saves it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from bot.delivery.night.amendments import amend_greeting, amend_posts, slot_of
from bot.delivery.night.closing_cards import card_owed
from bot.delivery.night.hand_dms import dms_owed
from bot.delivery.night.jobs import (
    HELLO,
    Admit,
    DirectMessage,
    Dismiss,
    OpenThread,
    PostInThread,
    ReadBallot,
    ShowLobby,
    ShowStatus,
    ShutThread,
)
from bot.delivery.night.notices import INVITATION, PostNotice, door_dm, notices_owed
from bot.delivery.outbox.dispatcher import Dispatcher
from bot.delivery.outbox.job import Job
from bot.engine.night import events as e
from bot.engine.night.play.seen import witnesses
from bot.engine.night.state import Game, Lobby, Phase
from bot.engine.night.views.first_reading import opening_of
from bot.engine.night.views.notebook import notebook
from bot.engine.night.views.table import final_report, solution
from bot.render.night.lobby.door import grant_manage_threads
from bot.render.night.lobby.joining import greeting, lobby_page
from bot.render.night.lobby.plans import invitation
from bot.render.night.play.ending import ending_pages, last_dms, solution_pages
from bot.render.night.play.narration import dms_closed, narrate, statements_in_one
from bot.render.night.play.prologue import prologue
from bot.render.night.play.so_far import so_far
from bot.render.night.play.status import status_page
from bot.render.night.scene import Scene
from bot.render.page import Page
from bot.services.night.views import view_of
from bot.store import night_messages, servers
from bot.store.database import Transaction
from bot.store.night_messages import dm_lane, lobby_lane, thread_lane
from bot.store.nights import Night


def scene_of(night: Night) -> Scene:
    return Scene.of(view_of(night))


class Announcer:
    def __init__(self, outbox: Dispatcher) -> None:
        self._outbox = outbox

    async def announce(
        self, tx: Transaction, before: Night, after: Night, events: Sequence[e.Event]
    ) -> None:
        was, scene = scene_of(before), scene_of(after)
        if lobby_page(was) != lobby_page(scene):
            await self.show_lobby(tx, after)
        notices = notices_owed(before.state, was, after.state, scene, events)
        await self._outbox.queue(tx, lobby_lane(after.id), *notices)
        for event in events:
            if isinstance(event, e.Joined):
                await self._greet(tx, after, event.player)
            elif isinstance(event, e.Removed | e.WasLetBack | e.NeverCame):
                await self._queue_dms(tx, after.id, event.person, [door_dm(scene, event)])
            elif isinstance(event, e.Solved) and after.game:
                card = await card_owed(tx, after, after.game, scene)
                await self._outbox.queue(tx, lobby_lane(after.id), card)
        game = after.game
        if game:
            jobs = _thread_jobs(before.game, was, game, scene, events)
            await self._outbox.queue(tx, thread_lane(after.id), *jobs)
        for player in dict.fromkeys((*before.state.players, *after.state.players)):
            if after.state.person(player):  # Not for someone who has been erased.
                hand = dms_owed(before.game, was, game, scene, player) if game else ()
                dms = [*amend_greeting(was, scene, player), *hand]
                await self._queue_dms(tx, after.id, player, dms)
        if game and game.phase is Phase.COUNTING and game.phase_id != was.table.phase_id:
            await self.read_ballots(tx, after)

    async def show_lobby(self, tx: Transaction, night: Night) -> None:
        page = lobby_page(scene_of(night), await night_messages.with_closed_dms(tx, night.id))
        await self._outbox.queue(tx, lobby_lane(night.id), ShowLobby(night=night.id, page=page))

    async def show_status(self, tx: Transaction, night: Night) -> None:
        job = ShowStatus(night=night.id, page=status_page(scene_of(night)))
        await self._outbox.queue(tx, thread_lane(night.id), job)

    async def lobby_opened(self, tx: Transaction, night: Night) -> None:
        if page := invitation(scene_of(night)):
            job = PostNotice(night=night.id, page=page, slot=INVITATION)
            await self._outbox.queue(tx, lobby_lane(night.id), job)
        await self._greet(tx, night, night.state.host)

    async def _greet(self, tx: Transaction, night: Night, player: int) -> None:
        """Only sending shows whether someone's DMs are open."""
        job = DirectMessage(
            night=night.id, user=player, slot=HELLO, page=greeting(scene_of(night), player)
        )
        await self._queue_dms(tx, night.id, player, [job])

    async def thread_opened(self, tx: Transaction, night: Night) -> None:
        await self.show_lobby(tx, night)
        await night_messages.try_dms_again(tx, night.id)  # The lobby may have prompted a change.
        scene, game = scene_of(night), night.game
        assert game is not None
        for player in game.players:
            await self._queue_dms(
                tx, night.id, player, [*dms_owed(None, scene, game, scene, player)]
            )

    async def ask_for_manage_threads(
        self, tx: Transaction, night: int, guild_id: int, invite: str
    ) -> None:
        if await servers.note_permission_notice(tx, guild_id):
            job = PostNotice(night=night, page=grant_manage_threads(invite))
            await self._outbox.queue(tx, lobby_lane(night), job)

    async def send_ending_by_dm(self, tx: Transaction, night: Night) -> None:
        scene, game = scene_of(night), night.game
        end = final_report(game) if game else None
        for player in night.state.players:
            has_seen = game and player in witnesses(game)
            if end and not has_seen:
                continue
            pages = last_dms(scene, end, solution(game) if game and has_seen else ())
            dms = [
                DirectMessage(night=night.id, user=player, slot=f"closed-{number}", page=page)
                for number, page in enumerate(pages)
            ]
            await self._queue_dms(tx, night.id, player, dms)

    async def dms_closed(self, tx: Transaction, night: Night, player: int) -> None:
        if isinstance(night.state, Lobby):
            await self.show_lobby(tx, night)
        elif not night.state.is_over:
            await self._outbox.queue(
                tx,
                thread_lane(night.id),
                PostInThread(night=night.id, page=dms_closed(player)),
                ShowStatus(night=night.id, page=status_page(scene_of(night))),
            )

    async def read_ballots(self, tx: Transaction, night: Night) -> None:
        game = night.game
        assert game is not None
        for voter in game.voters:
            job = ReadBallot(night=night.id, user=voter, phase_id=game.phase_id)
            await self._queue_dms(tx, night.id, voter, [job])

    async def _queue_dms(self, tx: Transaction, night: int, user: int, jobs: Sequence[Job]) -> None:
        await self._outbox.queue(tx, dm_lane(night, user), *jobs)


def _thread_jobs(
    before: Game | None, was: Scene, game: Game, scene: Scene, events: Sequence[e.Event]
) -> list[Job]:
    jobs: list[Job] = [] if before else [OpenThread(night=scene.night)]
    jobs += amend_posts(was, scene, events)
    for suspect, run in groupby(events, key=partial(_heard_at_a_stretch, game)):
        if suspect:
            said = [event.testimony for event in run if isinstance(event, e.Testified)]
            jobs += (
                PostInThread(night=scene.night, page=p) for p in statements_in_one(scene, said)
            )
        else:
            jobs += (job for event in run for job in _in_the_thread(game, scene, event))
    if any(isinstance(event, e.Closed) for event in events):
        untold = solution_pages(solution(game))
        jobs += (PostInThread(night=scene.night, page=page) for page in untold)
    status = status_page(scene)
    if jobs or status != status_page(was):
        jobs.append(ShowStatus(night=scene.night, page=status))
    return jobs


def _heard_at_a_stretch(game: Game, event: e.Event) -> str | None:
    """The speaker of an Inquest's Statement, which shares a post with those beside it."""
    if game.is_inquest and isinstance(event, e.Testified) and not event.testimony.secret:
        return event.testimony.suspect
    return None


def _in_the_thread(game: Game, scene: Scene, event: e.Event) -> Iterator[Job]:
    pages: list[Page] = []
    match event:
        case e.Admitted(person):
            yield Admit(night=scene.night, user=person)
            yield ShutThread(night=scene.night)
        case e.Departed(person):
            yield Dismiss(night=scene.night, user=person)
        case e.Begun():
            pages += prologue(scene, event, opening_of(game.case, inquest=game.is_inquest))
        case e.PhaseBegan(Phase.READING, round) if round > 1:
            pages += filter(None, [narrate(scene, event)])
            pages += so_far(
                scene, notebook(game), opening_of(game.case, inquest=game.is_inquest), round
            )
        case e.Solved() if end := final_report(game):
            pages += ending_pages(scene, end)
        case _ if page := narrate(scene, event):
            pages.append(page)
    yield from (PostInThread(night=scene.night, page=page, slot=slot_of(event)) for page in pages)
