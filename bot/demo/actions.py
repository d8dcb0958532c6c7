"""What a page can ask for."""

from simcord import InteractionResult, ResponseMessage, actors

from bot.demo.composer import Composer
from bot.demo.screen import Json, Screen
from bot.demo.world import actor_in
from bot.engine.daily import calendar
from bot.errors import AlibiError

_LONGEST_SKIP = 7 * 24 * 3600


async def perform(screen: Screen, request: Json) -> Json:
    world, place = screen.world, screen.place
    actor = actor_in(place, screen.person)

    def message(message_id: str) -> ResponseMessage:
        return ResponseMessage(world.env, world.backend.get_message(place.id, int(message_id)))

    result: InteractionResult | None = None
    match request:
        case {"do": "look", "person": str(name), "place": str(place_id)}:
            screen.look(name, place_id)
        case {"do": "suggest", "line": str(line)}:
            return {"offers": await Composer(screen).suggest(line)}
        case {"do": "send", "line": str(line)} if line.startswith("/"):
            result = await Composer(screen).run(line)
        case {"do": "send", "line": str(line)}:
            await (screen.person.send(place, line) if place.guild else actor.send_dm(line))
        case {"do": "press", "message": str(target), "control": str(control)}:
            result = await actor.click(message(target), custom_id=control)
        case {
            "do": "choose",
            "message": str(target),
            "control": str(control),
            "values": list(values),
        }:
            result = await actor.select(message(target), values, custom_id=control)
        case {"do": "submit", "interaction": str(opener), "values": dict(answers)}:
            opened = InteractionResult(world.env, world.backend.interactions[int(opener)])
            result = await actor.submit_modal(opened, answers)
        case {"do": "react", "message": str(target), "emoji": str(emoji), "on": bool(on)}:
            await actor.set_reaction(message(target), emoji, reacted=on)
        case {"do": "dismiss", "message": str(target)}:
            world.dismissed.add(actors._visible_message(actor, message(target)).id)
        case {"do": "skip", "seconds": int(seconds)} if 0 < seconds <= _LONGEST_SKIP:
            world.skip(seconds)
        case {"do": "midnight"}:
            now = world.env.now()
            midnight = calendar.opens(calendar.number_at(now) + 1)
            world.skip((midnight - now).total_seconds())
        case _:
            raise AlibiError("The demo does not know that request.")
    if result and (modal := (await world.answer_to(result)).modal):
        return {"modal": modal, "interaction": str(result._interaction.id)}
    return {}
