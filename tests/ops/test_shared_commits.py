"""Transactions that share a commit must each be told the truth about it."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.errors import AlibiError
from bot.store.batch import MOST_MEMBERS
from bot.store.connection import connect_read_only
from bot.store.database import Database, NotSaved


@pytest.fixture
def path(tmp_path):
    return tmp_path / "alibi.db"


@pytest.fixture
async def db(path):
    async with Database.opened(path) as db:
        yield db


def on_disk(path):
    with closing(connect_read_only(path)) as connection:
        return {user for (user,) in connection.execute("SELECT user_id FROM seen_cases")}


async def save(db, user, then=None, announced=None):
    async with db.transaction() as tx:
        await tx.run("INSERT INTO seen_cases VALUES (?, 'a-case', NULL)", user)
        if announced is not None:
            tx.after_commit.append(lambda: announced.append(user))
        if then:
            await then(tx)
    return "saved"


async def refuse(_):
    raise AlibiError("No.")


async def together(*saves):
    told = await asyncio.wait_for(asyncio.gather(*saves, return_exceptions=True), 30)
    return [each if each == "saved" else type(each) for each in told]


async def test_a_crowd_is_saved_in_order_a_batch_at_a_time_and_answered_after_that(db, path):
    seen_by_others = []

    async def look(_):
        seen_by_others.append(on_disk(path))

    async def save_and_check(user):
        await save(db, user, look)
        assert user in on_disk(path)

    await asyncio.gather(*map(save_and_check, range(100)))
    assert seen_by_others == [set(range(user - user % MOST_MEMBERS)) for user in range(100)]


async def test_one_that_fails_takes_back_only_its_own_changes(db, path):
    announced = []
    told = await together(
        save(db, 1, None, announced),
        save(db, 2, refuse, announced),
        save(
            db, 3, lambda tx: tx.run("INSERT INTO seen_cases VALUES (1, 'a-case', NULL)"), announced
        ),
        save(db, 4, None, announced),
    )
    assert told == ["saved", AlibiError, sqlite3.IntegrityError, "saved"]
    assert (on_disk(path), announced) == ({1, 4}, [1, 4])


async def test_when_a_full_disk_undoes_them_all_none_is_told_otherwise(db, path):
    async def fill_the_disk(tx):
        await tx.run(f"PRAGMA max_page_count = {await tx.value('PRAGMA page_count')}")
        await tx.run("INSERT INTO night_cases VALUES ('digest', zeroblob(1000000))")

    announced = []
    told = await together(
        save(db, 1, None, announced), save(db, 2, refuse), save(db, 3, fill_the_disk), save(db, 4)
    )
    assert told == [NotSaved] * 4
    assert (on_disk(path), announced) == (set(), [])
    assert await together(save(db, 5)) == ["saved"]
    assert on_disk(path) == {5}


async def test_a_commit_that_fails_fails_them_all(db, path):
    async def spoil_the_commit(tx):
        await tx.run("PRAGMA defer_foreign_keys = ON")
        await tx.run("INSERT INTO boards VALUES (99, 'no such player', '')")

    announced = []
    told = await together(save(db, 1, None, announced), save(db, 2, spoil_the_commit))
    assert (told, announced) == ([sqlite3.IntegrityError] * 2, [])
    await save(db, 3)
    assert on_disk(path) == {3}


async def test_a_reader_sees_only_what_is_on_the_disk(db, path):
    async def read():
        async with db.reading() as reader:
            seen = {user for (user,) in await reader.all("SELECT user_id FROM seen_cases")}
            return seen, on_disk(path)

    reads = []

    async def start_reading_and_dawdle(_):
        reads.append(asyncio.create_task(read()))
        await asyncio.sleep(0.01)

    await together(save(db, 1, start_reading_and_dawdle), save(db, 2, refuse), save(db, 3))
    assert await reads[0] == (set(), set())
    assert await read() == ({1, 3}, {1, 3})


async def test_a_reader_sees_one_moment_throughout(db):
    async with db.reading() as reader:
        before = await reader.all("SELECT * FROM seen_cases")
        await save(db, 1)
        assert await reader.all("SELECT * FROM seen_cases") == before == []


async def test_a_backlog_waits_for_a_held_lock_once_between_them(db, path, monkeypatch):
    monkeypatch.setattr("bot.store.batch._SECONDS_FOR_ANOTHER_PROGRAM", 0.2)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        # A batch that began its wait afresh would still be there to see this.
        letting_go = asyncio.get_running_loop().call_later(3, other.rollback)
        told = await together(*(save(db, user) for user in range(20 * MOST_MEMBERS)))
        letting_go.cancel()
    assert set(told) == {NotSaved}


async def test_one_that_is_cancelled_costs_the_others_nothing(db, path):
    async def be_cancelled(_):
        asyncio.current_task().cancel()
        await asyncio.sleep(0)

    async def be_cancelled_later(_):
        asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)

    announced = []
    told = await together(
        save(db, 1, be_cancelled, announced),
        save(db, 2, None, announced),
        save(db, 3, be_cancelled_later, announced),
    )
    assert told == [asyncio.CancelledError, "saved", asyncio.CancelledError]
    assert (on_disk(path), announced) == ({2, 3}, [2, 3])


async def test_an_announcement_that_fails_stops_no_other(db):
    async def owe_a_failure(tx):
        tx.after_commit.append(lambda: 1 / 0)

    failures, announced = [], []
    asyncio.get_running_loop().set_exception_handler(lambda _, it: failures.append(it["exception"]))
    assert await together(save(db, 1, owe_a_failure), save(db, 2, None, announced)) == ["saved"] * 2
    assert (announced, [type(each) for each in failures]) == ([2], [ZeroDivisionError])


async def test_another_programs_write_is_waited_for_without_stopping_the_loop(db, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        assert await together(save(db, 1), save(db, 2)) == ["saved", "saved"]


async def test_closing_lets_a_waiting_transaction_finish(path):
    async with Database.opened(path) as db:
        saving = asyncio.create_task(save(db, 1))
        await asyncio.sleep(0)
    assert (await saving, on_disk(path)) == ("saved", {1})
