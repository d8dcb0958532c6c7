"""What every suspect goes through, guilty or not: a motive aired, and a lie told and exposed."""

from dataclasses import dataclass

from bot.engine.casebook.case import ROUNDS
from bot.engine.casebook.fresh.facts import Absent
from bot.engine.casebook.fresh.script import EVERYONE, Script
from bot.engine.casebook.fresh.troupe import Motive, Shame

_MOST_DIGS = 3
_SEASONS_APART = 3
"""Five codes in a row span no more seasons than this."""
_CHALLENGED = (2, 2, 3, 3, 4, 1)
"""How many of the five lies another suspect exposes. The other liars own up unasked."""
_CONFESSES = (True, False, False, False, False, False)
_SECRET_ROUNDS = (2, 3, 3, 4, 5)
_CHARGE_ROUNDS = ((1, 1, 1, 2, 2), (1, 1, 2, 2, 3), (1, 1, 1, 2, 3), (1, 1, 2, 3, 3))
_LIE_ROUNDS = (
    ((1, 2), (1, 3), (1, 3), (2, 4), (2, 4)),
    ((1, 2), (1, 2), (1, 3), (1, 4), (3, 4)),
    ((1, 2), (1, 4), (1, 3), (2, 3), (3, 5)),
    ((1, 2), (2, 3), (2, 4), (3, 4), (3, 4)),
    ((1, 2), (1, 2), (2, 3), (2, 3), (2, 5)),
)
"""For each suspect, when the lie is told and when it is exposed."""


@dataclass
class Suspicion:
    motive: Motive
    secret: Shame
    charged: int
    exposed: int
    motive_facts: list[str]
    lie_facts: list[str]
    owned_up: bool = False
    asked: int = 0
    """The round of the Secret."""


def tell_lies(script: Script) -> dict[str, Suspicion]:
    """Deals what each suspect says of themselves. The parts are shuffled, as order is a tell."""
    rng, suspicions = script.rng, {}
    rounds = zip(rng.pick(_CHARGE_ROUNDS), rng.shuffled(rng.pick(_LIE_ROUNDS)), strict=True)
    for part, (charged, (lied, exposed)) in zip(rng.shuffled(EVERYONE), rounds, strict=True):
        member, (hour, room) = script.evening.parts[part], script.evening.lies[part]
        motive = script.voices.next(f"{member.id}/motive", member.motives)
        secret = script.voices.next(f"{member.id}/secret", member.secrets)
        slots = script.at(hour, room)
        story = script.say(
            part,
            # Nobody claims a room after hearing that it was full.
            1 if script.evening.occupants(room, hour) else lied,
            script.phrase("story gist", **slots),
            script.voiced(part, "story", doing=room.alone, **slots),
            claims=(script.claim(part, room, hour),),
        )
        suspicions[part] = Suspicion(motive, secret, charged, exposed, [], [story])
    return suspicions


def air_motives(script: Script, suspicions: dict[str, Suspicion]) -> None:
    for part, suspicion in suspicions.items():
        motive, you = suspicion.motive, script.name(part)
        accuser = script.speaker(suspicion.charged, "charge", but=part)
        charge = script.voiced(accuser, "charge", you=you, fact=script.fill(motive.charge))
        reply = script.fill(motive.reply, you=script.name(accuser))
        suspicion.motive_facts = [
            script.say(accuser, suspicion.charged, script.fill(motive.gist, you=you), charge),
            script.say(part, suspicion.charged + 1, script.fill(motive.reply_gist), reply),
        ]


def expose_lies(script: Script, suspicions: dict[str, Suspicion]) -> None:
    challenged = script.rng.shuffled(EVERYONE)[: script.phrases.next("challenged", _CHALLENGED)]
    for part, suspicion in suspicions.items():
        if part not in challenged:
            suspicion.lie_facts.append(_own_up(script, part, suspicion, suspicion.exposed))
            continue
        hour, room = script.evening.lies[part]
        there = script.evening.occupants(room, hour)
        speaker = script.speaker(suspicion.exposed, "expose", among=there or EVERYONE, but=part)
        slots = script.at(hour, room) | {"you": script.name(part)}
        fact = script.voiced(speaker, "witness") if there else script.fill(room.flaw)
        exposure = script.say(
            speaker,
            suspicion.exposed,
            script.phrase("expose gist", **slots),
            script.voiced(speaker, "expose", fact=fact, **slots),
            Absent(script.id(part), room.id, hour),
            claims=(script.claim(speaker, room, hour),) if there else (),
        )
        suspicion.lie_facts.append(exposure)


def _own_up(script: Script, part: str, suspicion: Suspicion, number: int) -> str:
    slots, suspicion.owned_up = script.at(*script.evening.lies[part]), True
    gist, text = script.phrase("admit gist", **slots), script.voiced(part, "admit", **slots)
    return script.say(part, number, gist, text)


def pry(script: Script, suspicions: dict[str, Suspicion]) -> None:
    """Once a lie is out, somebody asks the question that points at the Secret behind it."""
    in_order = sorted(suspicions.items(), key=lambda item: item[1].exposed)
    for (part, suspicion), number in zip(in_order, _SECRET_ROUNDS, strict=True):
        suspicion.asked = max(suspicion.exposed, number)
        speaker, you = script.speaker(suspicion.asked, "pry", but=part), script.name(part)
        text = script.voiced(speaker, "pry", you=you, fact=suspicion.secret.hint)
        gist = script.phrase("pry gist", you=you)
        script.say(speaker, suspicion.asked, gist, text, leads=(secret_id(script, part),))


def trade_digs(script: Script) -> None:
    """A few lines that one member has for another in particular."""
    cast = {member.id for member in script.evening.parts.values()}
    digs = []
    for part, member in script.rng.shuffled(script.evening.parts.items()):
        targets = script.voices.share(list(member.digs), _SEASONS_APART)
        digs += [(part, member.digs[target]) for target in targets if target in cast]
    for part, dig in digs[:_MOST_DIGS]:
        silent = [number for number in range(1, ROUNDS) if not script.hand(part, number)]
        number = script.quietest(silent or range(1, ROUNDS))
        script.say(part, number, dig.gist, script.fill(dig.text))


def confess_falsely(script: Script) -> None:
    """Now and then somebody owns up and takes it back: the killer as often as anyone."""
    if script.phrases.next("false confession", _CONFESSES):
        part, other, *_ = script.rng.shuffled(EVERYONE)
        made = script.rng.pick((3, 4))
        for number, aside in enumerate(script.evening.parts[part].false_confession, made):
            script.say(part, number, aside.gist, script.fill(aside.text, you=script.name(other)))


def fill_silences(script: Script, suspicions: dict[str, Suspicion]) -> None:
    """Gives a line to each card that has none: owning up, a last word, or a dig at someone."""
    for part, suspicion in suspicions.items():
        member = script.evening.parts[part]
        for number in range(1, ROUNDS + 1):
            if script.hand(part, number):
                continue
            you = script.name(script.rng.pick(EVERYONE.replace(part, "")))
            if number == ROUNDS:
                farewell = script.voices.next(f"{member.id}/farewell", member.farewells)
                gist, text = script.fill(farewell.gist), script.fill(farewell.text, you=you)
            elif number > suspicion.exposed and not suspicion.owned_up:
                _own_up(script, part, suspicion, number)
                continue
            else:
                gist = script.phrase("needle gist", you=you)
                text = script.voiced(part, "needle", you=you)
            script.say(part, number, gist, text)


def secret_id(script: Script, part: str) -> str:
    return f"{script.id(part)}-secret"
