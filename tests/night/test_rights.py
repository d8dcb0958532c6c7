"""Rights are judged where the night is held, wherever a button or a command comes from."""

from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.render.action import Action
from bot.render.night import actions
from tests.daily.moves import query
from tests.night.party import Party

MANAGE_MESSAGES = 1 << 13


async def press_id(person, message, custom_id):
    return await person._use(message, {"custom_id": custom_id, "type": 2})


async def test_no_button_reaches_a_night_from_another_server(world, server):
    party = await Party(server, 2).begin()
    [(night, before)] = query(world, "SELECT id, game FROM nights")
    moderator = world.add_server("Elsewhere").add_member(party.players[1], manage_guild=True)
    message = await moderator.slash("stats")
    templates = [
        action.template
        for action in vars(actions).values()
        if isinstance(action, Action) and action.template.startswith("night:")
    ]
    assert len(templates) > 50
    for template in templates:
        answer = await press_id(moderator, message, template.format(night, *[1] * 5))
        assert "That game night is over" in answer, template
    assert query(world, "SELECT game FROM nights") == [(before,)]


async def test_a_moderator_of_another_channel_is_not_in_charge(world, server):
    party, art = await Party(server, 2).begin(), server.add_channel("art")
    guest = party.players[1]
    overwrite = Overwrite(guest.id, OverwriteType.MEMBER, allow=MANAGE_MESSAGES)
    world.env.backend.set_overwrite(art.id, overwrite)
    await world.settle()
    assert "Pause" not in (await guest.slash("night status", where=art)).labels
    assert "Only the host" in await guest.slash("night end", where=art)

    world.env.backend.set_overwrite(server.channel.id, overwrite)
    await world.settle()
    assert "Pause" in (await guest.slash("night status", where=art)).labels
