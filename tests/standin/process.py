"""The bot as a real process, always started through the launcher."""

import asyncio
import json
import os
import signal
import sys
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import psutil

from tests.standin.server import TOKEN, until

PROJECT = Path(__file__).parents[2]
SEED = "stand-in"


@dataclass
class Finished:
    status: int
    stdout: str
    stderr: str


class BotProcess:
    """An installation in `folder`. `settings` are environment variables; None unsets one."""

    def __init__(self, standin, folder, *, module="bot.cli", **settings):
        self.standin, self.folder, self.module = standin, Path(folder), module
        self.db = self.folder / "alibi.db"
        self.settings = {
            "DISCORD_TOKEN": TOKEN,
            "ALIBI_DB": str(self.db),
            "ALIBI_SEED": SEED,
            **settings,
        }
        self.process = None
        self.clock_error = 0  # seconds by which the next process's clock is ahead of Discord's
        self._log = bytearray()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        if self.running:
            await self.kill()

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    @property
    def log(self):
        """All that every `serve` has written so far."""
        return self._log.decode(errors="replace")

    async def start(self):
        # A pipe, unlike a file, keeps working when a trial takes the disk away.
        self.process = await self._spawn(["serve"], stderr=asyncio.subprocess.STDOUT)
        self._reading = asyncio.create_task(self._keep_log(self.process.stdout))

    async def serve(self, seconds=60):
        """Start, and wait until every shard has logged in."""
        await self.start()
        online = self.standin.gateway.online
        await until(lambda: online.is_set() or not self.running, seconds)
        assert self.running, f"serve exited:\n{self.log}"

    def limit_files_to(self, size):
        """No write may reach past this many bytes of any file. None lifts the limit."""
        limit = psutil.RLIM_INFINITY if size is None else size
        psutil.Process(self.process.pid).rlimit(psutil.RLIMIT_FSIZE, (limit, psutil.RLIM_INFINITY))

    async def kill(self):
        return await self.stop(signal.SIGKILL)

    async def stop(self, how=signal.SIGTERM):
        if self.running:
            self.process.send_signal(how)
        status = await self.exited()
        self.standin.gateway.drop_connections(resumable=False)
        self.standin.interactions.abandon()
        return status

    async def exited(self, seconds=30):
        await asyncio.wait_for(self.process.wait(), seconds)
        await self._reading
        return self.process.returncode

    async def run(self, *arguments, seconds=60):
        """Run another command of the same installation to its end."""
        process = await self._spawn(map(str, arguments), stderr=asyncio.subprocess.PIPE)
        try:
            stdout, stderr = await asyncio.wait_for(process.communicate(), seconds)
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        return Finished(process.returncode, stdout.decode(), stderr.decode())

    async def _keep_log(self, stream):
        while chunk := await stream.read(1 << 16):
            self._log += chunk

    async def _spawn(self, arguments, stderr):
        # The developer's own token, database and proxy must never come along.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("ALIBI_", "DISCORD_", "HTTPS_PROXY", "NO_PROXY"))
        }
        settings = {name: value for name, value in self.settings.items() if value is not None}
        clock = replace(self.standin.clock, start=self.standin.clock.start + self.clock_error)
        return await self.launch(
            (str(self.standin.port), json.dumps(asdict(clock)), self.module, *arguments),
            {**inherited, "PYTHONPATH": str(PROJECT), **settings},
            stderr,
        )

    async def launch(self, arguments, environment, stderr):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.standin.launcher", *arguments),
            cwd=self.folder,
            env=environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=stderr,
        )
