"""A button's id and its handler's arguments, as one typed definition."""

import re
from typing import Any, Generic, NewType, TypeVarTuple, cast, get_args

from bot.engine.daily.keys import CaseKey, parse_key

Arguments = TypeVarTuple("Arguments")
CustomId = NewType("CustomId", str)


class Action(Generic[*Arguments]):
    """With `TURN = Action[int]("book:turn:{}")`, a button `TURN(2)` gives its handler the int 2."""

    __orig_class__: Any  # set by `Action[...]`

    def __init__(self, template: str) -> None:
        self.template = template
        self._pattern = re.compile(template.replace("{}", "([^:]+)"))

    def __call__(self, *arguments: *Arguments) -> CustomId:
        return CustomId(self.template.format(*arguments))

    def read(self, custom_id: str) -> tuple[*Arguments] | None:
        if not (found := self._pattern.fullmatch(custom_id)):
            return None
        parsers = (parse_key if kind == CaseKey else kind for kind in get_args(self.__orig_class__))
        arguments = (parse(text) for parse, text in zip(parsers, found.groups(), strict=True))
        try:
            return cast(tuple[*Arguments], tuple(arguments))
        except ValueError:
            return None
