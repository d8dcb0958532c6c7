"""The certifier on small evenings worked by hand, and on dealt cases that have been spoiled."""

from dataclasses import replace

import pytest

from bot.content.troupe import load_troupe
from bot.engine.casebook.fresh import facts as f
from bot.engine.casebook.fresh.certificate import CertificateError, certify, remaining
from bot.engine.casebook.fresh.dealer import deal_with_record

OWNERS = [f.Owns("a", "soot"), f.Owns("b", "tar"), f.Owns("c", "rust")]
ALIBIS = [f.Together(("a", "b"), "hall", 1), f.Together(("b", "c"), "hall", 0)]
SLIPS = [f.Mentioned("a", "kite"), f.Mentioned("b", "hat"), f.Mentioned("c", "pen")]
VISITS = [*OWNERS, f.Kept("shed"), f.Died((2,))]
VISITS += [f.SignSeen("soot", "shed", 0, alone=True), f.SignSeen("tar", "shed", 1, alone=True)]


@pytest.mark.parametrize(
    ("known", "left"),
    [
        ([], "abc"),
        (ALIBIS, "abc"),
        ([*ALIBIS, f.Died((0, 1))], "ac"),
        ([*ALIBIS, f.Died((1,))], "c"),
        ([*ALIBIS, f.WatchStopped(1), f.ClockAhead(1)], "abc"),
        ([*ALIBIS, f.WatchStopped(1), f.ClockAhead(1), f.WatchFollowsClock()], "a"),
        ([f.Died((1,)), f.Absent("a", "hall", 1)], "abc"),
        ([f.Died((1,)), f.SignSeen("tar", "hall", 1)], "abc"),
        ([f.Died((1,)), f.SignSeen("tar", "hall", 1), *OWNERS], "ac"),
        (VISITS, "ab"),
        ([*VISITS, f.Looked(1, there=True)], "b"),
        ([*VISITS, f.Looked(1, there=False)], "a"),
        ([*OWNERS, f.WayUnused("tar")], "abc"),
        ([*OWNERS, f.WaysIn(("soot", "tar"))], "ab"),
        ([*OWNERS, f.WaysIn(("soot", "tar")), f.WayUnused("tar")], "a"),
        ([*SLIPS, f.Hidden(("kite", "hat"))], "ab"),
        ([*SLIPS, f.Hidden(("kite", "hat")), f.KnewAlready("a", "kite")], "b"),
        ([*ALIBIS, f.Absent("a", "hall", 1)], ""),
    ],
)
def test_who_remains(known, left):
    told = tuple((1, fact) for fact in known)
    record = f.PublicFacts(tuple("abc"), ("scene", "hall", "shed"), "scene", 3, "c", told)
    assert remaining(record, 1) == set(left)


@pytest.mark.parametrize("code", range(5))
def test_a_spoiled_case_is_refused(code):
    dealt = deal_with_record("a seed for the tests", code, load_troupe())
    record, killer = dealt.record, dealt.case.killer.id
    with pytest.raises(CertificateError, match="not the one suspect"):
        certify(record, record.left_out)
    with pytest.raises(CertificateError, match="not the one suspect"):
        certify(replace(record, told=tuple(told for told in record.told if told[0] < 5)), killer)
    with pytest.raises(CertificateError, match="after round 2"):
        certify(replace(record, told=tuple((1, fact) for _, fact in record.told)), killer)
