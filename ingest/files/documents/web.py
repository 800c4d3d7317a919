"""HTML, and Markdown by way of it."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag
from markdown_it import MarkdownIt

from ....errors import LimitExceeded
from ...source import Reading
from .blocks import Block, block, table_blocks
from .plain import line_blocks

_NOT_CONTENT = (
    "script, style, noscript, template, nav, footer, form:not(:has(p)), button, svg, pre, head, "
    "[hidden], [role=navigation], sup.reference, .mw-editsection, s, del"
)
_CONTAINERS = frozenset(
    """address article aside blockquote body center dd details div dl dt figcaption figure form
    h1 h2 h3 h4 h5 h6 header html li main ol p section summary table tbody td th thead tr ul
    """.split()
)
_BREAK = "\u2028"
_FRONT_MATTER = re.compile(r"\A--- *\n(?:\w[\w -]*:.*\n|[ \t].*\n)+--- *\n")


def markdown_blocks(text: str, name: str, reading: Reading) -> list[Block]:
    renderer = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    # "Term" above ": definition" is how several dialects write a glossary.
    source = re.sub(r"(?<=\S) *\n: +", ": ", _FRONT_MATTER.sub("", text))
    return html_blocks(renderer.render(source), name, reading, max(map(len, text.split("\n"))))


def html_blocks(text: str, name: str, reading: Reading, width: int = 0) -> list[Block]:
    soup = BeautifulSoup(text, "lxml")
    for tag in soup.select(_NOT_CONTENT):
        tag.extract()
    for tag in soup("br"):
        tag.replace_with(_BREAK)
    try:
        return list(_blocks(soup.main or soup, name, reading, width))
    except RecursionError:
        raise LimitExceeded(f"{name} is nested too deeply to read.") from None


def _blocks(parent: Tag, name: str, reading: Reading, width: int) -> Iterator[Block]:
    inline, term = "", ""
    for child in [*parent.children, None]:
        is_tag = isinstance(child, Tag)
        if child is not None and not (
            is_tag and (child.name in _CONTAINERS or child.find(_CONTAINERS))
        ):
            inline += child.get_text()
            continue
        is_item = parent.name == "li" or (parent.name == "p" and bool(parent.find_parent("li")))
        for found in line_blocks(_lines(inline), width):
            yield block(found.text, is_item=is_item or found.is_item)
        inline = ""
        if not isinstance(child, Tag):
            continue
        if re.fullmatch(r"h[1-6]", child.name):
            yield block(_lines(child.get_text()), int(child.name[1]))
        elif child.name == "dt":
            term = _lines(child.get_text()).rstrip(": ")
        elif child.name == "dd" and term:
            yield block(f"{term}: {_lines(child.get_text())}")
        elif child.name == "table" and not child.find(["table", "h1", "h2", "h3"]):
            rows = [[_lines(c.get_text()) for c in row(["td", "th"])] for row in child("tr")]
            yield from table_blocks(rows, name, reading)
        else:
            yield from _blocks(child, name, reading, width)


def _lines(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in text.split(_BREAK))
