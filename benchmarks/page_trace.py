"""What each input cost a page on a slow phone, read from Chromium's trace."""

import json
from collections import defaultdict

ROUND_TRIP = 0.05
SLOWDOWN = 4

TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
NOTE_VERDICTS = """new MutationObserver((changes) => {
  if (changes.some(({ target }) => target.dataset.state === "locked")) console.timeStamp("verdict");
}).observe(rooms, { subtree: true, attributeFilter: ["data-state"] })"""


class MainThread:
    """A trace of the page. Its times are CPU seconds, multiplied by the slowdown.

    Chromium's own throttle spins by the wall clock, and so would also count the time that the page
    loses to the software raster, this driver and the bot, none of which shares a phone's CPU.
    """

    def __init__(self, trace):
        events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
        sign = next(event for event in events if self._name(event) == "pointerup")
        self._events = [it for it in events if (it["pid"], it["tid"]) == (sign["pid"], sign["tid"])]
        self._tasks = [it for it in self._events if it["name"] == "RunTask" and "dur" in it]

    @staticmethod
    def _name(event):
        detail = {"EventDispatch": "type", "TimeStamp": "message"}.get(event["name"])
        return event["args"]["data"][detail] if detail else event["name"]

    def _next_event(self, name, since):
        return next(it for it in self._events if it["ts"] > since and self._name(it) == name)

    def _next(self, name, since):
        return self._next_event(name, since)["ts"]

    def _work(self, since, until):
        tasks = (it for it in self._tasks if it["ts"] <= until and it["ts"] + it["dur"] >= since)
        return SLOWDOWN * sum(task.get("tdur", 0) for task in tasks) / 1e6

    def _to_show(self, since):
        """Handlers, style, layout and paint, until the next frame is handed to the compositor."""
        return self._work(since, self._next("Commit", since))

    def _to_judge(self, released, bot_seconds):
        """Less the round trip. What the page does meanwhile counts only if it outlasts the wait."""
        sent = self._next_event("WebSocketSend", released)
        answered = self._next("verdict", sent["ts"])
        tap = next(task for task in self._tasks if task["ts"] + task["dur"] >= released)
        answer = next(task for task in self._tasks if task["ts"] + task["dur"] >= answered)
        before, meanwhile = (
            SLOWDOWN * (end["tts"] - start["tts"]) / 1e6
            for start, end in ((tap, sent), (sent, answer))
        )
        return before + max(bot_seconds, meanwhile - ROUND_TRIP) + self._to_show(answered)

    def releases(self):
        """From each lift of the finger to the frame that shows what it added."""
        lifts = (event["ts"] for event in self._events if self._name(event) == "pointerup")
        return [self._work(at, self._next("Commit", self._next("Layout", at))) for at in lifts]

    def costs(self, bot_seconds):
        """For each input of a game that was played by dragging a chip and then tapping it."""
        costs, last = defaultdict(list), None
        bot_seconds = iter(bot_seconds)
        for event in self._events:
            name, at = self._name(event), event["ts"]
            match last, name:
                case "pointerdown", "pointermove":
                    costs["lift"].append(self._to_show(at))
                case "pointermove", "pointermove":
                    costs["drag"].append(self._to_show(at))
                case "pointermove", "pointerup":
                    costs["mark"].append(self._to_show(at))
                case "pointerdown", "pointerup":
                    costs["verdict"].append(self._to_judge(at, next(bot_seconds)))
            if name in ("pointerdown", "pointermove", "pointerup"):
                last = name
        return costs
