"""DGen's files, and CDGP's files of results."""

import re
from dataclasses import dataclass
from pathlib import Path

from ...errors import BadInput
from ...ingest.files import read_tables
from ...ingest.source import Reading

_BLANK = re.compile(r"\*+blank\*+|_{3,}", re.IGNORECASE)


@dataclass(frozen=True)
class Item:
    before: str
    answer: str
    after: str
    distractors: tuple[str, ...]
    generations: tuple[str, ...] | None = None
    """Another system's ranked choices. An item that has them needs no sentence."""

    @property
    def sentence(self) -> str:
        return self.before + self.answer + self.after


def read_items(path: Path) -> list[Item]:
    """Every item, in lower case as CDGP compares them. One left out would change the scores."""
    reading, items = Reading(), []
    for table in read_tables(path, reading):
        distractors, generations = table.require("distractors"), table.find("generations")
        sentence = None if generations else table.require("sentence")
        answer = None if generations else table.require("answer")
        for row in table.rows:
            before, *afters = _BLANK.split(row[sentence])
            if not row.values(distractors) or not (generations or (afters and row[answer])):
                raise BadInput(
                    f"{row.place} needs a sentence with **blank** in it, an answer and distractors."
                )
            items.append(
                Item(
                    before,
                    row[answer].lower(),
                    row[answer].join(afters),
                    tuple(map(str.lower, row.values(distractors))),
                    tuple(map(str.lower, row.values(generations))) if generations else None,
                )
            )
    for omission in reading.omissions.values():
        raise BadInput(f"{omission.examples[0]} cannot be scored: {omission.reason}.")
    if not items:
        raise BadInput(f"{path.name} has no items.")
    return items
