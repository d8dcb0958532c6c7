"""Where each part of the Timeline's picture goes. It takes more sheets, never smaller type.

Discord shows an embed's picture up to 300 px high, and about 258 px wide on a 360 px phone. A sheet
is at most twice that each way.
"""

import textwrap
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from bot.engine.night.views.timeline import Sighting, Timeline, Track
from bot.render.lettering import can_letter, font, unaccented
from bot.render.night.timeline import wording

WIDTH, TALLEST = 516, 600
TYPE_SIZE, LINE = 24, 27
AXIS, NAMEPLATE, BAR = 32, 30, 11
MARGIN, DOT = 10, 5

_INSET = 34  # so that the first and last times can be centred on their lines
_SPACE, _APART = 11, 22
_ROOM = WIDTH - 2 * MARGIN


class Role(Enum):
    NAME = auto()
    AXIS = auto()
    TIME = auto()
    PLACE = auto()
    SOURCE = auto()


class Label(NamedTuple):
    """One `LINE` high."""

    text: str
    role: Role
    left: int
    top: int

    @property
    def right(self) -> int:
        return self.left + _width(self.text)


class Mark(NamedTuple):
    """A sighting's bar, under its labels."""

    seen: Sighting
    labels: tuple[Label, ...]
    start: int
    end: int
    top: int = 0

    @property
    def reach(self) -> tuple[int, int]:
        rights = (label.right for label in self.labels)
        return min(self.start - DOT, self.labels[0].left), max(self.end + DOT, *rights)

    @property
    def height(self) -> int:
        return self.labels[-1].top - self.labels[0].top + LINE + BAR

    def lowered(self, top: int) -> "Mark":
        labels = tuple(label._replace(top=label.top + top) for label in self.labels)
        return self._replace(labels=labels, top=top)


class Band(NamedTuple):
    """One person's part of a sheet."""

    name: Label
    track: Track
    marks: tuple[Mark, ...]

    @property
    def bottom(self) -> int:
        return max(mark.top + mark.height for mark in self.marks) + 2


class Sheet(NamedTuple):
    axis: tuple[Label, ...]
    lines: tuple[int, ...]
    """Where a line runs down from each time on the axis."""
    bands: tuple[Band, ...]

    @property
    def height(self) -> int:
        return self.bands[-1].bottom


_Lane = list[Mark]


def can_draw(timeline: Timeline) -> bool:
    """Not if it is in a script that the font lacks."""
    seen = (each for track in timeline.tracks for each in track.sightings)
    texts = [track.name for track in timeline.tracks]
    return can_letter(" ".join(texts + [text for each in seen for text, _ in _phrases(each)]))


def sheets(timeline: Timeline) -> list[Sheet]:
    """Times are spaced evenly, so that the minutes that matter get as much room as the hours."""
    steps = len(timeline.moments) - 1
    across = {
        moment.minute: _INSET + step * (WIDTH - 2 * _INSET) // steps if steps else WIDTH // 2
        for step, moment in enumerate(timeline.moments)
    }
    pages: list[list[Band]] = []
    for track in timeline.tracks:
        for lanes in _sheetfuls(_lanes(track, across)):
            if pages and (band := _band(track, lanes, pages[-1][-1].bottom)).bottom <= TALLEST:
                pages[-1].append(band)
            else:
                pages.append([_band(track, lanes, AXIS)])
    axis, lines = _axis(timeline, across)
    return [Sheet(axis, lines, tuple(bands)) for bands in pages]


def _axis(timeline: Timeline, across: dict[int, int]) -> tuple[tuple[Label, ...], tuple[int, ...]]:
    """Where there is not room for every time, those that are spoken of most are kept."""
    whens = (seen.when for track in timeline.tracks for seen in track.sightings)
    uses = Counter(minute for when in whens for minute in {when.start, when.end})
    labels: list[Label] = []
    lines: list[int] = []
    for minute, text in sorted(timeline.moments, key=lambda moment: -uses[moment.minute]):
        new = Label(text, Role.AXIS, across[minute] - _width(text) // 2, 2)
        gaps = (max(new.left - old.right, old.left - new.right) for old in labels)
        if text and all(gap >= _SPACE for gap in gaps):
            labels.append(new)
            lines.append(across[minute])
    if not labels:
        labels.append(Label("Earlier", Role.AXIS, MARGIN, 2))
        labels.append(Label("Later", Role.AXIS, WIDTH - MARGIN - _width("Later"), 2))
    return tuple(labels), tuple(lines)


def _lanes(track: Track, across: dict[int, int]) -> list[_Lane]:
    """A mark shares a lane only with the one before it, so that they read in order of time."""
    lanes: list[_Lane] = []
    for seen in track.sightings:
        start, end = sorted((across[seen.when.start], across[seen.when.end]))
        mark = Mark(seen, _labels(seen, start - DOT), start, end)
        if lanes and mark.reach[0] >= lanes[-1][-1].reach[1] + _APART:
            lanes[-1].append(mark)
        else:
            lanes.append([mark])
    return lanes


def _labels(seen: Sighting, wanted_left: int) -> tuple[Label, ...]:
    labels: list[Label] = []
    left = top = 0
    for phrase, role in _phrases(seen):
        for text in _wrapped(unaccented(phrase)):
            if left + _width(text) > _ROOM:
                left, top = 0, top + LINE
            labels.append(Label(text, role, left, top))
            left = labels[-1].right + _SPACE
    shift = min(wanted_left, WIDTH - MARGIN - max(label.right for label in labels))
    return tuple(label._replace(left=label.left + shift) for label in labels)


def _phrases(seen: Sighting) -> Iterator[tuple[str, Role]]:
    yield seen.when.words, Role.TIME
    yield wording.place(seen), Role.PLACE
    yield seen.source, Role.SOURCE


def _wrapped(text: str, most: int = 3) -> list[str]:
    tries = (
        textwrap.wrap(text, letters, max_lines=most, placeholder="…")
        for letters in range(50, 1, -4)
    )
    return next(lines for lines in tries if all(_width(line) <= _ROOM for line in lines))


def _sheetfuls(lanes: list[_Lane]) -> Iterator[list[_Lane]]:
    """A person is split only if they would not fit on a sheet of their own."""
    batch: list[_Lane] = []
    for lane in lanes:
        if AXIS + NAMEPLATE + sum(map(_height, [*batch, lane])) + 2 > TALLEST:
            yield batch
            batch = []
        batch.append(lane)
    yield batch


def _band(track: Track, lanes: list[_Lane], top: int) -> Band:
    name = Label(_wrapped(unaccented(track.name), 1)[0], Role.NAME, MARGIN, top)
    marks: list[Mark] = []
    top += NAMEPLATE
    for lane in lanes:
        marks += (mark.lowered(top) for mark in lane)
        top += _height(lane)
    return Band(name, track._replace(sightings=tuple(mark.seen for mark in marks)), tuple(marks))


def _height(lane: _Lane) -> int:
    return max(mark.height for mark in lane)


@lru_cache(maxsize=2048)
def _width(text: str) -> int:
    return ceil(font(TYPE_SIZE).getlength(text))
