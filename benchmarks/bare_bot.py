"""The baseline for clicks: the least that a discord.py bot can do and still keep a move.

One SQLite write, as durable as Alibi's, and one reply of a few characters.
"""

import asyncio
import os

import aiosqlite
import discord


class BareBot(discord.AutoShardedClient):
    async def setup_hook(self):
        self.db = await aiosqlite.connect(os.environ["ALIBI_DB"], isolation_level=None)
        await self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE IF NOT EXISTS clicks (user INTEGER PRIMARY KEY, count INTEGER);"
        )
        command = {"name": "board", "description": "Shows a button", "type": 1}
        await self.http.bulk_upsert_global_commands(self.application_id, [command])

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.application_command:
            view = discord.ui.View().add_item(
                discord.ui.Button(label="Click", custom_id="bare:click")
            )
            view.stop()  # so that discord.py does not keep it
            await interaction.response.send_message("0", view=view, ephemeral=True)
            return
        ((count,),) = await self.db.execute_fetchall(
            "INSERT INTO clicks VALUES (?, 1)"
            " ON CONFLICT DO UPDATE SET count = count + 1 RETURNING count",
            (interaction.user.id,),
        )
        await interaction.response.edit_message(content=str(count))


def main():
    bot = BareBot(intents=discord.Intents(guilds=True), max_messages=None)
    asyncio.run(bot.start(os.environ["DISCORD_TOKEN"]))
