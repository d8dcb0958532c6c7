"""A double tap acts once. Its second half lands on whatever is there by then."""

from tests.night.party import Party, at_the_floor


async def double_tap(person, message, label):
    def places():
        rows = message.stored.components
        return {
            (down, across): item
            for down, row in enumerate(rows)
            for across, item in enumerate(row["components"])
        }

    place = next(place for place, item in places().items() if label in item.get("label", ""))
    await person.press(message, label)
    if (under := places().get(place)) and "label" in under and not under.get("disabled"):
        await person.press(message, under["label"])


async def test_move_on_goes_one_step(server):
    party = await Party(server, 5).begin()
    await double_tap(party.host, await party.controls(), "Move on")
    assert party.heading == "Round 1 of 5 · Opening"


async def test_pause_stays_paused(server):
    party = await at_the_floor(server)
    await double_tap(party.host, await party.controls(), "Pause")
    assert "Paused" in party.heading


async def test_giving_up_a_seat_does_not_also_leave_the_thread(server):
    party = await at_the_floor(server)
    await double_tap(party["bob"], await party.controls(party["bob"]), "Give up my seat")
    assert "has left the table" in party.thread.text
    assert party["bob"].id in party.thread.member_ids


async def test_two_who_call_on_a_suspect_hear_each_statement_once(server):
    party = await at_the_floor(server, 2)
    status = party.status
    async with server.world.at_once():
        for detective in party.team:
            await detective.press(status, "Ann")
    assert (party.times_said("Statement ann 1a."), party.times_said("Statement ann 1b.")) == (1, 1)
