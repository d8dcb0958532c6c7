"""What a night does about the things that delivery reports."""

from bot.engine.night import commands as c
from bot.engine.night.events import Departed
from bot.engine.night.lobby.door import is_inside
from bot.engine.night.play import seats
from bot.engine.night.state import Ending, Phase
from bot.engine.night.turn import Turn


def act_on(turn: Turn, report: c.Report) -> None:
    game = turn.game
    match report:
        case c.LobbyRefused(channel_gone, was_shown):
            # A planned lobby keeps nobody from playing, so it waits for a permission to come back.
            can_wait = game.plan and was_shown and not channel_gone
            if game.phase is Phase.LOBBY and not can_wait:
                turn.close(Ending.NO_THREAD)
        case c.ThreadRefused():
            turn.close(Ending.NO_THREAD)
        case c.ThreadLost():
            turn.close(Ending.THREAD_LOST)
        case c.LeftServer(person):
            if person in game.players:
                seats.leave(turn, person)  # They give up their seat, and then stop watching.
            seats.leave(turn, person)
        case c.FoundInThread(person):
            if not is_inside(game, person):
                turn.tell(Departed(person))
