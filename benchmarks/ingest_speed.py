"""The whole `ingest abstracts` command, with Neo4j up, beside the paper's own pipeline.

    python benchmarks/ingest_speed.py ABSTRACTS.jsonl PAPER_PIPELINE.py

The pipeline is given the first 25 abstracts, and its time leaves out loading its models. Ours
counts everything, from starting Python to the last write.
"""

import json
import secrets
import statistics
import subprocess
import sys
import time
from pathlib import Path

from riddlegraph.downloads import conda_package
from riddlegraph.engine import Store
from riddlegraph.engine.load import remove

RUNS = 3
COMMAND = Path(sys.executable).with_name("riddlegraph")


def our_rate(store: Store, abstracts: str) -> float:
    collection = f"benchmark-{secrets.token_hex(4)}"
    command = [COMMAND, "ingest", "abstracts", abstracts, "--collection", collection, "--json"]
    start = time.perf_counter()
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    seconds = time.perf_counter() - start
    remove(store, collection)
    return report["read"] / seconds


def papers_rate(abstracts: str, pipeline: str) -> float:
    package = conda_package("spacy-model-en_core_web_sm", "3.8.0", "the baseline's tagger")
    tagger = package / "site-packages" / "en_core_web_sm" / "en_core_web_sm-3.8.0"
    command = [sys.executable, pipeline, abstracts, "--limit", "25", "--tagger", tagger]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    figures = json.loads(printed.splitlines()[-1])
    return figures["documents"] / figures["seconds"]


def main(abstracts: str, pipeline: str) -> None:
    with Store() as store:
        ours = statistics.median(our_rate(store, abstracts) for _ in range(RUNS))
    papers = papers_rate(abstracts, pipeline)
    print(f"riddlegraph, median of {RUNS}: {ours:.1f} abstracts a second")
    print(f"the paper's pipeline: {papers:.2f} abstracts a second")
    print(f"ratio: {ours / papers:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
