"""Fresh cases in bulk: certified, at pace, with no short cut or tell, brief and quick to deal.

    ./run bench fresh [--cases 2000]

Two classifiers learn from half of the cases, on surface features only, and name a killer in each
of the rest. The baseline is chance, and the control is the same cases with a tell planted.
Times are CPU time. It exits 1 if a target is missed.
"""

import argparse
import random
import re
import sys
import time
from collections import Counter
from statistics import median

from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from bot.content.troupe import load_troupe
from bot.engine.casebook import fairplay
from bot.engine.casebook.fresh.certificate import remaining, short_cuts
from bot.engine.casebook.fresh.dealer import deal_with_record
from bot.render.transcript import public_words, transcript

PACE = {2: range(4, 6), 3: range(2, 6), 5: range(1, 2)}
MOST_WORDS = 2600
MOST_SECONDS = 2
FEWEST_CODES_APART = 8
MOST_NAMED = 0.28
FEWEST_NAMED_WITH_A_TELL = 0.45
MODELS = {
    "linear": lambda: make_pipeline(StandardScaler(), LogisticRegression(C=0.01, max_iter=500)),
    "trees": lambda: HistGradientBoostingClassifier(max_depth=4, random_state=0),
}


def features(case, seat, heard):
    """What can be counted about one suspect without following the story."""
    who = case.suspects[seat]
    name = re.compile(rf"\b{who.short}\b")
    at = [match.start() / len(heard) for match in name.finditer(heard)]
    found = Counter(
        {
            f"member {who.id}": 1,
            "seat": seat,
            "mentions": len(at),
            "first mention": at[0],
            "last mention": at[-1],
            "portrait length": len(who.portrait),
            "character length": len(who.character),
        }
    )
    answers = who.answers.model_dump_json()
    # To the letter it would spell out their props, which are the evidence and no tell.
    found["answers length"], found["retorts"] = round(len(answers), -3), len(who.retorts)
    said = (line for card in who.rounds for line in card.statements)
    breaks = {name for line in said for each in line.confrontations for name in each.cards}
    for number, card in enumerate(who.rounds, 1):
        found[f"star {number}"], found[f"secret {number}"] = int(card.star), int(bool(card.secret))
        for line in card.statements:
            for key in ("spoken", f"spoken {number}"):
                found[f"{key} lines"] += 1
                found[f"{key} words"] += len(line.text.split())
            found["clues brought"] += bool(line.clue)
            found["people placed"] += len(line.claims)
            found[f"withdraws {number}"] += len(line.withdraws)
            found["reaction words"] += sum(len(each.text.split()) for each in line.confrontations)
        for other in case.suspects:
            for line in other.rounds[number - 1].statements if other is not who else ():
                found[f"named {number}"] += len(name.findall(line.text))
                found["named in a gist"] += bool(name.search(line.gist))
                found["placed by others"] += any(claim.who == who.id for claim in line.claims)
                if line.id in breaks:
                    found[f"contradicted {number}"] += 1
                    found[f"contradicted by {other.id}"] += 1
        private = f"{who.character} {card.secret.text}" if card.secret else ""
        found.update({f"word {word}" for word in re.findall(r"[a-z]+", private.lower())})
    return found


def table(case):
    """A row for each suspect, which also says where they rank at this table."""
    heard = transcript(case).partition("## Round 1")[2]
    rows = [features(case, seat, heard) for seat in range(len(case.suspects))]
    for key in ("mentions", "first mention", "last mention", "spoken words", "character length"):
        for row in rows:
            row[f"rank of {key}"] = sum(other[key] < row[key] for other in rows)
    return rows


def named(tables, killers, model):
    """The share of the second half whose killer is the model's favourite."""
    half, size = len(tables) // 2, len(tables[0])
    vectors = DictVectorizer(sparse=False).fit_transform([row for rows in tables for row in rows])
    guilty = [seat == killer for killer in killers[:half] for seat in range(size)]
    scores = model.fit(vectors[: half * size], guilty).predict_proba(vectors[half * size :])[:, 1]
    return (scores.reshape(-1, size).argmax(axis=1) == killers[half:]).mean()


def with_a_tell(cases):
    """In half of the cases, the killer's character card ends on one more word."""
    rng = random.Random(0)
    for case in cases:
        marked = case.killer.model_copy(update={"character": f"{case.killer.character} Careful."})
        plant = rng.random() < 0.5
        suspects = [marked if plant and who is case.killer else who for who in case.suspects]
        yield case.model_copy(update={"suspects": tuple(suspects)})


def report_pace(remain, cases):
    """Every table hears every Statement; one of four also knows who is left out."""
    met = True
    for number, allowed in PACE.items():
        left = [(who, case.left_out) for who, case in zip(remain[number], cases, strict=True)]
        for players, counts in (
            ("1 to 3, or 5 and more", Counter(len(who) for who, _ in left)),
            ("4", Counter(len(who - {out}) for who, out in left)),
        ):
            print(f"Left after round {number}, {players} players: {dict(sorted(counts.items()))}")
            met &= all(count in allowed for count in counts)
    return met


def nearest_repeat(cases):
    last, gaps = {}, []
    for code, case in enumerate(cases):
        if case.title in last:
            gaps.append(code - last[case.title])
        last[case.title] = code
    return min(gaps, default=len(cases))


def report_tells(cases):
    killers = [case.suspects.index(case.killer) for case in cases]
    plain, planted = [table(case) for case in cases], [table(case) for case in with_a_tell(cases)]
    met = True
    for name, model in MODELS.items():
        share, control = named(plain, killers, model()), named(planted, killers, model())
        print(f"Killer named, {name}: {share:.1%}; chance 20%; with a planted tell {control:.1%}")
        met &= share <= MOST_NAMED and control >= FEWEST_NAMED_WITH_A_TELL
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=2000)
    troupe, deals, seconds = load_troupe(), [], []
    for code in range(parser.parse_args().cases):
        started = time.process_time()
        deals.append(deal_with_record("benchmark", code, troupe))
        seconds.append(time.process_time() - started)
    cases = [deal.case for deal in deals]
    left = {number: [remaining(deal.record, number) for deal in deals] for number in PACE}
    certified = sum(who == {case.killer.id} for who, case in zip(left[5], cases, strict=True))
    fair = sum(not fairplay.check(case) for case in cases)
    cut_short = sum(any(short_cuts(deal.record)) for deal in deals)
    words = [public_words(case) for case in cases]
    print(f"{len(cases)} dealt, {certified} certified, {fair} pass the fair-play check")
    print(f"Solved by the Clues and two suspects' Statements: {cut_short}")
    print(f"Codes between two cases of one plot, at the least: {nearest_repeat(cases)}")
    print(f"Public words: least {min(words)}, median {median(words):.0f}, most {max(words)}")
    print(f"Seconds to deal and certify: median {median(seconds):.3f}, worst {max(seconds):.3f}")
    met = [
        certified == fair == len(cases),
        cut_short == 0,
        nearest_repeat(cases) >= FEWEST_CODES_APART,
        max(words) <= MOST_WORDS,
        median(seconds) < MOST_SECONDS,
        report_pace(left, cases),
        report_tells(cases),
    ]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
