"""The lines of text on each page of a PDF, with their size and place."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pdfminer.high_level import extract_pages
from pdfminer.layout import LAParams, LTChar, LTContainer, LTItem, LTTextLineHorizontal
from pdfminer.pdfdocument import PDFPasswordIncorrect
from pdfminer.pdfpage import PDFPage

from ....errors import BadInput, LimitExceeded
from .. import limits

logging.getLogger("pdfminer").addHandler(logging.NullHandler())


@dataclass(frozen=True, slots=True)
class Line:
    """Places are shares of the page's width, and of its height from the top."""

    text: str
    left: float
    right: float
    top: float
    height: float
    size: int
    is_bold: bool


def read_pages(content: bytes, name: str) -> Iterator[list[Line]]:
    layout = LAParams(boxes_flow=None, all_texts=True)
    try:
        pages = PDFPage.get_pages(io.BytesIO(content), maxpages=limits.PAGES.most + 1)
        limits.PAGES.check(sum(1 for _ in pages), name)
        characters = 0
        for number, page in enumerate(extract_pages(io.BytesIO(content), laparams=layout), 1):
            lines = list(_lines(page, page.width, page.height))
            characters += sum(len(line.text) for line in lines)
            limits.CHARACTERS.check(characters, name)
            limits.PAGE_LINES.check(len(lines), f"{name}, page {number}")
            yield lines
    except LimitExceeded:
        raise
    except PDFPasswordIncorrect as error:
        raise BadInput(f"{name} has a password. Save a copy without one.") from error
    except Exception as error:  # pdfminer meets damage with whatever error the spot produces.
        raise BadInput(f"{name} is cut short or damaged ({error!r:.200}).") from error


def _lines(item: LTItem, width: float, height: float) -> Iterator[Line]:
    if isinstance(item, LTTextLineHorizontal):
        letters = [c for c in item if isinstance(c, LTChar) and c.get_text().strip()]
        # A glyph that the font maps to no character is nearly always a bullet.
        text = re.sub(r"^\(cid:\d+\)", "•", item.get_text().strip().replace("\t", " "))
        if letters:
            yield Line(
                text,
                item.x0 / width,
                item.x1 / width,
                1 - item.y1 / height,
                item.height / height,
                Counter(round(letter.size) for letter in letters).most_common(1)[0][0],
                all("bold" in letter.fontname.lower() for letter in letters),
            )
    elif isinstance(item, LTContainer):
        for child in item:
            yield from _lines(child, width, height)
