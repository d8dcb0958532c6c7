"""The type that pictures are lettered in."""

import re
import unicodedata
from functools import cache

from PIL import ImageFont

_STAND_INS = str.maketrans(
    dict(zip("–—øØłŁđĐðÐı", "--oOlLdDdDi", strict=True))
    | {"æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "ß": "ss", "þ": "th", "Þ": "Th"}
)
_IN_THE_FONT = re.compile(r"[ -~©«°±·»‘’“”…]*")


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)  # It ships with Pillow, so every host has it.


def unaccented(text: str) -> str:
    """The font has no accents."""
    letters = unicodedata.normalize("NFD", " ".join(text.split()).translate(_STAND_INS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def can_letter(text: str) -> bool:
    return bool(_IN_THE_FONT.fullmatch(unaccented(text)))
