"""Edits to the daily's posts wait for all other traffic."""

from datetime import timedelta

from bot.delivery.outbox.job import Edit, Job
from bot.store.outbox import Priority


class Post(Job):
    kind = "test.post"


class Retouch(Edit):
    kind = "test.edit"
    spacing = 60
    priority = Priority.IDLE


async def test_a_waiting_edit_lets_later_posts_go_first(world):
    outbox, begun = world.bot.outbox, []

    async def note(job, attempt):
        begun.append(job.kind)

    async def queue():
        async with world.bot.core.db.transaction() as tx:
            for name in ("first", "second"):
                posts = [(f"{name}:{n}", Post()) for n in range(30)]
                await outbox.queue_many(tx, posts, world.now + timedelta(days=1), bulk=True)
                await outbox.queue_edit(tx, "edit", Retouch())

    outbox.handle(Post, note)
    outbox.handle(Retouch, note)
    await world.run(queue())
    assert begun == [Post.kind] * 60 + [Retouch.kind]
