"""`/alibi setup` changes only what it names, and a refused post goes out once it may."""

import pytest

from tests.daily.moves import case_numbers


async def test_what_is_not_named_is_kept_and_each_can_be_cleared(server):
    admin, role = server.admin, server.add_role("Sleuths", mentionable=True)
    pings = f"pings <@&{role.id}>"
    assert "Say where" in await admin.slash("alibi setup", role=role)
    await admin.slash("alibi setup", channel=server.channel, role=role, discussion=True)
    await admin.slash("alibi off")
    moved = await admin.slash("alibi setup", channel=(puzzles := server.add_channel("puzzles")))
    assert f"{pings} and has a discussion" in moved
    assert f"{pings} and has no discussion" in await admin.slash("alibi setup", discussion=False)
    assert "not both" in await admin.slash("alibi setup", role=role, clear_role=True)
    cleared = await admin.slash("alibi setup", clear_role=True)
    assert "pings nobody" in cleared and f"<#{puzzles.id}>" in cleared
    assert case_numbers(puzzles) == [370]


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_post_goes_out_when_its_permission_returns(world, server, while_down):
    await server.admin.slash("alibi setup", channel=server.channel)
    await server.channel.deny_bot("embed_links")
    await world.jump(days=1)
    assert "goes out by itself" in await server.admin.slash("alibi status")
    if while_down:
        await world.stop()
    await server.channel.deny_bot()
    if while_down:
        await world.start()
    assert case_numbers(server.channel) == [370, 371]
    await world.jump(hours=1)
    assert case_numbers(server.channel) == [370, 371]
    assert "⚠️" not in await server.admin.slash("alibi status")


@pytest.mark.parametrize(("code", "posted"), [(50001, [370]), (200000, [])])
async def test_only_a_refusal_for_a_permission_is_tried_each_hour(world, server, code, posted):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=code, times=1)
    await server.admin.slash("alibi setup", channel=server.channel)
    assert case_numbers(server.channel) == []
    await world.jump(hours=1)
    assert case_numbers(server.channel) == posted


async def test_a_discussion_opens_when_its_permission_returns(world, server):
    await server.admin.slash("alibi setup", channel=server.channel, discussion=True)
    await server.channel.deny_bot("create_public_threads")
    await world.jump(days=1)
    assert len(server.channel.threads) == 1
    await server.channel.deny_bot()
    assert len(server.channel.threads) == 2
