"""HTML, and Markdown by way of it."""

import re
from collections.abc import Iterator

from lxml.html import HtmlElement
from markdown_it import MarkdownIt

from ...source import Reading
from .. import limits
from ..parsing import parse_html
from .blocks import Block, block, table_blocks
from .plain import line_blocks

_NOT_CONTENT = frozenset(
    "script style noscript template nav footer button svg pre head s del".split()
)
_CONTAINERS = frozenset(
    """address article aside blockquote body center dd details div dl dt figcaption figure form
    h1 h2 h3 h4 h5 h6 header html li main ol p section summary table tbody td th thead tr ul
    """.split()
)
_BREAK = "\u2028"
_FRONT_MATTER = re.compile(r"\A--- *\n(?:\w[\w -]*:.*\n|[ \t].*\n)+--- *\n")
_PICTURE = re.compile(r"data:image/[\w+]+;base64,[\w+/=]+")


def markdown_blocks(text: str, name: str, reading: Reading) -> Iterator[Block]:
    text = _PICTURE.sub("", _FRONT_MATTER.sub("", text))
    limits.CHARACTERS.check(len(text), name)
    limits.PARAGRAPHS.check(text.count("\n"), name)
    limits.MARKDOWN_MARKS.check(sum(map(text.count, "[]<>*_~`|")), name)
    # markdown-it silently drops what lies deeper than this.
    options = {"breaks": True, "maxNesting": limits.NESTING.most + 1}
    markdown = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    # "Term" above ": definition" is how several dialects write a glossary.
    tokens = markdown.parse(re.sub(r"(?<=\S) *\n: +", ": ", text))
    for token in tokens:
        if token.map:
            limits.NESTING.check(token.level + token.nesting, f"{name}, line {token.map[0] + 1}")
    page = markdown.renderer.render(tokens, markdown.options, {})
    return html_blocks(page, name, reading, max(map(len, text.split("\n"))))


def html_blocks(text: str, name: str, reading: Reading, width: int = 0) -> Iterator[Block]:
    root = parse_html(text, name)
    for element in list(filter(_is_not_content, root.iter("*"))):
        element.clear(keep_tail=True)
        element.tag = "span"
    for element in root.iter("br"):
        element.text = _BREAK
    limits.PARAGRAPHS.check(sum(1 for _ in root.iter("p", "li", "tr", "div", "br")), name)
    return _blocks(next(root.iter("main"), root), name, reading, width)


def _is_not_content(element: HtmlElement) -> bool:
    classes = element.get("class", "").split()
    return (
        element.tag in _NOT_CONTENT
        or (element.tag == "form" and not _holds(element, "p"))
        or (element.tag == "sup" and "reference" in classes)
        or "mw-editsection" in classes
        or "hidden" in element.attrib
        or element.get("role") == "navigation"
    )


def _blocks(parent: HtmlElement, name: str, reading: Reading, width: int) -> Iterator[Block]:
    inline, term = [parent.text or ""], ""
    is_item = parent.tag == "li" or (parent.tag == "p" and bool([*parent.iterancestors("li")]))
    for child in [*parent, None]:
        if child is not None and child.tag not in _CONTAINERS and not _holds(child, *_CONTAINERS):
            inline += ["".join(child.itertext()), child.tail or ""]
            continue
        for found in line_blocks(_lines("".join(inline)), width):
            yield block(found.text, is_item=is_item or found.is_item)
        if child is None:
            return
        inline = [child.tail or ""]
        if re.fullmatch(r"h[1-6]", child.tag):
            yield block(_text(child), int(child.tag[1]))
        elif child.tag == "dt":
            term = _text(child).rstrip(": ")
        elif child.tag == "dd" and term:
            yield block(f"{term}: {_text(child)}")
        elif child.tag == "table" and not _holds(child, "table", "h1", "h2", "h3"):
            rows = ([*map(_text, row.iter("td", "th"))] for row in child.iter("tr"))
            yield from table_blocks(rows, name, reading)
        else:
            yield from _blocks(child, name, reading, width)


def _holds(element: HtmlElement, *tags: str) -> bool:
    return len(element) > 0 and next(element.iterdescendants(*tags), None) is not None


def _text(element: HtmlElement) -> str:
    return _lines("".join(element.itertext()))


def _lines(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in text.split(_BREAK))
