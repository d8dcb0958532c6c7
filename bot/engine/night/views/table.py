"""What the whole table may see. Anything that is not listed here stays secret."""

from datetime import datetime
from typing import NamedTuple

from bot.engine.casebook.case import Suspect
from bot.engine.casebook.record import Line
from bot.engine.names import Named, distinct
from bot.engine.night.events import Exhibit, Testimony
from bot.engine.night.inquest import confrontations
from bot.engine.night.inquest.ranks import Report, lies_missed, reports
from bot.engine.night.phases import waiting_for
from bot.engine.night.play.seen import is_used_up
from bot.engine.night.play.testimony import testimony_of
from bot.engine.night.play.verdict import Verdict, reach_verdict
from bot.engine.night.state import (
    FLOOR_OPEN,
    IN_ROUND,
    TEAM,
    Ending,
    Entry,
    Game,
    Lobby,
    NightState,
    Pace,
    Person,
    Phase,
    Plan,
    Sibling,
    Table,
)


class Portrait(NamedTuple):
    id: str
    name: str
    short: str
    role: str
    emoji: str
    colour: str
    text: str


class Chair(NamedTuple):
    """A suspect's place at the table."""

    suspect: Portrait
    player: int | None
    playable: bool
    unsaid: int
    exposed: bool


class Attendee(NamedTuple):
    id: int
    name: str
    playing: bool
    watching: bool
    wish: str | None
    seen_it: bool
    barred: bool


class OpenQuestion(NamedTuple):
    number: int
    asker: int
    suspect: str
    text: str
    is_lead: bool


class Passage(NamedTuple):
    title: str
    text: str


class Confronting(NamedTuple):
    """How an Inquest's confrontations stand."""

    caught: int
    tries_left: int
    can_break: bool | None
    """Whether a Statement can be broken now. None until all are out, or it would say whose."""


class TableView(NamedTuple):
    case_id: str
    title: str
    blurb: str
    minutes: int | None
    difficulty: str | None
    victim: str
    detective: str
    pace: Pace
    host: int
    people: tuple[Attendee, ...]
    chairs: tuple[Chair, ...]
    locked: bool
    ending: Ending | None
    is_over: bool
    opened: datetime
    plan: Plan | None
    role: int | None
    sibling: Sibling | None
    # A lobby has none of the rest.
    phase: Phase | None = None
    phase_id: int = 0
    round: int = 0
    case_used_up: bool = False
    table: Table | None = None
    team: tuple[int, ...] = ()
    """The lead comes first."""
    waiting_for: tuple[int, ...] = ()
    questions: tuple[OpenQuestion, ...] = ()
    nudged: tuple[int, ...] = ()
    speakers: tuple[str, ...] = ()
    deadline: datetime | None = None
    paused: bool = False
    table_away: bool = False
    confronting: Confronting | None = None

    @property
    def in_lobby(self) -> bool:
        return self.phase is None and not self.is_over

    @property
    def alone(self) -> bool:
        return sum(person.playing for person in self.people) == 1

    def chair(self, suspect: str) -> Chair:
        return next(chair for chair in self.chairs if chair.suspect.id == suspect)

    def attendee(self, person: int) -> Attendee | None:
        return next((attendee for attendee in self.people if attendee.id == person), None)

    def seat_of(self, player: int) -> str | None:
        if player in self.team:
            return TEAM
        return next((chair.suspect.id for chair in self.chairs if chair.player == player), None)


class DeclinedQuestion(NamedTuple):
    """A question that was turned down."""

    round: int
    asker: int
    suspect: str
    text: str
    close: bool


class FinalReport(NamedTuple):
    verdict: Verdict
    solution: tuple[Passage, ...]
    secrets_found: int
    hidden: tuple[Testimony, ...]
    declined: tuple[DeclinedQuestion, ...]
    reports: tuple[Report, ...]
    lies_missed: tuple[tuple[Exhibit, Exhibit], ...]


def portrait_of(suspect: Suspect) -> Portrait:
    s = suspect
    return Portrait(s.id, s.name, s.short, s.role, s.emoji, s.colour, s.portrait)


def table_view(state: NightState) -> TableView:
    case = state.case
    names = distinct(Named(person.id, person.name, person.username) for person in state.people)
    view = TableView(
        case_id=case.id,
        title=case.title,
        blurb=case.blurb,
        minutes=case.minutes,
        difficulty=case.difficulty,
        victim=case.victim,
        detective=case.detective.name,
        pace=state.pace,
        host=state.host,
        people=tuple(_attendee(state, person, names[person.id]) for person in state.people),
        chairs=tuple(_chair(state, suspect) for suspect in case.suspects),
        locked=bool(state.locked),
        ending=state.ending,
        is_over=state.is_over,
        opened=state.opened,
        plan=state.plan,
        role=state.role,
        sibling=state.sibling,
    )
    return _with_play(view, state) if isinstance(state, Game) else view


def _with_play(view: TableView, game: Game) -> TableView:
    return view._replace(
        phase=game.phase,
        phase_id=game.phase_id,
        round=game.round,
        case_used_up=is_used_up(game),
        table=game.table,
        team=game.holders(TEAM),
        waiting_for=waiting_for(game),
        questions=tuple(
            OpenQuestion(q.number, q.asker, q.suspect, q.text, q.lead is not None)
            for q in game.pending
        ),
        nudged=game.nudged,
        speakers=game.speakers,
        deadline=game.clocks.phase.runs_out_at if game.clocks.phase else None,
        paused=game.paused,
        table_away=game.table_away,
        confronting=_confronting(game) if confrontations.is_offered(game) else None,
    )


def _confronting(game: Game) -> Confronting:
    all_out = game.phase in FLOOR_OPEN and not any(map(game.unsaid, game.accusable))
    can_break = bool(confrontations.breakable(game.heard)) if all_out else None
    if not can_break and any(game.heard.weak_points()):
        can_break = None  # Somebody would still give ground, so "no" would mislead.
    return Confronting(len(game.cracks), confrontations.tries_left(game), can_break)


def _chair(state: NightState, suspect: Suspect) -> Chair:
    if isinstance(state, Lobby):
        return Chair(portrait_of(suspect), None, playable=True, unsaid=0, exposed=False)
    in_round = state.phase in IN_ROUND
    return Chair(
        suspect=portrait_of(suspect),
        player=state.holder(suspect.id),
        playable=suspect.id in state.playable,
        unsaid=len(state.unsaid(suspect.id)) if in_round else 0,
        exposed=in_round and state.exposed(suspect.id),
    )


def solution(game: Game) -> tuple[Passage, ...]:
    """For a table that cannot play on. Before round 5 there is none, as they can replay."""
    cards = game.case.solution if is_used_up(game) else ()
    return tuple(Passage(card.title, card.text) for card in cards)


def final_report(game: Game) -> FinalReport | None:
    """Everything, once the votes are counted."""
    if game.phase is not Phase.SOLVED:
        return None
    case = game.case
    secrets = [
        (Line(suspect.id, None), round, said)
        for round, said in enumerate(game.record, start=1)
        for suspect in case.suspects
        if suspect.rounds[round - 1].secret
    ]
    hidden = tuple(
        testimony_of(case, round, line) for line, round, said in secrets if line not in said
    )
    return FinalReport(
        verdict=reach_verdict(game),
        solution=solution(game),
        secrets_found=len(secrets) - len(hidden),
        hidden=hidden,
        declined=tuple(
            DeclinedQuestion(q.round, q.asker, q.suspect, q.text, q.close) for q in game.questions
        ),
        reports=reports(game),
        lies_missed=lies_missed(game),
    )


def _attendee(state: NightState, person: Person, name: str) -> Attendee:
    playing = person.id in state.players
    watching = person.present and not playing
    seen_it = state.case.id in person.seen
    barred = person.entry is Entry.BARRED
    return Attendee(person.id, name, playing, watching, person.wish, seen_it, barred)
