"""Cases from seeds: an abstract puzzle, dressed in a house's names."""

import hmac
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from bot.engine.daily.case import DailyCase
from bot.engine.daily.deduction.network import Network, named
from bot.engine.daily.deduction.search import Search
from bot.engine.daily.generation.certificate import certify
from bot.engine.daily.generation.clues import set_puzzle
from bot.engine.daily.generation.grading import WEEK
from bot.engine.daily.generation.houses import House, Houses, Name
from bot.engine.daily.generation.rng import Rng
from bot.engine.daily.puzzle import Clue, Puzzle

T = TypeVar("T")


class _Story(NamedTuple):
    house: House
    victim: str
    intro: str


def generate(seed: str, weekday: int, houses: Houses) -> DailyCase:
    """A graded case at that weekday's difficulty (0 is Monday), not yet certified."""
    rng = Rng(f"story:{seed}")
    house = rng.pick(houses.houses)
    story = _Story(house, rng.pick(houses.victims), rng.pick(house.intros))
    return _case(seed, weekday, story, houses.regulars)


def daily_case(secret: str, day: date, houses: Houses) -> DailyCase:
    """The certified case for a date. Houses, victims and intros each come round in turn."""
    order = _derive(secret, "rota", "")
    visit = day.toordinal() // len(houses.houses)
    house = _in_turn(houses.houses, day.toordinal(), f"{order}:houses")
    story = _Story(
        house,
        victim=_in_turn(houses.victims, day.toordinal(), f"{order}:victims"),
        intro=_in_turn(house.intros, visit, f"{order}:intros"),
    )
    seed = _derive(secret, "daily", day.isoformat())
    return certified(_case(seed, day.weekday(), story, houses.regulars))


def practice_case(secret: str, code: str, weekday: int, houses: Houses) -> DailyCase:
    """The certified case for a practice code. No code leads to a daily's seed."""
    return certified(generate(_derive(secret, "practice", f"{weekday}:{code}"), weekday, houses))


def certified(case: DailyCase) -> DailyCase:
    """The same case, or `CertificateError`."""
    net = Network.of(case.puzzle)
    near_misses = {clue: Search().near_miss(net, clue) for clue in range(len(net.links))}
    leads = {clue: named(case.puzzle, layout) for clue, layout in near_misses.items() if layout}
    certify(case.puzzle, case.solution, leads)
    return case


def _derive(secret: str, purpose: str, detail: str) -> str:
    key, message = (text.encode(errors="surrogatepass") for text in (secret, f"{purpose}:{detail}"))
    return hmac.new(key, message, "sha256").hexdigest()


def _in_turn(items: Sequence[T], turn: int, seed: str) -> T:
    return Rng(seed).shuffled(items)[turn % len(items)]


def _case(seed: str, weekday: int, story: _Story, regulars: frozenset[str]) -> DailyCase:
    if weekday not in range(len(WEEK)):
        raise ValueError(f"a weekday is 0 to 6, not {weekday}")
    difficulty, house = WEEK[weekday], story.house
    layout, links = set_puzzle(Rng(f"puzzle:{seed}"), difficulty)

    # Separate rng, so that neither the names nor their order say anything about the layout.
    rng, size = Rng(f"names:{seed}"), difficulty.rows * difficulty.cols
    suspects = sorted(_draw(rng, house.suspects, size, regulars))
    evidence = sorted(_draw(rng, house.evidence, size, regulars))
    rooms = rng.shuffled(_draw(rng, house.rooms, size, regulars))
    names = [name.text for name in suspects + evidence + rooms]
    puzzle = Puzzle(
        rows=difficulty.rows,
        cols=difficulty.cols,
        suspects=tuple(names[:size]),
        evidence=tuple(names[size : 2 * size]),
        rooms=tuple(names[2 * size :]),
        clues=tuple(Clue(kind=link.kind, a=names[link.a], b=names[link.b]) for link in links),
    )
    return DailyCase(
        puzzle=puzzle,
        solution=named(puzzle, layout),
        level=difficulty.level,
        weekday=weekday,
        house=house.name,
        victim=story.victim,
        intro=story.intro.replace("{victim}", story.victim),
        scene=rng.pick(puzzle.rooms),
        emoji=dict(rooms + suspects + evidence),
    )


def _draw(rng: Rng, pool: Sequence[Name], count: int, regulars: frozenset[str]) -> list[Name]:
    """Names with different initials."""
    favoured = [name for name in pool if name.text in regulars and rng.below(4)]
    by_initial: dict[str, Name] = {}
    for name in favoured + rng.shuffled(pool):
        by_initial.setdefault(name.text[0].casefold(), name)
    return list(by_initial.values())[:count]
