"""A match's own buttons. Those on its board are the daily's."""

from bot.engine.match.state import Mode
from bot.render.action import Action

OPEN = Action[Mode, int]("match:open:{}:{}")
JOIN = Action[int]("match:join:{}")
GO = Action[int]("match:go:{}")
ANOTHER = Action[int]("match:another:{}")
STOP = Action[int]("match:stop:{}")
LEAVE = Action[int]("match:leave:{}")
END = Action[int]("match:end:{}")
