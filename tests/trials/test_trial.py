"""One short seeded trial of the real process, and proof that its checks can fail."""

import asyncio
import copy
import re
from functools import partial
from unittest.mock import patch

import pytest

from tests.standin.forked import ForkedBot
from tests.standin.server import TOKEN
from tests.standin.world import Message
from tests.trials import invariants
from tests.trials.trial import Blow, Plan, Trial

PLAN = Plan(
    seed=1,
    blows=(Blow.RESTORE, Blow.DISK_FULL, Blow.POISONED_ROW, Blow.KILL_FOR_LONG),
    late_blows=(Blow.WRONG_CLOCK,),
    tables=((4, "untimed"),),
    servers=10,
    solvers=1,
    fault_rate=0.02,
    speed=40,
    most_requests_between_blows=200,
)


def broken(trial):
    return {promise: faults for promise, faults in trial.violations().items() if faults}


# So that parallel workers run the trial once between them.
pytestmark = pytest.mark.xdist_group("trial")


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    trial = Trial(PLAN, tmp_path_factory.mktemp("trial"), ForkedBot)
    asyncio.run(trial.run())
    return trial


def test_every_promise_survives_kills_faults_and_a_failing_disk(trial):
    assert broken(trial) == {}


def test_the_blows_landed_and_everyone_still_voted(trial):
    assert trial.kills == 3
    assert trial.patience.tally["not saved"] > 0
    # The last vote ends the night, so its voter may never learn that it was taken.
    (table,) = trial.crowd.tables
    shown = "\n".join(message.text for message in thread(table).messages.values())
    assert shown.count(" accuses **") == len(table.players)


def without(channel, words):
    kept = {key: message for key, message in channel.messages.items() if words not in message.text}
    return patch.object(channel, "messages", kept)


def doubling(channel, words):
    message = next(message for message in channel.messages.values() if words in message.text)
    return patch.object(channel, "messages", {0: message, **channel.messages})


def doubling_a_card(number, table):
    return doubling(table.players[0].person.user.dm, f"Round {number} of 5")


def showing(channel, words):
    leak = Message(0, channel, 0, {"content": words})
    return patch.object(channel, "ever_shown", [leak, *channel.ever_shown])


def thread(table):
    return table.threads[0]


def suspect(table):
    return table.case.suspects[0]


def changing_a_vote(table):
    voter = table.players[0]
    return patch.object(voter, "vote", next(s for s in table.case.suspects if s != voter.vote))


def unseating_without_a_nudge(table):
    return showing(thread(table), "**Player0x** seems to have stepped away.")


DAMAGE = {
    "post missing": ("each daily post once", lambda t: without(t.guild.channel, "Tuesday 6 Jan")),
    "post doubled": ("each daily post once", lambda t: doubling(t.guild.channel, "Tuesday 6 Jan")),
    "Statement missing": (
        "each Statement and Clue once",
        lambda t: without(thread(t), suspect(t).rounds[0].statements[0].text),
    ),
    "Clue doubled": ("each Statement and Clue once", lambda t: doubling(thread(t), "🔎 Clue")),
    **{
        f"card {number} doubled": ("each card once", partial(doubling_a_card, number))
        for number in range(1, 6)
    },
    "Revelation out": ("no secret out", lambda t: showing(thread(t), suspect(t).revelation.text)),
    "character out": ("no secret out", lambda t: showing(t.guild.channel, suspect(t).character)),
    "vote changed": ("no vote lost", changing_a_vote),
    "seat lost": ("no clock runs on an undelivered message", unseating_without_a_nudge),
    "no ending": ("every game finishes", lambda t: without(thread(t), "Case closed")),
}


@pytest.mark.parametrize(("promise", "damage"), DAMAGE.values(), ids=DAMAGE)
def test_each_check_notices_its_own_kind_of_damage(trial, promise, damage):
    with damage(trial.crowd.tables[0]):
        assert list(broken(trial)) == [promise]


def test_a_solver_notices_a_board_that_is_a_move_behind(trial):
    solver = copy.copy(trial.crowd.solvers[0])
    solver.faults = []
    # Monday's board or Tuesday's, depending on whether its post came before the midnight.
    full, slots = re.search(r"Locked (\d+)/\1", solver.board.text).group(0, 1)
    behind = solver.board.text.replace(full, f"Locked {int(slots) - 1}/{slots}")
    solver.board = Message(0, None, 0, {"content": behind})
    solver.check()
    assert solver.faults == [f"Solver 0's board does not say {full!r}: {solver.board.text!r}"]


@pytest.mark.parametrize(
    "log", [f"2026-01-06T05:00:00Z INFO    bot: {TOKEN}", "2026-01-06T05:00:00Z ERROR   bot: Oops"]
)
def test_a_log_with_the_token_or_an_error_is_noticed(log):
    assert len(list(invariants.log(log))) == 1
