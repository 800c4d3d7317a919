"""A PDF has only letters at places. Their size and position give back headings and paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from .... import progress
from ...source import Reading
from .blocks import LOWEST_LEVEL, Block, block
from .confinement import confined
from .pdf_lines import Line, read_pages
from .plain import paragraphs

_MARGIN = 0.09
"""The share of a page's height in which running heads and page numbers stand."""


def pdf_blocks(content: bytes, name: str, reading: Reading) -> list[Block]:
    pages = list(progress.track(confined(read_pages, content, name), "Reading pages"))
    for number, page in enumerate(pages, 1):
        if not page:
            reading.skip("the page has no text; a scan needs OCR first", f"{name}, page {number}")
    running = Counter(text for page in pages for text in set(map(_margin_text, page)) if text)
    columns = [
        _rows(column)
        for page in pages
        for column in _columns([line for line in page if not _is_running(line, running)])
    ]
    sizes = Counter[int]()
    for line in (line for column in columns for line in column):
        sizes[line.size] += len(line.text)
    body = max(sizes, key=lambda size: sizes[size], default=0)
    levels = {size: n for n, size in enumerate(sorted(sizes, reverse=True), 1) if size > body + 1}

    def level(line: Line) -> int:
        is_label = line.is_bold and len(line.text.split()) <= 8 and not line.text.endswith(".")
        return min(levels.get(line.size, LOWEST_LEVEL * is_label), LOWEST_LEVEL)

    blocks = []
    flowing = (item for column in columns for item in _flow(column))
    for depth, run in groupby(flowing, key=lambda item: level(item[0])):
        lines = []
        for line, is_full, follows_gap in run:
            lines += [("", False), (line.text, is_full)] if follows_gap else [(line.text, is_full)]
        blocks += [block(text, depth if len(text) < 100 else 0) for text in paragraphs(lines)]
    return blocks


def _margin_text(line: Line) -> str:
    return "" if _MARGIN < line.top < 1 - _MARGIN else re.sub(r"\d+", "0", line.text)


def _is_running(line: Line, running: Counter[str]) -> bool:
    text = _margin_text(line)
    return running[text] > 1 or bool(re.fullmatch(r"(?i)(?:page )?0(?: ?(?:of|/) ?0)?", text))


def _columns(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """A page is read as two columns when its long lines keep to one side or the other."""
    long = [line for line in lines if line.right - line.left > 0.25]
    right = [line for line in long if line.left > 0.48]
    left = [line for line in long if line.right < 0.52]
    if len(left) < 3 or not right or len(left) + len(right) < 0.7 * len(long):
        return [lines]
    return [[line for line in lines if (line.left > 0.48) == side] for side in (False, True)]


def _rows(lines: Sequence[Line]) -> list[Line]:
    """Lines from the top. Pieces side by side are one line, with a tab at a wide gap."""
    groups: list[list[Line]] = []
    for line in sorted((_raised(line, lines) for line in lines), key=lambda line: line.top):
        if groups and line.top - groups[-1][0].top < groups[-1][0].height / 2:
            groups[-1].append(line)
        else:
            groups.append([line])
    rows = []
    for group in groups:
        row, *rest = sorted(group, key=lambda line: line.left)
        for piece in rest:
            text = row.text + ("\t" if piece.left - row.right > 0.015 else " ") + piece.text
            row = replace(piece, text=text, left=row.left, is_bold=row.is_bold and piece.is_bold)
        rows.append(row)
    return rows


def _raised(term: Line, lines: Sequence[Line]) -> Line:
    """A term in the middle or at the foot of a table's row, moved up to where its text begins."""
    if term.right > 0.45 or len(term.text.split()) > 4 or not term.text[0].isalpha():
        return term
    beside = [
        line for line in lines if line.left > term.right and line.top < term.top + term.height
    ]
    top = term.top + term.height
    for line in sorted(beside, key=lambda line: -line.top):
        is_above = line.top < term.top - term.height
        ends_cell = line.text.endswith(".") or line.right - line.left < 0.25
        if top - line.top > 1.6 * line.height or (is_above and ends_cell):
            break
        if any(
            o != term and o.right < line.left and abs(o.top - line.top) < o.height / 2
            for o in lines
        ):
            return term  # These lines are the row above's.
        top = line.top
    return replace(term, top=min(top, term.top))


def _flow(column: Sequence[Line]) -> Iterator[tuple[Line, bool, bool]]:
    """Each line, whether it ran to the margin, and whether extra space stands above it."""
    if not column:
        return
    margin = max(line.right for line in column)
    steps = [below.top - above.top for above, below in pairwise(column)]
    leading = sorted(steps)[len(steps) // 4] if steps else 1
    for line, step, following in zip(column, [0, *steps], [*column[1:], column[-1]], strict=True):
        letter = (line.right - line.left) / len(line.text)
        next_word = letter * (len(following.text.split()[0]) + 2)
        is_full = line.right + next_word >= margin and line.right - line.left > 0.25
        yield line, is_full, step > 1.3 * max(leading, line.height)
