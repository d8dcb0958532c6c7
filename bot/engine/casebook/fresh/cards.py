"""Lays a dealt script out as the cards of an ordinary case."""

from typing import Final

from bot.engine.casebook.case import (
    ROUNDS,
    VICTIM,
    Card,
    Case,
    Claim,
    Conclusion,
    Detective,
    DetectiveCard,
    Introduction,
    Lead,
    Revelation,
    RoundCard,
    Secret,
    Stay,
    Suspect,
    Truth,
)
from bot.engine.casebook.fresh.alibis import INNOCENTS, sign_of
from bot.engine.casebook.fresh.evening import HOURS
from bot.engine.casebook.fresh.plots import Proof
from bot.engine.casebook.fresh.script import EVERYONE, Script
from bot.engine.casebook.fresh.suspicions import Suspicion, secret_id
from bot.engine.casebook.fresh.troupe import Inspector
from bot.engine.casebook.fresh.wording import capital

MINUTES = 25
DIFFICULTY: Final = "medium"
SCENE = "scene"
_DINING = "dining"


def lay_out(
    case_id: str,
    script: Script,
    suspicions: dict[str, Suspicion],
    proof: Proof,
    doctor: str,
    inspector: Inspector,
) -> Case:
    occasion, rng = script.occasion, script.rng
    weapon = script.establish(0, f"The weapon was {occasion.weapon}, which anyone could reach.")
    stars = rng.shuffled(EVERYONE)
    return Case(
        format=2,
        id=case_id,
        title=occasion.title,
        blurb=occasion.blurb,
        victim=occasion.victim,
        # Never the decoy, or a table of four would know the killer early.
        left_out=script.id(rng.pick("ABC")),
        minutes=MINUTES,
        difficulty=DIFFICULTY,
        plan=_plan(script),
        introduction=_introduction(script, weapon),
        suspects=tuple(
            _suspect(script, part, suspicions[part], stars.index(part) + 1)
            for part in sorted(EVERYONE, key=script.name)
        ),
        detective=_detective(script, suspicions, inspector),
        clues=tuple(script.clues),
        solution=_solution(script, suspicions, proof),
        truth=_truth(script),
        proof=_conclusions(script, suspicions["K"], proof, means=(weapon, doctor)),
    )


def _introduction(script: Script, weapon: str) -> tuple[Introduction, ...]:
    first, second, third = script.setting.events
    slots = {"first": first, "second": second, "third": third}
    slots |= {f"t{hour}": script.time(hour) for hour in range(HOURS + 1)}
    evening = f"{script.phrase('evening', **slots)} {script.phrase('hook')}"
    body = Claim(who=VICTIM, place=SCENE, at=script.clock(0), until=script.clock(HOURS))
    return (
        Introduction(
            title=script.setting.name,
            text=f"{script.occasion.text}\n\n{evening}",
            facts=(weapon,),
            claims=(body,),
        ),
        Introduction(
            title=script.phrase("rule title"),
            text=script.phrase("rule"),
            facts=(script.establish(0, script.phrase("rule title")),),  # so it is never left out
        ),
    )


def _plan(script: Script) -> str:
    setting = script.setting
    names = [setting.dining, *(room.name for room in setting.rooms), f"{script.occasion.scene} X"]
    width = max(map(len, names))
    wall = f"+{'-' * width}+{'-' * width}+"
    rows = [wall]
    for left, right in zip(names[::2], names[1::2], strict=True):
        rows += [f"|{left:{width}}|{right:{width}}|", wall]
    hours = (f"{script.clock(hour)} {event}" for hour, event in enumerate(setting.events))
    return "\n".join([*rows, *hours, f"{script.clock(HOURS)} body found at X"])


def _own_slots(script: Script, part: str, suspicion: Suspicion) -> dict[str, str]:
    member, (hour, claimed) = script.evening.parts[part], script.evening.lies[part]
    really = script.evening.places.get((part, hour))
    return script.at(hour, claimed) | {
        "who": member.short,
        "manner": member.manner,
        "motive": script.fill(suspicion.motive.private),
        "doing": script.fill(suspicion.secret.doing),
        "really": f"the {really.name if really else script.occasion.scene}",
    }


def _suspect(script: Script, part: str, suspicion: Suspicion, star: int) -> Suspect:
    member, shame, guilty = script.evening.parts[part], suspicion.secret, part == "K"
    slots = _own_slots(script, part, suspicion)
    secret = Secret(
        id=secret_id(script, part),
        topic=shame.topic,
        text=script.fill(shame.text, **slots),
        keywords=shame.keywords,
        loose=shame.loose,
    )
    signs = (sign_of(script, part, kind).portrait for kind in sorted(script.signs))
    verdict = script.phrase("guilty" if guilty else "innocent", deed=script.phrase("deed"), **slots)
    return Suspect(
        **member.model_dump(include={"id", "name", "short", "role", "emoji", "colour"}),
        portrait=" ".join((member.portrait, *signs)),
        character=script.phrase("character", **slots),
        deflections=member.deflections,
        rounds=tuple(
            RoundCard(
                star=number == star,
                statements=tuple(script.hand(part, number)),
                secret=secret if number == suspicion.asked else None,
            )
            for number in range(1, ROUNDS + 1)
        ),
        revelation=Revelation(guilty=guilty, text=verdict),
    )


def _detective(script: Script, suspicions: dict[str, Suspicion], inspector: Inspector) -> Detective:
    cards = []
    for number, opening in enumerate(inspector.openings, 1):
        leads = [Lead(text=script.phrase(f"lead {number}"))]
        for part, suspicion in suspicions.items():
            if suspicion.asked == number:
                topic = suspicion.secret.topic[0].lower() + suspicion.secret.topic[1:]
                text = script.phrase("secret lead", who=script.name(part), topic=topic)
                leads.append(Lead(text=text, secret=secret_id(script, part)))
        cards.append(DetectiveCard(opening=script.fill(opening), leads=tuple(leads)))
    return Detective(
        name=inspector.name,
        briefing=script.phrase("briefing", name=inspector.name, manner=inspector.manner),
        rounds=tuple(cards),
        closing=script.phrase("closing", nudge=script.phrase("nudge")),
    )


def _solution(script: Script, suspicions: dict[str, Suspicion], proof: Proof) -> tuple[Card, ...]:
    killer = script.evening.parts["K"]
    lies = (
        script.phrase("innocent lie", **_own_slots(script, part, suspicions[part]))
        for part in sorted(INNOCENTS, key=script.name)
    )
    ending = script.phrase(
        "ending",
        killer=killer.name,
        why=script.fill(suspicions["K"].motive.why),
        confession=script.fill(script.voices.next(f"{killer.id}/confession", killer.confessions)),
        lies=" ".join(lies),
        **_own_slots(script, "K", suspicions["K"]),
    )
    deduction = "\n\n".join(capital(text) for argument in proof for text in argument.story)
    return (
        Card(title=script.phrase("click title"), text=deduction),
        Card(title=script.phrase("ending title"), text=ending),
    )


def _truth(script: Script) -> Truth:
    def stay(place: str, start: int, end: int) -> Stay:
        return Stay.model_validate(
            {"place": place, "from": script.clock(start), "to": script.clock(end)}
        )

    dinner = stay(_DINING, -1, 0)
    whereabouts: dict[str, tuple[Stay, ...]] = {VICTIM: (dinner, stay(SCENE, 0, HOURS))}
    for part in sorted(EVERYONE, key=script.name):
        rooms = (script.evening.places.get((part, hour)) for hour in range(HOURS))
        stays = (stay(room.id if room else SCENE, at, at + 1) for at, room in enumerate(rooms))
        whereabouts[script.id(part)] = (dinner, *stays)
    places = {_DINING: script.setting.dining, SCENE: script.occasion.scene}
    places |= {room.id: room.name for room in script.setting.rooms}
    return Truth(
        begins=script.clock(-1), places=places, whereabouts=whereabouts, facts=script.facts
    )


def _conclusions(
    script: Script, suspicion: Suspicion, proof: Proof, means: tuple[str, str]
) -> tuple[Conclusion, ...]:
    killer = script.name("K")
    cleared = tuple(
        Conclusion(
            id=f"not-{script.id(part)}",
            text=f"{script.name(part)} cannot have done it.",
            clears=script.id(part),
            supports=tuple(tuple(argument.clears[part]) for argument in proof),
        )
        for part in INNOCENTS
    )
    return (
        *cleared,
        Conclusion(
            id="motive",
            text=script.fill(suspicion.motive.why),
            shows="motive",
            supports=tuple((fact,) for fact in suspicion.motive_facts),
        ),
        Conclusion(
            id="means",
            text=f"{killer} could reach {script.occasion.weapon}, and use it.",
            shows="means",
            supports=tuple((fact,) for fact in means),
        ),
        Conclusion(
            id="opportunity",
            text=f"{killer} has no alibi for the murder.",
            shows="opportunity",
            supports=(tuple(suspicion.lie_facts), tuple(step.id for step in cleared)),
        ),
    )
