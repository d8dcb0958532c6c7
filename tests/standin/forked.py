"""The bot as a real process that skips the seconds of loading its code and its cases."""

import asyncio
import multiprocessing
import os
import sys

from tests.standin import launcher
from tests.standin.process import BotProcess

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload(["tests.standin.preloaded", __name__])


class ForkedBot(BotProcess):
    """Not for benchmarks, or for anything that must happen while the bot loads."""

    async def launch(self, arguments, environment, stderr):
        child, out, err = await asyncio.to_thread(
            fork, launcher.run, arguments, self.folder, environment, stderr
        )
        return _Process(child, await _reading(out), await _reading(err))


def fork(function, arguments, folder, environment, stderr=asyncio.subprocess.PIPE):
    """Calls it in a new process. Gives the process, and the pipes of its stdout and stderr."""
    out_reader, out = _FORK_SERVER.Pipe(duplex=False)
    err_reader, err = _FORK_SERVER.Pipe(duplex=False)
    streams = out, out if stderr == asyncio.subprocess.STDOUT else err
    child = _FORK_SERVER.Process(
        target=_run, args=(function, arguments, folder, environment, *streams)
    )
    with out, err:
        child.start()
    return child, out_reader, err_reader


def _run(function, arguments, folder, environment, out, err):
    os.dup2(out.fileno(), 1)
    os.dup2(err.fileno(), 2)
    # The fork server's own stream takes itself for a file.
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    function(*arguments)


async def _reading(pipe):
    reader = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(reader)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, pipe)
    return reader


class _Process:
    """As much of `asyncio.subprocess.Process` as `BotProcess` uses."""

    def __init__(self, child, stdout, stderr):
        self._child, self.pid, self.stdout, self.stderr = child, child.pid, stdout, stderr

    @property
    def returncode(self):
        return self._child.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self._child.kill()

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 - it is the fork server's child, not ours
            await asyncio.sleep(0.01)

    async def communicate(self):
        output = await asyncio.gather(self.stdout.read(), self.stderr.read())
        await self.wait()
        return output
