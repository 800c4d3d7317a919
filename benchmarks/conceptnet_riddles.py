"""How many concepts of a ConceptNet file get a riddle, and how much of that WordNet supplies.

    python benchmarks/conceptnet_riddles.py train100k.txt.gz [--no-wordnet]

It ends with a random sample of easy riddles, for judging.
"""

import secrets
import sys
import time
from random import Random

from riddlegraph.engine import Store
from riddlegraph.engine.ask import riddles
from riddlegraph.engine.load import ingest, remove
from riddlegraph.graph.riddles import Riddle
from riddlegraph.ingest.sources.conceptnet import ConceptNet

SAMPLE = 80


def from_wordnet(riddle: Riddle) -> list[bool]:
    return [bool(clue.source and "WordNet" in clue.source.sentence) for clue in riddle.clues]


def main(file: str, with_wordnet: bool) -> None:
    collection = f"benchmark-{secrets.token_hex(4)}"
    with Store() as store:
        start, cpu = time.perf_counter(), time.process_time()
        report = ingest(store, ConceptNet(wordnet=with_wordnet), [file], collection=collection)
        wall, cpu = time.perf_counter() - start, time.process_time() - cpu
        print(f"{report.concepts:,} concepts, {report.facts:,} facts: {wall:.0f} s ({cpu:.0f} CPU)")
        try:
            found = {
                level: riddles(store, collection, difficulty=level, count=None, seed=0).riddles
                for level in ("easy", "medium", "hard")
            }
        finally:
            remove(store, collection)
    for level, made in found.items():
        sources = [from_wordnet(riddle) for riddle in made]
        print(
            f"{level}: {len(made):,} concepts; WordNet gives {sum(map(sum, sources)):,} of "
            f"{sum(map(len, sources)):,} clues, and all those of {sum(map(all, sources)):,} riddles"
        )
    for riddle in Random(0).sample(found["easy"], min(SAMPLE, len(found["easy"]))):
        print(f"{riddle.text} Answer: {riddle.answer}")


if __name__ == "__main__":
    main(sys.argv[1], "--no-wordnet" not in sys.argv)
