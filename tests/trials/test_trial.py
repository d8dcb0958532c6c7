"""One short seeded trial of the real process, and proof that its checks can fail."""

import copy
import re
from unittest.mock import patch

import pytest

from tests.standin.server import TOKEN
from tests.standin.world import Message
from tests.trials import invariants
from tests.trials.trial import Blow, Plan, Trial

PLAN = Plan(
    seed=1,
    blows=(Blow.KILL, Blow.DISK_FULL, Blow.KILL_FOR_LONG, Blow.DISK_READ_ONLY),
    late_blows=(Blow.KILL,),
    tables=((4, "untimed"),),
    servers=10,
    solvers=1,
    fault_rate=0.02,
    speed=40,
    most_requests_between_blows=200,
)


def broken(trial):
    return {promise: faults for promise, faults in trial.violations().items() if faults}


async def test_every_promise_survives_kills_faults_and_a_failing_disk(tmp_path):
    """One test, so that parallel workers never run the trial twice."""
    trial = Trial(PLAN, tmp_path)
    await trial.run()
    assert broken(trial) == {}
    assert trial.kills == 3
    assert trial.patience.tally["not saved"] > 0
    assert all(player.vote for player in trial.crowd.tables[0].players)
    each_check_notices_its_own_kind_of_damage(trial)
    a_solver_notices_a_board_that_is_a_move_behind(trial)


def without(channel, words):
    kept = {key: message for key, message in channel.messages.items() if words not in message.text}
    return patch.object(channel, "messages", kept)


def doubling(channel, words):
    message = next(message for message in channel.messages.values() if words in message.text)
    return patch.object(channel, "messages", {0: message, **channel.messages})


def showing(channel, words):
    leak = Message(0, channel, 0, {"content": words})
    return patch.object(channel, "ever_shown", [leak, *channel.ever_shown])


def each_check_notices_its_own_kind_of_damage(trial):
    table = trial.crowd.tables[0]
    channel, thread, voter = table.guild.channel, table.threads[0], table.players[0]
    suspect = table.case.suspects[0]
    statement = suspect.rounds[0].statements[0].text
    other = next(each for each in table.case.suspects if each != voter.vote)
    damage = [
        ("each daily post once", without(channel, "Tuesday 6 Jan")),
        ("each daily post once", doubling(channel, "Tuesday 6 Jan")),
        ("each Statement and Clue once", without(thread, statement)),
        ("each Statement and Clue once", doubling(thread, "🔎 Clue")),
        ("each card once", doubling(voter.person.user.dm, "Round 2 of 5")),
        ("no secret out", showing(thread, suspect.revelation.text)),
        ("no secret out", showing(channel, suspect.character)),
        ("no vote lost", patch.object(voter, "vote", other)),
        ("every game finishes", without(thread, "Case closed")),
    ]
    for promise, done in damage:
        with done:
            assert list(broken(trial)) == [promise]


def a_solver_notices_a_board_that_is_a_move_behind(trial):
    solver = copy.copy(trial.crowd.solvers[0])
    solver.faults = []
    # Monday's board or Tuesday's, depending on whether its post came before the midnight.
    full, slots = re.search(r"Locked (\d+)/\1", solver.board.text).group(0, 1)
    behind = solver.board.text.replace(full, f"Locked {int(slots) - 1}/{slots}")
    solver.board = Message(0, None, 0, {"content": behind})
    solver.check()
    assert solver.faults == [f"Solver 0's board does not say {full!r}"]


@pytest.mark.parametrize(
    "log", [f"2026-01-06T05:00:00Z INFO    bot: {TOKEN}", "2026-01-06T05:00:00Z ERROR   bot: Oops"]
)
def test_a_log_with_the_token_or_an_error_is_noticed(log):
    assert len(list(invariants.log(log))) == 1
