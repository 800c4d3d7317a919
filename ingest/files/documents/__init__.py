"""A document as headings, paragraphs and list items, whatever it was saved as."""

from pathlib import Path

from ....errors import BadInput, LimitExceeded
from ...source import Reading
from ..streams import decode, office_parts, read_bytes
from .blocks import Block, with_bare_headings
from .plain import text_blocks

__all__ = ["SUFFIXES", "Block", "read_blocks"]

MAX_CHARACTERS = 2_000_000

_MARKDOWN, _HTML = {".md", ".markdown"}, {".html", ".htm", ".xhtml"}
SUFFIXES = {".pdf", ".docx", ".pptx", ".txt", ".text", *_MARKDOWN, *_HTML}


def read_blocks(path: Path, reading: Reading) -> list[Block]:
    """PDF, DOCX, PPTX and HTML are known by content; Markdown by its suffix."""
    blocks = [block for block in _blocks(path, reading) if block.text]
    _check_length(sum(len(block.text) for block in blocks), path.name)
    return with_bare_headings(blocks)


def _check_length(characters: int, name: str) -> None:
    if characters > MAX_CHARACTERS:
        raise LimitExceeded(f"{name} has more than {MAX_CHARACTERS:,} characters. Split it.")


def _blocks(path: Path, reading: Reading) -> list[Block]:
    content, name = read_bytes(path), path.name
    if b"%PDF-" in content[:1024]:
        from .pdf import pdf_blocks

        return pdf_blocks(content, name, reading)
    if parts := office_parts(content, name):
        from .office import office_blocks

        return office_blocks(content, parts, name, reading)
    text = decode(content, name).replace("\xa0", " ")
    _check_length(len(text) // 10, name)  # Before the slow part. A web page is mostly markup.
    suffixes = {suffix.lower() for suffix in path.suffixes}
    if text.startswith("{\\rtf") or suffixes & {".csv", ".tsv", ".json", ".jsonl"}:
        raise BadInput(
            f"{name} is not PDF, DOCX, PPTX, Markdown, HTML or text. "
            "Save it as one of them, or load a table with `abstracts` or `table`."
        )
    from .web import html_blocks, markdown_blocks

    if suffixes & _MARKDOWN:
        return markdown_blocks(text, name, reading)
    if suffixes & _HTML or text.lstrip()[:15].lower().startswith(("<!doctype html", "<html")):
        return html_blocks(text, name, reading)
    return text_blocks(text)
