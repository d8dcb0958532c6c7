"""Rules on a question put to a suspect."""

from bot.engine.night.referee.matching import Match, judge

__all__ = ["Match", "judge"]
