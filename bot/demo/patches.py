"""What it takes to run asyncio's locks on simcord's virtual clock."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord import _settlement


def _waits_for_another_task(task: asyncio.Task[Any]) -> bool:
    """Whether the task is queued at an asyncio lock, event, semaphore or queue."""
    innermost: Any = task.get_coro()
    while hasattr(innermost.cr_await, "cr_await"):
        innermost = innermost.cr_await
    waiter = getattr(task, "_fut_waiter", None)
    module = innermost.cr_frame.f_globals["__name__"]
    return module in ("asyncio.locks", "asyncio.queues") and bool(waiter and not waiter.done())


@contextmanager
def virtual_time() -> Iterator[None]:
    park_reason = _settlement._park_reason

    # simcord counts a wait at a lock as work in progress, so a queue behind a sleeping holder
    # would never settle. If the holder is working, the holder keeps the simulator waiting.
    def parks_at_locks_too(state: Any, task: asyncio.Task[Any], *rest: Any) -> str | None:
        if not task.done() and _waits_for_another_task(task):
            return "another task"
        return park_reason(state, task, *rest)

    with patch.object(_settlement, "_park_reason", parks_at_locks_too):
        yield
