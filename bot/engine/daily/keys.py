"""Which case is meant. A key's text is in button ids and in the store, so it never changes."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Daily:
    number: int

    def __str__(self) -> str:
        return f"d{self.number}"


@dataclass(frozen=True, slots=True)
class Practice:
    code: str

    def __str__(self) -> str:
        return f"p{self.code}"


@dataclass(frozen=True, slots=True)
class Teaching:
    def __str__(self) -> str:
        return "t"


@dataclass(frozen=True, slots=True)
class MatchKey:
    id: int

    def __str__(self) -> str:
        return f"m{self.id}"


CaseKey: TypeAlias = Daily | Practice | Teaching | MatchKey


def parse_key(text: str) -> CaseKey:
    match text[0]:
        case "d":
            return Daily(int(text[1:]))
        case "p":
            return Practice(text[1:])
        case "m":
            return MatchKey(int(text[1:]))
        case _:
            return Teaching()
