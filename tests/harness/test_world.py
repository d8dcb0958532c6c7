"""The harness's helpers and clock."""

import asyncio
from datetime import timedelta

import discord
import pytest
from discord import ui

from tests.harness import SEED


def controls(*items):
    view = ui.View()
    for item in items:
        view.add_item(item)
    view.stop()
    return view


async def echo(interaction):
    said = interaction.data.get("values") or interaction.data["custom_id"]
    await interaction.response.edit_message(content=str(said), embed=None, view=None)


async def open_menu(world, person, **where):
    rooms = [discord.SelectOption(label=room, value=room[0]) for room in ("Hall", "Study")]
    view = controls(
        ui.Button(label="Commit Crowley", custom_id="commit"),
        ui.Button(label="Undo", custom_id="undo", disabled=True),
        ui.Select(custom_id="rooms", placeholder="Which rooms?", options=rooms, max_values=2),
    )
    embed = discord.Embed(title="Title").add_field(name="Name", value="Value")
    world.bot.answer = lambda it: it.response.send_message(embed=embed, view=view, ephemeral=True)
    menu = await person.slash("do", **where)
    world.bot.answer = echo
    return menu


async def test_text_is_everything_on_the_screen(world, ann):
    menu = await open_menu(world, ann)
    shown = "Title|Name|Value|[Commit Crowley]|[Undo]|Which rooms?|(Hall)|(Study)"
    assert menu.text.split("\n") == shown.split("|")
    assert menu.labels == ["Commit Crowley"]


async def test_controls_are_used_by_label(world, ann):
    pressed = await ann.press(await open_menu(world, ann), "Commit")
    assert (pressed.text, pressed.in_place, pressed.calls) == ("commit", True, 1)
    chosen = await ann.choose(await open_menu(world, ann, where=ann.dm), "Hall", "Study")
    assert chosen.text == "['H', 'S']"


async def test_nobody_presses_what_they_cannot_see(world, server, ann):
    menu = await open_menu(world, ann)
    assert server.channel.messages == []
    with pytest.raises(AssertionError, match="disabled"):
        await ann.press(menu, "Undo")
    with pytest.raises(Exception, match="not visible"):
        await server.admin.press(menu, "Commit")


async def test_a_snapshot_keeps_buttons_that_have_gone(world, ann):
    menu = await open_menu(world, ann)
    stale = menu.snapshot()
    await ann.press(menu, "Commit")
    assert menu.labels == []
    assert (await ann.press(stale, "Commit")).text == "commit"


async def test_a_modal_is_filled_in_order(world, ann):
    modal = ui.Modal(title="Ask").add_item(ui.Label(text="Question", component=ui.TextInput()))
    world.bot.answer = lambda it: it.response.send_modal(modal)
    opened = await ann.slash("do")
    world.bot.answer = lambda it: it.response.send_message(str(it.data["components"]))
    assert "Where were you?" in await ann.submit(opened, "Where were you?")


async def test_actions_at_once_overlap(world, ann):
    steps = []

    async def answer(interaction):
        steps.append("begin")
        await world.bot.db.execute("select 1")
        steps.append("end")
        await interaction.response.send_message("done")

    world.bot.answer = answer
    async with world.at_once():
        replies = [await ann.slash("do"), await ann.slash("do")]
    assert steps == ["begin", "begin", "end", "end"]
    assert [reply.text for reply in replies] == ["done", "done"]


async def test_settling_outlasts_threads_queries_locks_and_short_sleeps(world, server):
    channel = world.bot.get_channel(server.channel.id)
    lock = asyncio.Lock()

    async def deliver(pause):
        async with lock:
            await asyncio.to_thread(sum, range(1000))
            await world.bot.db.execute("select 1")
            await asyncio.sleep(pause)
            await channel.send(f"after {pause}")

    async def begin():
        return [asyncio.create_task(deliver(pause)) for pause in (0.5, 2, 600, 1)]

    await world.run(begin())
    assert server.channel.text == "after 0.5\n\nafter 2"
    await world.advance(minutes=10)
    assert [message.text for message in server.channel.messages[2:]] == ["after 600", "after 1"]


async def test_a_restart_closes_the_old_bot_and_keeps_the_servers(world, server):
    old, before = world.bot, world.now
    assert old.settings.seed.get_secret_value() == SEED
    await world.restart(downtime=timedelta(days=3), seed="another")
    assert old.is_closed()
    assert world.now - before == timedelta(days=3)
    assert world.bot.settings.seed.get_secret_value() == "another"
    assert world.bot.get_channel(server.channel.id).name == "general"


async def test_people_can_react_while_the_bot_is_down(world, ann):
    ballot = await world.run(world.bot.get_partial_messageable(ann.dm.id).send("Vote"))
    await world.stop()
    await ann.react(ann.dm.last, "🔪")
    await world.start()
    fetched = await world.run(world.bot.get_partial_messageable(ann.dm.id).fetch_message(ballot.id))
    assert [reaction.emoji for reaction in fetched.reactions] == ["🔪"]


async def test_a_user_install_works_where_the_bot_is_no_member(world):
    elsewhere = world.add_server(with_bot=False)
    await world.restart()
    assert not world.bot.guilds
    world.bot.answer = lambda it: it.response.send_message(
        f"{it.is_user_integration()} {it.is_guild_integration()}"
    )
    assert (await elsewhere.admin.slash("do")).text == "True False"
    with pytest.raises(AssertionError, match="not offered"):
        await elsewhere.admin.slash("local")
    with pytest.raises(discord.Forbidden):
        await world.run(world.bot.get_partial_messageable(elsewhere.channel.id).send("Hello"))
