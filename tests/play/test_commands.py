"""Who may use the slash commands, and where Discord is told to offer them."""

import pytest

from bot.render.admin import MANAGERS_ONLY
from tests.play.moves import case_numbers


@pytest.mark.parametrize("command", ["setup", "status", "off"])
async def test_a_member_whom_the_server_lets_see_the_admin_commands_is_refused(
    world, server, post, command
):
    options = {"channel": server.add_channel("art")} if command == "setup" else {}
    ann = server.add_member("Ann")
    group = world.env.backend.find_command("alibi", None)
    server.handle.set_command_permissions(int(group["id"]), {ann.member: True})
    refusal = await ann.slash(f"alibi {command}", **options)
    assert refusal.private and MANAGERS_ONLY in refusal
    await world.advance(days=1)
    assert case_numbers(server.channel) == [370, 371]
