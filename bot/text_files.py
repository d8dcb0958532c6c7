"""Turns a file that a person saved into text."""

import re
from pathlib import Path
from typing import BinaryIO

import chardet

MAX_BYTES = 1024 * 1024

# Given every encoding to choose from, a detector misreads short Windows-1252 files.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "cp1252")
_WIDE_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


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
    found = chardet.detect(raw, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS + _WIDE_ENCODINGS)
    try:
        text = raw.decode(found["encoding"] or "utf-8")
        if found["encoding"] == "Windows-1252" and not raw.decode(errors="ignore").isascii():
            raw.decode()  # Part of it is UTF-8, which would come out garbled: find the rest.
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Unreadable("this is not readable text; save the file as UTF-8", line) from None
    return re.sub(r"\r*\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))
