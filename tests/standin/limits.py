"""Discord's rate limits, in the clock's seconds."""

from collections import deque
from dataclasses import dataclass

GLOBAL_PER_SECOND = 50
# Requests and seconds, for each channel. Discord does not publish these and may change them.
PER_CHANNEL = {
    "create_message": (5, 5.0),
    "edit_message": (5, 5.0),
    "delete_message": (5, 1.0),
    "add_reaction": (1, 0.25),
}
OTHER_ROUTES = (10, 1.0)


@dataclass
class Window:
    ends: float
    left: int


class Limits:
    def __init__(self, clock):
        self.clock = clock
        self.latest = deque(maxlen=GLOBAL_PER_SECOND)
        self._windows = {}

    def global_wait(self):
        """Count a request, or say how long it must wait. Any second counts, not only whole ones."""
        now = self.clock.time()
        if len(self.latest) == GLOBAL_PER_SECOND and now - self.latest[0] < 1:
            return self.latest[0] + 1 - now
        self.latest.append(now)
        return 0

    def route_wait(self, route, place):
        """Count a request to a channel or server; give its wait, and the headers that say so."""
        now = self.clock.time()
        allowed, seconds = PER_CHANNEL.get(route, OTHER_ROUTES)
        window = self._windows.get((route, place))
        if window is None or window.ends <= now:
            window = self._windows[route, place] = Window(now + seconds, allowed)
        wait = 0 if window.left else window.ends - now
        window.left = max(0, window.left - 1)
        return wait, {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(allowed),
            "X-RateLimit-Remaining": str(window.left),
            "X-RateLimit-Reset-After": f"{window.ends - now + 0.001:.3f}",
        }
