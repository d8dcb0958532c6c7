"""Each guard of the harness catches what it is there for."""

import asyncio
import io
import logging
from contextlib import contextmanager, suppress

import aiohttp
import discord
import pytest
from discord import app_commands, ui

from tests.harness.test_world import controls

WIDE = "🔪"  # one character, two UTF-16 units


@pytest.fixture
def channel(world, server):
    return world.bot.get_channel(server.channel.id)


@contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code


async def swallowing(request):
    with suppress(discord.HTTPException):
        await request


def picture():
    return discord.File(io.BytesIO(b"picture"), "plan.png")


def select(label="Hall", **fields):
    return controls(ui.Select(options=[discord.SelectOption(label=label, **fields)]))


INVALID = {
    "content is 2002": lambda: {"content": WIDE * 1001},
    "embed title": lambda: {"embed": discord.Embed(title=WIDE * 129)},
    "embed description": lambda: {"embed": discord.Embed(description=WIDE * 2049)},
    "field value": lambda: {"embed": discord.Embed().add_field(name="a", value=WIDE * 513)},
    "all embed text": lambda: {"embeds": [discord.Embed(description=WIDE * 1501)] * 2},
    "label is 82": lambda: {"view": controls(ui.Button(label=WIDE * 41))},
    "option label": lambda: {"view": select(WIDE * 51, value="a")},
    "used twice": lambda: {"view": controls(*(ui.Button(label=x, custom_id="a") for x in "ab"))},
    "'✕' is not an emoji": lambda: {"view": controls(ui.Button(emoji="✕"))},
    "'★' is not an emoji": lambda: {"view": select(emoji="★")},
    "nonce": lambda: {"content": "a", "nonce": "n" * 26},
    "empty": dict,
}


@pytest.mark.parametrize("fault", INVALID)
async def test_an_invalid_message_fails_even_if_the_bot_hides_it(world, channel, fault):
    async def send():
        await swallowing(channel.send(**INVALID[fault]()))

    with pytest.raises(AssertionError, match=fault):
        await world.run(send())


async def test_a_message_at_the_limit_passes(world, server, channel):
    await world.run(channel.send(WIDE * 1000))
    assert server.channel.text == WIDE * 1000


async def test_replies_have_the_same_limits(world, ann):
    world.bot.answer = lambda it: it.response.send_message(WIDE * 1001)
    with pytest.raises(AssertionError, match="content is 2002"):
        await ann.slash("do")


async def test_autocomplete_offers_at_most_25(world, ann):
    async def answer(interaction):
        count = int(interaction.namespace.what)
        return [app_commands.Choice(name=str(n), value=str(n)) for n in range(count)]

    world.bot.answer = answer
    assert len(await ann.suggestions("do", "what", "25")) == 25
    with pytest.raises(AssertionError, match="26 choices"):
        await ann.suggestions("do", "what", "26")


async def test_thread_names_and_reactions_are_checked(world, channel):
    with pytest.raises(AssertionError, match="thread name"):
        await world.run(swallowing(channel.create_thread(name=WIDE * 51)))
    message = await world.run(channel.send("Vote"))
    with pytest.raises(AssertionError, match="not an emoji"):
        await world.run(swallowing(message.add_reaction("A")))


@pytest.mark.parametrize("answer", [lambda it: asyncio.sleep(0), lambda it: it.response.defer()])
async def test_silence_or_endless_thinking_fails(world, ann, answer):
    world.bot.answer = answer
    with pytest.raises(AssertionError, match="unanswered"):
        await ann.slash("do")


async def test_long_work_before_the_first_response_fails(world, ann):
    async def answer(interaction):
        sum(range(2_000_000))
        await interaction.response.send_message("late")

    world.bot.answer = answer
    world.discord.cpu_seconds_to_answer = 0.001
    with pytest.raises(AssertionError, match="too much work"):
        await ann.slash("do")


async def test_a_logged_error_fails_unless_expected(world):
    async def complain():
        logging.getLogger("bot.toy").error("disk full")

    with pytest.raises(AssertionError, match="disk full"):
        await world.run(complain())
    with world.expect_error("disk"):
        await world.run(complain())
    with pytest.raises(AssertionError, match="no logged error"), world.expect_error("disk"):
        await world.settle()


async def test_a_background_task_that_dies_fails(world):
    async def die():
        raise RuntimeError("lost")

    async def begin():
        return asyncio.create_task(die())

    with pytest.raises(AssertionError, match="RuntimeError: lost"):
        await world.run(begin())


async def test_the_bot_has_only_the_permissions_it_asks_for(world, server, channel, ann):
    assert not channel.permissions_for(channel.guild.me).attach_files
    with refused(50013):
        await world.run(channel.send(file=picture()))
    world.bot.answer = lambda it: it.response.send_message(file=picture())
    with pytest.raises(AssertionError, match="50013"):
        await ann.slash("do")
    assert (await ann.slash("do", where=ann.dm)).files[0]["data"] == b"picture"
    await server.channel.deny_bot("embed_links")
    with refused(50013):
        await world.run(channel.send(embed=discord.Embed(title="Case")))


async def test_an_archived_thread_takes_only_a_new_message(world, server, channel, ann):
    thread = await world.run(channel.create_thread(name="Night"))
    message = await world.run(thread.send("Round 1"))
    await world.run(thread.edit(archived=True))
    for request in (message.edit(content="2"), message.add_reaction("🔪"), thread.add_user(ann)):
        with refused(50083):
            await world.run(request)
    await world.run(thread.send("Round 2"))
    assert not server.channel.threads[0].archived


async def test_a_locked_thread_takes_nothing(world, server, channel):
    await server.channel.deny_bot("manage_threads")
    thread = await world.run(channel.create_thread(name="Night"))
    with refused(50013):
        await world.run(thread.edit(locked=True))
    await server.channel.threads[0].archive(locked=True)
    for request in (thread.send("Round 2"), thread.edit(archived=False)):
        with refused(160005):
            await world.run(request)


async def test_only_a_private_threads_creator_removes_people(world, server, channel, ann):
    await server.channel.deny_bot("manage_threads")
    private = await world.run(channel.create_thread(name="Night"))
    await world.run(private.add_user(ann))
    await world.run(private.remove_user(ann))
    assert server.channel.threads[0].member_ids == set()
    public = await world.run(
        channel.create_thread(name="Talk", type=discord.ChannelType.public_thread)
    )
    with refused(50013):
        await world.run(public.remove_user(ann))


async def test_only_a_moderator_adds_people_to_a_thread_that_is_not_invitable(world, channel, ann):
    thread = await world.run(channel.create_thread(name="Night", invitable=False))
    with refused(50013):
        await world.run(thread.add_user(ann))


async def test_a_message_has_one_thread(world, channel):
    post = await world.run(channel.send("Case"))
    await world.run(post.create_thread(name="Talk"))
    with refused(160004):
        await world.run(post.create_thread(name="Talk"))


async def test_dms_can_be_closed_and_their_reactions_are_the_users_own(world, ann):
    dm = world.bot.get_partial_messageable(ann.dm.id)
    ballot = await world.run(dm.send("Vote"))
    await ann.react(ann.dm.last, "🔪")
    with refused(50003):
        await world.run(ballot.remove_reaction("🔪", ann))
    ann.close_dms()
    with refused(50007):
        await world.run(dm.send("Card"))


async def test_a_nonce_prevents_a_double_only_for_a_while(world, server, channel):
    world.discord.replies_to_lose = 1
    with pytest.raises(aiohttp.ServerDisconnectedError):
        await world.run(channel.send("Case", nonce="1"))
    await world.run(channel.send("Case", nonce="1"))
    assert len(server.channel.messages) == 1
    await world.jump(minutes=10)
    await world.run(channel.send("Case", nonce="1"))
    assert len(server.channel.messages) == 2
