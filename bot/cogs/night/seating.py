"""The lobby's buttons, and coming and going later on."""

import discord

from bot.cogs.night.desk import Desk, authority, is_moderator, require_permissions
from bot.cogs.replies import in_time, reply, update
from bot.cogs.router import Handler, chosen
from bot.engine.night import commands as c
from bot.engine.night.refusals import Reason
from bot.engine.night.seats import obstacle
from bot.engine.night.state import OVER, TEAM, Pace, Phase
from bot.errors import AlibiError
from bot.render.night import lobby, menus
from bot.render.page import Page
from bot.services.night.announcer import scene_of
from bot.services.night.service import refusal
from bot.store.nights import Night


class Seating(Desk):
    def routes(self) -> dict[str, Handler]:
        return {
            "join": self.join,
            "wish": self.wish,
            "watch": self.watch,
            "leave": self.leave,
            "begin": self.begin,
            "settings": self.settings,
            "case": self.change_case,
            "pace": self.change_pace,
            "unseat": self.unseat,
            "seats": self.offer_seats,
            "sit": self.sit,
        }

    async def join(self, interaction: discord.Interaction, night: str) -> None:
        await self._note_lobby(interaction, night)
        after = await self.submit(interaction, night, c.Join(await self.person(interaction)))
        await reply(interaction, lobby.joined(scene_of(after), interaction.user.id))

    async def wish(self, interaction: discord.Interaction, night: str) -> None:
        await self._note_lobby(interaction, night)
        (seat,) = chosen(interaction)
        wish = c.Wish(await self.person(interaction), None if seat == lobby.BY_LOT else seat)
        after = await self.submit(interaction, night, wish)
        await reply(interaction, lobby.joined(scene_of(after), interaction.user.id))

    async def watch(self, interaction: discord.Interaction, night: str, sure: str = "") -> None:
        if not sure:
            found = await self.look_up(interaction, night)
            if found.game.phase in OVER:
                raise refusal(Reason.NIGHT_OVER)
            await reply(interaction, lobby.watch_warning(scene_of(found)))
            return
        after = await self.submit(interaction, night, c.Watch(await self.person(interaction)))
        await update(interaction, lobby.watching(scene_of(after)))

    async def leave(self, interaction: discord.Interaction, night: str) -> None:
        after = await self.submit(interaction, night, c.Leave(interaction.user.id))
        await update(interaction, menus.left(scene_of(after), interaction.user.id))

    async def begin(self, interaction: discord.Interaction, night: str) -> None:
        await self._note_lobby(interaction, night)
        game = (await self.look_up(interaction, night)).game
        if game.phase is Phase.LOBBY:
            require_permissions(interaction)
        latest = self.nights.cases.get(game.case.id, game.case)
        await self.submit(interaction, night, c.Begin(*authority(interaction), latest))
        await reply(interaction, "The game is afoot. Its thread opens in a moment.")

    async def settings(self, interaction: discord.Interaction, night: str) -> None:
        found = await self.look_up(interaction, night)
        if found.game.phase is not Phase.LOBBY:
            raise refusal(Reason.NIGHT_OVER if found.game.phase in OVER else Reason.ALREADY_BEGUN)
        if interaction.user.id != found.game.host and not is_moderator(interaction):
            raise refusal(Reason.NOT_HOST)
        await self._show_settings(interaction, found)

    async def change_case(self, interaction: discord.Interaction, night: str) -> None:
        case = self.nights.cases.get(chosen(interaction)[0])
        if case is None:
            raise AlibiError("That case is no longer on offer.")
        await self._set_up(interaction, night, c.SetUp(*authority(interaction), case=case))

    async def change_pace(self, interaction: discord.Interaction, night: str) -> None:
        pace = Pace(chosen(interaction)[0])
        await self._set_up(interaction, night, c.SetUp(*authority(interaction), pace=pace))

    async def unseat(self, interaction: discord.Interaction, night: str) -> None:
        guest = int(chosen(interaction)[0])
        after = await self.submit(interaction, night, c.Replace(*authority(interaction), guest))
        if after.game.phase is Phase.LOBBY:  # They did not ask to watch, so they must not.
            after = await self.submit(interaction, night, c.Leave(guest))
        await self._show_settings(interaction, after)

    async def offer_seats(self, interaction: discord.Interaction, night: str) -> None:
        found = await self.look_up(interaction, night)
        game = found.game
        if game.phase in OVER:
            raise refusal(Reason.NIGHT_OVER)
        seats = (*game.playable, *[TEAM] * game.has_team)
        obstacles = {seat: obstacle(game, interaction.user.id, seat) for seat in seats}
        if free := [seat for seat, reason in obstacles.items() if reason is None]:
            await reply(interaction, menus.seats_page(scene_of(found), free))
            return
        telling = (Reason.ALREADY_SEATED, Reason.TOO_LATE_TO_SIT, Reason.ONE_SEAT_EACH)
        raise refusal(next((r for r in telling if r in obstacles.values()), Reason.SEAT_TAKEN))

    async def sit(self, interaction: discord.Interaction, night: str, seat: str) -> None:
        take = c.TakeSeat(await self.person(interaction), seat)
        scene = scene_of(await self.submit(interaction, night, take))
        await update(interaction, Page(menus.seated(scene, seat)))

    async def _set_up(self, interaction: discord.Interaction, night: str, order: c.SetUp) -> None:
        await self._show_settings(interaction, await self.submit(interaction, night, order))

    async def _show_settings(self, interaction: discord.Interaction, night: Night) -> None:
        await update(interaction, lobby.settings_page(scene_of(night), self.nights.cases.values()))

    async def _note_lobby(self, interaction: discord.Interaction, night: str) -> None:
        """A crash just after posting the lobby leaves the bot not knowing where it is."""
        assert interaction.message is not None
        await in_time(interaction, self.nights.lobby_posted(int(night), interaction.message.id))
