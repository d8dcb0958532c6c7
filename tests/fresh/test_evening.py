"""Counting alibis, or who gives them, must not point at the killer."""

from collections import Counter

import pytest

from bot.engine.casebook.fresh.plots import PLOTS

SHAPES = sorted({shape for plot in PLOTS.values() for shape in plot.shapes})
every_shape = pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: "/".join(shape.groups))


def companies(shape):
    return [groups.split()[0] for groups in shape.groups]


@every_shape
def test_people_speak_only_for_their_own_company(shape):
    for speakers in shape.vouchers:
        assert all(part in group for part, group in zip(speakers, companies(shape), strict=True))


@every_shape
def test_no_pattern_of_alibis_is_the_killers_more_than_one_time_in_four(shape):
    anyone, killer = Counter(), Counter()
    for speakers in shape.vouchers:
        for part in "KDABC":
            said = list(zip(speakers, companies(shape), strict=True))
            spoke_for = tuple(len(group) for who, group in said if who == part)
            pattern = spoke_for, sum(part in group for who, group in said if who != part)
            anyone[pattern] += 1
            killer[pattern] += part == "K"
    assert all(4 * killer[pattern] <= times for pattern, times in anyone.items())
