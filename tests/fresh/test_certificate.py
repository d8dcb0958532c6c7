import ast
from pathlib import Path

import pytest

from bot.engine.casebook.fresh import certificate
from bot.engine.casebook.fresh.certificate import CertificateError, certify, evidence, remaining
from bot.engine.casebook.fresh.facts import PublicFacts, Told

SUSPECTS = ("ann", "bob", "cy", "di", "ed")
COLOUR = Told("colour", 1, "ann", ("red.seer = cy",))
ROOM = Told("room", 2, "bob", ("killer.room = tower",))
ROCKET = Told("rocket", 3, "di", ("rocket.colour = white",))
DECOY = Told("decoy", 1, "ed", ("blue.seer = ed",))
KEY = Told(
    "key",
    5,
    None,
    ("tower.glass = red", "rocket.colour != white or killer = killer.room.glass.seer"),
)
CHAIN = (COLOUR, ROOM, ROCKET, KEY)


def record(*told):
    return PublicFacts(SUSPECTS, "ann", told)


def test_a_chain_through_three_mouths_convicts_only_in_the_last_round():
    case = record(DECOY, *CHAIN)
    certify(case, "cy")
    assert remaining(case, 4) == set(SUSPECTS)
    assert evidence(case) == ["colour", "room", "rocket", "key"]


@pytest.mark.parametrize("missing", CHAIN)
def test_with_a_link_missing_everyone_remains(missing):
    assert remaining(record(*(t for t in CHAIN if t is not missing)), 5) == set(SUSPECTS)


def test_an_unknown_link_is_found_by_elimination():
    facts = (
        "killer = tower.glass.seer",
        "tower.glass = red or tower.glass = blue",
        "red.seer = cy",
        "blue.seer = ed",
    )
    assert remaining(record(Told("all", 1, None, facts)), 1) == {"cy", "ed"}


def test_facts_that_contradict_each_other_leave_nobody():
    assert remaining(record(*CHAIN, Told("other", 1, "ed", ("red.seer = ed",))), 5) == set()


@pytest.mark.parametrize(
    ("more", "killer", "cause"),
    [
        ((), "ed", "not the one suspect"),
        ((Told("alibi", 2, "ed", ("killer != bob",)),), "cy", "fewer than 4"),
        ((Told("slip", 4, "ed", ("killer = cy",)),), "cy", "fewer than 2"),
        ((Told("again", 4, "ann", ROCKET.facts),), "cy", "only ann and bob"),
    ],
)
def test_an_unfair_case_is_refused(more, killer, cause):
    with pytest.raises(CertificateError, match=cause):
        certify(record(*CHAIN, *more), killer)


def test_the_solver_imports_nothing_of_ours_but_the_facts():
    tree = ast.parse(Path(certificate.__file__).read_text())
    modules = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    assert {name for name in modules if name.startswith("bot")} == {
        "bot.engine.casebook.fresh.facts"
    }
