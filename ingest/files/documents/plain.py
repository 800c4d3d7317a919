"""Plain text, in which a line break may end a paragraph or only wrap it."""

import re
from collections.abc import Iterable, Iterator

from ....language import usage
from .blocks import BULLET, ENTRY, Block, block

_WIDEST_WRAP = 130
_HEADING = re.compile(r"^(#{1,6}) ++(.+)|^(.+)\n *+(?:(={3,})|-{3,}) *$", re.MULTILINE)


def text_blocks(text: str) -> list[Block]:
    width = max(map(len, text.split("\n")))
    blocks, start = [], 0
    for heading in _HEADING.finditer(text):
        blocks += line_blocks(text[start : heading.start()], width)
        level = len(heading[1]) if heading[1] else 1 if heading[4] else 2
        blocks.append(block(heading[3] or heading[2].rstrip(" #"), level))
        start = heading.end()
    return [*blocks, *line_blocks(text[start:], width)]


def line_blocks(text: str, width: int = 0) -> list[Block]:
    """The paragraphs of `text`, whose lines may have been wrapped at `width`."""
    is_wrapped = 40 <= width <= _WIDEST_WRAP
    lines = [line.strip() for line in text.split("\n")]
    are_full = (
        is_wrapped and len(line) + len(following.partition(" ")[0]) >= 0.9 * width
        for line, following in zip(lines, [*lines[1:], ""], strict=True)
    )
    return [block(paragraph) for paragraph in paragraphs(zip(lines, are_full, strict=True))]


def paragraphs(lines: Iterable[tuple[str, bool]]) -> Iterator[str]:
    """Joins lines, each given with whether it ran to the margin."""
    joined: list[str] = []
    was_full = False
    for line, is_full in lines:
        if joined and not (line and _continues(joined[-1], line, was_full)):
            yield " ".join(joined)
            joined = []
        if joined and (broken := re.search(r"(\w+)-$", joined[-1][-40:])) and line[0].islower():
            is_word = usage.commonness(broken[1] + re.split(r"\W", line)[0]) > 1.5
            joined[-1] = joined[-1][: -1 if is_word else None] + line
        elif line:
            joined.append(line)
        was_full = is_full
    if joined:
        yield " ".join(joined)


def _continues(previous: str, line: str, was_full: bool) -> bool:
    has_ended = previous.endswith((".", "!", "?", ":", '."', ".”"))
    if BULLET.match(line) and (has_ended or not was_full or not line[0].isdigit()):
        return False
    entry = ENTRY.fullmatch(line)
    if entry and len(entry[1].split()) <= 4 and (has_ended or not was_full or line[0].isupper()):
        return False
    if has_ended and len(line.split()) <= 4 and line[-1].isalnum():
        return False  # A heading, after a paragraph that happened to fill its last line.
    is_mid_sentence = not has_ended and (line[0].islower() or len(previous.split(maxsplit=9)) > 9)
    return was_full or is_mid_sentence
