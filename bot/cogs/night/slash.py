"""The slash commands. Each works out which night is meant, then does what its button does."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.cogs.night.desk import is_moderator, require_permissions
from bot.cogs.night.hosting import Hosting
from bot.cogs.night.play import Play
from bot.cogs.night.seating import Seating
from bot.cogs.replies import in_time, reply
from bot.cogs.router import Handler
from bot.engine.night.lookup import find_case, find_suspect, suggest
from bot.engine.night.questions import LONGEST_QUESTION
from bot.engine.night.state import Pace
from bot.errors import AlibiError
from bot.render import payload
from bot.render.night import menus
from bot.render.night.lobby import lobby_page
from bot.render.night.scene import PACES
from bot.render.text import clip, escape, listing
from bot.services.night.announcer import scene_of
from bot.services.night.finder import nights_meant
from bot.services.night.service import Nights
from bot.store.nights import Night

_NO_NIGHT = "You are not at a game night here. `/night start` in a server's channel opens one."
_PACE_CHOICES = [
    Choice(name=f"{name}: {meaning}", value=pace.value) for pace, (name, meaning) in PACES.items()
]

_where_the_bot_is = app_commands.allowed_installs(guilds=True, users=False)
_in_servers_and_dms = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)


@_where_the_bot_is
@_in_servers_and_dms
class NightCommands(
    commands.GroupCog, group_name="night", group_description="A whodunit for 1 to 12 players"
):
    def __init__(self, nights: Nights, seating: Seating, hosting: Hosting) -> None:
        super().__init__()
        self._nights = nights
        self._seating = seating
        self._hosting = hosting

    @app_commands.command(description="Open a lobby for a murder-mystery game night")
    @app_commands.describe(
        case="Which mystery. By default, one that you have not played",
        pace="How fast to play. By default, live",
    )
    @app_commands.choices(pace=_PACE_CHOICES)
    async def start(
        self, interaction: discord.Interaction, case: str | None = None, pace: str = Pace.LIVE.value
    ) -> None:
        guild, channel = interaction.guild, interaction.channel
        if guild is None or channel is None or channel.type is not discord.ChannelType.text:
            raise AlibiError(
                "A game night is played in a private thread, which only an ordinary text channel "
                "can hold. Please run `/night start` in one."
            )
        require_permissions(interaction)
        host = await self._seating.person(interaction)
        cases = list(self._nights.cases.values())
        chosen = find_case(cases, case or "", host.seen)
        if chosen is None:
            titles = listing(f"**{each.title}**" for each in cases[:15]) or "none"
            raise AlibiError(f"No one case matches “{escape(case or '')}”. On offer: {titles}.")
        opening = self._nights.open(guild.id, guild.name, channel.id, host, chosen, Pace(pace))
        night = await in_time(interaction, opening)

        if interaction.response.is_done():
            await self._nights.lobby_posted(night.id, None)  # saved before it is promised
            await reply(interaction, "Your lobby is on its way.")
            return
        message_id = None
        try:
            page = payload.for_sending(lobby_page(scene_of(night)))
            message_id = (await interaction.response.send_message(**page)).message_id
        finally:
            await self._nights.lobby_posted(night.id, message_id)

    @start.autocomplete("case")
    async def _suggest_cases(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        seen = (await self._nights.person(interaction.user.id, "")).seen
        labels = {
            case.id: case.title + " (you have seen it)" * (case.id in seen)
            for case in self._nights.cases.values()
        }
        return _choices(labels, typed)

    @app_commands.command(description="See where your game night stands, and the host's controls")
    async def status(self, interaction: discord.Interaction) -> None:
        await _for_the_night(self._nights, interaction, "table", self._hosting.show_table)

    @app_commands.command(description="Give up your seat, or stop watching")
    async def leave(self, interaction: discord.Interaction) -> None:
        await _for_the_night(self._nights, interaction, "leave", self._seating.leave)

    @app_commands.command(description="End the game night for everyone (host or moderator)")
    async def end(self, interaction: discord.Interaction) -> None:
        # A moderator who has a seat may well mean another table in this channel.
        end = partial(self._hosting.end, sure="sure")
        await _for_the_night(
            self._nights, interaction, "end", end, all_here=is_moderator(interaction)
        )


class TableCommands(commands.Cog):
    def __init__(self, nights: Nights, play: Play) -> None:
        self._nights = nights
        self._play = play

    @app_commands.command(description="Game night: question a suspect about their Secret")
    @app_commands.describe(suspect="Whom to ask", question="One topic, in your own words")
    @_where_the_bot_is
    @_in_servers_and_dms
    async def ask(
        self,
        interaction: discord.Interaction,
        suspect: str,
        question: app_commands.Range[str, 1, LONGEST_QUESTION],
    ) -> None:
        found = await in_time(interaction, _meant(self._nights, interaction))
        if len(found) != 1:
            several = "You are at several tables. Ask in the game's thread, or from its card."
            raise AlibiError(several if found else _NO_NIGHT)
        (night,) = found
        portraits = [chair.suspect for chair in scene_of(night).table.chairs]
        await self._play.ask(interaction, str(night.id), find_suspect(portraits, suspect), question)

    @ask.autocomplete("suspect")
    async def _suggest_suspects(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        labels = {
            chair.suspect.id: f"{chair.suspect.emoji} {chair.suspect.name}"
            for night in await _meant(self._nights, interaction)
            for chair in scene_of(night).table.chairs
            if chair.player != interaction.user.id
        }
        return _choices(labels, typed)

    @app_commands.command(description="Game night: show your card, for your eyes only")
    @_where_the_bot_is
    @_in_servers_and_dms
    async def card(self, interaction: discord.Interaction) -> None:
        await _for_the_night(self._nights, interaction, "card", self._play.show_card)

    @app_commands.command(description="Game night: every Clue, Statement and Secret out so far")
    @_where_the_bot_is
    @_in_servers_and_dms
    async def clues(self, interaction: discord.Interaction) -> None:
        await _for_the_night(self._nights, interaction, "notebook", self._play.show_notebook)


async def _meant(
    nights: Nights, interaction: discord.Interaction, *, all_here: bool = False
) -> list[Night]:
    user, channel = interaction.user.id, interaction.channel_id or 0
    return await nights_meant(nights.db, user, interaction.guild_id, channel, all_here=all_here)


async def _for_the_night(
    nights: Nights,
    interaction: discord.Interaction,
    action: str,
    handler: Handler,
    *,
    all_here: bool = False,
) -> None:
    found = await in_time(interaction, _meant(nights, interaction, all_here=all_here))
    if not found:
        raise AlibiError(_NO_NIGHT)
    if len(found) > 1:
        await reply(interaction, menus.which_night(map(scene_of, found), action))
    else:
        await handler(interaction, str(found[0].id))


def _choices(labels: dict[str, str], typed: str) -> list[Choice[str]]:
    return [Choice(name=clip(labels[key], 100), value=key) for key in suggest(labels, typed)[:25]]
