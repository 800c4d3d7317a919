"""Cells that hold HTML, as collection systems and web exports write them."""

import html
import re

_TAG = re.compile(
    r"</?(?:a|b|br|cite|div|em|font|h[1-6]|i|li|ol|p|span|strong|sub|sup|u|ul)"
    r"(?:\s[^<>=]*=[^<>]*|\s*/?)>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_BREAKS: dict[str, str] = dict.fromkeys("p div li h1 h2 h3 h4 h5 h6 tr".split(), "\n\n")


def plain_text(cell: str) -> str:
    """The text that a browser would show, with a blank line between paragraphs.

    A cell with no familiar tag is not HTML, and keeps its `<` and `>`.
    """
    if not _TAG.search(cell):
        return _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    from lxml import etree  # pyright: ignore[reportAttributeAccessIssue]

    parser = etree.HTMLParser(target=_Shown(), encoding="utf-8", huge_tree=True)
    text = etree.HTML(cell.encode(), parser)
    return re.sub(r"\s+", lambda gap: "\n\n" if gap[0].count("\n") > 1 else gap[0], text).strip()


class _Shown:
    """Takes the parser's events. No tree is built, so no nesting is too deep."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._is_code = False

    def start(self, tag: str, _: object) -> None:
        self._is_code = tag in ("script", "style")
        self._pieces.append("\n" if tag == "br" else _BREAKS.get(tag, ""))

    def end(self, tag: str) -> None:
        self._is_code = False
        self._pieces.append(_BREAKS.get(tag, ""))

    def data(self, text: str) -> None:
        if not self._is_code:
            self._pieces.append(text)

    def close(self) -> str:
        return "".join(self._pieces)
