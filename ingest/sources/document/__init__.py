"""A teacher's handout, glossary or slides."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ....graph.nouns import Record
from ....graph.riddles import Kind
from ...source import Reading, Source

_LANGUAGE_SAMPLE = 5000


@dataclass(frozen=True, kw_only=True)
class Document(Source):
    """A handout or glossary as PDF, DOCX, PPTX, Markdown, HTML or text, or a folder of them.

    Headings and "term: definition" lines become concepts. In plain prose, the things that it keeps
    talking about do.
    """

    kinds = (Kind.CONCEPT, Kind.CLOZE)

    def read(self, path: Path, reading: Reading) -> Iterator[Record]:
        from ....language.detection import foreign_language
        from ...files.documents import read_blocks

        for file in _documents(path, reading) if path.is_dir() else [path]:
            blocks = read_blocks(file, reading)
            sample = " ".join(sorted((b.text for b in blocks), key=len, reverse=True))
            if foreign_language(sample := sample[:_LANGUAGE_SAMPLE]):
                # The pipeline refuses it, and names the language.
                yield Record(key=file.name, name=file.name, text=sample)
            else:
                from .concepts import concepts  # Its models need not load for a refused file.

                yield from concepts(blocks, reading)


def _documents(folder: Path, reading: Reading) -> Iterator[Path]:
    from ...files.documents import SUFFIXES

    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        # Word keeps a "~$" file beside a document that is open.
        if not path.is_file() or any(part.startswith((".", "~$")) for part in relative.parts):
            continue
        if path.suffix.lower() in SUFFIXES:
            yield path
        else:
            reading.skip("it is not PDF, DOCX, PPTX, Markdown, HTML or text", str(relative))
