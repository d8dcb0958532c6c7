"""Why the Killer did it. Told when a case is solved, so that stored cases need not hold it."""

from dataclasses import dataclass
from zlib import crc32

from bot.engine.daily.case import DailyCase
from bot.engine.daily.keys import CaseKey, Daily

BLANKS = ("killer", "victim", "weapon", "scene")


@dataclass(frozen=True, slots=True)
class Stories:
    motives: tuple[str, ...]
    endings: tuple[str, ...]

    def for_case(self, key: CaseKey, case: DailyCase) -> str:
        """Dailies take the lines in turn, so none comes again until all have been used."""
        turn = key.number if isinstance(key, Daily) else crc32(str(key).encode())
        story = " ".join(lines[turn % len(lines)] for lines in (self.motives, self.endings))
        return story.format_map({blank: getattr(case, blank) for blank in BLANKS})
