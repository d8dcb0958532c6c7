"""Throws seeded commands, legal and not, at the engine and checks what must always hold.

Each game is played four times in lockstep: as written, with another killer and another truth, with
one Secret reworded, and with the later rounds reworded. What people can see of them, answers
included, must agree until the part that differs comes into play.
"""

from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

from bot.engine.night import commands as c
from bot.engine.night.deadlines import next_due
from bot.engine.night.events import Answered, Called, Reminded, Rescheduled, Testified
from bot.engine.night.lobby import open_lobby
from bot.engine.night.notebook import notebook
from bot.engine.night.paces import TIMINGS
from bot.engine.night.player_view import cards_so_far, hand_of
from bot.engine.night.questions import questions_left
from bot.engine.night.refusals import Refused
from bot.engine.night.saved import dump_game, load_game
from bot.engine.night.splitting import table_counts
from bot.engine.night.state import (
    AFTER_REVELATION,
    AT_THE_POLL,
    MOST_PLAYERS,
    OVER,
    TEAM,
    Entry,
    Pace,
    Person,
    Phase,
    Table,
)
from bot.engine.night.step import step
from bot.engine.night.views import denouement, table_view
from tests.casebook.interview import INTERVIEW, interview_files
from tests.casebook.sample import CAST, KILLER, TOPICS, sample_case

START = datetime(2026, 1, 5, tzinfo=UTC)
SUSPECTS = tuple(CAST)
PEOPLE = tuple(Person(number, f"P{number}") for number in range(1, 15))
NOUNS = "kite piano barrel ladder walnut lamp rope door knife"
OF_WHAT_THEY_SAY = (
    "where were you at nine?",
    "where were you at 10.30?",
    "did you kill him?",
    "who did it?",
    "the telegram?",
    "a gun?",
    "your statement?",
    "why ribbons?",
    "your knuckles?",
    "the weather?",
)
QUESTIONS = (*TOPICS, "any hobby?", "", NOUNS, *OF_WHAT_THEY_SAY)
EVERY_ANSWER = " ".join(OF_WHAT_THEY_SAY)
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


@cache
def variant(killer=KILLER, reworded=None, reworded_from=None):
    files = interview_files()
    for who in SUSPECTS:
        suspect = files[f"suspects/{who}"]
        suspect["revelation"] = {"guilty": who == killer, "text": f"{who} learns of {killer}."}
        for round, card in enumerate(suspect["rounds"], 1):
            if (who, round) == reworded:
                card["secret"] |= tempting(who)
            for statement in card["statements"]:
                if reworded_from and round >= reworded_from:
                    statement |= tempting(who) | {"leads": [f"{other}-1" for other in SUSPECTS]}
                for claim in statement.get("claims", ()):
                    claim["untrue"] = None if killer == KILLER else "lie"
    for card in files["detective"]["rounds"][reworded_from - 1 :] if reworded_from else ():
        card["leads"] = [{"text": EVERY_ANSWER, "secret": f"{who}-1"} for who in SUSPECTS]
    if killer != KILLER:
        truth = files["solution"]["truth"]
        stay = {"place": "attic", "from": "09:00", "to": "08:00"}
        truth["begins"] = "09:00"
        truth["whereabouts"] = {who: [stay] for who in truth["whereabouts"]}
        truth["facts"] = dict.fromkeys(truth["facts"], EVERY_ANSWER)
        # The timeline shows a place's name, and not the author's note on it.
        truth["places"] = {key: f"{name}, {EVERY_ANSWER}" for key, name in truth["places"].items()}
    return sample_case(files)


def tempting(who):
    """Wording that would be the best answer to most of the questions, if it were looked at."""
    return {"text": EVERY_ANSWER, "claims": [{"who": who, "place": "attic", "at": "21:00"}]}


class Machine:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.now = START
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
        self.size = rng.choice((1, 2, 3, 4, 4, 5, 5, 6, 7, 12))
        self.told = Counter()
        self.seats = {}
        self.notices = set()
        self.planned = seed % 8 == 7
        self.tally = Counter()

    @property
    def game(self):
        return self.games["as written"]

    def run(self):
        """Disorder for a while, then willing players, who must be able to finish."""
        rng = self.rng
        disorder = rng.choice((0.1, 0.3, 0.6))
        if self.planned:  # Left to chance, a lobby hardly ever lasts until its date.
            self.do(c.Reschedule(self.game.host, False, self.now + timedelta(days=3)))
            while not self.game.plan.called:
                self.now = next_due(self.game)
                self.do(c.Tick())
        for _ in range(rng.randint(10, 400)):
            if self.game.phase in OVER:
                break
            self.do(self.any_command() if rng.random() < disorder else self.willing_command())
        self.check_that_time_alone_ends_it()
        ended_early = self.game.phase is Phase.CLOSED
        for _ in range(MOST_STEPS):
            if self.game.phase in OVER:
                break
            command = self.willing_command()
            assert self.do(command), f"{command} was refused in {self.game.phase}"
        if not ended_early:
            assert self.game.phase is Phase.SOLVED, f"stuck in {self.game.phase}"
            assert self.told == STATEMENTS
            self.tally[denouement(self.game).verdict.outcome.name.lower()] += 1
        self.tally[self.game.phase.value] += 1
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
        self.check_record(events["as written"])
        if self.game.round >= self.reworded_from:
            self.games.pop("other rounds", None)
        self.check_seats()
        self.check_the_door(before, command)
        self.check_notices(events["as written"])
        self.check_that_nobody_can_stall()
        self.check_secrecy(events, self.game.beat != before.beat)
        assert load_game(dump_game(self.game), self.game.case) == self.game
        return True

    def attempt(self, game, command):
        if isinstance(command, c.Begin):
            command = c.Begin(command.by, command.moderator, game.case)
        try:
            return step(game, command, self.now)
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
                assert isinstance(event, Called) == (self.now >= event.at)
                self.notices.add(event)
                self.tally["notices"] += 1

    def check_seats(self):
        game = self.game
        seating = game.seating
        suspects = [seat for seat in seating.values() if seat != TEAM]
        assert len(suspects) == len(set(suspects)) and set(suspects) <= set(game.playable)
        assert all(self.seats.setdefault(player, seat) == seat for player, seat in seating.items())
        assert game.phase in OVER or game.host in game.players

    def check_the_door(self, before, command):
        game = self.game
        for person in game.people:
            was = before.person(person.id)
            if was and was.entry is Entry.BARRED and not isinstance(command, c.LetBack):
                assert person.entry is Entry.BARRED
            assert person.entry is None or not (person.present or person.id in game.players)
            if before.locked and person.id in game.players and person.id not in before.players:
                assert was.seat or was.entry is Entry.LET_BACK
        assert not before.locked or len(game.people) <= len(before.people)

    def check_that_nobody_can_stall(self):
        game = self.game
        if game.alone and game.phase not in AT_THE_POLL:
            assert not (game.clock.deadline or game.clock.nudge_at or game.clock.nudge_ends)
        if game.phase in TIMINGS[game.pace].patience and not game.paused and not game.alone:
            assert game.clock.nudge_at or game.clock.nudge_ends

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
            assert denouement(game) is None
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
                assert game.phase in OVER
                return
            game, _ = step(game, c.Tick(), max(due, self.now))
        raise AssertionError(f"deadlines go round in circles in {game.phase}")

    def tick(self):
        due = next_due(self.game)
        up_since = None
        abandons = self.game.phase is Phase.LOBBY or due - self.now > timedelta(hours=23)
        if not abandons or self.rng.random() < 0.02:
            self.now = max(self.now, due)
            up_since = self.now + timedelta(seconds=1) if self.rng.random() < 0.15 else None
        return c.Tick(up_since)

    def willing_command(self):
        """Something that takes the game forward."""
        game, rng = self.game, self.rng
        if game.paused:
            return c.Resume(game.host, False)
        if game.phase is Phase.LOBBY:
            if game.plan and not game.plan.called:
                self.now = max(self.now, next_due(game))
                return c.Tick()
            if len(game.players) > MOST_PLAYERS:
                return c.Split(game.host, False, table_counts(len(game.players))[0], 1)
            if len(game.players) >= self.size:
                return c.Begin(game.host, False, game.case)
            if game.locked:
                return c.Lock(game.host, False, False)
            absent = next(person for person in PEOPLE if person.id not in game.players)
            if (known := game.person(absent.id)) and known.entry is Entry.BARRED:
                return c.LetBack(game.host, False, absent.id)
            return c.Join(absent)
        for question in game.pending:
            reveal = bool(game.card(question.suspect).secret) and rng.random() < 0.5
            return c.Answer(game.holder(question.suspect), question.number, reveal)
        if game.phase is Phase.EXTRA_TIME and game.clock.deadline is None:
            (alone,) = game.players  # No clock runs for them until they have chosen.
            return c.Accuse(alone, rng.choice(hand_of(game, alone).ballot.candidates), True)
        if not (waiting := game.waiting_for()):
            self.now = max(self.now, game.clock.deadline)
            return c.Tick()
        player = rng.choice(waiting)
        seat, round = game.seating[player], game.round
        whom = rng.choice((self.reworded[0], "bob", rng.choice(SUSPECTS)))
        curious = game.phase is Phase.TALK and rng.random() < 0.2
        if curious and whom != seat and questions_left(game, player, whom):
            return c.Ask(player, whom, rng.choice(OF_WHAT_THEY_SAY))
        match game.phase:
            case Phase.READING:
                return c.Ready(player, round)
            case Phase.OPENING:
                return (
                    c.OpenRound(player, round) if seat == TEAM else c.Share(player, round, seat, 0)
                )
            case Phase.TALK if game.table is not Table.INQUEST:
                if unsaid := game.unsaid(seat):
                    own_words = rng.random() < 0.5
                    if rng.random() < 0.5:
                        self.now += timedelta(seconds=rng.choice((0, 90)))
                        return c.Finish(player, round, own_words)
                    return c.Share(player, round, seat, rng.choice(unsaid), own_words)
                return c.FaceDown(player, round)
            case Phase.TALK if unheard := [who for who in SUSPECTS if game.unsaid(who)]:
                return c.CallOn(player, round, rng.choice(unheard))
            case Phase.TALK | Phase.LAST_CALL:
                return c.NoMoreQuestions(player, round)
            case Phase.REVELATION:
                return c.ReadyToPresent(player)
            case Phase.PRESENTING:
                return c.DonePresenting(player)
            case Phase.SEEDING:
                return c.BallotSeeded(player)
            case Phase.VOTING:
                return c.Accuse(player, rng.choice(hand_of(game, player).ballot.candidates))
            case _:
                return c.BallotRead(
                    player, rng.choice((None, None, self.some_suspects())), game.beat
                )

    def some_suspects(self):
        return tuple(self.rng.sample(SUSPECTS, self.rng.randint(0, 2)))

    def any_command(self):
        game, rng = self.game, self.rng
        self.now += timedelta(seconds=rng.randint(0, 5))
        person = rng.choice(PEOPLE)
        who = rng.choice(game.players) if rng.random() < 0.8 else person.id
        seat = rng.choice((*SUSPECTS, TEAM, "nobody"))
        own = rng.choice((seat, game.seating.get(who, seat)))
        round = game.round - (rng.random() < 0.15)
        boss = rng.choice((game.host, who)), rng.random() < 0.2
        yes = rng.random() < 0.5
        dice = rng.random()
        if dice < 0.15:
            return self.tick()
        if game.phase is Phase.LOBBY and dice > 0.6:
            at = self.now + timedelta(minutes=rng.choice((-1, 10, 5000)))
            split = c.Split(*boss, rng.randint(1, 3), 1)
            gathering = c.KeepOpen(who), c.Excuse((who,)), c.TakeOver(who)
            return rng.choice((*[c.Reschedule(*boss, at)] * 2, *gathering, split))
        if dice < 0.152:
            return c.End(*boss)
        if dice < 0.2 and (len(game.players) > 1 or rng.random() < 0.05):
            return rng.choice((c.Leave(who, yes), c.GiveUpSeat(who), c.Replace(*boss, who)))
        if dice < 0.205 and len(game.players) > 1:
            self.seats.pop(who, None)
            return c.Forget(who)
        return rng.choice(
            (
                c.Join(person),
                c.Wish(person, seat),
                c.Watch(person),
                c.TakeSeat(person, self.seats.get(person.id, seat)),
                c.TakeSeat(person, seat),
                rng.choice(
                    (
                        c.Lock(*boss, yes),
                        c.RemoveWatcher(*boss, rng.choice(game.people).id),
                        c.LetBack(*boss, rng.choice(game.people).id),
                        c.Sighted(person.id),
                        c.Saw(who, game.case.id),
                    )
                ),
                c.StillHere(who),
                c.Present(who, yes),
                c.Finish(who, round, yes),
                c.Ready(who, round),
                c.OpenRound(who, round),
                c.Share(who, round, own, rng.randint(-1, 2), yes),
                c.CallOn(who, round, seat, rng.choice((None, 1, 2))),
                c.Reveal(who, round, own),
                c.FaceDown(who, round),
                c.NoMoreQuestions(who, round),
                *[c.Ask(who, seat, rng.choice(QUESTIONS))] * 4,
                c.Ask(who, "bob", rng.choice(OF_WHAT_THEY_SAY)),
                c.PutLead(who, round, rng.randint(-1, 6)),
                c.Answer(who, game.asked - yes, yes),
                c.ReadyToPresent(who),
                c.DonePresenting(who),
                c.Accuse(who, seat, yes),
                c.Retract(who, seat),
                c.BallotSeeded(who),
                c.BallotRead(who, self.some_suspects(), game.beat - yes),
                c.Begin(*boss, game.case),
                c.Pause(*boss),
                c.Resume(*boss),
                *[c.MoveOn(*boss, game.beat - (rng.random() < 0.2), yes)] * 2,
            )
        )


def play(seed):
    try:
        return Machine(seed).run()
    except Exception as error:
        error.add_note(f"in the game with seed {seed}")
        raise
