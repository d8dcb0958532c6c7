"""Throws seeded commands, legal and not, at the engine and checks what must always hold.

Each game is played four times in lockstep: as written, with another killer and another truth, with
one Secret reworded, and with the later rounds reworded. What people can see of them, answers
included, must agree until the part that differs comes into play.
"""

from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

from bot.engine.night import commands as c
from bot.engine.night.events import (
    Answered,
    Called,
    PhaseBegan,
    Reminded,
    Rescheduled,
    Solved,
    Testified,
)
from bot.engine.night.lobby.joining import open_lobby
from bot.engine.night.refusals import Refused
from bot.engine.night.saved import dump_state, load_state, stage_of
from bot.engine.night.state import (
    AFTER_REVELATION,
    IN_THE_VOTE,
    TEAM,
    Entry,
    Lobby,
    Pace,
    Phase,
)
from bot.engine.night.step import next_due, step
from bot.engine.night.timing.paces import TIMINGS
from bot.engine.night.views.notebook import notebook
from bot.engine.night.views.player import cards_so_far, hand_of
from bot.engine.night.views.table import final_report, table_view
from tests.casebook.interview import INTERVIEW
from tests.night.case_variants import variant
from tests.night.random_players import PEOPLE, RandomPlayers

START = datetime(2026, 1, 5, tzinfo=UTC)
SECRETS = tuple(
    (suspect.id, round)
    for suspect in INTERVIEW.suspects
    for round, card in enumerate(suspect.rounds, 1)
    if card.secret
)
STATEMENTS = Counter(
    (round, suspect.id, statement.gist)
    for suspect in INTERVIEW.suspects
    for round, card in enumerate(suspect.rounds, 1)
    for statement in card.statements
)
MOST_STEPS = 1000


class Machine:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.reworded = rng.choice(SECRETS)
        self.reworded_from = rng.randint(2, 5)
        cases = {
            "as written": variant(),
            "other killer": variant(rng.choice(("ann", "bob", "dev"))),
            "other secret": variant(reworded=self.reworded),
            "other rounds": variant(reworded_from=self.reworded_from),
        }
        pace = rng.choice(list(Pace))
        self.games = {
            name: open_lobby(case, PEOPLE[0], pace, seed, START) for name, case in cases.items()
        }
        size = rng.choice((1, 2, 3, 4, 4, 5, 5, 6, 7, 12))
        self.told = Counter()
        self.seats = {}
        self.players = RandomPlayers(rng, START, size, self.reworded[0], self.seats)
        self.notices = set()
        self.have_played = set()
        self.planned = seed % 8 == 7
        self.phase = None
        self.tally = Counter()

    @property
    def game(self):
        return self.games["as written"]

    def run(self):
        """Disorder for a while, then willing players, who must be able to finish."""
        rng = self.rng
        disorder = rng.choice((0.1, 0.3, 0.6))
        if self.planned:  # Left to chance, a lobby hardly ever lasts until its date.
            self.do(c.Reschedule(self.game.host, False, self.players.now + timedelta(days=3)))
            while not self.game.plan.called:
                self.players.now = next_due(self.game)
                self.do(c.Tick())
        for _ in range(rng.randint(10, 400)):
            if self.game.is_over:
                break
            choose = (
                self.players.any_command
                if rng.random() < disorder
                else self.players.willing_command
            )
            self.do(choose(self.game))
        self.check_that_time_alone_ends_it()
        ended_early = self.game.ending is not None
        for _ in range(MOST_STEPS):
            if self.game.is_over:
                break
            command = self.players.willing_command(self.game)
            assert self.do(command), f"{command} was refused in {stage_of(self.game)}"
        if not ended_early:
            assert self.game.phase is Phase.SOLVED, f"stuck in {stage_of(self.game)}"
            assert self.told == STATEMENTS
            self.tally[final_report(self.game).verdict.outcome.name.lower()] += 1
        self.tally[stage_of(self.game)] += 1
        return self.tally

    def do(self, command):
        before = self.game
        results = {name: self.attempt(game, command) for name, game in self.games.items()}
        if not all(isinstance(result, tuple) for result in results.values()):
            assert all(r is results["as written"] for r in results.values()), (
                "a refusal depends on a secret"
            )
            self.tally["refused"] += 1
            return False
        self.tally["accepted"] += 1
        self.games = {name: game for name, (game, _) in results.items()}
        events = {name: events for name, (_, events) in results.items()}
        game = self.game
        self.check_the_door(before, command)
        self.check_notices(events["as written"])
        assert game.is_over or game.host in game.players
        assert load_state(dump_state(game), game.case) == game
        if isinstance(game, Lobby):
            assert len({(table_view(self.games[name]), events[name]) for name in events}) == 1
            return True
        self.check_record(events["as written"])
        if game.round >= self.reworded_from:
            self.games.pop("other rounds", None)
        self.check_seats()
        self.check_that_nobody_can_stall()
        self.note_transitions(events["as written"])
        self.check_secrecy(events, isinstance(before, Lobby) or game.phase_id != before.phase_id)
        return True

    def note_transitions(self, events):
        for event in events:
            if isinstance(event, PhaseBegan | Solved):
                phase = event.phase if isinstance(event, PhaseBegan) else Phase.SOLVED
                self.tally[self.phase, phase] += 1
                self.phase = phase

    def attempt(self, game, command):
        if isinstance(command, c.Begin):
            command = c.Begin(command.by, command.moderator, game.case)
        try:
            return step(game, command, self.players.now)
        except Refused as refused:
            return refused.reason

    def check_record(self, events):
        for event in events:
            if not isinstance(event, Testified | Answered):
                continue
            said = event.testimony
            self.tally["answers"] += isinstance(event, Answered)
            if isinstance(event, Answered) and event.again:
                assert said in notebook(self.game).testimony
            elif not said.secret:
                self.told[said.round, said.suspect, said.headline] += 1
                assert self.told[said.round, said.suspect, said.headline] == 1
            elif (said.suspect, said.round) == self.reworded:
                del self.games["other secret"]

    def check_notices(self, events):
        for event in events:
            if isinstance(event, Rescheduled):
                self.notices.clear()
            elif isinstance(event, Reminded | Called):
                assert event not in self.notices and event.at == self.game.plan.at
                assert isinstance(event, Called) == (self.players.now >= event.at)
                self.notices.add(event)
                self.tally["notices"] += 1

    def check_seats(self):
        game = self.game
        seating = game.seating
        suspects = [seat for seat in seating.values() if seat != TEAM]
        assert len(suspects) == len(set(suspects)) and set(suspects) <= set(game.playable)
        assert all(self.seats.setdefault(player, seat) == seat for player, seat in seating.items())

    def check_the_door(self, before, command):
        game = self.game
        self.have_played.update(before.players)
        for person in game.people:
            was = before.person(person.id)
            if was and was.entry is Entry.BARRED and not isinstance(command, c.LetBack):
                assert person.entry is Entry.BARRED
            assert person.entry is None or not (person.present or person.id in game.players)
            if before.locked and person.id in game.players and person.id not in before.players:
                assert was.id in self.have_played or was.entry is Entry.LET_BACK
        assert not before.locked or len(game.people) <= len(before.people)

    def check_that_nobody_can_stall(self):
        game = self.game
        if game.alone and game.phase not in IN_THE_VOTE:
            assert not (game.clocks.phase or game.clocks.nudge)
        if game.phase in TIMINGS[game.pace].patience and not game.paused and not game.alone:
            assert game.clocks.nudge
        clocks = filter(None, (*game.clocks, *(question.clock for question in game.pending)))
        assert all((clock.running_since is None) == game.paused for clock in clocks) or game.is_over

    def check_secrecy(self, events, new_phase):
        def sights(game):
            # The notebook and the old cards only grow, so once a phase misses nothing.
            public = table_view(game), new_phase and notebook(game)
            return public, {
                player: (hand_of(game, player), new_phase and cards_so_far(game, player))
                for player in game.players
            }

        game, told = self.game, events["as written"]
        public, private = sights(game)
        if game.phase is not Phase.SOLVED:
            assert final_report(game) is None
            other_public, other_private = sights(self.games["other killer"])
            assert (public, told) == (other_public, events["other killer"])
            assert game.phase in AFTER_REVELATION or private == other_private
        if later := self.games.get("other rounds"):
            assert ((public, private), told) == (sights(later), events["other rounds"])
        if reworded := self.games.get("other secret"):
            other_public, other_private = sights(reworded)
            assert (public, told) == (other_public, events["other secret"])
            changed = {player for player in private if private[player] != other_private[player]}
            holders = set(game.holders(self.reworded[0]))
            assert changed == holders if game.round == self.reworded[1] else changed <= holders

    def check_that_time_alone_ends_it(self):
        game = self.game
        for _ in range(MOST_STEPS):
            due = next_due(game)
            if due is None:
                assert game.is_over
                return
            game, _ = step(game, c.Tick(), max(due, self.players.now))
        raise AssertionError(f"deadlines go round in circles in {stage_of(game)}")


def play(seed):
    try:
        return Machine(seed).run()
    except Exception as error:
        error.add_note(f"in the game with seed {seed}")
        raise
