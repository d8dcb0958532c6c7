"""Setting a puzzle in the abstract: a layout, and clues of the right difficulty that fix it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

from bot.engine.daily.deduction.network import Link, Network, Rooms, reach_tables
from bot.engine.daily.deduction.search import OutOfPatienceError, Search, propagate
from bot.engine.daily.generation.grading import Difficulty, is_at_level, meets
from bot.engine.daily.generation.rng import Rng
from bot.engine.daily.puzzle import ClueKind

MAX_CLUES = 22
_FEWEST_KINDS = 3
# No weekday takes more than some hundreds of attempts, so running out is beyond chance.
_ATTEMPTS = 20_000
_KINDS = (ClueKind.LEFT_OF, ClueKind.ABOVE, ClueKind.NEXT_TO) * 3 + (ClueKind.TOGETHER,) * 2
_KNOT_CHIPS_PER_TYPE = 7
_TRIES_PER_KNOT = 12


def set_puzzle(rng: Rng, difficulty: Difficulty) -> tuple[Rooms, list[Link]]:
    """Draw minimal sets of clues until one has the difficulty asked for."""
    house = Network(difficulty.rows, difficulty.cols)
    drafts = _drafts_round_a_knot if difficulty.level == 3 else _plain_draft
    for _ in range(_ATTEMPTS):
        layout = house.blank()
        for chips in house.types:
            layout[chips.start : chips.stop] = rng.shuffled(layout[len(house.chips) :])
        with suppress(OutOfPatienceError):
            for net in drafts(rng, house, layout):
                if _is_varied(net) and meets(net, difficulty):
                    return layout, rng.shuffled(net.links)
    raise RuntimeError(f"no puzzle meets {difficulty}")


def _plain_draft(rng: Rng, house: Network, layout: Rooms) -> Iterator[Network]:
    yield _completed(rng, house.with_links(()), layout, house.chips)


def _drafts_round_a_knot(rng: Rng, house: Network, layout: Rooms) -> Iterator[Network]:
    """Hardly any large random puzzle needs level 3 and is also short to explain, but many small
    ones do. So find a knot: some chips that need level 3 even with all the others given."""
    knot = [chip for chips in house.types for chip in rng.shuffled(chips)[:_KNOT_CHIPS_PER_TYPE]]
    others = [chip for chip in house.chips if chip not in knot]
    givens = [Link(ClueKind.TOGETHER, c, layout.index(layout[c], len(house.chips))) for c in others]
    net = house.with_links(givens)
    _add_clues(rng, net, layout, knot, anchors=others, footholds=2)
    net = _without_spares(net, keep=len(givens))
    if is_at_level(net, 3):
        for _ in range(_TRIES_PER_KNOT):
            yield _completed(rng, house.with_links(net.links[len(givens) :]), layout, others)


def _completed(rng: Rng, net: Network, layout: Rooms, chips: Sequence[int]) -> Network:
    rooms = range(len(net.chips), len(layout))
    _add_clues(rng, net, layout, chips, anchors=rooms, footholds=2 * net.size // 3 - 1)
    return _without_spares(net)


def _add_clues(
    rng: Rng,
    net: Network,
    layout: Rooms,
    chips: Sequence[int],
    *,
    anchors: Sequence[int],
    footholds: int,
) -> None:
    """Add true clues until level 1 places these chips.

    The first few tie a chip to an anchor, whose place is known, to give a player a start.
    """
    rooms = net.blank()
    propagate(net, rooms)
    for draw in count():
        loose = [chip for chip in chips if rooms[chip] & (rooms[chip] - 1)]
        if not loose:
            return
        chip, kind = rng.pick(loose), rng.pick(_KINDS)
        # Clues among a few chips may never be enough, where anchors always are.
        anchored = footholds > 0 or draw > 4 * len(chips)
        if anchored and kind is ClueKind.TOGETHER:
            continue  # That would be an answer, not a clue.
        link = _deciding_apart(rng, net, layout, rooms, chip, chips) or _true_clue(
            rng, net, layout, kind, chip, anchors if anchored else chips
        )
        if link is not None:
            footholds -= 1
            net.add(link)
            propagate(net, rooms, (link.a, link.b))


def _deciding_apart(
    rng: Rng, net: Network, layout: Rooms, rooms: Rooms, chip: int, partners: Sequence[int]
) -> Link | None:
    """Being apart says so little that it is only worth a clue where it settles a choice of two."""
    if rooms[chip].bit_count() != 2 or rng.below(3):
        return None
    wrong_room = rooms[chip] ^ layout[chip]
    for partner in partners:
        if layout[partner] == wrong_room and partner not in net.type_of(chip):
            return Link(ClueKind.APART, *rng.shuffled((chip, partner)))
    return None


def _true_clue(
    rng: Rng, net: Network, layout: Rooms, kind: ClueKind, chip: int, partners: Sequence[int]
) -> Link | None:
    backward = rng.below(2)
    reach = reach_tables(net.rows, net.cols, kind)[backward][layout[chip]]
    fitting = [partner for partner in partners if layout[partner] & reach and partner != chip]
    if not fitting:
        return None
    partner = rng.pick(fitting)
    if backward and (partner in net.chips or kind is not ClueKind.NEXT_TO):
        return Link(kind, partner, chip)
    return Link(kind, chip, partner)


def _without_spares(net: Network, keep: int = 0) -> Network:
    """Drop each clue that the others imply, newest first, so that the footholds tend to stay."""
    search = Search()
    for clue in reversed(range(keep, len(net.links))):
        if search.near_miss(net, clue) is None:
            net.remove(clue)
    return net


def _is_varied(net: Network) -> bool:
    naming_rooms = sum(max(link.a, link.b) not in net.chips for link in net.links)
    return (
        3 * naming_rooms <= len(net.links) <= MAX_CLUES
        and len({link.kind for link in net.links}) >= _FEWEST_KINDS
    )
