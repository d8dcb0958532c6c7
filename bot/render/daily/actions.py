"""The daily's buttons and menus."""

from enum import StrEnum

from bot.engine.daily.keys import CaseKey
from bot.engine.daily.moves import Mark
from bot.engine.daily.records import Period
from bot.render.action import Action


class Tab(StrEnum):
    """Discord allows five rows, so the controls come in two sets."""

    PLACE = "place"
    NOTES = "notes"


PLAY = Action[CaseKey]("daily:play:{}")
OPEN = Action[CaseKey]("daily:open:{}")
TODAY = Action[()]("daily:today")
TAB = Action[CaseKey, Tab]("daily:tab:{}:{}")
CHOOSE = Action[CaseKey]("daily:choose:{}")
MARK = Action[CaseKey, int, int, Mark]("daily:mark:{}:{}:{}:{}")
CROSS = Action[CaseKey, int, int]("daily:cross:{}:{}:{}")
COMMIT = Action[CaseKey, int, int]("daily:commit:{}:{}:{}")
COMMIT_ALL = Action[CaseKey, str]("daily:commits:{}:{}")
PIN = Action[CaseKey]("daily:pin:{}")
TICK = Action[CaseKey, int]("daily:tick:{}:{}")
UNDO_ONCE = Action[CaseKey, int]("daily:undo-once:{}:{}")
CLEAR = Action[CaseKey]("daily:clear:{}")
WIPE = Action[CaseKey]("daily:wipe:{}")
DISPLAY = Action[CaseKey]("daily:display:{}")
SHARE = Action[CaseKey]("daily:share:{}")
COPY = Action[CaseKey]("daily:copy:{}")
FIRST_HINT = Action[CaseKey]("daily:first-hint:{}")
AGREED_HINT = Action[CaseKey]("daily:agreed-hint:{}")
HINT_PART = Action[CaseKey, int, int, int]("daily:hint-part:{}:{}:{}:{}")
DEEPER = Action[CaseKey, int, int]("daily:deeper:{}:{}:{}")
HOW = Action[CaseKey, int]("daily:how:{}:{}")
HOWTO = Action[()]("daily:howto")
LESSON = Action[()]("daily:lesson")
PICK = Action[()]("daily:pick")
RANKS = Action[Period]("ranks:show:{}")
RANKS_PAGE = Action[Period, int]("ranks:show:{}:{}")
LIST_ME = Action[Period, int]("ranks:list:{}:{}")
IDLE = Action[str]("daily:idle:{}")
"""Only ever disabled, so it has no handler."""
