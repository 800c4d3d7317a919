from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from riddlegraph.export.format import Format, Sheet
from riddlegraph.export.parts import credits
from riddlegraph.graph.nouns import Record
from riddlegraph.graph.riddles import Riddle
from riddlegraph.ingest.files import read_text
from riddlegraph.ingest.source import Reading, Source, option


@dataclass(frozen=True, kw_only=True)
class Flashcards(Source):
    """A card to a line: its front, a separator, and its back."""

    separator: str = option("What stands between front and back.", "::")

    def read(self, path: Path, reading: Reading) -> Iterator[Record]:
        for number, line in enumerate(read_text(path).splitlines(), 1):
            front, _, back = (side.strip() for side in line.partition(self.separator))
            if front and back:
                yield Record(key=front, name=front, text=back)
            elif line.strip():
                reading.skip("it is not a card with two sides", f"{path.name}, line {number}")


class FlashcardFile(Format):
    """A card to a line, with the riddle on its front."""

    suffix = ".txt"
    media_type = "text/plain; charset=utf-8"

    def obstacle(self, riddle: Riddle) -> str | None:
        return "its text holds the separator" if "::" in riddle.text else None

    def write(self, sheet: Sheet) -> bytes:
        cards = (
            [riddle.text, "::", riddle.answer, *(f"({line})" for line in credits([riddle]))]
            for riddle in sheet.riddles
        )
        return "".join(" ".join(" ".join(card).split()) + "\n" for card in cards).encode()
