"""Where cases are made: off the event loop, in a thread or in a process of their own."""

import asyncio
import os
import pickle
import signal
import sys
from functools import partial
from typing import Protocol, TypeVar

Made = TypeVar("Made")


class CaseWorker(Protocol):
    async def __call__(self, recipe: partial[Made], /) -> Made: ...


async def in_a_thread(recipe: partial[Made]) -> Made:
    return await asyncio.to_thread(recipe)


async def in_a_process(recipe: partial[Made]) -> Made:
    """A thread would fight a busy event loop for the interpreter, and clicks would miss their 3 s.

    The process ends with its case: it holds no memory while idle and cannot outlive a killed bot.
    """
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, stderr=pipe
    )
    try:
        made, complaint = await worker.communicate(pickle.dumps(recipe))
    finally:
        if worker.returncode is None:
            worker.kill()
            await worker.wait()
    if worker.returncode:
        raise RuntimeError(f"Making a case failed: {_cause(worker.returncode, complaint)}")
    case: Made = pickle.loads(made)
    return case


def _cause(status: int, complaint: bytes) -> str:
    if status > 0:
        return complaint.decode(errors="replace") or f"its process exited with status {status}"
    if -status == signal.SIGKILL:
        return "its process got SIGKILL, as when memory runs out. Check the memory limit"
    return f"its process got signal {-status} ({signal.strsignal(-status)})"


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
