"""What the whole table may see. Anything that is not listed here stays secret."""

from datetime import datetime
from typing import NamedTuple

from bot.engine.casebook.case import Suspect
from bot.engine.names import Named, distinct
from bot.engine.night.events import Testimony
from bot.engine.night.play.seen import is_used_up
from bot.engine.night.play.testimony import read_out
from bot.engine.night.play.verdict import Verdict, reach_verdict
from bot.engine.night.state import (
    IN_ROUND,
    TEAM,
    Ending,
    Entry,
    Game,
    Line,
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


class TableView(NamedTuple):
    case_id: str
    title: str
    blurb: str
    minutes: int | None
    difficulty: str | None
    victim: str
    detective: str
    pace: Pace
    phase: Phase
    beat: int
    round: int
    case_used_up: bool
    table: Table | None
    host: int
    people: tuple[Attendee, ...]
    chairs: tuple[Chair, ...]
    team: tuple[int, ...]
    """The lead comes first."""
    waiting_for: tuple[int, ...]
    questions: tuple[OpenQuestion, ...]
    nudged: tuple[int, ...]
    speakers: tuple[str, ...]
    deadline: datetime | None
    paused: bool
    dozing: bool
    locked: bool
    ending: Ending | None
    opened: datetime
    plan: Plan | None
    role: int | None
    sibling: Sibling | None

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


class Rebuff(NamedTuple):
    """A question that was turned down."""

    round: int
    asker: int
    suspect: str
    text: str
    close: bool


class Denouement(NamedTuple):
    verdict: Verdict
    solution: tuple[Passage, ...]
    secrets_found: int
    hidden: tuple[Testimony, ...]
    rebuffs: tuple[Rebuff, ...]


def portrait_of(suspect: Suspect) -> Portrait:
    s = suspect
    return Portrait(s.id, s.name, s.short, s.role, s.emoji, s.colour, s.portrait)


def table_view(game: Game) -> TableView:
    case, clock, seating = game.case, game.clock, game.seating
    holders = {seat: player for player, seat in seating.items()}
    names = distinct(Named(person.id, person.name, person.username) for person in game.people)
    playable = game.playable
    in_round = game.phase in IN_ROUND
    chairs = tuple(
        Chair(
            suspect=portrait_of(suspect),
            player=holders.get(suspect.id),
            playable=suspect.id in playable,
            unsaid=len(game.unsaid(suspect.id)) if in_round else 0,
            exposed=in_round and game.exposed(suspect.id),
        )
        for suspect in case.suspects
    )
    return TableView(
        case_id=case.id,
        title=case.title,
        blurb=case.blurb,
        minutes=case.minutes,
        difficulty=case.difficulty,
        victim=case.victim,
        detective=case.detective.name,
        pace=game.pace,
        phase=game.phase,
        beat=game.beat,
        round=game.round,
        case_used_up=is_used_up(game),
        table=game.table,
        host=game.host,
        people=tuple(_attendee(game, person, names[person.id]) for person in game.people),
        chairs=chairs,
        team=tuple(player for player, seat in seating.items() if seat == TEAM),
        waiting_for=game.waiting_for(),
        questions=tuple(
            OpenQuestion(q.number, q.asker, q.suspect, q.text, q.lead is not None)
            for q in game.pending
        ),
        nudged=clock.nudged,
        speakers=game.speakers,
        deadline=None if game.paused else clock.deadline,
        paused=game.paused,
        dozing=clock.dozing,
        locked=bool(game.locked),
        ending=game.ending,
        opened=clock.opened,
        plan=game.plan,
        role=game.role,
        sibling=game.sibling,
    )


def solution(game: Game) -> tuple[Passage, ...]:
    """For a table that cannot play on. Before round 5 there is none, as they can replay."""
    cards = game.case.solution if is_used_up(game) else ()
    return tuple(Passage(card.title, card.text) for card in cards)


def denouement(game: Game) -> Denouement | None:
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
    hidden = tuple(read_out(case, round, line) for line, round, said in secrets if line not in said)
    return Denouement(
        verdict=reach_verdict(game),
        solution=solution(game),
        secrets_found=len(secrets) - len(hidden),
        hidden=hidden,
        rebuffs=tuple(Rebuff(q.round, q.asker, q.suspect, q.text, q.close) for q in game.questions),
    )


def _attendee(game: Game, person: Person, name: str) -> Attendee:
    playing = person.id in game.players
    watching = person.present and not playing
    seen_it = game.case.id in person.seen
    barred = person.entry is Entry.BARRED
    return Attendee(person.id, name, playing, watching, person.wish, seen_it, barred)
