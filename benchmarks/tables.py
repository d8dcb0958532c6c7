"""Begin for a lobby of 60: the time to every table's first cards, beside the rate limit's floor."""

import asyncio
from collections import Counter

from benchmarks.rig import Report, running
from bot.engine.night.state import MOST_IN_A_LOBBY
from tests.standin.limits import GLOBAL_PER_SECOND
from tests.standin.people import Person
from tests.standin.server import until
from tests.trials.patience import control

ROUND_TRIP = 0.1


def first(messages, button):
    return next((message for message in messages if control(message, button)), None)


async def full_lobby(rig):
    """Gives its people, the host first, and the message that asks how they are to sit."""
    channel = rig.standin.guilds[0].channel
    host, *guests = people = [Person(rig.standin, f"P{n}") for n in range(MOST_IN_A_LOBBY)]
    await host.slash(channel, "night start")
    lobby = await until(lambda: first(channel.messages.values(), "night:begin"))
    for guest in guests:
        await guest.press(lobby, "Join")
    await until(lambda: all(person.dms for person in people), 60)
    await until(lambda: f"{MOST_IN_A_LOBBY} have joined" in lobby.text, 60)
    await rig.settle()
    return people, (await host.press(lobby, "Begin")).reply


async def main():
    report = Report()
    async with running() as rig:
        standin, guild = rig.standin, rig.standin.guilds[0]
        people, question = await full_lobby(rig)

        def cards():
            """Each player's first round card, and each thread's status, which follows the story."""
            in_dms = [first(person.dms[2:], "night:deck") for person in people]
            return in_dms + [first(t.messages.values(), "night:table") for t in guild.threads]

        standin.latency = ROUND_TRIP
        standin.limited.clear()
        before, cpu, pressed = Counter(standin.requests), rig.cpu_seconds, standin.clock.time()
        await people[0].press(question, "Begin")
        await until(lambda: all(cards()), 60)
        seconds = max(card.made_at for card in cards()) - pressed
        made, cpu = standin.requests - before, rig.cpu_seconds - cpu
        seated = sum(len(thread.members) for thread in guild.threads)
        limited, repeated = standin.limited["global"], standin.limited.total()

    counted = made.total() - made["respond"] - repeated  # A 429 must not raise the floor.
    floor = counted / GLOBAL_PER_SECOND
    report.figure("tables", f"{len(guild.threads)}, with {seated} people, {cpu:.2f} s of CPU")
    report.figure("requests", f"{counted} and {repeated} refused: {dict(made.most_common())}")
    took = f"{seconds:.1f} s, {seconds / floor:.2f} times the floor of {floor:.1f} s"
    report.target("first cards (<= 1.25 times)", took, seconds <= 1.25 * floor)
    report.target("global 429s (none)", limited, limited == 0)
    return report


if __name__ == "__main__":
    asyncio.run(main()).finish()
