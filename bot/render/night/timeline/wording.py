"""The Timeline in words: its text form, the picture's labels and its alt text."""

from collections.abc import Iterable

from bot.engine.night.views.timeline import Sighting, Timeline, Track
from bot.render.page import Field, fields
from bot.render.text import clip

TITLE = "Who was where, as told"
KEY = "Any of it may be untrue. What is struck through has been taken back."
PICTURE_KEY = f"{KEY} Dots mean a rough time."
EMPTY = "Nothing yet! When someone says who was where, it will be noted here."

_ALT_LIMIT = 1024


def place(seen: Sighting) -> str:
    name = seen.place.removeprefix("The ")
    return f"{'NOT ' * seen.is_denial}{name[:1].upper()}{name[1:]}"


def in_fields(timeline: Timeline) -> list[Field]:
    return [
        field
        for track in timeline.tracks
        for field in fields(track.name, map(_line, track.sightings))
    ]


def alt_text(tracks: Iterable[Track]) -> str:
    people = (f"{track.name}: {'; '.join(map(_spoken, track.sightings))}." for track in tracks)
    return clip(f"Timeline. {' '.join(people)}", _ALT_LIMIT)


def _line(seen: Sighting) -> str:
    claim = f"{seen.when.words} · **{place(seen)}**"
    source = seen.source + (f", round {seen.round}" if seen.round else "")
    return f"~~{claim}~~ *({source}; taken back)*" if seen.is_withdrawn else f"{claim} *({source})*"


def _spoken(seen: Sighting) -> str:
    return f"{seen.when.words}, {place(seen)} ({seen.source}{', taken back' * seen.is_withdrawn})"
