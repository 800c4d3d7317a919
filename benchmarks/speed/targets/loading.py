"""The targets for the whole `ingest abstracts` command."""

import sys
from collections.abc import Iterator, Sequence
from statistics import median

import orjson

from riddlegraph.downloads import conda_package
from riddlegraph.engine.ask import riddles
from riddlegraph.engine.load import remove

from ..abstracts import Abstract, read_abstracts, spread, write_abstracts
from ..bench import Bench, Missing
from ..timing import shown
from .corpora import abstracts_of, file_of, first_load, load_anew
from .result import Result, at_most, faster
from .usage import usage_of

_ROUNDS = 3
_PAPER_SAMPLE = 30
_GIGABYTE = 1e9
_BOTH_CORES = 1.5
_MOST_GIGABYTES = 3


def zoology_against_the_paper(bench: Bench) -> Iterator[Result | str]:
    """The paper's pipeline takes ten minutes, so it gets an even sample, a third in each round.

    That favours it: its search for neighbours grows faster than its input, and its time leaves
    out starting Python and loading models. Ours counts everything.
    """
    abstracts, file = abstracts_of(bench, "zoology"), file_of(bench, "zoology")
    if bench.baseline is None:
        raise Missing("it needs the paper's pipeline, which BASELINE names")
    sample = spread(abstracts, max(_ROUNDS, bench.scaled(_PAPER_SAMPLE)))
    ours, papers = [], []
    for turn in range(_ROUNDS):
        ours.append(load_anew(bench, "zoology", file).seconds)
        papers.append(_paper_seconds(bench, sample[turn::_ROUNDS]))
    our_each, paper_each = median(ours) / len(abstracts), sum(papers) / len(sample)
    yield faster(40, "an abstract, against the paper's pipeline", our_each, paper_each)
    yield f"ours on {len(abstracts)}: {_listed(ours)}; its on {len(sample)}: {_listed(papers)}"
    made = [
        f"{len(riddles(bench.store, 'zoology', difficulty=level, count=None).riddles)} {level}"
        for level in ("easy", "medium", "hard")
    ]
    yield f"concepts with a riddle: {', '.join(made)}"


def mixed_against_a_tenth(bench: Bench) -> Iterator[Result | str]:
    abstracts = abstracts_of(bench, "mixed")
    tenth = abstracts[::10]
    small = load_anew(bench, "tenth", write_abstracts(bench.folder / "tenth.jsonl", tenth))
    remove(bench.store, "tenth")
    whole = first_load(bench, "mixed")
    each = whole.seconds / len(abstracts), small.seconds / len(tenth)
    yield at_most(1.3, "an abstract, against a tenth of the file", *each)
    cores = whole.cores + whole.neo4j_cores
    yield Result(
        "cores kept busy, with Neo4j's share",
        f"{cores:.2f}",
        "2",
        cores / 2,
        f"at least {_BOTH_CORES / 2}",
        cores >= _BOTH_CORES,
    )
    memory = whole.rss / _GIGABYTE
    yield Result(
        "peak RSS, summed over its processes",
        f"{memory:.2f} GB",
        f"{_MOST_GIGABYTES} GB",
        memory / _MOST_GIGABYTES,
        "under 1",
        memory < _MOST_GIGABYTES,
    )
    for count, usage in (len(abstracts), whole), (len(tenth), small):
        yield (
            f"{count:,} in {shown(usage.seconds)}: {usage.cores:.2f} cores, "
            f"RSS {usage.rss / _GIGABYTE:.2f} GB, PSS {usage.pss / _GIGABYTE:.2f} GB; "
            f"Neo4j {usage.neo4j_cores:.2f} cores, RSS {usage.neo4j_rss / _GIGABYTE:.2f} GB"
        )


def ten_more_against_the_load(bench: Bench) -> Iterator[Result | str]:
    """Each round adds ten of zoology's abstracts whose titles are new, and takes them out again."""
    titles = {abstract["title"] for abstract in abstracts_of(bench, "mixed")}
    new = [a for a in read_abstracts(bench, "zoology.jsonl") if a["title"] not in titles]
    sample = spread(new, 10 * _ROUNDS)
    whole, times = first_load(bench, "mixed"), []
    for turn in range(_ROUNDS):
        file = write_abstracts(bench.folder / "ten.jsonl", sample[turn::_ROUNDS])
        times.append(usage_of(bench, "ingest", "abstracts", file, "-c", "mixed").seconds)
        remove(bench.store, "mixed", str(file))
    yield at_most(0.1, "ten more, against the whole load", median(times), whole.seconds)
    yield f"the median of {_listed(times)}"


def _paper_seconds(bench: Bench, abstracts: Sequence[Abstract]) -> float:
    package = conda_package("spacy-model-en_core_web_sm", "3.8.0", "the baseline's tagger")
    tagger = package / "site-packages" / "en_core_web_sm" / "en_core_web_sm-3.8.0"
    file = write_abstracts(bench.folder / "paper.jsonl", abstracts)
    printed = bench.run(sys.executable, bench.baseline, file, "--tagger", tagger)
    return orjson.loads(printed.splitlines()[-1])["seconds"]


def _listed(times: Sequence[float]) -> str:
    return ", ".join(map(shown, times))
