"""The REST routes that take the bot's token and count toward its rate limits."""

from tests.standin import payloads
from tests.standin.world import Kind, Refusal

NONCE_SECONDS = 120
ENTRY_POINT = 4


class Rest:
    def __init__(self, world, gateway):
        self.world, self.gateway = world, gateway
        self.nonce_seconds = NONCE_SECONDS
        self._nonces = {}

    def routes(self):
        channel = "/channels/{channel_id}"
        message = channel + "/messages/{message_id}"
        return [
            ("GET", "/users/@me", self.get_me),
            ("POST", "/users/@me/channels", self.open_dm),
            ("GET", "/users/{user_id}", self.get_user),
            ("GET", "/oauth2/applications/@me", self.get_application),
            ("GET", "/gateway/bot", self.get_gateway),
            ("GET", "/applications/{application_id}/commands", self.get_commands),
            ("PUT", "/applications/{application_id}/commands", self.put_commands),
            ("GET", channel, self.get_channel),
            ("PATCH", channel, self.edit_thread),
            ("POST", channel + "/threads", self.create_thread),
            ("POST", message + "/threads", self.create_thread),
            ("GET", "/guilds/{guild_id}/threads/active", self.active_threads),
            ("GET", "/guilds/{guild_id}/members/{user_id}", self.get_member),
            ("PUT", channel + "/thread-members/{user_id}", self.add_thread_member),
            ("DELETE", channel + "/thread-members/{user_id}", self.remove_thread_member),
            ("GET", channel + "/messages", self.history),
            ("POST", channel + "/messages", self.create_message),
            ("GET", message, self.get_message),
            ("PATCH", message, self.edit_message),
            ("DELETE", message, self.delete_message),
            ("PUT", message + "/reactions/{emoji}/@me", self.add_reaction),
            ("GET", message + "/reactions/{emoji}", self.get_reactions),
        ]

    def get_me(self, sent):
        return payloads.user(self.world, self.world.bot)

    def get_user(self, sent, user_id):
        return payloads.user(self.world, self.world.users[int(user_id)])

    def get_application(self, sent):
        return payloads.application(self.world)

    def get_gateway(self, sent):
        left = 1000 - self.gateway.logins
        logins = {"total": 1000, "remaining": left, "reset_after": 86400_000, "max_concurrency": 1}
        return {
            "url": self.gateway.url,
            "shards": self.gateway.shards,
            "session_start_limit": logins,
        }

    def get_commands(self, sent, application_id):
        return self.world.commands

    def put_commands(self, sent, application_id):
        had, has = ({c.get("type") for c in commands} for commands in (self.world.commands, sent))
        if ENTRY_POINT in had - has:
            raise Refusal(400, 50240, "You cannot remove this app's Entry Point command")
        self.world.commands = [
            {**command, "id": str(self.world.new_id()), "application_id": application_id}
            for command in sent
        ]
        return self.world.commands

    def open_dm(self, sent):
        user = self.world.users[int(sent["recipient_id"])]
        return payloads.channel(self.world, self.world.dm_with(user))

    def get_channel(self, sent, channel_id):
        return payloads.channel(self.world, self.world.channel(channel_id))

    def create_thread(self, sent, channel_id, message_id=None):
        parent = self.world.channel(channel_id)
        thread_id = message_id and self.world.message(channel_id, message_id).id
        if thread_id in self.world.channels:
            raise Refusal(400, 160004, "A thread has already been created for this message")
        kind = Kind.PUBLIC_THREAD if thread_id else Kind(sent.get("type", Kind.PRIVATE_THREAD))
        thread = self.world.add_channel(
            kind, thread_id, name=sent["name"], guild=parent.guild, parent=parent
        )
        parent.guild.threads.append(thread)
        return self._announce("THREAD_CREATE", thread)

    def edit_thread(self, sent, channel_id):
        thread = self.world.channel(channel_id)
        thread.archived = sent.get("archived", thread.archived)
        return self._announce("THREAD_UPDATE", thread)

    def active_threads(self, sent, guild_id):
        threads = [t for t in self.world.guilds[int(guild_id)].threads if not t.archived]
        return {"threads": [payloads.channel(self.world, t) for t in threads], "members": []}

    def get_member(self, sent, guild_id, user_id):
        if int(user_id) not in self.world.users:
            raise Refusal(404, 10007, "Unknown Member")
        return payloads.member(self.world, self.world.users[int(user_id)])

    def add_thread_member(self, sent, channel_id, user_id):
        self._unarchived(channel_id).members.add(int(user_id))

    def remove_thread_member(self, sent, channel_id, user_id):
        self._unarchived(channel_id).members.discard(int(user_id))

    def history(self, sent, channel_id):
        after, before = int(sent.get("after", 0)), int(sent.get("before", 1 << 63))
        limit = int(sent.get("limit", 50))
        found = [
            m for m in self.world.channel(channel_id).messages.values() if after < m.id < before
        ]
        page = found[:limit] if "after" in sent else found[-limit:]
        return [payloads.message(self.world, message) for message in reversed(page)]

    def create_message(self, sent, channel_id):
        channel = self.world.channel(channel_id)
        if channel.recipient and not channel.recipient.accepts_dms:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        if channel.locked:
            raise Refusal(403, 160005, "Thread is locked")
        nonce = str(sent.get("nonce", ""))
        if len(nonce) > 25 or len(sent.get("content") or "") > 2000:
            raise Refusal(400, 50035, "Invalid Form Body")
        # A nonce belongs to the author, not the channel, and is forgotten after a while.
        earlier = self._nonces.get(nonce) if nonce and sent.get("enforce_nonce") else None
        if earlier and self.world.clock.time() - earlier.made_at < self.nonce_seconds:
            return self.get_message(sent, earlier.channel.id, earlier.id)
        if channel.archived:
            self.edit_thread({"archived": False}, channel_id)
        message = self._nonces[nonce] = self.world.add_message(channel, sent)
        return payloads.message(self.world, message)

    def get_message(self, sent, channel_id, message_id):
        return payloads.message(self.world, self.world.message(channel_id, message_id))

    def edit_message(self, sent, channel_id, message_id):
        self._unarchived(channel_id)
        self.world.message(channel_id, message_id).update(sent)
        return self.get_message(sent, channel_id, message_id)

    def delete_message(self, sent, channel_id, message_id):
        message = self.world.message(channel_id, message_id)
        del message.channel.messages[message.id]

    def add_reaction(self, sent, channel_id, message_id, emoji):
        self._unarchived(channel_id)
        message = self.world.message(channel_id, message_id)
        people = message.reactions.setdefault(emoji, [])
        if self.world.bot not in people:
            people.append(self.world.bot)
            event = payloads.reaction(message, self.world.bot, emoji)
            self.gateway.dispatch(message.channel.guild, "MESSAGE_REACTION_ADD", event)

    def get_reactions(self, sent, channel_id, message_id, emoji):
        people = self.world.message(channel_id, message_id).reactions.get(emoji, [])
        if int(sent.get("type", 0)):
            return []  # Nobody here pays for super reactions.
        later = [person for person in people if person.id > int(sent.get("after", 0))]
        return [payloads.user(self.world, p) for p in sorted(later, key=lambda p: p.id)]

    def _unarchived(self, channel_id):
        channel = self.world.channel(channel_id)
        if channel.archived:
            raise Refusal(400, 50083, "Thread is archived")
        return channel

    def _announce(self, event, thread):
        data = payloads.channel(self.world, thread)
        self.gateway.dispatch(thread.guild, event, data)
        return data
