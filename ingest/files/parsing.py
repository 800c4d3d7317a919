"""JSON, XML and HTML as trees, of bounded size and depth, and with no entity expanded."""

from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, ParseError

import defusedxml.ElementTree
import orjson

from ...errors import BadInput, LimitExceeded
from . import limits

if TYPE_CHECKING:
    from lxml.html import HtmlElement


def check_json_size(text: str, name: str) -> None:
    """A list or an object takes the memory of several cells."""
    limits.CELLS.check(text.count(",") + 3 * (text.count("[") + text.count("{")), name)


def parse_json(text: str, name: str) -> Any:
    check_json_size(text, name)
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg:
            raise limits.NESTING.refusal(f"{name}, line {error.lineno}") from error
        raise BadInput(f"{name} is not valid JSON: {error}.") from error


def parse_xml(text: str, name: str) -> Element:
    limits.CELLS.check(2 * text.count("<") + text.count("="), name)
    try:
        root = defusedxml.ElementTree.fromstring(text.lstrip())
    except defusedxml.DefusedXmlException as error:
        raise entities_refusal(name) from error
    except ParseError as error:
        raise BadInput(f"{name} is not well-formed XML: {error}.") from error
    level = [root]
    for _ in range(limits.NESTING.most):
        level = [child for parent in level for child in parent]
    if level:
        raise limits.NESTING.refusal(name)
    return root


def parse_html(text: str, name: str) -> "HtmlElement":
    from lxml import html

    limits.TAGS.check(text.count("<"), name)
    # Without `huge_tree`, whatever follows a deep element or a long text is silently dropped.
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    parser.feed(f"<html>{text}".encode())  # It refuses a page with no element.
    root = parser.close()
    if root.xpath(f"boolean({'/*' * (limits.HTML_NESTING.most + 1)})"):
        raise limits.HTML_NESTING.refusal(name)
    return root


def entities_refusal(place: str) -> LimitExceeded:
    return LimitExceeded(f"{place} declares XML entities, which are never expanded.")
