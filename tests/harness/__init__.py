"""The real bot in a strict simulated Discord. docs/development.md has a tour."""

from tests.harness.messages import Message, Reply
from tests.harness.people import Person
from tests.harness.places import Channel, Server
from tests.harness.world import SEED, World, eastern, open_world

__all__ = [
    "SEED",
    "Channel",
    "Message",
    "Person",
    "Reply",
    "Server",
    "World",
    "eastern",
    "open_world",
]
