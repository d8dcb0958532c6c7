"""Throws seeded commands, legal and not, at the engine and checks what must always hold.

Each game has a twin, played in lockstep, whose case differs in all that is hidden: it has another
killer and another truth, and other words for one Secret, the later rounds, and the reactions and
answers that are yet to be earned. What people can see of the two, answers and suggestions included,
must agree. As a reworded part comes into play, the twin gets it back.
"""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from bot.engine.night import commands as c
from bot.engine.night import events as e
from bot.engine.night.inquest import confrontations
from bot.engine.night.inquest.exhibits import exhibits
from bot.engine.night.lobby.joining import open_lobby
from bot.engine.night.play.questions import suggested
from bot.engine.night.refusals import Reason, Refused
from bot.engine.night.saved import dump_state, load_state, stage_of
from bot.engine.night.state import AFTER_REVELATION, IN_THE_VOTE, TEAM, Entry, Lobby, Pace, Phase
from bot.engine.night.step import next_due, step
from bot.engine.night.timing.paces import TIMINGS
from bot.engine.night.views.notebook import notebook
from bot.engine.night.views.player import cards_so_far, hand_of
from bot.engine.night.views.table import final_report, table_view
from tests.casebook.inquest_case import INQUEST
from tests.night.case_variants import TO_BE_EARNED, earned, variant
from tests.night.random_players import PEOPLE, RandomPlayers

START = datetime(2026, 1, 5, tzinfo=UTC)
SECRETS = tuple(
    (suspect.id, round)
    for suspect in INQUEST.suspects
    for round, card in enumerate(suspect.rounds, 1)
    if card.secret
)
STATEMENTS = Counter(
    (round, suspect.id, statement.gist)
    for suspect in INQUEST.suspects
    for round, card in enumerate(suspect.rounds, 1)
    for statement in card.statements
)
MOST_STEPS = 1000


class Machine:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.reworded = rng.choice(SECRETS)
        self.reworded_from = rng.randint(2, 5)
        self.other_killer = rng.choice(("ann", "bob", "dev"))
        self.unearned = TO_BE_EARNED
        pace = rng.choice(list(Pace))
        self.game = open_lobby(variant(), PEOPLE[0], pace, seed, START)
        self.twin = replace(self.game, case=self.twins_case())
        size = rng.choice((1, 2, 3, 4, 4, 5, 5, 6, 7, 12))
        self.told = Counter()
        self.seats = {}
        self.players = RandomPlayers(rng, START, size, self.reworded[0], self.seats)
        self.notices = set()
        self.have_played = set()
        self.planned = seed % 8 == 7
        self.phase = None
        self.tally = Counter()

    def twins_case(self):
        return variant(self.other_killer, self.reworded, self.reworded_from, self.unearned)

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
        result, twins = self.attempt(self.game, command), self.attempt(self.twin, command)
        if isinstance(result, Reason) or isinstance(twins, Reason):
            assert result is twins, "a refusal depends on a secret"
            self.tally["refused"] += 1
            return False
        self.tally["accepted"] += 1
        (self.game, events), (self.twin, twins_events) = result, twins
        game = self.game
        assert game.is_over or game.host in game.players
        assert load_state(dump_state(game), game.case) == game
        self.check_the_door(before, command)
        self.check_notices(events)
        if self.restore_what_is_in_play(events):
            self.twin, twins_events = self.attempt(replace(before, case=self.twin.case), command)
        assert replace(self.twin, case=game.case) == game
        assert (table_view(game), events) == (table_view(self.twin), twins_events)
        if not isinstance(game, Lobby):
            self.check_record(events)
            self.check_seats()
            self.check_inquest(before, command, events)
            self.check_that_nobody_can_stall()
            self.note_transitions(events)
            self.check_secrecy(isinstance(before, Lobby) or game.phase_id != before.phase_id)
        return True

    def restore_what_is_in_play(self, events):
        """Gives whether the twin's case has changed."""
        case = self.twin.case
        out = (event.testimony for event in events if isinstance(event, e.Testified))
        if any(said.secret and (said.suspect, said.round) == self.reworded for said in out):
            self.reworded = None
        if (Phase.READING, self.reworded_from) in (
            (event.phase, event.round) for event in events if isinstance(event, e.PhaseBegan)
        ):
            self.reworded_from = None
        if events and not isinstance(self.game, Lobby):
            self.unearned -= earned(self.game.heard)
        if self.twins_case() is not case:
            self.twin = replace(self.twin, case=self.twins_case())
        return self.twin.case is not case

    def note_transitions(self, events):
        for event in events:
            if isinstance(event, e.PhaseBegan | e.Solved):
                phase = event.phase if isinstance(event, e.PhaseBegan) else Phase.SOLVED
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
            if not isinstance(event, e.Testified | e.Answered):
                continue
            said = event.testimony
            self.tally["answers"] += isinstance(event, e.Answered)
            if isinstance(event, e.Answered) and event.again:
                assert said in notebook(self.game).testimony
            elif not said.secret:
                self.told[said.round, said.suspect, said.headline] += 1
                assert self.told[said.round, said.suspect, said.headline] == 1

    def check_inquest(self, before, command, events):
        game, twin = self.game, self.twin
        self.tally.update(type(event) for event in events)
        assert game.is_inquest or not (game.cracks or game.finds or game.wrong_pairs)
        assert confrontations.tries_left(game) >= 0
        if game.is_inquest and game.phase is Phase.LAST_CALL and events:  # They only grow.
            assert exhibits(game.heard) == exhibits(twin.heard)
            assert suggested(game, "bob") == suggested(twin, "bob")
        if isinstance(command, c.Confront):
            twin_before = replace(before, case=twin.case)
            assert (
                len({confrontations.ruling(each, command) for each in (before, twin_before)}) == 1
            )
        if isinstance(command, c.Accuse | c.Proving) and game.phase is before.phase:
            others = set(game.players) - {command.player}
            assert not events and all(hand_of(game, p) == hand_of(before, p) for p in others)
            self.tally["proof"] += isinstance(command, c.OfferProof)

    def check_notices(self, events):
        for event in events:
            if isinstance(event, e.Rescheduled):
                self.notices.clear()
            elif isinstance(event, e.Reminded | e.Called):
                assert event not in self.notices and event.at == self.game.plan.at
                assert isinstance(event, e.Called) == (self.players.now >= event.at)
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

    def check_secrecy(self, new_phase):
        """The Notebook and the old cards only grow, so once a phase misses nothing.

        The Notebook includes the Timeline, which is all that its picture is drawn from.
        """
        game, twin = self.game, self.twin
        assert game.phase is Phase.SOLVED or final_report(game) is None
        assert not new_phase or notebook(game) == notebook(twin)
        for player, seat in game.seating.items():
            hand, twins = hand_of(game, player), hand_of(twin, player)
            if game.phase in AFTER_REVELATION:
                twins = twins._replace(last_card=hand.last_card)
            cards, twins_cards = [hand.card], [twins.card]
            if new_phase:
                cards += cards_so_far(game, player)
                twins_cards += cards_so_far(twin, player)
            assert hand._replace(card=None) == twins._replace(card=None)
            for card, other in zip(cards, twins_cards, strict=True):
                if (seat, card.round) == self.reworded:
                    assert card.secret != other.secret  # Its holder alone sees the rewording.
                    other = other._replace(secret=card.secret)
                assert card == other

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
