"""The 2×2 case that `/howto` walks through. Unlike a daily, it has a clue to spare."""

from bot.engine.daily.case import DailyCase
from bot.engine.daily.puzzle import Clue, ClueKind, Puzzle

TEACHING_CASE = DailyCase(
    puzzle=Puzzle(
        rows=2,
        cols=2,
        rooms=("Parlor", "Library", "Garden", "Kitchen"),
        suspects=("Crowley", "Pemberton", "Vesper", "Marlowe"),
        evidence=("Candle", "Revolver", "Dagger", "Poison"),
        clues=(
            Clue(kind=ClueKind.LEFT_OF, a="Crowley", b="Pemberton"),
            Clue(kind=ClueKind.ABOVE, a="Pemberton", b="Marlowe"),
            Clue(kind=ClueKind.TOGETHER, a="Crowley", b="Candle"),
            Clue(kind=ClueKind.TOGETHER, a="Pemberton", b="Revolver"),
            Clue(kind=ClueKind.TOGETHER, a="Vesper", b="Dagger"),
            Clue(kind=ClueKind.APART, a="Marlowe", b="Revolver"),
        ),
    ),
    solution={
        "Crowley": "Parlor",
        "Pemberton": "Library",
        "Vesper": "Garden",
        "Marlowe": "Kitchen",
        "Candle": "Parlor",
        "Revolver": "Library",
        "Dagger": "Garden",
        "Poison": "Kitchen",
    },
    level=1,
    weekday=0,
    house="Primer Cottage",
    victim="Mr. Tuttle",
    intro=(
        "Mr. Tuttle asked four friends to tea at Primer Cottage and did not live to cut the cake."
    ),
    scene="Garden",
    emoji={
        "Parlor": "🎹",
        "Library": "📚",
        "Garden": "🌳",
        "Kitchen": "🍳",
        "Crowley": "🎩",
        "Pemberton": "🧐",
        "Vesper": "🦇",
        "Marlowe": "🦊",
        "Candle": "🪔",
        "Revolver": "🔫",
        "Dagger": "🔪",
        "Poison": "🧪",
    },
)
