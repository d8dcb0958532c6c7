import pickle
import re
from collections import Counter

import pytest

from bot.content.troupe import load_troupe
from bot.engine.casebook import fairplay
from bot.engine.casebook.fairplay.walk import secrets, statements
from bot.engine.casebook.fresh.certificate import remaining
from bot.engine.casebook.fresh.dealer import deal, deal_with_record
from bot.engine.casebook.fresh.facts import Absent, SignSeen, WatchStopped
from bot.engine.casebook.fresh.plots import PLOTS
from bot.engine.night.referee.matching import Match, judge
from bot.render.transcript import public_words, transcript

SEED = "a seed for the tests"


@pytest.fixture(scope="module")
def deals():
    """Enough to meet every plot in every setting, twice."""
    return [deal_with_record(SEED, code, load_troupe()) for code in range(70)]


@pytest.fixture(scope="module")
def cases(deals):
    return [dealt.case for dealt in deals]


def prose(case):
    yield transcript(case, secrets=True)
    yield from (card.text for card in case.solution)
    yield from (case.detective.briefing, case.detective.closing)
    for card in case.detective.rounds:
        yield from (card.opening, *(lead.text for lead in card.leads))
    for who in case.suspects:
        yield from (who.character, who.revelation.text)


def test_the_seed_and_the_code_decide_the_case(cases):
    troupe = pickle.loads(pickle.dumps(load_troupe()))
    assert pickle.loads(pickle.dumps(deal))(SEED, 7, troupe) == cases[7]
    assert cases[7].id == "fresh-7"
    elsewhere = [deal("another seed", code, troupe).killer.id for code in range(10)]
    assert elsewhere != [case.killer.id for case in cases[:10]]


@pytest.mark.parametrize("code", [-1, 10**9])
def test_a_code_out_of_range_is_refused(code):
    with pytest.raises(ValueError, match="whole number from 0"):
        deal(SEED, code, load_troupe())


def test_cases_are_fair_and_keep_their_pace_with_a_suspect_left_out(deals):
    for dealt in deals:
        assert fairplay.check(dealt.case) == []
        left = {n: remaining(dealt.record, n) - {dealt.case.left_out} for n in (2, 4, 5)}
        assert len(left[2]) == 4 and len(left[4]) >= 2 and left[5] == {dealt.case.killer.id}


def test_cases_are_short(cases):
    for case in cases:
        opening = [card.text for card in case.introduction]
        opening += (f"{who.name} {who.role} {who.portrait}" for who in case.suspects)
        assert public_words(case) <= 2200
        assert len(" ".join(opening).split()) < 350
        assert all(len(who.character.split()) < 100 for who in case.suspects)


def test_no_sentence_is_left_broken(cases):
    broken = re.compile(r"[{}|]|  |(?<![.…])[.!?] [a-z]|^[a-z]|\b(\w+) \1\b|\b[Tt]he (the|an?)\b")
    for case in cases:
        for text in prose(case):
            lines = (line for line in text.splitlines() if not line.startswith("|"))
            found = [match[0] for line in lines if (match := broken.search(line))]
            assert set(found) <= {"had had", "that that"}, case.id


def test_nobody_says_the_same_thing_twice(cases):
    for case in cases:
        said = Counter(held.line.text for held in statements(case))
        assert max(said.values()) == 1, case.id


def test_five_in_a_row_differ_in_plot_and_setting(deals):
    for start in range(len(deals) - 4):
        run = deals[start : start + 5]
        assert {dealt.plot for dealt in run} == set(PLOTS)
        assert len({dealt.case.introduction[0].title for dealt in run}) == 5


def test_five_in_a_row_share_no_clue_and_no_dig(cases):
    digs = {dig.gist for member in load_troupe().members for dig in member.digs.values()}
    for start in range(len(cases) - 4):
        run = cases[start : start + 5]
        said = Counter(held.line.gist for case in run for held in statements(case))
        assert max(said[gist] for gist in digs) == 1
        shown = Counter(clue.text for case in run for clue in case.clues)
        assert max(shown.values()) == 1


def test_nobody_claims_a_room_after_hearing_who_was_in_it(cases):
    for case in cases:
        claims = [(held.round, claim) for held in statements(case) for claim in held.line.claims]
        for told, lie in (pair for pair in claims if pair[1].untrue):
            rivals = (n for n, c in claims if (c.place, c.at) == (lie.place, lie.at) and c != lie)
            assert all(number > told for number in rivals), case.id


def test_the_number_of_lies_that_others_expose_varies(deals):
    counts = {sum(isinstance(fact, Absent) for _, fact in dealt.record.told) for dealt in deals}
    assert counts == {1, 2, 3, 4}


def test_whoever_exposes_a_lie_says_where_and_when():
    for member in load_troupe().members:
        for line in member.says["expose"]:
            assert "{room}" in line.lower() and "{when}" in line.lower(), line


def test_everyone_lies_once_and_has_one_secret(cases):
    for case in cases:
        liars = [c.who for held in statements(case) for c in held.line.claims if c.untrue]
        holders = [held.holder.id for held in secrets(case)]
        assert sorted(liars) == sorted(holders) == sorted(who.id for who in case.suspects)


def test_the_character_card_is_silent_on_the_scene_and_the_weapon(cases):
    for case in cases:
        scene = case.truth.places["scene"]
        assert scene in case.killer.revelation.text
        assert all(f"the {scene}" not in who.character for who in case.suspects)


def test_repeating_the_question_that_points_at_a_secret_uncovers_it():
    members = load_troupe().members
    names = [member.name for member in members]
    for secret in (secret for member in members for secret in member.secrets):
        terms = secret.model_dump(include={"topic", "keywords", "loose"})
        assert judge(secret.hint, names=names, **terms) is Match.SURE, secret.topic


def test_the_troupe_can_be_told_apart_by_name_habit_and_drink():
    members = load_troupe().members
    assert len(members) >= 15
    for member in members:
        assert set(member.digs) <= {other.id for other in members if other is not member}
    for trait in (lambda m: m.short[0], lambda m: m.habit.trace, lambda m: m.drink.trace):
        assert len(set(map(trait, members))) == len(members)


def test_a_killer_who_returns_next_season_confesses_in_other_words(cases):
    spoken = {member.id: member.confessions for member in load_troupe().members}
    last, returns = {}, 0
    for code, case in enumerate(cases):
        who, season = case.killer.id, code // 3
        (words,) = (text for text in spoken[who] if text in case.solution[-1].text)
        if (who, season - 1) in last:
            returns += 1
            assert words != last[who, season - 1], case.id
        last[who, season] = words
    assert returns


def test_nothing_places_the_decoy_in_the_hour_that_the_watch_shows(deals):
    start = [dealt.plot for dealt in deals].index("clock")
    for code in range(start, 200, len(PLOTS)):
        told = [fact for _, fact in deal_with_record(SEED, code, load_troupe()).record.told]
        (shown,) = (fact.shows for fact in told if isinstance(fact, WatchStopped))
        rooms = {fact.room for fact in told if isinstance(fact, SignSeen) and fact.hour == shown}
        assert len(rooms) == 1, "only the other person who was alone then"
