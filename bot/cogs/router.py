"""Sends each click to a handler by its custom id, so buttons outlive any restart."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar, cast

from discord import Interaction, InteractionType
from discord.ext.commands import Cog

from bot.cogs.replies import acknowledge, defer_if_slow, explain, reply
from bot.render.action import Action, Arguments
from bot.render.refusals import UNKNOWN_BUTTON

Owner = TypeVar("Owner")
Handler: TypeAlias = Callable[[Owner, Interaction, *Arguments], Awaitable[None]]
Check: TypeAlias = Callable[
    [Interaction, Action[*tuple[Any, ...]], tuple[Any, ...]], Awaitable[None]
]


class Ignored(Exception):
    """From a check: the press was not meant, so it changes nothing and gets no reply."""


def handles(
    action: Action[*Arguments],
) -> Callable[[Handler[Owner, *Arguments]], Handler[Owner, *Arguments]]:
    """Marks a cog's method as the handler of a button. mypy checks that their arguments agree."""

    def mark(handler: Handler[Owner, *Arguments]) -> Handler[Owner, *Arguments]:
        vars(handler).setdefault("actions", []).append(action)
        return handler

    return mark


class Router:
    """Unlike discord.py's `DynamicItem`, it answers unknown ids and failures too."""

    def __init__(self) -> None:
        self.handlers: dict[Action[*tuple[Any, ...]], Any] = {}
        self.checks: list[Check] = []
        """Each sees every press first, and can refuse it by raising."""

    def add(self, cog: Cog) -> None:
        for name, member in vars(type(cog)).items():
            self.handlers |= dict.fromkeys(getattr(member, "actions", ()), getattr(cog, name))

    async def dispatch(self, interaction: Interaction) -> None:
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        defer_if_slow(interaction)
        try:
            await self._route(interaction)
        except Exception as error:
            await explain(interaction, error)

    async def _route(self, interaction: Interaction) -> None:
        custom_id = _data(interaction)["custom_id"]
        for action, handler in self.handlers.items():
            if (arguments := action.read(custom_id)) is not None:
                try:
                    for check in self.checks:
                        await check(interaction, action, arguments)
                except Ignored:
                    await acknowledge(interaction)
                else:
                    await handler(interaction, *arguments)
                return
        await reply(interaction, UNKNOWN_BUTTON)


def chosen(interaction: Interaction) -> list[str]:
    """The values picked in a select."""
    return list(_data(interaction).get("values", ()))


def written(interaction: Interaction) -> str:
    """What was typed into a form."""
    return str(_data(interaction)["components"][0]["component"]["value"])


def _data(interaction: Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)
