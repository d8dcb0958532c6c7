"""Setting a puzzle in the abstract: a layout, and clues of the right difficulty that fix it."""

from bot.engine.daily.deduction.network import Link, Network, Rooms, reach_tables
from bot.engine.daily.deduction.search import OutOfPatienceError, Search, propagate
from bot.engine.daily.dice import Dice
from bot.engine.daily.grading import Difficulty, meets
from bot.engine.daily.puzzle import ClueKind

MAX_CLUES = 22
_FEWEST_KINDS = 3
# A Sunday takes about a hundred attempts, so running out of these is beyond chance.
_ATTEMPTS = 10_000
_KINDS = (ClueKind.LEFT_OF, ClueKind.ABOVE, ClueKind.NEXT_TO) * 3 + (ClueKind.TOGETHER,) * 2


def set_puzzle(dice: Dice, difficulty: Difficulty) -> tuple[Rooms, list[Link]]:
    """Draw minimal sets of clues until one has the difficulty asked for."""
    for _ in range(_ATTEMPTS):
        net = Network(difficulty.rows, difficulty.cols)
        layout = net.blank()
        for chips in net.types:
            layout[chips.start : chips.stop] = dice.shuffled(layout[len(net.chips) :])
        _add_clues(dice, net, layout)
        try:
            net = _without_spares(net)
            if _is_varied(net) and meets(net, difficulty):
                return layout, dice.shuffled(net.links)
        except OutOfPatienceError:
            continue
    raise RuntimeError(f"no puzzle meets {difficulty}")


def _add_clues(dice: Dice, net: Network, layout: Rooms) -> None:
    """Add true clues about chips not yet placed, until level 1 solves the board."""
    rooms = net.blank()
    # Clues that name a room come first, as they give a player somewhere to start.
    footholds = 2 * net.size // 3 - 1
    while loose := [chip for chip in net.chips if rooms[chip] & (rooms[chip] - 1)]:
        link = _true_clue(dice, net, layout, rooms, dice.pick(loose), len(net.links) < footholds)
        if link is not None:
            net.add(link)
            propagate(net, rooms, (link.a, link.b))


def _true_clue(
    dice: Dice, net: Network, layout: Rooms, rooms: Rooms, chip: int, names_room: bool
) -> Link | None:
    kind = dice.pick(_KINDS)
    if names_room and kind is ClueKind.TOGETHER:
        return None  # That would be an answer, not a clue.
    others = range(len(net.chips), len(layout)) if names_room else net.chips
    if not names_room and rooms[chip].bit_count() == 2 and dice.below(3) == 0:
        # "Apart" says so little that it is only worth a clue where it settles a choice of two.
        kind, wrong_room = ClueKind.APART, rooms[chip] ^ layout[chip]
        partners = [o for o in others if layout[o] == wrong_room and o not in net.type_of(chip)]
        backward = dice.below(2)
    else:
        backward = dice.below(2)
        reach = reach_tables(net.rows, net.cols, kind)[backward][layout[chip]]
        partners = [other for other in others if layout[other] & reach and other != chip]
    if not partners:
        return None
    partner = dice.pick(partners)
    if backward and not (names_room and kind is ClueKind.NEXT_TO):
        return Link(kind, partner, chip)
    return Link(kind, chip, partner)


def _without_spares(net: Network) -> Network:
    """Drop each clue that the others imply, newest first, so that the footholds tend to stay."""
    search = Search()
    for clue in reversed(range(len(net.links))):
        if search.is_spare(net, clue):
            net = net.with_links(net.links[:clue] + net.links[clue + 1 :])
    return net


def _is_varied(net: Network) -> bool:
    naming_rooms = sum(max(link.a, link.b) not in net.chips for link in net.links)
    return (
        3 * naming_rooms <= len(net.links) <= MAX_CLUES
        and len({link.kind for link in net.links}) >= _FEWEST_KINDS
    )
