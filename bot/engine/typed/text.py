"""Typed text in the forms in which it is kept and compared."""

import re
import unicodedata

# Letters and symbols that draw nothing, which is how a nickname is made blank.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_UNDRAWN = ("Cf", "Mn", "Me")
_KEYBOARD_FORMS = str.maketrans("‐‑‒–—―−‘’‛ʼ´“”„", "-------'''''\"\"\"", _BLANKS)


def compose(text: str) -> str:
    """For text that is kept and shown: it looks the same, with each letter in its usual form."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ")


def fold(text: str) -> str:
    """Lower case and single spaces, without accents, invisible marks or typographic variants."""
    if not text.isascii():
        text = text.translate(_KEYBOARD_FORMS)
    if not text.isascii():
        # 4² is not 42.
        apart = (
            char if unicodedata.category(char) == "No" else unicodedata.normalize("NFKD", char)
            for char in text
        )
        folded = "".join(apart).casefold().translate(_KEYBOARD_FORMS)
        text = "".join(char for char in folded if unicodedata.category(char) not in _UNDRAWN)
    return " ".join(text.lower().split())


def words(text: str) -> list[str]:
    """Folded, and of letters and digits only: "O'Neil-Smith" gives `oneil` and `smith`."""
    return re.sub(r"[^\w ]", "", re.sub(r"[-_/]", " ", fold(text))).split()
