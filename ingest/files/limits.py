"""How much a file may hold. Each is checked before the work that it bounds; see docs/limits.md."""

from dataclasses import dataclass

from ...errors import LimitExceeded

MB = 2**20


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str
    advice: str = "Split it."
    scale: int = 1
    """How many of what is counted make one `unit`."""

    @property
    def size(self) -> int:
        return self.most * self.scale

    def check(self, count: float, place: str) -> None:
        if count > self.size:
            raise self.refusal(place)

    def refusal(self, place: str) -> LimitExceeded:
        return LimitExceeded(f"{place} has more than {self.most:,} {self.unit}. {self.advice}")


FILE = Limit(512, "MB once unpacked", scale=MB)
NESTING = Limit(100, "levels of nesting", "Flatten it.")

ROWS = Limit(2_000_000, "rows")
COLUMNS = Limit(5_000, "columns", "Keep the ones that you need.")
CELLS = Limit(50_000_000, "cells")

MARKUP = Limit(64, "MB of HTML, Markdown or text", scale=MB)
CHARACTERS = Limit(2_000_000, "characters")
PARAGRAPHS = Limit(100_000, "lines or paragraphs")
TAGS = Limit(5_000_000, "tags")
MARKDOWN_MARKS = Limit(200_000, "marks of Markdown")
HTML_NESTING = Limit(500, "levels of nesting", "Close its tags.")
"""Above `NESTING`, because a page that leaves its tags open still shows well."""
OFFICE_NESTING = Limit(256, "levels of nesting", "Flatten it.")
"""libxml2 sets it."""
PAGES = Limit(1_000, "pages")
PAGE_LINES = Limit(5_000, "pieces of text", "Leave that page out.")

DUMP_LINE = Limit(4, "MB", "A dump has one statement on each line.", MB)
DUMP_RATIO = Limit(200, "times its size once unpacked", "If it is a real dump, unpack it first.")
_STREAM = "Save it as N-Triples, which is streamed."
RDF_DOCUMENT = Limit(128, "MB once unpacked", _STREAM, MB)
RDF_STATEMENTS = Limit(512, "MB of statements", _STREAM, MB)

_NARROW = "Choose fewer with --class, --category or --resource."
RESOURCES = Limit(200_000, "resources to load", _NARROW)
STATEMENTS = Limit(256, "MB of statements to load", _NARROW, MB)
DICTIONARY_LINES = Limit(1_000_000, "lines")
