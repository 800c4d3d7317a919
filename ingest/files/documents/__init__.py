"""A document as headings, paragraphs and list items, whatever it was saved as."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from ....errors import BadInput
from ...source import Reading
from .. import limits
from ..archives import office_parts
from ..decoding import decode
from ..streams import read_bytes
from .blocks import Block, with_bare_headings
from .plain import text_blocks

__all__ = ["SUFFIXES", "Block", "read_blocks"]

_MARKDOWN, _HTML = {".md", ".markdown"}, {".html", ".htm", ".xhtml"}
SUFFIXES = {".pdf", ".docx", ".pptx", ".txt", ".text", *_MARKDOWN, *_HTML}


def read_blocks(path: Path, reading: Reading) -> list[Block]:
    """PDF, DOCX, PPTX and HTML are known by content; Markdown by its suffix."""
    blocks, characters = [], 0
    for block in _blocks(path, reading):
        if block.text:
            blocks.append(block)
            characters += len(block.text)
            limits.CHARACTERS.check(characters, path.name)
            limits.PARAGRAPHS.check(len(blocks), path.name)
    return with_bare_headings(blocks)


def _blocks(path: Path, reading: Reading) -> Iterable[Block]:
    content, name = read_bytes(path), path.name
    if b"%PDF-" in content[:1024]:
        from .pdf import pdf_blocks

        return pdf_blocks(content, name, reading)
    if parts := office_parts(content, name):
        from .office import office_blocks

        return office_blocks(content, parts, name, reading)
    limits.MARKUP.check(len(content), name)
    text = unicodedata.normalize("NFC", decode(content, name)).replace("\xa0", " ")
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
    limits.CHARACTERS.check(len(text), name)
    limits.PARAGRAPHS.check(text.count("\n"), name)
    return text_blocks(text)
