"""Turns what a text says of its concept into first-person facts."""

import os
from collections.abc import Iterable, Sequence
from itertools import chain

from ...graph.nouns import Record
from ...language.parsing import english_folder
from ...process import cores, exit_with, tune

_TEXTS_A_BATCH = 16
_FEWEST_FOR_A_WORKER = 8
_TEXTS_A_WORKER = 100
"""A worker takes seconds to load the parser, so each must have enough to do."""
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class ClauseExtractor:
    version = "clauses 1"

    def extract(self, records: Sequence[Record]) -> Iterable[Record]:
        """Parsing runs in other processes, which leaves the caller free to embed meanwhile."""
        if len(records) < _FEWEST_FOR_A_WORKER:
            return _read(records)
        import loky

        english_folder()  # Fetched here, where the download's progress is shown.
        workers = min(cores(), 1 + len(records) // _TEXTS_A_WORKER)
        pool = loky.get_reusable_executor(
            workers, initializer=_start_worker, initargs=(os.getpid(),), env=_ONE_THREAD
        )
        starts = range(0, len(records), _TEXTS_A_BATCH)
        return chain.from_iterable(
            pool.map(_read, (records[i : i + _TEXTS_A_BATCH] for i in starts))
        )


def _read(records: Sequence[Record]) -> list[Record]:
    from .reader import read_all

    return list(read_all(records))


def _start_worker(parent: int) -> None:
    exit_with(parent)
    tune()
