"""The hour of death, and what places each innocent suspect elsewhere in it."""

from dataclasses import dataclass, field

from bot.engine.casebook.fresh.evening import HOURS
from bot.engine.casebook.fresh.facts import Died, Owns, SignSeen, Together, WaysIn
from bot.engine.casebook.fresh.script import EVERYONE, Script
from bot.engine.casebook.fresh.troupe import Sign

INNOCENTS = "DABC"
SIGNS = ("habit", "drink")
_ENTRIES = 3


@dataclass
class Argument:
    """One way to the killer."""

    clears: dict[str, list[str]]
    """The ids of the facts that clear each innocent part."""
    story: list[str] = field(default_factory=list)
    """Paragraphs for the Solution."""


def examine(script: Script) -> str:
    """The doctor's report, which gives the hour of death or a choice of two."""
    evening = script.evening
    if not evening.shape.hour_in_doubt:
        number = script.rng.pick((3, 3, 4))
        return script.show(number, "doctor", Died((evening.murder,)), **script.at(evening.murder))
    first, last = sorted(evening.hours[:2])
    slots = {"time": script.time(first), "until": script.time(last + 1)}
    return script.show(3, "doctor unsure", Died((first, last)), **slots)


def settle_hour(script: Script) -> tuple[str, str]:
    """The last round's Clue that rules out the decoy's hour, and what the Solution says of it."""
    murder, other, _ = script.evening.hours
    later = max(murder, other)
    key = script.phrases.next("hour", ("note", "call") if murder == later else ("ink", "fall"))
    hours = range(later, HOURS) if murder == later else range(later)
    slots = script.at(later) | {"before": script.setting.events[later - 1]}
    return script.show(5, key, Died(tuple(hours)), **slots), script.phrase(f"{key} means", **slots)


def vouch(script: Script, part: str, hour: int, number: int) -> str:
    company = script.evening.company(hour)
    room, people = script.evening.places[company[0], hour], sorted(company, key=script.id)
    others = company.replace(part, "")
    slots = script.at(hour, room) | {"them": script.names(others)}
    slots |= {"were": "were" if len(others) > 1 else "was"}
    return script.say(
        part,
        number,
        script.phrase("vouch gist", **slots),
        script.voiced(part, "vouch", doing=room.together, **slots),
        Together(tuple(map(script.id, people)), room.id, hour),
        claims=tuple(script.claim(who, room, hour) for who in people),
    )


def vouch_for_all(script: Script) -> str:
    """Someone speaks for each hour's company. Returns the fact for the hour of the murder."""
    # Any hour may come first, or the killer would be whoever is vouched for early and never late.
    evening = script.evening
    turns = zip(script.rng.pick(evening.shape.vouchers), evening.hours, strict=True)
    said = {
        hour: vouch(script, part, hour, number)
        for number, (part, hour) in enumerate(script.rng.shuffled(turns), 2)
    }
    return said[evening.murder]


def photograph(script: Script, number: int) -> str:
    """A Clue that bears out each hour's company."""
    rows, shown = [], []
    for hour in range(HOURS):
        company = script.evening.company(hour)
        room = script.evening.places[company[0], hour]
        rows.append(script.phrase("entry", trace=script.names(company), **script.at(hour, room)))
        shown.append(Together(tuple(map(script.id, company)), room.id, hour))
    return script.show(number, "photographs", *shown, rows="\n".join(rows))


def sign_of(script: Script, part: str, kind: str) -> Sign:
    member = script.evening.parts[part]
    return member.habit if kind == "habit" else member.drink


def _put_in_portraits(script: Script, kind: str) -> None:
    if kind not in script.signs:
        script.signs.add(kind)
        script.told += (
            (0, Owns(script.id(who), sign_of(script, who, kind).trace)) for who in EVERYONE
        )


def trace(script: Script, kind: str, part: str, hour: int, *, alone: bool = False) -> SignSeen:
    """Places a suspect without naming them, by a sign that the portraits then give for all five."""
    _put_in_portraits(script, kind)
    room = script.evening.places[part, hour]
    return SignSeen(sign_of(script, part, kind).trace, room.id, hour, alone)


def log_traces(script: Script, kind: str, number: int) -> dict[str, str]:
    """A Clue that places whoever was alone at the murder, among entries that prove nothing.

    Returns the fact that places each of them.
    """
    evening = script.evening
    entries = _to_place(script)
    # An idle entry in the decoy's hour could clear the decoy early.
    possible = {hour for _, hour in entries}
    spare = {
        part: hour
        for part, hour in script.rng.shuffled(evening.places)
        if hour not in possible
        and all(part != other for other, _ in entries)
        and evening.places[part, hour] is not evening.store
    }
    rows, traces = [], []
    for part, hour in [*entries, *spare.items()][:_ENTRIES]:
        traces.append(trace(script, kind, part, hour))
        slots = script.at(hour, evening.places[part, hour])
        rows.append((hour, script.phrase("entry", trace=traces[-1].sign, **slots)))
    log = script.show(number, f"{kind} log", *traces, rows="\n".join(r for _, r in sorted(rows)))
    return dict.fromkeys(_alone(script), log)


def overhear(script: Script) -> dict[str, str]:
    """As `log_traces`, but from the mouths of those in company."""
    evening, placed = script.evening, {}
    third = evening.hours[2]
    bystander = script.rng.pick([part for part in "ABC" if part not in evening.company(third)])
    heard = script.rng.shuffled([(bystander, third), *_to_place(script)])
    for early, (part, hour) in enumerate(heard, 2):
        number = 5 if part == "D" else early
        fact = trace(script, "habit", part, hour)
        slots = script.at(hour, evening.places[part, hour]) | {"trace": fact.sign}
        placed[part] = script.tell(number, "overheard", fact, among=evening.company(hour), **slots)
    return placed


def by_alibi(
    script: Script, hour_facts: list[str], vouched: str, logged: dict[str, str]
) -> Argument:
    alone = _alone(script)
    return Argument(
        {part: [*hour_facts, logged[part] if part in alone else vouched] for part in INNOCENTS}
    )


def by_mix_up(script: Script, kind: str, hour_facts: list[str], vouched: str) -> Argument:
    """One of two signs was at the scene, and the owner of the other was in company.

    Nothing places those who were alone, so a head count cannot end the case.
    """
    _put_in_portraits(script, kind)
    evening = script.evening
    twin = script.rng.pick(evening.company(evening.murder).replace("D", ""))
    signs = {part: sign_of(script, part, kind).trace for part in ("K", twin)}
    one, other = sorted(signs.values())
    clue = script.show(5, f"{kind} mix-up", WaysIn((one, other)), one=one, other=other)
    slots = script.at(evening.murder, evening.places[twin, evening.murder])
    slots |= {"killer": script.name("K"), "twin": script.name(twin), "trace": signs["K"]}
    return Argument(
        {part: [*hour_facts, vouched] if part == twin else [clue] for part in INNOCENTS},
        [script.phrase(f"{kind} mix-up means", twin_trace=signs[twin], **slots)],
    )


def tell_alibis(script: Script, kind: str) -> str:
    evening = script.evening
    hour, company = evening.murder, evening.company(evening.murder)
    slots = script.at(hour, evening.places[company[0], hour])
    sentences = [script.phrase("company means", them=script.names(company), **slots)]
    for part in reversed(_alone(script)):
        slots = script.at(hour, evening.places[part, hour])
        sign = sign_of(script, part, kind).trace
        sentences.append(script.phrase(f"{kind} means", who=script.name(part), trace=sign, **slots))
    return " ".join([*sentences, script.phrase("left over", killer=script.name("K"))])


def _alone(script: Script) -> list[str]:
    company = script.evening.company(script.evening.murder)
    return [part for part in INNOCENTS if part not in company]


def _to_place(script: Script) -> list[tuple[str, int]]:
    """Each part who was alone in a possible hour of death, but for the one it would convict."""
    evening = script.evening
    entries = [(part, evening.murder) for part in _alone(script)]
    return [*entries, ("C", evening.hours[1])] if evening.shape.hour_in_doubt else entries
