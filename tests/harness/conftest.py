"""A toy bot that does whatever a test tells it to, for trying the harness itself."""

import aiosqlite
import discord
import pytest
from discord import app_commands
from discord.ext import commands

from tests.harness import open_world

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    add_reactions=True,
    read_message_history=True,
    create_private_threads=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)


class Toy(commands.AutoShardedBot):
    """`/do`, `/local`, their autocomplete and every button all call `self.answer`."""

    def __init__(self, settings):
        super().__init__(commands.when_mentioned, intents=discord.Intents(guilds=True))
        self.settings = settings

    async def setup_hook(self):
        self.db = await aiosqlite.connect(self.settings.db)

        @self.tree.command()
        @app_commands.allowed_installs(guilds=True, users=True)
        async def do(interaction: discord.Interaction, what: str = ""):
            await self.answer(interaction)

        @self.tree.command()
        async def local(interaction: discord.Interaction):
            await self.answer(interaction)

        @do.autocomplete("what")
        async def suggest(interaction: discord.Interaction, typed: str):
            return await self.answer(interaction)

        await self.tree.sync()

    async def on_interaction(self, interaction):
        if "custom_id" in interaction.data:
            await self.answer(interaction)

    async def close(self):
        await self.db.close()
        await super().close()


@pytest.fixture
async def world(tmp_path):
    async with open_world(Toy, PERMISSIONS, db=tmp_path / "toy.db") as world:
        yield world


@pytest.fixture
def ann(server):
    return server.add_member("Ann")
