"""The ranks that ways of playing an Inquest earn, alone, over every case with confrontations.

    python -m benchmarks.inquest [--games N] [--fresh N]

`blind` tries random pairs until it has no tries left. `presser` puts every lead and as many
suggestions as it may. Both then guess, and offer Clues at random. `reasoner` is a model, which
reads the case: it spots half of the stories that can be broken, tries a wrong pair each round,
names the killer, and finds the best entry for two of motive, means and opportunity.
"""

import argparse
from collections import Counter, defaultdict
from contextlib import suppress
from random import Random
from statistics import mean

from bot.content.casebook import load_casebook
from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh.dealer import deal
from bot.engine.night import commands as c
from bot.engine.night.inquest.confrontations import breakable, tries_left
from bot.engine.night.inquest.grading import MOST_PICKS, grade
from bot.engine.night.inquest.ranks import MOST_STARS, reports
from bot.engine.night.play.questions import QUESTIONS_EACH_IN_AN_INQUEST, suggested
from bot.engine.night.refusals import Refused
from bot.engine.night.state import Phase
from tests.night.engine_table import HOST, EngineTable


def attempt(table, command):
    with suppress(Refused):
        table.do(command)


def try_a_random_pair(table, rng):
    out = table.game.heard.evidence
    stories = [key for key, each in out.items() if each.line and each.line.statement is not None]
    attempt(table, c.Confront(HOST, rng.choice(stories), rng.choice(list(out))))


def put_every_lead(table):
    for lead in range(len(table.hand(HOST).card.leads)):
        attempt(table, c.PutLead(HOST, table.game.round, lead))


def blind(table, rng):
    while tries_left(table.game):
        try_a_random_pair(table, rng)


def presser(table, rng):
    put_every_lead(table)
    for suspect in table.game.accusable:
        offered = suggested(table.game, suspect)
        for question in rng.sample(offered, min(len(offered), QUESTIONS_EACH_IN_AN_INQUEST)):
            attempt(table, c.Ask(HOST, suspect, question))


def reasoner(table, rng):
    put_every_lead(table)
    for story, card in breakable(table.game.heard):
        if Random(f"{table.game.seed}/{story.key}").random() < 0.5:
            attempt(table, c.Confront(HOST, story.key, card.key))
    try_a_random_pair(table, rng)


def play(case, way, seed):
    """The rank with each accusation that it might make."""
    rng, table = Random(seed), EngineTable(1, case=case, seed=seed).begin()
    for round in range(1, 6):
        table.move_on_to(Phase.TALK, round).do(c.HearEveryone(HOST, round))
        way(table, rng)
    at_the_vote = table.move_on_to(Phase.VOTING).game
    record = at_the_vote.heard
    clues = [key for key in record.evidence if key.startswith("clue.")]
    accused, picks = at_the_vote.accusable, rng.sample(clues, MOST_PICKS)
    if way is reasoner:
        best = [point.example.key for point in grade(record, []).missed if point.example]
        accused, picks = [case.killer.id], [*rng.sample(best, 2), picks[0]]
    for suspect in accused:
        table.game = at_the_vote
        table.do(c.Accuse(HOST, suspect), *(c.OfferProof(HOST, key) for key in picks))
        yield reports(table.move_on_to(Phase.SOLVED).game)[0].rank


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=3, help="for each case and way of playing")
    parser.add_argument("--fresh", type=int, default=10, help="how many fresh cases to add")
    options, troupe = parser.parse_args(), load_troupe()
    written = [case for case in load_casebook(None).cases.values() if case.can_confront]
    fresh = [deal("benchmark", code, troupe) for code in range(1, options.fresh + 1)]
    ranks = defaultdict(list)
    for kind, cases in (("written", written), ("fresh", fresh)):
        for case in cases:
            for way in (blind, presser, reasoner):
                for seed in range(options.games):
                    ranks[f"{len(cases)} {kind}", way.__name__] += play(case, way, seed)
    print("cases       way       stars  if right  lies  share with 0 to 5 stars")
    for (kind, way), earned in ranks.items():
        stars = Counter(rank.stars for rank in earned)
        shares = " ".join(f"{stars[n] / len(earned):4.0%}" for n in range(MOST_STARS + 1))
        if_right = mean(rank.stars for rank in earned if rank.named_killer)
        lies = mean(rank.lies for rank in earned)
        print(
            f"{kind:11} {way:9} {mean(stars.elements()):5.2f} {if_right:9.2f} {lies:5.2f} {shares}"
        )


if __name__ == "__main__":
    main()
