"""The admin is told when the daily's post or role has been deleted."""


async def test_the_admin_is_told_of_a_deleted_daily_post(server):
    await server.admin.slash("alibi setup", channel=server.channel)
    await server.channel.delete(server.channel.last)
    status = await server.admin.slash("alibi status")
    assert "deleted the post" in status and "discord.com/channels" not in status
    await server.admin.slash("alibi setup", channel=server.channel)
    assert len(server.channel.messages) == 1
    assert "deleted" not in await server.admin.slash("alibi status")


async def test_status_still_answers_if_the_post_cannot_be_looked_up(world, server):
    await server.admin.slash("alibi setup", channel=server.channel)
    world.env.inject_error("GET", "/channels/*/messages/*", status=503)
    assert "is posted" in await server.admin.slash("alibi status")


async def test_a_deleted_role_is_reported_and_no_longer_mentioned(world, server):
    role = server.add_role("Sleuths", mentionable=True)
    await server.admin.slash("alibi setup", channel=server.channel, role=role)
    world.env.backend.delete_role(server.id, role.id)
    await world.jump(days=1)
    assert "<@&" not in server.channel.last
    assert "role was deleted" in await server.admin.slash("alibi status")
