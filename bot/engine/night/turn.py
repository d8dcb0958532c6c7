"""One step in the making: the game so far, and the events that it has caused."""

from dataclasses import replace
from datetime import datetime
from random import Random
from typing import Any

from bot.engine.night.events import Closed, Event, PhaseBegan
from bot.engine.night.state import Clock, Ending, Game, Person, Phase
from bot.engine.night.timing.paces import READING_THE_INTRODUCTION, TIMINGS, Timing


class Turn:
    def __init__(self, game: Game, now: datetime) -> None:
        self.game = game
        self.now = now
        self.events: list[Event] = []

    @property
    def timing(self) -> Timing:
        return TIMINGS[self.game.pace]

    def change(self, **changes: Any) -> None:
        self.game = replace(self.game, **changes)

    def set_clock(self, **changes: Any) -> None:
        self.change(clock=replace(self.game.clock, **changes))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def lot(self, purpose: str) -> Random:
        return Random(f"{self.game.seed}/{purpose}")

    def keep(self, person: Person) -> None:
        """Add a person, or update them in their place."""
        people = {known.id: known for known in self.game.people} | {person.id: person}
        self.change(people=tuple(people.values()))

    def mark_done(self, player: int) -> None:
        if player not in self.game.done:
            self.change(done=(*self.game.done, player))

    def enter(self, phase: Phase) -> None:
        self.change(phase=phase, beat=self.game.beat + 1, done=())
        self.set_clock(has_dozed=False, present=())
        if phase is Phase.TALK:
            self.set_clock(floor_opened=self.now)
        self.wind_clock()
        self.tell(PhaseBegan(phase, self.game.round, self.game.waiting_for()))

    def wind_clock(self) -> None:
        """Give the phase its full time."""
        phase, timing = self.game.phase, self.timing
        deadline = self.now + timing.limits[phase] if phase in timing.limits else None
        nudge_at = self.out_of_patience()
        if deadline and phase in timing.round_limits:
            deadline = max(deadline, self.game.clock.round_began + timing.round_limits[phase])
        if deadline and phase in timing.warning and deadline - timing.warning[phase] > self.now:
            nudge_at = deadline - timing.warning[phase]
        self.set_clock(deadline=deadline, nudge_at=nudge_at, nudged=(), nudge_ends=None)

    def out_of_patience(self) -> datetime | None:
        """When to nudge if the table stays quiet from now on."""
        patience = self.timing.patience.get(self.game.phase)
        if patience is None:
            return None
        if self.game.round == 1 and self.game.phase in (Phase.READING, Phase.OPENING):
            patience += READING_THE_INTRODUCTION
        return self.now + patience

    def stop(self, phase: Phase) -> None:
        clock = Clock(self.game.clock.opened, last_move=self.now, round_began=self.now)
        self.change(phase=phase, beat=self.game.beat + 1, done=(), clock=clock, shut_out=())

    def close(self, ending: Ending, by: int | None = None) -> None:
        self.change(ending=ending)
        self.stop(Phase.CLOSED)
        self.tell(Closed(ending, by))
