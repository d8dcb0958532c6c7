"""Discord's markdown as HTML. Whatever is not markup is escaped."""

import re
from collections.abc import Mapping
from html import escape
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_REFERENCE = re.compile(
    r"<(?:@[!&]?|#)(?P<id>\d+)>|<t:(?P<unix>-?\d{1,11})(?::(?P<style>[tTdDfFR]))?>"
    r"|</(?P<command>[\w -]+):\d+>|https://discord\.com/channels/[\w@]+/(?P<jump>\d+)(?:/\d+)?"
)
_JUMP = re.compile(r"https://discord\.com/channels/[\w@]+/(\d+)")
_BLOCKS = {"### ": "h3", "## ": "h2", "# ": "h1", "-# ": "small", "- ": "li", "* ": "li"}


def to_html(text: str, names: Mapping[int, str]) -> str:
    """`names` has the @name or #name of each id that may be mentioned."""
    parts = re.split(r"```(?:\w*\n)?(.*?)```\n?", text, flags=re.DOTALL)
    return "".join(
        f"<pre>{escape(part)}</pre>" if index % 2 else _quotes(part, names)
        for index, part in enumerate(parts)
        if part
    )


def _quotes(text: str, names: Mapping[int, str]) -> str:
    # Unlike CommonMark, Discord decides quotes, headings and lists one line at a time.
    before, *rest = re.split(r"(?m)^>>> ", text, maxsplit=1)
    lines = before.splitlines() + [f"> {line}" for tail in rest for line in tail.splitlines()]
    html = ""
    for is_quote, group in groupby(lines, lambda line: line.startswith("> ")):
        body = _blocks([line[2:] if is_quote else line for line in group], names)
        html += f"<blockquote>{body}</blockquote>" if is_quote else body
    return html


def _blocks(lines: list[str], names: Mapping[int, str]) -> str:
    html = ""
    for marker, group in groupby(lines, lambda line: next(filter(line.startswith, _BLOCKS), "")):
        tag = _BLOCKS.get(marker, "p")
        texts = [line.removeprefix(marker) for line in group]
        for text in texts if marker else ["\n".join(texts) + "\n"]:
            html += f"<{tag}>{_INLINE.renderInline(text, {'names': names})}</{tag}>"
    return html


def _emit(state: StateInline, html: str) -> None:
    state.push("html_inline", "", 0).content = html


def _reference(state: StateInline, silent: bool) -> bool:
    found = _REFERENCE.match(state.src, state.pos, state.posMax)
    if found and not silent:
        _emit(state, _reference_html(found, state.env["names"]))
    state.pos = found.end() if found else state.pos
    return found is not None


def _reference_html(found: re.Match[str], names: Mapping[int, str]) -> str:
    if found["unix"]:
        return f'<time data-unix="{found["unix"]}" data-style="{found["style"] or "f"}"></time>'
    if found["command"]:
        return f'<span class="mention">/{found["command"]}</span>'
    target = int(found["id"] or found["jump"])
    name = names.get(target, "@unknown")
    place = f' data-place="{target}"' if name.startswith("#") else ""
    return f'<a class="mention"{place}>{escape(name)}</a>'


def _spoiler(state: StateInline, silent: bool) -> bool:
    end = state.src.find("||", state.pos + 3, state.posMax)
    if not state.src.startswith("||", state.pos) or end < 0:
        return False
    if not silent:
        hidden = _INLINE.renderInline(state.src[state.pos + 2 : end], state.env)
        _emit(state, f'<span class="spoiler" tabindex="0">{hidden}</span>')
    state.pos = end + 2
    return True


def _link_open(_renderer: Any, tokens: Any, index: int, *_: Any) -> str:
    """Links lead only to places in the demo."""
    jump = _JUMP.match(tokens[index].attrs["href"])
    return f'<a data-place="{jump[1]}">' if jump else "<a>"


def _strong(_renderer: Any, tokens: Any, index: int, *_: Any) -> str:
    tag = "u" if tokens[index].markup == "__" else "strong"
    return f"<{tag}>" if tokens[index].nesting > 0 else f"</{tag}>"


_INLINE = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", "link"])
_INLINE.inline.ruler.before("text", "reference", _reference)
_INLINE.inline.ruler.before("text", "spoiler", _spoiler)
_INLINE.inline.add_terminator_char("|")
_INLINE.inline.add_terminator_char("h")  # a bare link to a message
_INLINE.add_render_rule("link_open", _link_open)
_INLINE.add_render_rule("strong_open", _strong)
_INLINE.add_render_rule("strong_close", _strong)
