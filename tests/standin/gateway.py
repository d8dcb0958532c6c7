"""The gateway: shards log in, get their servers, and resume after a dropped connection."""

import asyncio
import secrets
import zlib
from collections import deque

import orjson
from aiohttp import WSMsgType, web

from tests.standin import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
HEARTBEAT_SECONDS = 41.25
REPLAYABLE_EVENTS = 2000


class Connection:
    """One socket, written in order."""

    def __init__(self, request, socket):
        self.transport = request.transport
        self.socket = socket
        self.frames = asyncio.Queue()
        zipped = request.query.get("compress") == "zlib-stream"
        self._zip = zlib.compressobj(1) if zipped else None

    def send(self, op, data=None):
        self.frames.put_nowait(orjson.dumps({"op": op, "d": data}))

    async def write(self):
        while not self.socket.closed:
            frame = await self.frames.get()
            if self._zip:
                packed = self._zip.compress(frame) + self._zip.flush(zlib.Z_SYNC_FLUSH)
                await self.socket.send_bytes(packed)
            else:
                await self.socket.send_str(frame.decode())


class Session:
    """A shard's login. It outlives its socket, and keeps what a resume must replay."""

    def __init__(self, connection):
        self.id = secrets.token_hex(8)
        self.connection = connection
        self.sequence = 0
        self.recent = deque(maxlen=REPLAYABLE_EVENTS)

    def dispatch(self, event, data):
        self.sequence += 1
        frame = orjson.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.connection:
            self.connection.frames.put_nowait(frame)


class Gateway:
    def __init__(self, world, token, shards):
        self.world, self.token, self.shards = world, token, shards
        self.url = ""
        self.sessions = {}
        self.logins = 0
        self.resumes = 0
        self.online = asyncio.Event()

    def shard_of(self, guild):
        return (guild.id >> 22) % self.shards if guild else 0

    def dispatch(self, guild, event, data):
        if session := self.sessions.get(self.shard_of(guild)):
            session.dispatch(event, data)

    def drop_connections(self, *, resumable=True):
        for session in self.sessions.values():
            if session.connection:
                session.connection.transport.abort()
                session.connection = None
        if not resumable:
            self.sessions.clear()
        self.online.clear()

    async def revoke_token(self):
        self.token = None
        for session in list(self.sessions.values()):
            if session.connection:
                await session.connection.socket.close(code=4004)

    async def serve(self, request):
        socket = web.WebSocketResponse(max_msg_size=0, compress=False)
        await socket.prepare(request)
        connection = Connection(request, socket)
        writer = asyncio.create_task(connection.write())
        interval = HEARTBEAT_SECONDS * 1000 / self.world.clock.speed
        connection.send(HELLO, {"heartbeat_interval": interval})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, **orjson.loads(frame.data))
        finally:
            for session in self.sessions.values():
                if session.connection is connection:
                    session.connection = None
                    self.online.clear()
            writer.cancel()
            await asyncio.gather(writer, return_exceptions=True)
        return socket

    async def _receive(self, connection, op, d):
        if op == HEARTBEAT:
            connection.send(ACK)
        elif op in (IDENTIFY, RESUME):
            if d["token"] != self.token:
                await connection.socket.close(code=4004)
                return
            (self._identify if op == IDENTIFY else self._resume)(connection, d)
            if sum(bool(session.connection) for session in self.sessions.values()) == self.shards:
                self.online.set()

    def _identify(self, connection, request):
        self.logins += 1
        shard = request.get("shard", [0])[0]
        session = self.sessions[shard] = Session(connection)
        guilds = [guild for guild in self.world.guilds.values() if self.shard_of(guild) == shard]
        ready = {
            "v": 10,
            "user": payloads.user(self.world, self.world.bot),
            "application": {"id": str(self.world.bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(self.world, guild))

    def _resume(self, connection, request):
        session = next((s for s in self.sessions.values() if s.id == request["session_id"]), None)
        if session is None or session.recent[0][0] > (request["seq"] or 0) + 1:
            connection.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.connection = connection
        for sequence, frame in session.recent:
            if sequence > (request["seq"] or 0):
                connection.frames.put_nowait(frame)
        session.dispatch("RESUMED", {})
