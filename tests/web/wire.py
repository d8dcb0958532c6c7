"""Talks to the browser board as its page does, with no browser."""

import itertools
from contextlib import asynccontextmanager

import aiohttp
from yarl import URL


class Wire:
    def __init__(self, http, address):
        self.http, self.address = http, address
        self.origin = {"Origin": str(URL(address).origin())}
        self.player = self.socket = None
        self.heard = []
        self._ids = itertools.count(1)

    @classmethod
    @asynccontextmanager
    async def opened(cls, address):
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
            wire = cls(http, address)
            try:
                yield wire
            finally:
                if wire.socket:
                    await wire.socket.close()

    async def request(self, method, path="session", headers=None, **options):
        headers = self.origin if headers is None else headers
        async with self.http.request(method, self.address + path, headers=headers, **options) as it:
            await it.read()
            return it

    async def sign_in(self, link):
        response = await self.request("POST", json={"token": link.rpartition("/")[2]})
        self.player = (await response.json()).get("id")
        return response

    async def connect(self, player=None, headers=None):
        address = f"{self.address}socket?player={player or self.player}"
        headers = self.origin if headers is None else headers
        self.socket = await self.http.ws_connect(address, headers=headers)

    async def ask(self, ask, **details):
        number = next(self._ids)
        await self.socket.send_json({"id": number, "ask": ask, **details})
        while True:
            self.heard.append(answer := await self.socket.receive_json(timeout=30))
            if answer.get("id") == number:
                return answer

    async def play(self, case, *moves, sender="a", first=1):
        sent = [{"sender": sender, "seq": n, "move": move} for n, move in enumerate(moves, first)]
        return await self.ask("moves", case=case, moves=sent)


def mark(chip, room, state="staged"):
    return {"do": "mark", "marks": [[chip, room, state]]}


def commit(chip, room, misses_seen=0):
    return {"do": "commit", "chip": chip, "room": room, "misses_seen": misses_seen}
