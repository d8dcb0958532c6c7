"""The ways in which a request goes wrong."""

import random
from collections import Counter, defaultdict, deque
from enum import Enum, auto


class Fault(Enum):
    RATE_LIMITED = auto()
    GLOBALLY_LIMITED = auto()
    BAD_GATEWAY = auto()  # 502, which discord.py retries
    UNAVAILABLE = auto()  # 503, which it does not
    RESET = auto()
    # These two strike after the request has had its effect.
    REPLY_LOST = auto()
    REPLY_UNAVAILABLE = auto()


class Faults:
    def __init__(self, seed=0):
        self.rate = 0.0
        self.outage = False
        self.routes_down = set()  # These answer 503, while the gateway and all else stay up.
        self.injected = Counter()
        self._random = random.Random(seed)
        self._planned = defaultdict(deque)

    def plan(self, route, *faults):
        """Let the next requests to a route, named as in `rest` or `interactions`, go wrong."""
        self._planned[route].extend(faults)

    def has_plans(self):
        return any(self._planned.values())

    def draw(self, route):
        if self.outage:
            fault = self._random.choice((Fault.UNAVAILABLE, Fault.RESET))
        elif route in self.routes_down:
            fault = Fault.UNAVAILABLE
        elif self._planned[route]:
            fault = self._planned[route].popleft()
        elif self.rate and self._random.random() < self.rate:
            fault = self._random.choice(list(Fault))
        else:
            return None
        self.injected[fault] += 1
        return fault
