"""The Notebook's entries, as things to put to a suspect or to offer as proof."""

from bot.engine.casebook.case import Clue, Confrontation, Secret, Statement
from bot.engine.casebook.record import Evidence, Record
from bot.engine.night.events import Exhibit, Kind

_KINDS = {
    Clue: Kind.CLUE,
    Statement: Kind.STATEMENT,
    Secret: Kind.SECRET,
    Confrontation: Kind.REACTION,
}


def exhibit(record: Record, entry: Evidence) -> Exhibit:
    return Exhibit(
        key=entry.key,
        kind=_KINDS.get(type(entry.card), Kind.INTRODUCTION),
        round=entry.round,
        speaker=entry.speaker,
        title=entry.title,
        text=entry.card.text,
        withdrawn=entry.key in record.withdrawn,
    )


def exhibits(record: Record) -> tuple[Exhibit, ...]:
    return tuple(exhibit(record, entry) for entry in record.evidence.values())
