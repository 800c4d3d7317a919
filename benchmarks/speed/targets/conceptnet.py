"""The target for passing over other languages in a ConceptNet dump."""

import gzip
import re
from collections.abc import Iterator
from itertools import cycle, islice

from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.conceptnet.assertions import read_assertions

from ..bench import Bench
from ..timing import medians
from .result import Result, at_most

_ROWS = 2_000_000
_FILES = ("assertions_reference.csv", "assertions_reference_older.csv", "assertions_excerpt.csv")
_ENGLISH = "\t/c/en/[^\t]*\t/c/en/"


def scan_against_grep(bench: Bench) -> Iterator[Result | str]:
    """The dump is ConceptNet's own rows in its order, over and over, and then one English row.

    One pass of them is far longer than gzip's window, so repeating them packs no tighter.
    """
    texts = (bench.data_file(f"conceptnet/{name}").read_text("utf-8") for name in _FILES)
    rows = sorted({f"{row}\n" for text in texts for row in text.split("\n") if row})
    english = [row for row in rows if re.search(_ENGLISH, row)]
    others = [row for row in rows if not re.search(_ENGLISH, row)]
    count, dump = bench.scaled(_ROWS), bench.folder / "assertions.csv.gz"
    with gzip.open(dump, "wt", compresslevel=6, encoding="utf-8", newline="") as file:
        file.writelines(islice(cycle(others), count))
        file.write(english[0])

    def scan() -> None:
        [_] = read_assertions(dump, reading := Reading())
        assert sum(omission.count for omission in reading.omissions.values()) == count

    def grep() -> None:
        found = bench.run("sh", "-c", 'zcat < "$0" | LC_ALL=C grep -c "$1"', dump, _ENGLISH)
        assert int(found) == 1

    yield at_most(3, f"{count:,} rows, against zcat | grep", *medians(scan, grep, rounds=3))
    yield f"made of {len(others):,} real rows; {dump.stat().st_size / 1e6:.0f} MB packed"
