"""Word documents and PowerPoint slides."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ....errors import BadInput, LimitExceeded
from ...source import Reading
from .. import limits
from .blocks import Block, block, table_blocks
from .plain import line_blocks

# Tracked insertions and content controls hold text that python-docx's own `text` leaves out.
_WORD_TEXT = "(.//w:t | .//w:r/w:tab | .//w:br | .//w:noBreakHyphen)[not(ancestor::w:moveFrom)]"
_WORD_MARKS = {"tab": "\t", "br": "\n", "noBreakHyphen": "-"}


def office_blocks(
    content: bytes, parts: Sequence[str], name: str, reading: Reading
) -> Iterator[Block]:
    folders = {part.partition("/")[0] for part in parts}
    if not folders & {"word", "ppt"}:
        raise BadInput(
            f"{name} is not a .docx or .pptx file. "
            "Save it as one, or load a workbook with `abstracts` or `table`."
        )
    read = _word_blocks if "word" in folders else _slide_blocks
    try:
        yield from read(io.BytesIO(content), name, reading)
    except LimitExceeded:
        raise
    except Exception as error:  # Both libraries let the errors of zip and XML parsers through.
        if "Excessive depth" in str(error):
            raise limits.OFFICE_NESTING.refusal(name) from error
        raise BadInput(f"{name} is damaged ({error}).") from error


def _word_blocks(stream: io.BytesIO, name: str, reading: Reading) -> Iterator[Block]:
    import docx

    document = docx.Document(stream)
    limits.PARAGRAPHS.check(document.element.xpath("count(.//w:p)"), name)
    limits.CHARACTERS.check(sum(len(t.text or "") for t in document.element.iter("{*}t")), name)
    levels = {style.style_id: _heading_level(style) for style in document.styles}
    outside_boxes = "[not(ancestor::w:tbl or ancestor::*[local-name()='Fallback'])]"
    for element in document.element.xpath(f"(.//w:p | .//w:tbl){outside_boxes}"):
        if element.tag.endswith("}tbl"):
            rows = [
                ["\n".join(map(_word_text, cell.xpath(".//w:p"))) for cell in row.tc_lst]
                for row in element.tr_lst
            ]
            yield from table_blocks(rows, name, reading)
        elif level := levels.get(element.style):
            yield block(_word_text(element), level)
        elif not (element.style or "").startswith("TOC"):
            is_item = "List" in (element.style or "") or bool(element.xpath("w:pPr/w:numPr"))
            for found in line_blocks(_word_text(element)):
                yield block(found.text, is_item=is_item or found.is_item)


def _heading_level(style: Any) -> int:
    heading = re.fullmatch(r"Heading (\d)|Title", style.name or "")
    return int(heading[1] or 0) + 1 if heading else 0


def _word_text(paragraph: Any) -> str:
    """A text box inside the paragraph has paragraphs of its own."""
    own = (n for n in paragraph.xpath(_WORD_TEXT) if next(n.iterancestors("{*}p")) is paragraph)
    return "".join(_WORD_MARKS.get(node.tag.partition("}")[2], node.text or "") for node in own)


def _slide_blocks(stream: io.BytesIO, name: str, reading: Reading) -> Iterator[Block]:
    import pptx

    slides = pptx.Presentation(stream).slides
    limits.PAGES.check(len(slides), name)
    paragraphs = 0
    for number, slide in enumerate(slides, 1):
        paragraphs += slide.element.xpath("count(.//a:p)")
        limits.PARAGRAPHS.check(paragraphs, name)
        if slide.element.get("show") == "0":
            reading.skip("the slide is hidden", f"{name}, slide {number}")
            continue
        shapes = sorted(_shapes(slide.shapes), key=lambda shape: (shape.top or 0, shape.left or 0))
        texts = [shape for shape in shapes if shape.has_text_frame and shape.text.strip()]
        title: Any = slide.shapes.title or next((s for s in texts[:1] if len(s.text) < 60), None)
        # An untitled slide must not run on under the title of the one before.
        yield block((title and title.text.strip()) or f"Slide {number}", 1)
        for shape in shapes:
            if getattr(shape, "has_table", False):
                rows = [[cell.text for cell in row.cells] for row in shape.table.rows]
                yield from table_blocks(rows, name, reading)
            elif shape.has_text_frame and shape != title:
                yield from (block(p.text, is_item=True) for p in shape.text_frame.paragraphs)


def _shapes(shapes: Iterable[Any]) -> Iterator[Any]:
    """Groups opened, and dates, footers and slide numbers left out."""
    for shape in shapes:
        if hasattr(shape, "shapes"):
            yield from _shapes(shape.shapes)
        elif not (
            shape.is_placeholder
            and shape.placeholder_format.type.name in ("DATE", "FOOTER", "SLIDE_NUMBER")
        ):
            yield shape
