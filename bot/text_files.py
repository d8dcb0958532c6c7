"""Turns a file that a person saved into text."""

import json
import re
from pathlib import Path
from typing import BinaryIO

MAX_BYTES = 1024 * 1024


class Unreadable(Exception):
    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.cause = cause
        self.line = line


def read_file(file: Path) -> str:
    try:
        if not file.is_file():
            raise Unreadable("this is not a file" if file.exists() else "the file is missing")
        with file.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None


def read_stream(stream: BinaryIO) -> str:
    """Every line ends in `\\n`, and the marks that editors put at either end are gone."""
    raw = stream.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise Unreadable("the file is over the limit of 1 MB")
    # Bytes past ASCII of which none make UTF-8 are what Windows saves as "ANSI".
    encoding = json.detect_encoding(raw)
    is_ansi = encoding == "utf-8" and raw.decode(errors="ignore").isascii()
    try:
        text = raw.decode("cp1252" if is_ansi else encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Unreadable("this is not readable text; save the file as UTF-8", line) from None
    return re.sub(r"\r(?:\r*\n)?", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))
