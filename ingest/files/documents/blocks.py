"""The one shape that every kind of document is read into."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ...source import Reading

LOWEST_LEVEL = 9

BULLET = re.compile(r"(?:[•◦▪▫‣●○■□➢►✓\ue000-\uf8ff]\s*|(?:[-*+–]|\(?\d{1,3}[.)]|\(?[a-z]\))\s+)")
ENTRY = re.compile(r"([^\W\d][\w'’/() -]{0,60}?)(?: ?:\s+| [-–—=] |—| ?\t\s*)(\S.*)", re.DOTALL)
"""A term, then its definition."""

_LIGATURES = str.maketrans(
    {
        "ﬀ": "ff",
        "ﬁ": "fi",
        "ﬂ": "fl",
        "ﬃ": "ffi",
        "ﬄ": "ffl",
        "\xad": "",
        "\u200b": "",
        "\ufeff": "",
    }
)


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    level: int = 0
    """A heading's depth, from 1. Other blocks have 0."""
    is_item: bool = False


def block(text: str, level: int = 0, *, is_item: bool = False) -> Block:
    """A block with plain spacing and no bullet. A tab after a term becomes a colon."""
    text = unicodedata.normalize("NFC", text).translate(_LIGATURES).strip()
    if not level and (bullet := BULLET.match(text)):
        text, is_item = text[bullet.end() :], True
    if "\t" in text and (entry := ENTRY.fullmatch(text)) and not level:
        text = f"{entry[1]}: {entry[2]}"
    return Block(" ".join(text.split()), level, is_item)


def table_blocks(rows: Iterable[Sequence[str]], name: str, reading: Reading) -> Iterator[Block]:
    """A table of two columns is a glossary, and one of a single column is a box around text."""
    for row in rows:
        match [cell.strip() for cell in row if cell.strip()]:
            case [term, definition] if len(term.split()) <= 6:
                yield block(f"{term.rstrip(':')}: {definition}")
            case [_] | [_, _] as cells:
                yield from (block(line) for cell in cells for line in cell.split("\n"))
            case [first, *_]:
                reading.skip("it is a row of a wide table, which `table` reads", f"{name}: {first}")


def with_bare_headings(blocks: Sequence[Block]) -> list[Block]:
    """Many headings have no style: they are a few words, with no full stop, above their text."""
    marked = list(blocks)
    for index, (this, following) in enumerate(pairwise(blocks)):
        words = this.text.rstrip(":").split()
        is_short = len(words) <= 6 and not re.search(
            r"[.!,;:] |[.!,;]$", this.text.lstrip("0123456789. ")
        )
        is_loose = not this.is_item or (not following.is_item and len(following.text) > 60)
        has_text = following.is_item or len(following.text.split()) > 6 or index == 0
        if is_short and is_loose and has_text and not (this.level or ENTRY.fullmatch(this.text)):
            marked[index] = replace(this, level=LOWEST_LEVEL, is_item=False)
    return marked
