"""Writes a new case from the templates in this folder: fairly wired, with every text to do.

A prompt that follows a TODO must be known to `fairplay.unwritten`, which a test holds to.
"""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from string import Template

from bot.content.caseschema import schemas
from bot.content.casewriter import write_folder
from bot.content.skeleton.cast import Member, find_killer, make_cast, slug, tidy_name
from bot.engine.casebook.case import ROUNDS
from bot.engine.casebook.fairplay.decks import SUSPECTS

_ROUND_NUMBERS = range(1, ROUNDS + 1)
# Each suspect brings out one finding in round 2 and one in round 3, most of them as Clues.
_FINDINGS = range(1, 2 * SUSPECTS + 1)
_SHORT_FORM_CLUES = (1, 4, 8)
_SECRETS_FINDING = len(_FINDINGS) + 1


def write_skeleton(
    folder: Path,
    *,
    cast: Sequence[str] = (),
    killer: str | None = None,
    victim: str | None = None,
    detective: str | None = None,
    short: bool = False,
) -> int:
    """Fills `folder`, which must be new or empty. Returns how many blanks there are to fill."""
    members = make_cast(cast)
    skeleton = _Skeleton(members, find_killer(members, killer), short)
    texts = skeleton.files(
        _case_id(folder),
        victim=_name(victim, "The victim's full name"),
        detective=_name(detective, "The Detective's name"),
    )
    write_folder(folder, texts)
    return sum(text.count("TODO") for text in texts.values())


@dataclass(frozen=True)
class _Skeleton:
    cast: list[Member]
    killer: Member
    short: bool

    def files(self, case_id: str, *, victim: str, detective: str) -> dict[str, str]:
        innocents = [member for member in self.cast if member is not self.killer]
        decks = {
            "case": _fill(
                "case",
                case=case_id,
                victim=victim,
                suspects=", ".join(_quoted(member.id) for member in self.cast),
                left_out=_quoted(innocents[-1].id),
                minutes=30 if self.short else 60,
            ),
            "detective": _fill(
                "detective",
                name=detective,
                rounds="".join(map(self._detective_card, _ROUND_NUMBERS)),
            ),
            "clues": _fill("clues", clues="\n".join(map(self._clue, self._clue_ids))),
            "solution": _fill(
                "solution",
                {f"innocent{n}": _quoted(member.id) for n, member in enumerate(innocents, 1)},
                killer=self.killer.id,
                killer_id=_quoted(self.killer.id),
                facts=self._facts(),
                cleared="".join(map(_cleared, innocents)).rstrip(),
            ),
        }
        modeline = "# yaml-language-server: $schema={}.schema/{}.json\n"
        written = {f"{name}.yaml": modeline.format("", name) + text for name, text in decks.items()}
        for seat, member in enumerate(self.cast):
            text = modeline.format("../", "suspect") + self._suspect(seat)
            written[f"suspects/{member.id}.yaml"] = text
        # A copy of the schemas travels with the case, so that an editor finds them on any machine.
        return written | {f".schema/{name}.json": schema for name, schema in schemas().items()}

    @property
    def _clue_ids(self) -> dict[int, str]:
        """By the finding that each Clue establishes."""
        findings = _SHORT_FORM_CLUES if self.short else (*_FINDINGS, _SECRETS_FINDING)
        return {finding: f"clue-{number}" for number, finding in enumerate(findings, 1)}

    def _has_secret(self, seat: int, number: int) -> bool:
        """In the short form, only the suspect whom the round's star provokes."""
        return not self.short or seat % SUSPECTS == number % SUSPECTS

    def _suspect(self, seat: int) -> str:
        member = self.cast[seat]
        guilty = member is self.killer
        verdict = "You did it, and this is how." if guilty else "You are innocent, and this is why."
        return _fill(
            "suspect",
            suspect=_quoted(member.id),
            name=_name(member.name, f"Full Name {member.short}"),
            short=_quoted(member.short) if member.name else f"TODO {member.short}",
            emoji=member.emoji,
            colour=member.colour,
            rounds="\n".join(self._round_card(seat, number) for number in _ROUND_NUMBERS),
            others="\n".join(
                f"#     {_quoted(other.id)}: What do you make of them?"
                for other in self.cast
                if other is not member
            ),
            story=f"{member.id}-story",
            guilty=str(guilty).lower(),
            verdict=verdict,
        )

    def _round_card(self, seat: int, number: int) -> str:
        member, neighbour = self.cast[seat], self.cast[(seat + 1) % SUSPECTS]
        wiring = self._wiring(seat, number)
        plain = "25 to 60 words that make sense in any order within the round."
        provoking = f"Provoke {neighbour.short} by name, and hint at their Secret."
        lead = f"leads: [{neighbour.id}-{number}]"
        if not self.short:
            statements = [("A headline", plain, [wiring]), ("Another headline", provoking, [lead])]
        elif self._has_secret(seat + 1, number):
            statements = [("A headline", provoking, [wiring, lead])]
        else:
            statements = [("A headline", plain, [wiring])]

        card = f"  # Round {number}\n  - star: {str(number == seat + 1).lower()}\n    statements:\n"
        for gist, text, keys in statements:
            card += _fill("statement", gist=gist, text=text, keys="\n        ".join(keys))
        if self._has_secret(seat, number):
            clue = self._clue_ids.get(_SECRETS_FINDING) if (seat, number) == (0, ROUNDS) else None
            card += _fill("secret", id=f"{member.id}-{number}", clue=f"clue: {clue}" * bool(clue))
        return card

    def _wiring(self, seat: int, number: int) -> str:
        """What a suspect's first Statement of a round does for the proof."""
        if number == 1:
            who = _quoted(self.cast[seat].id)
            return f'claims:\n          - {{who: {who}, place: dining-room, at: "20:00"}}'
        if number in (2, 3):
            finding = (number - 2) * SUSPECTS + seat + 1
            clue = self._clue_ids.get(finding)
            return f"clue: {clue}" if clue else f"facts: [finding-{finding}]"
        neighbour = self.cast[(seat + 1) % SUSPECTS]
        return f"facts: [{neighbour.id}-{'seen' if number == 4 else 'heard'}]"

    def _detective_card(self, number: int) -> str:
        leads = "".join(
            f"      - secret: {member.id}-{number}\n"
            f"        text: >-\n          TODO What to ask {member.short}\n"
            for seat, member in enumerate(self.cast)
            if self._has_secret(seat, number)
        )
        return f"  - opening: >-\n      TODO Open round {number}.\n    leads:\n{leads}"

    def _clue(self, finding: int) -> str:
        return (
            f"  - id: {self._clue_ids[finding]}\n"
            "    title: TODO An object, a document or a report\n"
            "    text: >-\n"
            "      TODO What it looks like or says, without what it means.\n"
            f"    facts: [finding-{finding}]\n"
        )

    def _facts(self) -> str:
        facts = {
            f"{member.id}-{sense}": f"Where {member.id} was {sense}, and when."
            for member in self.cast
            for sense in ("seen", "heard")
        }
        for finding in _FINDINGS:
            later, seat = divmod(finding - 1, SUSPECTS)
            facts[f"finding-{finding}"] = f"What {self.cast[seat].id} says in round {later + 2}."
        facts |= {f"finding-{n}": f"What {clue} shows." for n, clue in self._clue_ids.items()}
        return "".join(f"    {fact}: {text}\n" for fact, text in facts.items())


def _cleared(member: Member) -> str:
    return (
        f"  - id: {member.id}-cleared\n"
        f"    text: Why {member.id} cannot have done it.\n"
        f"    clears: {_quoted(member.id)}\n"
        f"    supports: [[{member.id}-seen], [{member.id}-heard]]\n"
    )


def _case_id(folder: Path) -> str:
    name = Path(os.path.realpath(folder)).name  # `resolve` raises on a loop of links
    return slug(name)[:40] or "new-case"


def _name(typed: str | None, prompt: str) -> str:
    return f"TODO {prompt}" if typed is None else _quoted(tidy_name(typed))


def _quoted(text: str) -> str:
    """For YAML, which would misread a name such as Null, or one with a colon."""
    is_plain = text.replace(" ", "").isalpha() and text.lower() != "null"
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _fill(template: str, more: dict[str, str] | None = None, /, **values: object) -> str:
    text = files(__name__).joinpath(f"{template}.yaml").read_text(encoding="utf-8")
    lines = Template(text).substitute(more or {}, **values).rstrip().splitlines()
    return "".join(f"{line.rstrip()}\n" for line in lines)
