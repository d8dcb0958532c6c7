"""One step in the making: the state so far, and the events that it has caused."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from bot.engine.night.events import Closed, Event, PhaseBegan
from bot.engine.night.phases import PHASES, waiting_for
from bot.engine.night.state import Clocks, Ending, Game, Gathering, Lobby, Person, Phase
from bot.engine.night.timing.clock import Clock
from bot.engine.night.timing.paces import PICKING_PROOF, READING_THE_INTRODUCTION, TIMINGS, Timing

State = TypeVar("State", bound=Gathering)


class Turn(Generic[State]):
    def __init__(self, state: State, now: datetime) -> None:
        self.state = state
        self.now = now
        self.events: list[Event] = []

    @property
    def timing(self) -> Timing:
        return TIMINGS[self.state.pace]

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def random(self, purpose: str) -> Random:
        return Random(f"{self.state.seed}/{purpose}")

    def save_person(self, person: Person) -> None:
        """Add a person, or update them in their place."""
        people = {known.id: known for known in self.state.people} | {person.id: person}
        self.change(people=tuple(people.values()))

    def close(self, ending: Ending, by: int | None = None) -> None:
        self.change(ending=ending, last_move=self.now, shut_out=())
        self.emit(Closed(ending, by))


LobbyTurn: TypeAlias = Turn[Lobby]


class GameTurn(Turn[Game]):
    def mark_done(self, player: int) -> None:
        if player not in self.state.done:
            self.change(done=(*self.state.done, player))

    def enter(self, phase: Phase) -> None:
        assert phase in PHASES[self.state.phase].then, f"{phase} cannot follow {self.state.phase}"
        self.start(phase)

    def start(self, phase: Phase) -> None:
        phase_id = self.state.phase_id + 1
        self.change(phase=phase, phase_id=phase_id, done=(), active=(), was_away=False)
        if phase is Phase.READING:
            self.set_clocks(round=self.new_clock(self.timing.round))
        if phase is Phase.TALK:
            self.set_clocks(floor=self.new_clock(self.timing.shortest_floor))
        self.restart_phase_clocks()
        self.emit(PhaseBegan(phase, self.state.round, waiting_for(self.state)))

    def end(self, phase: Phase) -> None:
        """With the Solution or without it, which can happen in any phase."""
        self.change(phase=phase, phase_id=self.state.phase_id + 1, last_move=self.now, shut_out=())
        self.change(clocks=Clocks(), pause=None, done=(), nudged=(), active=())

    def close(self, ending: Ending, by: int | None = None) -> None:
        super().close(ending, by)
        self.end(Phase.CLOSED)

    def new_clock(self, left: timedelta | None) -> Clock | None:
        return None if left is None else Clock(left, None if self.state.paused else self.now)

    def set_clocks(self, **clocks: Clock | None) -> None:
        if (changed := self.state.clocks._replace(**clocks)) != self.state.clocks:
            self.change(clocks=changed)

    def restart_phase_clocks(self) -> None:
        phase, timing, round = self.state.phase, self.timing, self.state.clocks.round
        limit, nudge = timing.limits.get(phase), self.patience()
        if limit and phase is Phase.VOTING and self.state.is_inquest:
            limit = max(limit, PICKING_PROOF)
        if limit and round and phase in timing.left_of_round:
            limit = max(limit, round.left_at(self.now) - timing.left_of_round[phase])
        if limit and phase in timing.warning and limit > timing.warning[phase]:
            nudge = self.new_clock(limit - timing.warning[phase])
        self.set_clocks(phase=self.new_clock(limit))
        self.set_nudge(nudge)

    def set_nudge(self, clock: Clock | None, nudged: tuple[int, ...] = ()) -> None:
        self.set_clocks(nudge=clock)
        if nudged != self.state.nudged:
            self.change(nudged=nudged)

    def patience(self) -> Clock | None:
        """The clock to a nudge, if the table stays quiet from now on."""
        game = self.state
        patience = self.timing.patience.get(game.phase)
        if patience and game.round == 1 and game.phase in (Phase.READING, Phase.OPENING):
            patience += READING_THE_INTRODUCTION
        return self.new_clock(patience)


AnyTurn: TypeAlias = LobbyTurn | GameTurn
