"""Slash commands typed as a line: `/place Crowley Parlor`, or with `room: Parlor`."""

import re
from dataclasses import dataclass, replace
from typing import Any

from simcord import InteractionResult, actors
from simcord.enums import OptionType
from simcord.interactions import command_leaves, parse_option_input

from bot.demo.screen import Json, Screen
from bot.demo.world import actor_in
from bot.errors import AlibiError


@dataclass(frozen=True, slots=True)
class Typed:
    command: str
    options: dict[str, Json]
    """What the command declares, by name."""
    values: dict[str, str]
    """What has been typed, in order: the last is the one still being typed."""

    def line(self, **values: str) -> str:
        """The line with these values, ready for the next required option."""
        values = self.values | values
        missing = [n for n, o in self.options.items() if o.get("required") and n not in values]
        values |= dict.fromkeys(missing[:1], "")
        line = " ".join([f"/{self.command}", *(f"{n}: {text}" for n, text in values.items())])
        return line.rstrip() + " "


def parse(line: str, commands: dict[str, Json]) -> Typed | None:
    """Words without a name fill the required options in order, and the last takes the rest."""
    for command, spec in commands.items():
        if found := re.match(rf"(?is)/{r' +'.join(command.split())}(?:\s+(.*)|$)", line):
            options = {option["name"]: option for option in spec.get("options") or []}
            rest = found[1] or ""
            bare, *named = re.split(rf"(?<!\S)({'|'.join(options) or '(?!)'}):\s*", rest)
            required = [name for name in options if options[name].get("required")]
            slots = [name for name in required or [*options][:1] if name not in named[::2]]
            words = re.split(r"\s+", bare, maxsplit=len(slots) - 1) if len(slots) > 1 else [bare]
            values = (
                dict(zip(slots, words, strict=False)) if bare or (required and not named) else {}
            )
            values |= zip(named[::2], named[1::2], strict=True)
            return Typed(command, options, {name: text.strip() for name, text in values.items()})
    return None


class Composer:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._world = screen.world
        self._actor = actor_in(screen.place, screen.person)
        visible = self._world.backend.visible_commands(
            user_id=screen.person.id, channel_id=screen.place.id
        )
        leaves = (leaf for command in visible for leaf in command_leaves(command))
        self._commands = {" ".join(path): spec for path, spec in leaves}

    async def run(self, line: str) -> InteractionResult:
        typed = await self._read(line.strip())
        if typed is None:
            raise AlibiError(
                f"{self._screen.person.name} has no such command here. Type / for a list."
            )
        values = {
            name: self._value(typed, name, text) for name, text in typed.values.items() if text
        }
        return await actors._slash(self._actor, self._screen.place, typed.command, values)

    async def suggest(self, line: str) -> list[Json]:
        typed = await self._read(line) if " " in line else None
        if typed is None:
            return [
                _suggestion(f"/{name}", spec["description"], self._opening(name))
                for name, spec in sorted(self._commands.items())
                if name.startswith(line[1:].lower())
            ]
        unused = [
            _suggestion(f"{name}:", option["description"], typed.line(**{name: ""}))
            for name, option in typed.options.items()
            if name not in typed.values
        ]
        if not typed.values:
            return unused
        name, text = list(typed.values.items())[-1]
        if text and line.endswith(" ") and not self._lacks_required(typed):
            return unused
        choices = await self._choices(typed, name, text)
        return [
            _suggestion(label, "", typed.line(**{name: value})) for label, value in choices.items()
        ]

    async def _read(self, line: str) -> Typed | None:
        """A name of several words stays whole if it is one that its option suggests."""
        typed = parse(line, self._commands)
        if typed is None or len(typed.values) < 2:
            return typed
        (first, word), (second, rest) = list(typed.values.items())[:2]
        if f"{first}:" in line or f"{second}:" in line:
            return typed
        words = [word, *rest.split()]
        for label in sorted(await self._choices(typed, first, word), key=len, reverse=True):
            size = len(label.split())
            if size > 1 and " ".join(words[:size]).casefold() == label.casefold():
                regrouped = {first: label, second: " ".join(words[size:])}
                return replace(typed, values=typed.values | regrouped)
        return typed

    def _opening(self, command: str) -> str:
        options = {
            option["name"]: option for option in self._commands[command].get("options") or []
        }
        return Typed(command, options, {}).line()

    def _lacks_required(self, typed: Typed) -> bool:
        return any(o.get("required") and n not in typed.values for n, o in typed.options.items())

    async def _choices(self, typed: Typed, name: str, text: str) -> dict[str, str]:
        if not typed.options[name].get("autocomplete"):
            known = self._known(typed.options[name])
            return {label: label for label in known if text.lower() in label.lower()}
        filled = {other: value for other, value in typed.values.items() if other != name}
        asked = await actors._autocomplete_result(
            self._actor, self._screen.place, typed.command, name, text, filled
        )
        choices = (await self._world.answer_to(asked)).autocomplete_choices or []
        return {choice["name"]: str(choice["value"]) for choice in choices}

    def _known(self, option: Json) -> dict[str, Any]:
        """The values that an option is limited to, by the name that one types."""
        guild = self._world.guild
        match option["type"]:
            case OptionType.BOOLEAN:
                return {"True": True, "False": False}
            case OptionType.CHANNEL:
                return {f"#{name}": channel for name, channel in guild.channels.items()}
            case OptionType.ROLE:
                return {f"@{name.lstrip('@')}": role for name, role in guild.roles.items()}
            case OptionType.USER:
                return {f"@{name}": person for name, person in self._world.people.items()}
        return {choice["name"]: choice["value"] for choice in option.get("choices") or []}

    def _value(self, typed: Typed, name: str, text: str) -> Any:
        known = self._known(typed.options[name])
        if not known:
            return parse_option_input(typed.command, typed.options[name], text)
        begun = text.lower().lstrip("#@")
        fitting = [label for label in known if label.lower().lstrip("#@").startswith(begun)]
        exact = [label for label in fitting if len(label.lstrip("#@")) == len(begun)]
        if len(exact or fitting) != 1:
            raise AlibiError(f"For {name}, choose one of: {', '.join(known)}.")
        return known[(exact or fitting)[0]]


def _suggestion(label: str, detail: str, line: str) -> Json:
    return {"label": label, "detail": detail, "line": line}
