"""Discord's limits on what a bot sends, measured in UTF-16 units: the stricter reading."""

import emoji
from simcord.components import validate_components, walk_components

from bot.delivery.payload import for_editing

_COMPONENT_LIMITS = {"custom_id": 100, "label": 80, "placeholder": 150}
_TEXT_INPUT_LIMITS = {"custom_id": 100, "label": 45, "placeholder": 100, "value": 4000}
_ACTION_ROW, _TEXT_INPUT = 1, 4


def units(text):
    return len(str(text or "").encode("utf-16-le", "surrogatepass")) // 2


def too_long(what, text, limit):
    if units(text) > limit:
        yield f"{what} is {units(text)} UTF-16 units long, over {limit}: {str(text)[:40]!r}…"


def too_many(what, items, limit):
    if len(items) > limit:
        yield f"{len(items)} {what}, over {limit}"


def is_emoji(text):
    is_letter = len(text) == 1 and "🇦" <= text <= "🇿"
    return is_letter or emoji.is_emoji(text)


def message_faults(body):
    yield from too_long("content", body.get("content"), 2000)
    yield from too_long("nonce", body.get("nonce"), 25)
    embeds = body.get("embeds") or []
    yield from too_many("embeds", embeds, 10)
    texts = [text for embed in embeds for text in _embed_texts(embed)]
    for what, text, limit in texts:
        yield from too_long(what, text, limit)
    yield from too_long("all embed text", "".join(text or "" for _, text, _ in texts), 6000)
    for embed in embeds:
        yield from too_many("fields", embed.get("fields", []), 25)
    yield from component_faults(body.get("components") or [])


def page_faults(page):
    """For a page that no bot has sent."""
    parts = for_editing(page)
    embeds = [embed.to_dict() for embed in parts["embeds"]]
    components = validate_components(parts["view"].to_components()) if parts["view"] else []
    yield from message_faults({"content": page.content, "embeds": embeds, "components": components})
    yield from too_long("alt text", page.picture and page.picture.alt, 1024)


def _embed_texts(embed):
    yield "embed title", embed.get("title"), 256
    yield "embed description", embed.get("description"), 4096
    yield "embed footer", embed.get("footer", {}).get("text"), 2048
    yield "embed author", embed.get("author", {}).get("name"), 256
    for field in embed.get("fields", []):
        yield "field name", field.get("name"), 256
        yield "field value", field.get("value"), 1024


def component_faults(rows):
    yield from too_many("rows", rows, 5)
    seen = set()
    for component in walk_components(rows):
        limits = _TEXT_INPUT_LIMITS if component["type"] == _TEXT_INPUT else _COMPONENT_LIMITS
        for key, limit in limits.items():
            yield from too_long(key, component.get(key), limit)
        if custom_id := component.get("custom_id"):
            if custom_id in seen:
                yield f"custom_id {custom_id!r} is used twice"
            seen.add(custom_id)
        options = component.get("options", [])
        yield from too_many("select options", options, 25)
        for option in options:
            for key in ("label", "value", "description"):
                yield from too_long(f"option {key}", option.get(key), 100)
        for item in (component, *options):
            icon = item.get("emoji")
            if icon and not icon.get("id") and not is_emoji(icon["name"]):
                yield f"{icon['name']!r} is not an emoji"


def modal_faults(modal):
    yield from too_long("modal title", modal.get("title"), 45)
    yield from too_long("custom_id", modal.get("custom_id"), 100)
    for part in modal.get("components", []):
        if part["type"] == _ACTION_ROW:
            yield "a text input in an action row is deprecated: use a label"
        yield from too_long("label", part.get("label"), 45)
    yield from component_faults(modal.get("components", []))


def choice_faults(choices):
    yield from too_many("choices", choices, 25)
    for choice in choices:
        if not choice["name"].strip():
            yield "a choice has no name"
        yield from too_long("choice name", choice["name"], 100)
        yield from too_long("choice value", choice["value"], 100)


def command_faults(commands):
    for command in commands:
        yield from too_long("command name", command["name"], 32)
        yield from too_long("command description", command.get("description"), 100)
        yield from choice_faults(command.get("choices") or [])
        yield from too_many("options", command.get("options") or [], 25)
        yield from command_faults(command.get("options") or [])


def thread_name_faults(name):
    if not name.strip():
        yield "a thread has no name"
    yield from too_long("thread name", name, 100)
