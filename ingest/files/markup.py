"""Cells that hold HTML, as collection systems and web exports write them."""

import html
import re

_TAG = re.compile(
    r"</?(?:a|b|br|cite|div|em|font|h[1-6]|i|li|ol|p|span|strong|sub|sup|u|ul)"
    r"(?:\s[^<>=]*=[^<>]*)?\s*/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")


def plain_text(cell: str) -> str:
    """The text that a browser would show, with a blank line between paragraphs.

    A cell with no familiar tag is not HTML, and keeps its `<` and `>`.
    """
    if not _TAG.search(cell):
        return _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    from bs4 import BeautifulSoup

    soup = BeautifulSoup(cell, "lxml")
    for tag in soup(["script", "style"]):
        tag.decompose()
    for tag in soup("br"):
        tag.replace_with("\n")
    for tag in soup(["p", "div", "li", "h1", "h2", "h3", "h4", "h5", "h6", "tr"]):
        tag.insert_before("\n\n")
        tag.insert_after("\n\n")
    return re.sub(r"\s*\n\s*\n\s*", "\n\n", soup.get_text()).strip()
