"""Who may use the slash commands, and where Discord is told to offer them."""

import pytest
from simcord.http import router

from bot.render.daily.admin import MANAGERS_ONLY
from tests.daily.moves import case_numbers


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
    await world.jump(days=1)
    assert case_numbers(server.channel) == [370, 371]


@pytest.mark.parametrize("ticked", [[0], [0, 1]])
async def test_commands_name_only_the_installs_that_the_portal_allows(world, monkeypatch, ticked):
    dispatch = router.dispatch

    def with_installs(backend, method, path, **rest):
        answer = dispatch(backend, method, path, **rest)
        if path.endswith("/applications/@me"):
            answer["integration_types_config"] = {str(kind): {} for kind in ticked}
        return answer

    with monkeypatch.context() as patched:
        patched.setattr(router, "dispatch", with_installs)
        await world.restart()
    assert world.env.backend.find_command("board", None)["integration_types"] == ticked
    assert world.env.backend.find_command("alibi", None)["integration_types"] == [0]
