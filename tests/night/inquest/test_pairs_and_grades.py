from dataclasses import replace

import pytest

from bot.engine.casebook.record import Record
from bot.engine.night.inquest.confrontations import breakable
from bot.engine.night.inquest.grading import grade
from bot.engine.night.inquest.pairs import Outcome, confront
from tests.casebook.inquest_case import CRACK, INQUEST, SMALL_CRACK, inquest_files
from tests.casebook.sample import sample_case

HALL, REVOLVER, SEEN, OIL_CAN = "bob.1.0", "bob.1.1", "ann.1.0", "clue.0"
SECOND, THIRD = (Record.of_statements(INQUEST, round) for round in (2, 3))


def put(record, story, card, **more):
    return confront(record, record.evidence[story], record.evidence[card], **more)


@pytest.mark.parametrize(
    ("story", "card", "reaction"),
    [(HALL, SEEN, CRACK), (SEEN, HALL, CRACK), (REVOLVER, OIL_CAN, SMALL_CRACK)],
)
def test_a_listed_pair_cracks_once_whichever_way_round(story, card, reaction):
    first = put(SECOND, story, card)
    assert first[:3] == (Outcome.CRACKS, "bob", reaction)
    again = put(replace(SECOND, cracks=[first.crack]), story, card)
    assert again == (Outcome.OWNED_UP, "bob", reaction, None)


def test_when_both_would_give_way_the_one_who_was_confronted_does():
    files = inquest_files()
    seen = files["suspects/ann"]["rounds"][0]["statements"][0]
    seen["confrontations"] = [{"with": ["hall"], "reaction": "It was dark."}]
    record = Record.of_statements(sample_case(files), 2)
    assert [put(record, HALL, SEEN).suspect, put(record, SEEN, HALL).suspect] == ["bob", "ann"]


def test_a_reaction_withdraws_only_what_it_says_it_does():
    cracks = [put(SECOND, HALL, SEEN).crack, put(SECOND, REVOLVER, OIL_CAN).crack]
    withdrawn = replace(SECOND, cracks=cracks).withdrawn
    assert {key: by.card.text for key, by in withdrawn.items()} == {HALL: CRACK}
    assert SECOND.withdrawn == {}


@pytest.mark.parametrize(
    ("story", "card"), [(HALL, SEEN), (SEEN, HALL), (HALL, OIL_CAN), ("bob.3.0", HALL)]
)
def test_a_story_that_has_been_retold_is_taken_back_and_not_owned_up_to(story, card):
    assert put(THIRD, story, card)[:2] == (Outcome.TAKEN_BACK, "bob")


def test_a_detail_can_still_be_conceded_once_its_story_is_taken_back():
    files = inquest_files()
    retold = files["suspects/bob"]["rounds"][2]["statements"][0]
    revolver = files["suspects/bob"]["rounds"][0]["statements"][1]
    retold["withdraws"].append(revolver.setdefault("id", "bob-revolver"))
    record = Record.of_statements(sample_case(files), 3)
    assert REVOLVER in record.withdrawn
    assert put(record, REVOLVER, OIL_CAN)[:3] == (Outcome.CRACKS, "bob", SMALL_CRACK)


def test_only_a_story_that_would_be_taken_back_counts_as_breakable():
    assert {point.story.key for point in SECOND.weak_points()} == {HALL, REVOLVER}
    assert [story.key for story, _ in breakable(SECOND)] == [HALL]


def test_a_wrong_pair_gets_each_retort_in_turn():
    retorts = [put(SECOND, SEEN, OIL_CAN, wrong_so_far=count) for count in range(2)]
    assert retorts == [
        (Outcome.WRONG, "ann", "Retort of ann.", None),
        (Outcome.WRONG, "ann", "Another retort.", None),
    ]


@pytest.mark.parametrize(
    ("picks", "held", "missed"),
    [
        (["clue.2", "clue.0", "clue.6"], 3, []),
        (["clue.0", "clue.5", "clue.3"], 2, ["means", "opportunity"]),
        (["bob.2.0", "clue.1", HALL], 1, ["motive", "opportunity"]),  # A Clue and its Statement.
        (["clue.0"] * 3 + ["clue.1"], 1, ["means", "opportunity"]),
        ([], 0, ["motive", "means", "opportunity"]),
    ],
)
def test_a_pick_holds_if_it_adds_a_fact_against_the_killer(picks, held, missed):
    graded = grade(THIRD, [THIRD.evidence[key] for key in picks])
    assert (len(graded.held), [each.element for each in graded.missed]) == (held, missed)
    assert all(grade(THIRD, [each.example]).held for each in graded.missed)


def test_a_pick_that_repeats_another_is_told_from_one_that_shows_nothing():
    graded = grade(THIRD, [THIRD.evidence[key] for key in ("bob.2.0", "clue.1", HALL)])
    assert [pick.key for pick in graded.repeated] == ["clue.1"]


def test_one_lie_of_the_killers_holds_and_an_innocents_does_not():
    files = inquest_files()
    for who in ("cat", "dev"):
        for said in files[f"suspects/{who}"]["rounds"][0]["statements"]:
            said["claims"] = [{"who": who, "place": "attic", "at": "22:00", "untrue": "lie"}]
    record = Record.of_statements(sample_case(files), 3)
    graded = grade(record, [record.evidence[key] for key in ("cat.1.0", "cat.1.1", "dev.1.0")])
    assert [[pick.key for pick in picks] for picks in graded[:2]] == [["cat.1.0"], ["cat.1.1"]]
