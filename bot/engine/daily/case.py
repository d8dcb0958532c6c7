"""A puzzle with its answer and its story. It is stored as JSON, so fields are only ever added."""

from pydantic import BaseModel, ConfigDict, Field

from bot.engine.daily.puzzle import Puzzle


class DailyCase(BaseModel):
    model_config = ConfigDict(frozen=True)

    puzzle: Puzzle
    solution: dict[str, str]
    """Each chip's room."""
    level: int = Field(ge=1, le=3)
    weekday: int = Field(ge=0, le=6)
    """The day whose difficulty it has; 0 is Monday."""
    house: str
    victim: str
    intro: str
    scene: str
    """The room of the crime, a secret until the board is full."""
    emoji: dict[str, str]
    """One for every room and chip."""

    @property
    def killer(self) -> str:
        return self._at_the_scene(self.puzzle.suspects)

    @property
    def weapon(self) -> str:
        return self._at_the_scene(self.puzzle.evidence)

    def _at_the_scene(self, chips: tuple[str, ...]) -> str:
        return next(chip for chip in chips if self.solution[chip] == self.scene)
