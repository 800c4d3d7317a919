"""CPU time to read a table of 100,000 rows, and to export 1,000 riddles. It needs no Neo4j.

python benchmarks/reading_and_exporting.py
"""

import csv
import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import openpyxl

from riddlegraph.export.format import Sheet, export, format_names
from riddlegraph.graph.riddles import Citation, Clue, Difficulty, Kind, Riddle
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.abstracts import Abstracts

ROWS, RIDDLES = 100_000, 1000
TEXT = "The otter is a mammal, and it swims in rivers. " * 8


def timed(label: str, work: Callable[[], object]) -> None:
    start = time.process_time()
    work()
    print(f"{label:16} {time.process_time() - start:.2f} s")


def read(path: Path) -> None:
    assert len(list(Abstracts().read(path, Reading()))) == ROWS


def save_tables(folder: Path) -> None:
    header, rows = ["title", "text"], [[f"Otter {n}", f"{TEXT}{n}"] for n in range(ROWS)]
    with (folder / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    lines = (json.dumps(dict(zip(header, row, strict=True))) for row in rows)
    (folder / "rows.jsonl").write_text("\n".join(lines))
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in (header, *rows):
        sheet.append(row)
    workbook.save(folder / "rows.xlsx")


def riddle(number: int) -> Riddle:
    name = f"Otter {number}"
    return Riddle(
        id=str(number),
        kind=Kind.CONCEPT,
        difficulty=Difficulty.EASY,
        text="I am a mammal. I swim in rivers. I eat fish. What am I?",
        clues=(Clue("I am a mammal.", source=Citation(TEXT, "https://example.org", "CC0")),),
        choices=(name, "Seal", "Beaver"),
        answer=name,
        solutions=(name,),
        concept=name,
        concept_key=name,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        save_tables(Path(folder))
        for path in sorted(Path(folder).iterdir()):
            timed(f"read {path.suffix}", partial(read, path))
    sheet = Sheet(title="Otters", riddles=tuple(map(riddle, range(RIDDLES))))
    for name in format_names():
        timed(f"export {name}", partial(export, sheet, name))
