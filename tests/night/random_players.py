"""Seeded choices of the next command: one that helps the game along, or any at all."""

from datetime import timedelta

from bot.engine.night import commands as c
from bot.engine.night.inquest import confrontations
from bot.engine.night.lobby.splitting import table_counts
from bot.engine.night.phases import waiting_for
from bot.engine.night.play.questions import questions_left
from bot.engine.night.state import (
    MOST_PLAYERS,
    TEAM,
    Entry,
    Game,
    Lobby,
    Person,
    Phase,
    Table,
)
from bot.engine.night.step import next_due
from bot.engine.night.views.player import hand_of
from tests.casebook.sample import TOPICS
from tests.night.case_variants import OF_WHAT_THEY_SAY, PAIRS, SUSPECTS

PEOPLE = tuple(Person(number, f"P{number}") for number in range(1, 15))
NOUNS = "kite piano barrel ladder walnut lamp rope door knife"
QUESTIONS = (*TOPICS, "any hobby?", "", NOUNS, *OF_WHAT_THEY_SAY)


def _pairs(game):
    """Those that can be put now: some right, and one wrong."""
    if not (confrontations.is_offered(game) and confrontations.tries_left(game)):
        return []
    wrong = (f"bob.{game.round}.1", f"intro.{confrontations.tries_left(game) - 1}")
    tried = {(pair.story, pair.card) for pair in game.wrong_pairs}
    return [p for p in (*PAIRS, wrong) if set(p) <= game.heard.evidence.keys() and p not in tried]


class RandomPlayers:
    """They keep the time, as some commands are worth sending only after a wait."""

    curiosity = 0.2

    def __init__(self, rng, now, table_size, favourite, seats):
        self.rng, self.now, self.size = rng, now, table_size
        self.favourite = favourite  # the suspect whom they question most
        self.seats = seats  # each player's first seat, which they may ask for again

    def tick(self, game):
        due = next_due(game)
        up_since = None
        abandons = isinstance(game, Lobby) or due - self.now > timedelta(hours=23)
        if not abandons or self.rng.random() < 0.02:
            self.now = max(self.now, due)
            up_since = self.now + timedelta(seconds=1) if self.rng.random() < 0.15 else None
        return c.Tick(up_since)

    def willing_command(self, game):
        """Something that takes the game forward."""
        rng = self.rng
        if isinstance(game, Lobby):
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
        if game.paused:
            return c.Resume(game.host, False)
        for question in game.pending:
            reveal = bool(game.card(question.suspect).secret) and rng.random() < 0.5
            return c.Answer(game.holder(question.suspect), question.number, reveal)
        if game.phase is Phase.EXTRA_TIME and game.clocks.phase is None:
            (alone,) = game.players  # No clock runs for them until they have chosen.
            return c.Accuse(alone, rng.choice(hand_of(game, alone).ballot.candidates), True)
        if not (waiting := waiting_for(game)):
            self.now = max(self.now, game.clocks.phase.runs_out_at)
            return c.Tick()
        player = rng.choice(waiting)
        seat, round = game.seating[player], game.round
        whom = rng.choice((self.favourite, "bob", rng.choice(SUSPECTS)))
        curious = game.phase is Phase.TALK and rng.random() < self.curiosity
        if curious and whom != seat and questions_left(game, player, whom):
            return c.Ask(player, whom, rng.choice(OF_WHAT_THEY_SAY))
        if game.phase is Phase.TALK and rng.random() < self.curiosity and (pairs := _pairs(game)):
            return c.Confront(player, *rng.choice(pairs))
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
            case Phase.SENDING_BALLOTS:
                return c.BallotSent(player)
            case Phase.VOTING if game.is_inquest and game.ballot(player).choice:
                if len(game.ballot(player).proof) < 3 and rng.random() < 0.7:
                    return c.OfferProof(player, self.some_key(game))
                return c.RestCase(player)
            case Phase.VOTING:
                return c.Accuse(player, rng.choice(hand_of(game, player).ballot.candidates))
            case _:
                standing = rng.choice((None, None, self.some_suspects(), SUSPECTS))
                return c.BallotRead(player, standing, game.phase_id)

    def some_key(self, game):
        return self.rng.choice(list(game.heard.evidence))

    def some_suspects(self):
        return tuple(self.rng.sample(SUSPECTS, self.rng.randint(0, 2)))

    def any_command(self, game):
        rng = self.rng
        self.now += timedelta(seconds=rng.randint(0, 5))
        person = rng.choice(PEOPLE)
        who = rng.choice(game.players) if rng.random() < 0.8 else person.id
        seat = rng.choice((*SUSPECTS, TEAM, "nobody"))
        # A lobby is sent moves too, which it must refuse.
        begun = isinstance(game, Game)
        own = rng.choice((seat, game.seating.get(who, seat) if begun else seat))
        round, phase_id, asked = (game.round, game.phase_id, game.asked) if begun else (0, 0, 0)
        round -= rng.random() < 0.15
        boss = rng.choice((game.host, who)), rng.random() < 0.2
        yes = rng.random() < 0.5
        key = self.some_key(game) if begun and yes else rng.choice(("bob.5.0", "clue.10", ""))
        dice = rng.random()
        if dice < 0.15:
            return self.tick(game)
        if isinstance(game, Lobby) and dice > 0.6:
            at = self.now + timedelta(minutes=rng.choice((-1, 10, 5000)))
            split = c.Split(*boss, rng.randint(1, 3), 1)
            gathering = c.KeepOpen(who), c.LeaveOut((who,))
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
                        c.FoundInThread(person.id),
                        c.SawElsewhere(who, game.case.id),
                    )
                ),
                c.StillHere(who),
                c.WasActive(who, yes),
                c.Finish(who, round, yes),
                c.Ready(who, round),
                c.OpenRound(who, round),
                c.Share(who, round, own, rng.randint(-1, 2), yes),
                c.CallOn(who, round, seat, rng.choice((None, 1, 2))),
                c.HearEveryone(who, round),
                c.Confront(who, rng.choice(("bob.1.0", "cat.1.1", key)), key),
                c.Confront(who, *rng.choice(PAIRS)),
                rng.choice((c.OfferProof(who, key), c.TakeBackProof(who, key), c.RestCase(who))),
                c.Reveal(who, round, own),
                c.FaceDown(who, round),
                c.NoMoreQuestions(who, round),
                *[c.Ask(who, seat, rng.choice(QUESTIONS))] * 4,
                c.Ask(who, "bob", rng.choice(OF_WHAT_THEY_SAY)),
                c.PutLead(who, round, rng.randint(-1, 6)),
                c.Answer(who, asked - yes, yes),
                c.ReadyToPresent(who),
                c.DonePresenting(who),
                c.Accuse(who, seat, yes),
                c.Retract(who, seat),
                c.BallotSent(who),
                c.BallotRead(who, self.some_suspects(), phase_id - yes),
                c.Begin(*boss, game.case),
                c.Pause(*boss),
                c.Resume(*boss),
                *[c.MoveOn(*boss, phase_id - (rng.random() < 0.2), yes)] * 2,
            )
        )
