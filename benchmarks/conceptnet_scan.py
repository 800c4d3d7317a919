"""How fast rows in other languages are passed over, against `zcat | grep` on the same dump.

    python benchmarks/conceptnet_scan.py [ROWS]

The dump is made up: ROWS rows (2,000,000 by default) of the real layout and length, none of them
from English to English but the last. Each side runs three times, and its best time counts.
"""

import gzip
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from string import ascii_lowercase

from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.conceptnet.assertions import read_assertions

LANGUAGES = "fr de es it ja zh ru pt la fi nl en".split()
RELATIONS = "Synonym RelatedTo FormOf DerivedFrom IsA HasContext".split()
DETAILS = (
    '{"dataset": "/d/wiktionary/%s", "license": "cc:by-sa/4.0", "sources": [{"contributor": '
    '"/s/resource/wiktionary/%s", "process": "/s/process/wikiparsec/2"}], "weight": 1.0}'
)


def row(relation: str, start: str, end: str) -> str:
    details = DETAILS % (start[3:5], start[3:5])
    return f"/a/[/r/{relation}/,{start}/,{end}/]\t/r/{relation}\t{start}\t{end}\t{details}\n"


def rows(count: int) -> Iterator[str]:
    random = Random(0)
    words = ["".join(random.choices(ascii_lowercase + "éß", k=9)) for _ in range(50_000)]
    for _ in range(count - 1):
        start, end = (f"/c/{code}/{random.choice(words)}/n" for code in random.sample(LANGUAGES, 2))
        yield row(random.choice(RELATIONS), start, end)
    yield row("IsA", "/c/en/cat", "/c/en/animal")


def best_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        dump = Path(folder, "assertions.csv.gz")
        with gzip.open(dump, "wt", compresslevel=6, encoding="utf-8") as file:
            file.writelines(rows(count))

        def scan() -> None:
            reading = Reading()
            [_] = read_assertions(dump, reading)
            assert [omission.count for omission in reading.omissions.values()] == [count - 1]

        pipeline = ["sh", "-c", "zcat \"$0\" | LC_ALL=C grep -c '\t/c/en/[^\t]*\t/c/en/'", dump]
        theirs = best_seconds(lambda: subprocess.run(pipeline, check=True, capture_output=True))
        ours = best_seconds(scan)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{count:,} rows: riddlegraph {ours:.2f} s and {peak:.0f} MB, zcat | grep {theirs:.2f} s")
    print(f"ratio {ours / theirs:.2f} (target: at most 3)")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2_000_000)
