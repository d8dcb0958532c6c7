"""The last blow of a trial: going back to a backup that was taken in the thick of play.

That may lose whatever happened since, and nights say again what they have said. It may not lose a
move that was confirmed before, post a daily twice, give a night an id that a button still names,
or let a secret out.
"""

import asyncio
import re
from functools import partial

from bot.ops import backups
from tests.standin.people import Person
from tests.standin.server import until
from tests.trials import invariants
from tests.trials.patience import control
from tests.trials.trial import Trial

_BACKUP = "in-play.backup"


class TrialWithRollback(Trial):
    async def before_blow(self, number):
        if number == self.plan.seed * 5 % len(self.plan.blows):  # before or after the midnight
            self._confirmed_before = self._locks()
            await asyncio.to_thread(backups.back_up, self.bot.db, self.bot.folder / _BACKUP)
            self._confirmed_after = self._locks()

    async def afterwards(self):
        self._violations = super().violations()
        ids_in_use, logged = night_ids(self.standin.guilds), len(self.bot.log)
        self.restore()
        await self.start()
        lost = [fault async for fault in self._lost_moves()]
        reused = await self._open_a_night() & ids_in_use
        await until(self._has_caught_up, 60)
        await self.terminate()
        self._violations |= {
            "restored: no earlier move lost": lost,
            "restored: no id used again": sorted(reused),
            "restored: no daily posted twice": [
                fault for guild in self.standin.guilds for fault in invariants.posted_twice(guild)
            ],
            "restored: no secret out": [
                fault for table in self.crowd.tables for fault in invariants.secrets_kept(table)
            ],
            "restored: no error": list(invariants.log(self.bot.log[logged:])),
        }

    def restore(self):
        backups.restore(self.bot.folder / _BACKUP, self.bot.db)

    def violations(self):
        return self._violations

    async def _lost_moves(self):
        for solver in self.crowd.solvers:
            least = self._confirmed_before.get(solver, 0)
            most = self._confirmed_after.get(solver, 0) + 1  # saved, and not yet confirmed
            locked = int(re.search(r"Locked (\d+)/", (await solver.open()).text)[1])
            if not least <= locked <= most:
                yield f"a board came back with {locked} locked, not {least} to {most}"

    async def _open_a_night(self):
        guild, host = self.standin.guilds[-1], Person(self.standin, "Latecomer")
        await self.patience.insist(partial(host.slash, guild.channel, "night start"))
        return await until(lambda: night_ids([guild]), 60)

    def _has_caught_up(self):
        with self.database() as db:
            return not db.execute("SELECT 1 FROM outbox WHERE kind = 'daily.post'").fetchall()

    def _locks(self):
        return {solver: len(solver.locked) for solver in self.crowd.solvers}


def night_ids(guilds):
    messages = (message for guild in guilds for message in guild.channel.ever_shown)
    buttons = filter(None, (control(message, "night") for message in messages))
    return {button["custom_id"].split(":")[2] for button in buttons}
