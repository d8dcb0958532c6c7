"""The world as Discord's JSON."""

from datetime import UTC, datetime

from tests.standin.world import Kind

LONG_AGO = "2024-01-01T00:00:00+00:00"
VIEW_CHANNEL = 1 << 10
TALK_IN_THREADS = 1 << 38
# A bot holds every channel and role of every server in memory, so each server has its share.
CHANNELS_PER_SERVER = 20
ROLES_PER_SERVER = 10


def user(world, person):
    return {
        "id": str(person.id),
        "username": person.name,
        "global_name": person.name,
        "discriminator": "0",
        "avatar": None,
        "bot": person is world.bot,
    }


def member(world, person, roles=()):
    return {
        "user": user(world, person),
        "roles": [str(role) for role in roles],
        "joined_at": LONG_AGO,
        "flags": 0,
        "deaf": False,
        "mute": False,
    }


def application(world):
    return {
        "id": str(world.bot.id),
        "name": world.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(world, world.bot),
        "verify_key": "",
        "integration_types_config": {"0": {}, "1": {}},
        "flags": 0,
    }


def guild(world, server):
    bot_role = server.id + 1
    roles = [_role(server.id, "@everyone", VIEW_CHANNEL | TALK_IN_THREADS)]
    roles.append(_role(bot_role, "Alibi", world.bot_permissions))
    roles += [_role(server.id + n, f"role {n}", 0) for n in range(2, ROLES_PER_SERVER)]
    others = [
        _text_channel(server.id + 100 + n, server, f"channel-{n}")
        for n in range(1, CHANNELS_PER_SERVER)
    ]
    return {
        "id": str(server.id),
        "name": f"Server {server.id >> 22}",
        "unavailable": False,
        "owner_id": "1",
        "member_count": 100,
        "roles": roles,
        "members": [member(world, world.bot, [bot_role])],
        "channels": [channel(world, server.channel), *others],
        "threads": [channel(world, thread) for thread in server.threads if not thread.archived],
    }


def channel(world, place):
    if place.kind is Kind.TEXT:
        return _text_channel(place.id, place.guild, place.name)
    if place.kind is Kind.DM:
        return {"id": str(place.id), "type": 1, "recipients": [user(world, place.recipient)]}
    return {
        "id": str(place.id),
        "type": place.kind,
        "guild_id": str(place.guild.id),
        "parent_id": str(place.parent.id),
        "owner_id": str(world.bot.id),
        "name": place.name,
        "message_count": len(place.messages),
        "member_count": len(place.members),
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": LONG_AGO,
        },
    }


def message(world, post):
    return {
        "id": str(post.id),
        "channel_id": str(post.channel.id),
        "type": 0,
        "author": user(world, world.bot),
        "timestamp": datetime.fromtimestamp(post.made_at, UTC).isoformat(),
        "edited_timestamp": None,
        "content": post.body.get("content") or "",
        "embeds": post.body.get("embeds") or [],
        "components": post.body.get("components") or [],
        "flags": post.body.get("flags") or 0,
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "reactions": [
            {
                "emoji": {"id": None, "name": emoji},
                "count": len(people),
                "count_details": {"normal": len(people), "burst": 0},
                "me": world.bot in people,
            }
            for emoji, people in post.reactions.items()
            if people
        ],
    }


def reaction(post, person, emoji):
    return {
        "user_id": str(person.id),
        "channel_id": str(post.channel.id),
        "message_id": str(post.id),
        "emoji": {"id": None, "name": emoji},
        "burst": False,
        "type": 0,
    }


def _role(role_id, name, permissions):
    return {"id": str(role_id), "name": name, "permissions": str(permissions), "position": 0}


def _text_channel(channel_id, server, name):
    overwrite = {"id": str(server.id + 2), "type": 0, "allow": str(VIEW_CHANNEL), "deny": "0"}
    return {
        "id": str(channel_id),
        "type": 0,
        "guild_id": str(server.id),
        "name": name,
        "topic": f"Talk about {name} here.",
        "position": 0,
        "permission_overwrites": [overwrite],
    }
