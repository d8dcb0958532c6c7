"""Writes a new case from the templates in this folder: fairly wired, with every text to do."""

import os
import re
from importlib.resources import files
from pathlib import Path
from string import Template

from bot.content.caseschema import schemas
from bot.engine.night.case import ROUNDS
from bot.engine.night.fairplay.decks import SIZES
from bot.errors import AlibiError

_LOOKS = {
    "red": ("🔴", "#c0392b"),
    "gold": ("🟡", "#d4a017"),
    "green": ("🟢", "#2e8b57"),
    "blue": ("🔵", "#2e6fba"),
    "violet": ("🟣", "#8e44ad"),
}
_SUSPECTS = list(_LOOKS)
_KILLER = "green"
_ROUND_NUMBERS = range(1, ROUNDS + 1)


def write_skeleton(folder: Path) -> None:
    """Fills `folder`, which must be new or empty."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise AlibiError(f"{folder} already exists. Give a new or empty folder.")
        for name, text in _files(_case_id(folder)).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise AlibiError(f"Cannot write to {folder}: {error.strerror}.") from None


def _case_id(folder: Path) -> str:
    name = Path(os.path.realpath(folder)).name  # `resolve` raises on a loop of links
    return "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40] or "new-case"


def _files(case_id: str) -> dict[str, str]:
    decks = {
        "case": _fill("case", case=case_id),
        "detective": _fill("detective", rounds="".join(map(_detective_card, _ROUND_NUMBERS))),
        "clues": _fill("clues", clues="\n".join(map(_clue, range(1, SIZES[1].clues[0] + 1)))),
        "solution": _fill("solution", facts=_facts()),
    }
    modeline = "# yaml-language-server: $schema={}.schema/{}.json\n"
    written = {f"{name}.yaml": modeline.format("", name) + text for name, text in decks.items()}
    for seat, suspect in enumerate(_SUSPECTS):
        written[f"suspects/{suspect}.yaml"] = modeline.format("../", "suspect") + _suspect(seat)
    # A copy of the schemas travels with the case, so that an editor finds them on any machine.
    for name, schema in schemas().items():
        written[f".schema/{name}.json"] = schema
    return written


def _fill(template: str, **values: object) -> str:
    text = files(__name__).joinpath(f"{template}.yaml").read_text(encoding="utf-8")
    lines = Template(text).substitute(values).rstrip().splitlines()
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _suspect(seat: int) -> str:
    suspect = _SUSPECTS[seat]
    emoji, colour = _LOOKS[suspect]
    guilty = suspect == _KILLER
    return _fill(
        "suspect",
        suspect=suspect,
        label=suspect.title(),
        emoji=emoji,
        colour=colour,
        rounds="\n".join(_round_card(seat, number) for number in _ROUND_NUMBERS),
        guilty=str(guilty).lower(),
        verdict="You did it, and this is how." if guilty else "You are innocent, and this is why.",
    )


def _round_card(seat: int, number: int) -> str:
    suspect, neighbour = _SUSPECTS[seat], _SUSPECTS[(seat + 1) % len(_SUSPECTS)]
    wiring = {
        1: f'claims:\n          - {{who: {suspect}, place: dining-room, at: "20:00"}}',
        2: f"clue: clue-{seat + 1}",
        3: f"clue: clue-{seat + 1 + len(_SUSPECTS)}",
        4: f"facts: [{neighbour}-seen]",
        5: f"facts: [{neighbour}-heard]",
    }
    return _fill(
        "round",
        suspect=suspect,
        neighbour=neighbour,
        round=number,
        star=str(number == seat + 1).lower(),
        wiring=wiring[number],
        secret_wiring=f"clue: clue-{SIZES[1].clues[0]}" if (seat, number) == (0, ROUNDS) else "",
    )


def _detective_card(number: int) -> str:
    leads = "".join(
        f"      - secret: {suspect}-{number}\n        text: TODO What to ask {suspect.title()}\n"
        for suspect in _SUSPECTS
    )
    return f"  - opening: >-\n      TODO Open round {number}.\n    leads:\n{leads}"


def _clue(number: int) -> str:
    return (
        f"  - id: clue-{number}\n"
        "    title: TODO An object, a document or a report\n"
        "    text: >-\n"
        "      TODO What it looks like or says, without what it means.\n"
        f"    facts: [finding-{number}]\n"
    )


def _facts() -> str:
    witnessed = (
        f"    {suspect}-{sense}: Where {suspect.title()} was {sense}, and when.\n"
        for suspect in _SUSPECTS
        for sense in ("seen", "heard")
    )
    found = (f"    finding-{n}: What clue-{n} shows.\n" for n in range(1, SIZES[1].clues[0] + 1))
    return "".join((*witnessed, *found))
