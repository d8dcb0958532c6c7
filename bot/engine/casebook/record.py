"""What a table has heard of a case so far, and which of it has been taken back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.engine.casebook.case import Case, Confrontation, PublicText, Secret, Spoken, Statement
from bot.engine.casebook.claims import clashes


class Line(NamedTuple):
    """Something that a suspect has told the table."""

    suspect: str
    statement: int | None
    """None stands for their Secret."""


class Crack(NamedTuple):
    """A reaction that has come out."""

    round: int
    story: str
    """The key of the Statement that was broken."""
    confrontation: int


@dataclass(frozen=True, eq=False)
class Evidence:
    """An entry of the Notebook: an Introduction card, Statement, Secret, Clue or reaction."""

    key: str
    """Short and the same all night, so that it can be stored or put on a button."""
    round: int
    """When it came out. The Introduction is round 0."""
    title: str
    card: PublicText
    speaker: str | None = None
    line: Line | None = None
    """Of a Statement or a Secret."""


class WeakPoint(NamedTuple):
    """A Statement, and a card that is out and would make its speaker crack."""

    story: Evidence
    card: Evidence
    reaction: Confrontation
    crack: Crack

    @property
    def breaks_story(self) -> bool:
        """Otherwise they concede a detail, and the story stands."""
        return self.story.card.id in self.reaction.withdraws


def key_of(round: int, line: Line) -> str:
    return f"{line.suspect}.{round}.{'secret' if line.statement is None else line.statement}"


def source(case: Case, round: int, line: Line) -> Statement | Secret:
    card = case.suspect(line.suspect).rounds[round - 1]
    found = card.secret if line.statement is None else card.statements[line.statement]
    assert found is not None
    return found


@dataclass(frozen=True)
class Record:
    """Nothing here depends on what is true, or on a card that is not out."""

    case: Case
    lines: Sequence[Sequence[Line]]
    """For each round so far. A Secret is under its own round, whenever it came out."""
    cracks: Sequence[Crack] = ()

    @classmethod
    def of_statements(cls, case: Case, rounds: int) -> "Record":
        """Every Statement of the first rounds, and no Secret."""
        return cls(case, [_statements(case, number) for number in range(1, rounds + 1)])

    @property
    def round(self) -> int:
        return len(self.lines)

    @cached_property
    def evidence(self) -> dict[str, Evidence]:
        """By key, round by round."""
        found = {
            f"intro.{index}": Evidence(f"intro.{index}", 0, card.title, card)
            for index, card in enumerate(self.case.introduction)
        }
        for round, lines in enumerate(self.lines, 1):
            found |= {each.key: each for line in lines for each in self._brought_out(round, line)}
            for crack in self.cracks:
                if crack.round == round:
                    reaction = _reaction(found[crack.story], crack)
                    found[reaction.key] = reaction
        return found

    @cached_property
    def by_id(self) -> dict[str | None, Evidence]:
        """By the id that the author gave it."""
        return {entry.card.id: entry for entry in self.evidence.values() if entry.card.id}

    @cached_property
    def withdrawn(self) -> dict[str, Evidence]:
        """By the key of each Statement that has been taken back, the last word that did so."""
        accounts = (self.said_by(suspect.id) for suspect in self.case.suspects)
        return {
            story.key: later
            for said in accounts
            for later in said
            if later.card.claims or (isinstance(later.card, Spoken) and later.card.withdraws)
            for story in said
            if self._takes_back(later, story)
        }

    def weak_points(self) -> Iterator[WeakPoint]:
        """Each reaction comes once, and none takes back a story that they have since retold."""
        by_id = self.by_id
        for story in self.evidence.values():
            if not isinstance(story.card, Statement):
                continue
            is_retold = story.key in self.withdrawn and self.withdrawn[story.key].line
            for index, reaction in enumerate(story.card.confrontations):
                crack = Crack(self.round, story.key, index)
                is_out = _reaction(story, crack).key in self.evidence
                if not is_out and not (is_retold and story.card.id in reaction.withdraws):
                    cards = (by_id[name] for name in reaction.cards if name in by_id)
                    yield from (WeakPoint(story, card, reaction, crack) for card in cards)

    def reactions_to(self, story: Evidence) -> list[Evidence]:
        return [_reaction(story, crack) for crack in self.cracks if crack.story == story.key]

    def said_by(self, suspect: str) -> list[Evidence]:
        return [each for each in self.evidence.values() if each.speaker == suspect]

    def with_round_card(self, suspect: str) -> "Record":
        """As it will be once the suspect has made all of this round's Statements."""
        *earlier, now = self.lines
        due = (line for line in _statements(self.case, self.round) if line.suspect == suspect)
        return Record(self.case, [*earlier, list(dict.fromkeys([*now, *due]))], self.cracks)

    def _brought_out(self, round: int, line: Line) -> Iterator[Evidence]:
        said = source(self.case, round, line)
        title = said.gist if isinstance(said, Statement) else said.topic
        yield Evidence(key_of(round, line), round, title, said, line.suspect, line)
        for index, clue in enumerate(self.case.clues):
            if clue.id == said.clue:
                yield Evidence(f"clue.{index}", round, clue.title, clue)

    def _takes_back(self, later: Evidence, story: Evidence) -> bool:
        if not isinstance(story.card, Statement) or not isinstance(later.card, Spoken):
            return False
        if story.card.id in later.card.withdraws:
            return True
        # Older formats cannot say so, but a suspect who moves themselves has changed their story.
        follows = (later.round, isinstance(later.card, Secret)) > (story.round, False)
        changed = clashes(self.case.truth, story.card, later.card)
        return self.case.format < 3 and follows and any(c.who == story.speaker for c, _ in changed)


def _statements(case: Case, round: int) -> list[Line]:
    return [
        Line(suspect.id, index)
        for suspect in case.suspects
        for card in suspect.rounds[round - 1 : round]
        for index in range(len(card.statements))
    ]


def _reaction(story: Evidence, crack: Crack) -> Evidence:
    assert isinstance(story.card, Statement)
    reaction: Confrontation = story.card.confrontations[crack.confrontation]
    key = f"{story.key}.{crack.confrontation}"
    return Evidence(key, crack.round, story.title, reaction, story.speaker)
