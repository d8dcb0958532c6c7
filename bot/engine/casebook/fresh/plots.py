"""The kinds of proof. Each deals its own lines, and gives two separate ways to the killer.

Each narrows the field to the killer and a decoy, and keeps one piece back for the last round.
"""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine.casebook.fresh import alibis, facts
from bot.engine.casebook.fresh.alibis import INNOCENTS, SIGNS, Argument
from bot.engine.casebook.fresh.evening import ERRAND, IN_DOUBT, THREE_ALONE, TWO_ALONE, Shape
from bot.engine.casebook.fresh.script import EVERYONE, Script
from bot.engine.casebook.fresh.wording import listed
from bot.engine.daily.generation.rng import Rng

Hours = tuple[int, int, int]
Proof = tuple[Argument, Argument]

_SIDE_BY_SIDE: tuple[Hours, ...] = ((0, 1, 2), (1, 0, 2), (1, 2, 0), (2, 1, 0))
_MURDER_LAST: tuple[Hours, ...] = ((2, 0, 1), (2, 1, 0))
_ANY_SHAPE = (TWO_ALONE, THREE_ALONE, IN_DOUBT)


class Plot(NamedTuple):
    deal: Callable[[Script, str, str], Proof]
    """Takes the script, the id of the doctor's report, and that of the murder hour's alibi."""
    shapes: tuple[Shape, ...]
    hours: tuple[Hours, ...]


def wrong_hour(script: Script, doctor: str, vouched: str) -> Proof:
    """A stopped watch points at the decoy's hour, but it was set by a clock that is wrong."""
    murder, shown, _ = script.evening.hours
    slots = {"shown": script.time(shown), "decoy": script.name("D"), "killer": script.name("K")}
    slots |= script.at(murder) | {"off": "fast" if shown > murder else "slow"}
    # Nobody says that the clock is wrong: the table hears what it read at a moment that it knows.
    slots |= {"read": script.time(shown - murder), "really": script.time(0)}
    slots |= {"first": script.setting.events[0]}
    watch = [
        script.show(2, "watch", facts.WatchStopped(shown), **slots),
        script.tell(script.rng.pick((1, 3)), "follows", facts.WatchFollowsClock()),
        script.tell(5, "clock", facts.ClockAhead(shown - murder), **slots),
    ]
    logged = alibis.log_traces(script, "drink", 3)
    by_watch = alibis.by_alibi(script, watch, vouched, logged)
    by_watch.story = [script.phrase("click", **slots), alibis.tell_alibis(script, "drink")]
    settled, meaning = alibis.settle_hour(script)
    pictured, heard = alibis.photograph(script, 5), alibis.overhear(script)
    by_clue = alibis.by_alibi(script, [doctor, settled], pictured, heard)
    by_clue.story = [f"{script.phrase('second hour')} {_doctor_said(script)} {meaning}"]
    return by_watch, by_clue


def errand(script: Script, doctor: str, vouched: str) -> Proof:
    """Two people were alone with what the killer fetched, and a glance between them decides."""
    _, fetched, other = script.evening.hours
    visitors = ("K", "D") if fetched < other else ("D", "K")
    traces = [alibis.trace(script, "habit", p, hour, alone=True) for hour, p in enumerate(visitors)]
    slots = {"first": traces[0].sign, "second": traces[1].sign, "between": script.time(1)}
    slots |= {"early": script.setting.events[0], "late": script.setting.events[1]}
    slots |= {"killer": script.name("K"), "decoy": script.name("D")}
    slots |= {"one": script.name(visitors[0]), "other": script.name(visitors[1])}
    look = "there" if fetched else "gone"
    script.told.append((0, facts.Kept(script.evening.store.id)))
    pieces = [
        script.show(script.rng.pick((3, 4)), "visitors", *traces, **slots),
        script.tell(5, look, facts.Looked(1, there=bool(fetched)), **slots),
    ]
    story = f"{script.phrase('click', **slots)} {script.phrase(f'{look} means', **slots)}"
    return _naming(pieces, story), _alibis(script, doctor, vouched, "drink")


def way_in(script: Script, doctor: str, vouched: str) -> Proof:
    """Everyone bears some mark. Two marks fit a way to the victim, and one way was not taken."""
    props = _hand_out(script)
    noticed = {}
    for part, number in zip(script.rng.shuffled(EVERYONE), (1, 1, 2, 2, 3), strict=True):
        prop, speaker = props[part], script.speaker(number, "notice", but=part)
        text = script.voiced(speaker, "notice", you=script.name(part), fact=prop["seen"])
        owns = facts.Owns(script.id(part), prop["mark"])
        noticed[part] = script.say(speaker, number, prop["gist"], text, owns)
    taken, unused = props["K"], props["D"]
    one, other = script.rng.shuffled((taken, unused))
    ways = facts.WaysIn((one["mark"], other["mark"]))
    clue, line = _order(script.rng)
    pieces = [
        noticed["K"],
        script.show(clue, "ways", ways, one=one["way"], other=other["way"]),
        script.tell(line, "shut", facts.WayUnused(unused["mark"]), **unused),
    ]
    slots = {f"decoy_{name}": text for name, text in unused.items()} | taken
    slots |= {"rest": listed(sorted(props[part]["mark"] for part in "ABC"))}
    story = script.phrase("click", killer=script.name("K"), decoy=script.name("D"), **slots)
    return _naming(pieces, story), _alibis(
        script, doctor, vouched, script.phrases.next("sign", SIGNS)
    )


def slip(script: Script, doctor: str, vouched: str) -> Proof:
    """Two people mention what lay hidden with the victim, and only one has an excuse."""
    props = _hand_out(script)
    things = {part: prop["thing"] for part, prop in props.items()}
    said = {}
    for part, number in zip(script.rng.shuffled(EVERYONE), (1, 1, 2, 2, 2), strict=True):
        gist, mourned = props[part]["gist"], props[part]["mourned"]
        text = script.voiced(part, "mourn", thing=mourned)
        mention = facts.Mentioned(script.id(part), things[part])
        said[part] = script.say(part, number, gist, text, mention)
    hidden, seen = sorted(things[part] for part in "KD"), sorted(things[part] for part in "ABC")
    slots = {"hidden": listed(hidden), "seen": listed(seen), "thing": things["K"]}
    slots |= {"excused": things["D"], "killer": script.name("K"), "decoy": script.name("D")}
    clue, line = _order(script.rng)
    excuse = facts.KnewAlready(script.id("D"), things["D"])
    pieces = [
        said["K"],
        script.show(clue, "hidden", facts.Hidden(tuple(hidden)), **slots),
        script.tell(line, "excuse", excuse, among="KABC", **slots),
    ]
    click = _naming(pieces, script.phrase("click", **slots))
    return click, _alibis(script, doctor, vouched, script.phrases.next("sign", SIGNS))


PLOTS = {
    "clock": Plot(wrong_hour, (IN_DOUBT,), _SIDE_BY_SIDE),
    "errand": Plot(errand, (ERRAND,), _MURDER_LAST),
    "route": Plot(way_in, _ANY_SHAPE, _SIDE_BY_SIDE),
    "guard": Plot(way_in, _ANY_SHAPE, _SIDE_BY_SIDE),
    "slip": Plot(slip, _ANY_SHAPE, _SIDE_BY_SIDE),
}


def _order(rng: Rng) -> tuple[int, int]:
    """The rounds of a click's Clue and of its spoken line: either may be the last piece."""
    return rng.pick(((4, 5), (5, 3)))


def _hand_out(script: Script) -> dict[str, dict[str, str]]:
    props = zip(EVERYONE, script.rng.shuffled(script.dressing.props), strict=False)
    return {
        part: {key: script.fill(text, you=script.name(part)) for key, text in prop.items()}
        for part, prop in props
    }


def _naming(pieces: list[str], story: str) -> Argument:
    """Whatever names the killer clears the other four."""
    return Argument(dict.fromkeys(INNOCENTS, pieces), [story])


def _doctor_said(script: Script) -> str:
    first, last = sorted(script.evening.hours[:2])
    return script.phrase(
        "doctor unsure means", time=script.time(first), until=script.time(last + 1)
    )


def _alibis(script: Script, doctor: str, vouched: str, kind: str) -> Argument:
    """The second way: mostly a mix-up at the scene, and now and then a head count."""
    if script.evening.shape.hour_in_doubt:
        settled, meaning = alibis.settle_hour(script)
        hour_facts, hour = [doctor, settled], f"{_doctor_said(script)} {meaning}"
    else:
        hour_facts = [doctor]
        hour = script.phrase("doctor means", **script.at(script.evening.murder))
    if script.phrases.next("head count", (True, False, False)):
        argument = alibis.by_alibi(script, hour_facts, vouched, _place_the_rest(script, kind))
        argument.story = [alibis.tell_alibis(script, kind)]
    else:
        argument = alibis.by_mix_up(script, kind, hour_facts, vouched)
    argument.story = [" ".join((script.phrase("second way"), hour, *argument.story))]
    return argument


def _place_the_rest(script: Script, kind: str) -> dict[str, str]:
    """The decoy's alibi waits for the last round, or else the hour of death does."""
    if script.evening.shape.hour_in_doubt:
        return alibis.log_traces(script, kind, script.rng.pick((3, 4)))
    if kind == "habit" and script.rng.below(3) > 0:
        return alibis.overhear(script)
    return alibis.log_traces(script, kind, 5)
