"""What one person sees in one place, as data for the page."""

import io
from datetime import datetime
from functools import partial
from typing import Any, TypeAlias

import discord
from PIL import Image
from simcord import ChannelHandle, MemberActor
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message

from bot.demo.markdown import to_html
from bot.demo.world import DemoWorld

Json: TypeAlias = dict[str, Any]

_PICTURE_WIDTH, _PICTURE_HEIGHT = 400, 300  # the box that Discord fits an embed's image into


class Screen:
    """One open page. Ids travel as strings, since they overflow JavaScript's numbers."""

    def __init__(self, world: DemoWorld) -> None:
        self.world = world
        self.person = next(iter(world.people.values()))
        self.place = world.daily
        self._shown: dict[int, str] = {}

    def look(self, name: str, place_id: str) -> None:
        """Someone's DMs become the next person's DMs, and a hidden thread its channel."""
        self.person = self.world.people.get(name, self.person)
        places = {place.id: place for place in self.world.places(self.person)}
        wanted = self.world.backend.channels.get(int(place_id or 0))
        if wanted is None:
            self.place = self.world.daily
        elif wanted.guild_id is None:
            self.place = self.person.user.dm_channel
        else:
            self.place = places.get(wanted.id) or places[wanted.permission_channel_id()]
        self._shown.clear()

    def update(self) -> Json:
        """The whole screen, except that a message the page already has is given by id alone."""
        world, person = self.world, self.person
        if self.place.id not in {place.id for place in world.places(person)}:
            self.look(person.name, str(self.place.id))
        messages = self._visible(person, self.place)
        world.read_up_to[self.place.id] = max(world.backend.messages[self.place.id], default=0)
        before, self._shown = self._shown, {message.id: repr(message) for message in messages}
        names = self._names()
        return {
            "now": world.env.now().timestamp(),
            "server": world.guild.name,
            "person": person.name,
            "place": self._place(self.place),
            "places": [self._place(place) for place in world.places(person)],
            "people": [
                {"name": name, "unread": self._unread(other, other.user.dm_channel)}
                for name, other in world.people.items()
            ],
            "order": [str(message.id) for message in messages],
            "messages": [
                self._message(message, names)
                for message in messages
                if before.get(message.id) != self._shown[message.id]
            ],
        }

    def _visible(self, person: MemberActor, place: ChannelHandle) -> list[Message]:
        return [
            message
            for message in self.world.backend.messages[place.id].values()
            if message.visible_to(person.id)
            and message.system_metadata is None
            and message.id not in self.world.dismissed
        ]

    def _unread(self, person: MemberActor, place: ChannelHandle) -> int:
        read = self.world.read_up_to.get(place.id, 0)
        return sum(message.id > read for message in self._visible(person, place))

    def _place(self, place: ChannelHandle) -> Json:
        return {
            "id": str(place.id),
            "name": place.name or "Alibi",
            "kind": "thread" if place.is_thread else "channel" if place.guild else "dm",
            "topic": self.world.backend.channels[place.id].topic or "",
            "unread": self._unread(self.person, place),
        }

    def _names(self) -> dict[int, str]:
        backend = self.world.backend
        return {
            **{user.id: f"@{user.name}" for user in backend.users.values()},
            **{role.id: f"@{role.name}" for role in self.world.guild.roles.values()},
            **{place.id: f"#{place.name or 'Alibi'}" for place in backend.channels.values()},
        }

    def _message(self, message: Message, names: dict[int, str]) -> Json:
        author = self.world.backend.users[message.author_id]
        cause = message.interaction_metadata or {}
        return {
            "id": str(message.id),
            "author": author.name,
            "isBot": author.bot,
            "time": datetime.fromisoformat(message.timestamp).timestamp(),
            "cause": f"{cause['user']['username']} used /{cause['name']}"
            if "name" in cause
            else "",
            "isPrivate": message.is_ephemeral,
            "isThinking": bool(message.flags & discord.MessageFlags.loading.flag),
            "pingsYou": self.person.id in message.ping_user_ids,
            "html": to_html(message.content, names),
            "embeds": [
                _embed(embed, self._picture(embed, message), names) for embed in message.embeds
            ],
            "rows": [list(map(self._control, row["components"])) for row in message.components],
            "reactions": [
                {
                    "emoji": r.emoji,
                    "count": len(r.user_ids),
                    "isYours": self.person.id in r.user_ids,
                }
                for r in message.reactions
            ],
        }

    def _control(self, control: Json) -> Json:
        """Each person's board has its own address, so that one browser can play as several."""
        if "url" not in control:
            return control
        return control | {"url": control["url"].replace("/board/#", f"/board/{self.person.name}/#")}

    def _picture(self, embed: Json, message: Message) -> Json | None:
        """With its size, so that the page does not jump when it loads."""
        name = embed.get("image", {}).get("url", "").rpartition("/")[2]
        for file in message.attachments:
            if file["filename"] == name and (data := self.world.backend.cdn.get(file["url"])):
                width, height = Image.open(io.BytesIO(data)).size
                scale = min(1, _PICTURE_WIDTH / width, _PICTURE_HEIGHT / height)
                return {
                    "src": file["url"].removeprefix(CDN_BASE),
                    "alt": file["description"] or "",
                    "width": round(width * scale),
                    "height": round(height * scale),
                }
        return None


def _embed(embed: Json, picture: Json | None, names: dict[int, str]) -> Json:
    html = partial(to_html, names=names)
    return {
        "colour": f"#{embed['color']:06x}" if "color" in embed else "",
        "author": embed.get("author", {}).get("name", ""),
        "title": html(embed.get("title", "")),
        "description": html(embed.get("description", "")),
        "fields": [
            [html(field["name"]), html(field["value"])] for field in embed.get("fields", [])
        ],
        "picture": picture,
        "footer": embed.get("footer", {}).get("text", ""),
    }
