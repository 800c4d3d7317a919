"""How many of the standard characters get a riddle, how varied the riddles are, and how fast.

    python benchmarks/character_coverage.py tgscc.txt              the 3,500 common ones, no files
    python benchmarks/character_coverage.py tgscc.txt IDS.TXT ...  all 8,105, from these files

tgscc.txt is the Table of General Standard Chinese Characters, in order, as CC-Riddle has it.
"""

import re
import secrets
import sys
import time
from pathlib import Path
from random import Random
from statistics import mean, median

from riddlegraph.engine import Store
from riddlegraph.engine.answer import solve
from riddlegraph.engine.ask import riddles
from riddlegraph.engine.load import ingest, remove
from riddlegraph.generation.character.written import distinct_ngrams

COMMON = 3_500
MEANING_OR_SOUND = re.compile("□|音|念作 ")


def measure(store: Store, collection: str, characters: list[str]) -> None:
    batch = riddles(store, collection, characters, count=None, seed=0)
    unique = [riddle for riddle in batch.riddles if len(riddle.solutions) == 1]
    by_shape = [r for r in unique if not MEANING_OR_SOUND.search(re.sub("“音”", "", r.text))]
    print(f"One solution: {len(unique)} of {len(characters)}. By shape alone: {len(by_shape)}.")

    texts = [riddle.text.partition("（")[0] for riddle in batch.riddles]
    samples = [Random(seed).sample(texts, 100) for seed in range(20)]
    for length in 1, 2:
        counts = [distinct_ngrams(sample, length) for sample in samples]
        print(f"Distinct {length}-grams in 100: mean {mean(counts):.0f}, least {min(counts)}.")

    right, seconds = 0, []
    for riddle in Random(0).sample(unique, 300):
        start = time.perf_counter()
        right += solve(store, collection, riddle.text)[0].name == riddle.answer
        seconds.append(time.perf_counter() - start)
    print(
        f"Solved {right} of 300: first {seconds[0]:.2f} s, median {median(seconds) * 1e3:.1f} ms."
    )


def main(table: str, *files: str) -> None:
    rows = Path(table).read_text("utf-8").splitlines()
    characters = [row.split()[1] for row in rows if row[:1].isdigit()]
    collection = f"benchmark-{secrets.token_hex(4)}"
    with Store() as store:
        start, used = time.perf_counter(), time.process_time()
        report = ingest(store, "characters", files, collection=collection)
        wall, used = time.perf_counter() - start, time.process_time() - used
        print(f"Loaded {report.concepts:,} characters in {wall:.0f} s ({used:.0f} s of Python).")
        try:
            measure(store, collection, characters if files else characters[:COMMON])
        finally:
            remove(store, collection)


if __name__ == "__main__":
    main(*sys.argv[1:])
