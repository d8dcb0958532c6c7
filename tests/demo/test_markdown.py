import pytest

from bot.demo.markdown import to_html

NAMES = {1: "@<Ann>", 2: "#general"}


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** *b* __c__ ~~d~~", "<strong>a</strong> <em>b</em> <u>c</u> <s>d</s>"),
        ("`**<b>**`", "<code>**&lt;b&gt;**</code>"),
        ("<img src=x onerror=y>", "&lt;img src=x onerror=y&gt;"),
        (r"\*a\* \<@1> \|\|b\|\|", "*a* &lt;@1&gt; ||b||"),
        ("<@1>", '<a class="mention">@&lt;Ann&gt;</a>'),
        ("<#2>", '<a class="mention" data-place="2">#general</a>'),
        ("https://discord.com/channels/9/2/3", '<a class="mention" data-place="2">#general</a>'),
        ("[post](https://discord.com/channels/9/2/3)", '<a data-place="2">post</a>'),
        ("[away](https://example.com)", "<a>away</a>"),
        ("<t:60:R>", '<time data-unix="60" data-style="R"></time>'),
        ("||*a*||", '<span class="spoiler" tabindex="0"><em>a</em></span>'),
        ("1. one\n\n3. three", "1. one\n\n3. three"),
    ],
)
def test_inline_markup(text, html):
    assert to_html(text, NAMES) == f"<p>{html}\n</p>"


def test_blocks_end_with_their_line():
    assert to_html("## Head\n> quoted\nplain\n-# small\n```\n<x>```", NAMES) == (
        "<h2>Head</h2><blockquote><p>quoted\n</p></blockquote><p>plain\n</p>"
        "<small>small</small><pre>&lt;x&gt;</pre>"
    )
