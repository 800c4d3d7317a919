"""How many questions come from 700 words of prose with no headings.

    python benchmarks/handouts.py ABSTRACTS...

Each file of abstracts gives one handout: random abstracts, without their titles, run together.
"""

import random
import secrets
import sys
import tempfile
import time
from pathlib import Path

from riddlegraph.engine import Store
from riddlegraph.engine.ask import riddles
from riddlegraph.engine.load import ingest, remove
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.abstracts import Abstracts

WORDS = 700


def handout(abstracts: Path) -> str:
    texts = [record.text for record in Abstracts().read(abstracts, Reading())]
    random.Random(1).shuffle(texts)
    chosen: list[str] = []
    while sum(len(text.split()) for text in chosen) < WORDS:
        chosen.append(texts.pop())
    return "\n\n".join(chosen)


def main(paths: list[Path]) -> None:
    with Store() as store, tempfile.TemporaryDirectory() as folder:
        for path in paths:
            (file := Path(folder) / "handout.txt").write_text(text := handout(path), "utf-8")
            collection, start = f"handout-{secrets.token_hex(3)}", time.perf_counter()
            report = ingest(store, "document", [file], collection=collection)
            seconds = time.perf_counter() - start
            concept = riddles(store, collection, kind="concept", count=None).riddles
            cloze = riddles(store, collection, kind="cloze", count=100).riddles
            remove(store, collection)
            print(
                f"{path.name}: {len(text.split())} words, {report.concepts} concepts, "
                f"{len(concept)} with a riddle, {len(cloze)} cloze questions, {seconds:.1f} s"
            )


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
