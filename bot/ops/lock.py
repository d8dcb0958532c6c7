"""One writer to a database. The system frees the lock however its holder ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import AlibiError


@contextmanager
def sole_use_of(database: Path) -> Iterator[None]:
    real = database.resolve()  # a link to the file must meet the same lock
    lock = FileLock(f"{real}.lock", timeout=0)
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise AlibiError(f"Alibi is already running on {database}: stop it first.") from None
    except OSError as error:
        raise AlibiError(f"Cannot write to {real.parent}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
