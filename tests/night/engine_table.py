"""A night played on the engine alone, for tests of its rules.

Players are numbered from 1, who hosts. They sit in cast order, as Ann, Bob, Cat and so on, and any
more are the Detective team. In the sample case Cat is the killer.

    table = EngineTable(5).begin().move_on_to(Phase.TALK, round=2)
    events = table.do(c.Ask(1, "bob", "Where were you?"))
    assert table.refusal(c.Pause(2, False)) is Reason.NOT_HOST
"""

from datetime import UTC, datetime, timedelta

from bot.engine.night import commands as c
from bot.engine.night.events import Answered, Testified
from bot.engine.night.lobby.joining import open_lobby
from bot.engine.night.refusals import Refused
from bot.engine.night.state import Pace, Person, Phase, Table
from bot.engine.night.step import next_due, step
from bot.engine.night.views.player import hand_of
from bot.engine.night.views.table import table_view
from tests.casebook.sample import sample_case

START = datetime(2026, 1, 5, 20, tzinfo=UTC)
SAMPLE = sample_case()
HOST = 1
MODERATOR = 99, True
"""The first two arguments of an order from a moderator who is not at the table."""


def person(number, **details):
    return Person(number, f"P{number}", **details)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


class EngineTable:
    def __init__(self, players=5, *, pace=Pace.LIVE, case=SAMPLE, seed=0):
        self.now = START
        self.game = open_lobby(case, person(HOST), pace, seed, START)
        """A `Lobby` until it begins."""
        self.events = []
        """All that has happened so far."""
        cast = [s.id for s in case.suspects if players > 4 or s.id != case.left_out]
        wishes = dict(enumerate(cast, 1)) if Table.of(players) is not Table.INQUEST else {}
        for number in range(1, players + 1):
            self.do(c.Wish(person(number), wishes.get(number)))

    def do(self, *commands):
        """Gives what happened. Raises `Refused`."""
        before = len(self.events)
        for command in commands:
            self.game, events = step(self.game, command, self.now)
            self.events += events
        return self.events[before:]

    def refusal(self, command):
        """Why it would be refused, or None. Nothing changes."""
        try:
            step(self.game, command, self.now)
        except Refused as refused:
            return refused.reason
        return None

    def wait(self, **duration):
        """Lets time pass, meeting each deadline on time, and gives what happened."""
        before, until = len(self.events), self.now + timedelta(**duration)
        while (due := next_due(self.game)) and due <= until:
            self.now = max(self.now, due)
            self.do(c.Tick())
        self.now = until
        return self.events[before:]

    def restart(self, **downtime):
        """Time passes with the bot down, and then it meets whatever is overdue."""
        self.now += timedelta(**downtime)
        return self.do(c.Tick(up_since=self.now))

    @property
    def said(self):
        """The text of every Statement and Secret that has come out, in order."""
        return [event.testimony.text for event in of_kind((Testified, Answered), self.events)]

    @property
    def host(self):
        """The first two arguments of an order from the host."""
        return self.game.host, False

    @property
    def view(self):
        return table_view(self.game)

    def hand(self, player):
        return hand_of(self.game, player)

    def player(self, seat):
        return self.game.holder(seat)

    def plan(self, **from_now):
        self.do(c.Reschedule(*self.host, self.now + timedelta(**from_now)))
        return self

    def begin(self):
        self.do(c.Begin(*self.host, self.game.case))
        return self

    def move_on_to(self, phase, round=None):
        """The host moves the game on until it is there."""
        while self.game.phase is not phase or round not in (None, self.game.round):
            self.do(c.MoveOn(*self.host, self.game.phase_id))
        return self

    def get_ready(self, *players):
        """These have read their cards: by default, all who play a suspect."""
        self.do(*(c.Ready(each, self.game.round) for each in players or self.view.waiting_for))
        return self

    def talk(self):
        """Each player of a suspect shares all that is left, and puts their card down."""
        self.do(*(c.Finish(each, self.game.round, False) for each in self.view.waiting_for))
        return self

    def vote(self, accused_by_player):
        self.move_on_to(Phase.VOTING)
        self.do(*(c.Accuse(*accusation) for accusation in accused_by_player.items()))
        return self
