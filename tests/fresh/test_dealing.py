import pickle
import re
from collections import Counter

import pytest

from bot.content.troupe import load_troupe
from bot.engine.casebook import fairplay
from bot.engine.casebook.fairplay.limits import texts
from bot.engine.casebook.fairplay.walk import reactions, statements
from bot.engine.casebook.fresh.codes import PLOTS, id_of, next_code
from bot.engine.casebook.fresh.dealer import deal
from bot.engine.casebook.fresh.props import dress
from bot.engine.casebook.record import Record
from bot.engine.daily.generation.rng import Rng
from bot.engine.night.inquest.grading import grade
from bot.render.transcript import public_words, transcript

SEED = "a seed for the tests"
TURNS = 5

pytestmark = pytest.mark.xdist_group("dealt")  # One worker deals the cases for all.


@pytest.fixture(scope="module")
def plots():
    return load_troupe().plots


@pytest.fixture(scope="module")
def cases(plots):
    """Dealing certifies each one, and puts it through the fair-play check."""
    return [deal(SEED, code, load_troupe()) for code in range(len(plots) * TURNS)]


def test_the_seed_and_the_code_decide_the_case(cases):
    troupe = pickle.loads(pickle.dumps(load_troupe()))
    assert pickle.loads(pickle.dumps(deal))(SEED, 7, troupe) == cases[7]
    assert cases[7].id == "fresh-7"
    assert deal("another seed", 7, troupe) != cases[7]


@pytest.mark.parametrize("code", [-1, 10**9])
def test_a_code_out_of_range_is_refused(code):
    with pytest.raises(ValueError, match="whole number from 0"):
        deal(SEED, code, load_troupe())


def test_a_standing_answer_tells_only_of_its_speakers_own_props(plots):
    for plot in plots:
        for subject in plot.subjects:
            for who, text in subject.says.items():
                assert who in plot.parts, plot.title
                assert set(re.findall(r"{(\w+)\.", text)) & set(plot.parts) <= {who}, text


def test_no_trick_comes_twice_in_eight_codes(cases):
    for start in range(len(cases) - 7):
        assert len({case.title for case in cases[start : start + 8]}) == 8


def test_someone_is_offered_every_plot_before_any_returns_whatever_other_tables_take(cases, plots):
    assert len(plots) == PLOTS
    seen, taken = ["corner-laundry"], {id_of(code) for code in range(2, PLOTS + 1, 2)}
    for _ in plots:
        seen.append(id_of(next_code(seen, taken)))
    offered = [case for case in cases if case.id in seen]
    assert len({case.title for case in offered}) == PLOTS and not taken & set(seen)


def test_a_plot_that_returns_has_other_killers_and_other_evidence(cases, plots):
    for first in range(len(plots)):
        returns = cases[first :: len(plots)]
        assert len({case.killer.id for case in returns}) > 1
        assert len({transcript(case, rounds=4) for case in returns}) > 1


def test_a_prop_marked_for_the_killer_goes_to_the_killer(plots):
    spa = next(plot for plot in plots if plot.title == "Nothing by Mouth")
    for killer in ("augusta", "hugo", "benny", "cosima"):
        chart = dress(spa, load_troupe().members, killer, Rng(SEED)).rounds[0][0].clue
        for who, part in spa.parts.items():
            if part.guilty:
                reading = part.words["heavy" if who == killer else "honest"]
                assert f"**{who.title()}:** {reading}" in chart.text


def test_reactions_private_cards_and_the_subjects_of_answers_do_not_depend_on_the_killer(cases):
    said = {}
    for case in cases:
        for who in case.suspects:
            cracks = [held.line.cards for held in reactions(case) if held.holder is who]
            subjects = [topic.terms for topic in who.answers.topics]
            own = (who.character, who.answers.suspicion, subjects, cracks)
            assert said.setdefault((case.title, who.id), own) == own


def test_the_last_clue_is_needed_and_does_not_name_the_killer(cases):
    for case in cases:
        (key,) = (held.line.clue for held in statements(case) if held.round == 5 and held.line.clue)
        assert set(case.clue(key).facts) & set(case.proof[0].supports[0])
        assert case.killer.short not in case.clue(key).text


def test_there_are_six_confrontations_and_everyone_can_answer_on_every_clue(cases):
    for case in cases:
        assert len(list(reactions(case))) >= 6, case.title
        for who in case.suspects:
            answered = {topic.about for topic in who.answers.topics}
            assert {clue.id for clue in case.clues} <= answered, case.title


def test_every_lie_can_be_broken_and_is_owned_up_to(cases):
    for case in cases:
        lies = {
            held.line.id for held in statements(case) if held.line.why and held.line.confrontations
        }
        withdrawn = {name for held in statements(case) for name in held.line.withdraws}
        assert len(lies) >= 2 and lies == withdrawn, case.title


def test_everyone_has_standing_answers(cases):
    for case in cases:
        for who in case.suspects:
            answers = who.answers
            assert answers.denial and answers.victim and answers.motive and answers.suspicion
            assert len(answers.others) == 4


def test_cases_are_short(cases):
    assert max(map(public_words, cases)) <= 2600


def test_no_sentence_is_left_broken(cases):
    broken = re.compile(r"[{}]|  |(?<![.…])[.!?] [a-z]|\b([a-z]+) \1\b|\b[Tt]he (the|an?)\b")
    for case in cases:
        for _, text, _ in texts(case):
            assert {found[0] for found in broken.finditer(text)} <= {"had had", "that that"}, text


def test_no_long_sentence_is_heard_in_two_plots(cases, plots):
    heard = Counter(
        sentence
        for case in cases[: len(plots)]
        for sentence in {s for held in statements(case) for s in held.line.text.split(". ")}
        if len(sentence.split()) > 4
    )
    assert [sentence for sentence, times in heard.items() if times > 1] == []


def test_under_another_id_one_proof_is_not_enough(cases):
    written = cases[0].model_copy(update={"id": "my-case"})
    assert any("two independent supports" in found.cause for found in fairplay.check(written))


def dealt(title, killer):
    troupe = load_troupe()
    alone = troupe.model_copy(update={"plots": [p for p in troupe.plots if p.title == title]})
    cases = (deal(SEED, code, alone) for code in range(100))
    return next(case for case in cases if case.killer.id == killer)


@pytest.mark.parametrize(
    ("title", "killer", "heading", "expected"),
    [
        ("Nothing by Mouth", "hugo", "A money belt", True),  # Its Statement has the evidence.
        ("Nothing by Mouth", "hugo", "I suggest ice", False),
        ("Do Not Disturb", "greta", "Found him by my boiler", True),  # It names another too.
        ("Sorry About Everything", "lola", "An engineer's bill", True),  # It only corroborates.
    ],
)
def test_a_card_that_bears_on_the_killer_holds_as_proof(title, killer, heading, expected):
    record = Record.of_statements(dealt(title, killer), 5)
    picks = [entry for entry in record.evidence.values() if entry.title == heading]
    assert picks and bool(grade(record, picks).held) is expected
