"""Turns what a text says of its concept into first-person facts."""

import os
from collections.abc import Generator, Sequence

from ... import ctrl_c
from ...graph.nouns import Record
from ...language.parsing import english_folder
from ...process import cores, exit_with, tune

_TEXTS_A_BATCH = 16
_TEXTS_A_WORKER = 60
"""A worker takes two seconds to load the parser, so each must have as much again to do."""
_MOST_WORKERS = 8
"""The caller embeds and writes what they find, and cannot keep up with more."""
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_ROOM_TO_GROW = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e9"}
"""By default loky takes the loading of the parser for a leak, and starts the worker again."""


class ClauseExtractor:
    version = "clauses 1"

    def extract(self, records: Sequence[Record]) -> Generator[Record]:
        """Many texts are parsed in other processes, which leaves the caller free to embed."""
        if len(records) < _TEXTS_A_WORKER:
            yield from _read(records)
            return
        import loky

        english_folder()  # Fetched here, where the download's progress is shown.
        pool = loky.ProcessPoolExecutor(
            min(cores(), _MOST_WORKERS, len(records) // _TEXTS_A_WORKER),
            initializer=_start_worker,
            initargs=(os.getpid(),),
            env=_ONE_THREAD | _ROOM_TO_GROW,
        )
        starts = range(0, len(records), _TEXTS_A_BATCH)
        try:
            with ctrl_c.unheard_by_new_workers():
                pool.submit(int)  # The first task starts them all.
            batches = [pool.submit(_read, records[i : i + _TEXTS_A_BATCH]) for i in starts]
            for batch in batches:
                yield from batch.result()
        finally:
            # They hold nothing worth a tidy exit, which takes a second.
            pool.shutdown(kill_workers=True)


def _read(records: Sequence[Record]) -> list[Record]:
    from .reader import read_all

    return list(read_all(records))


def _start_worker(parent: int) -> None:
    exit_with(parent)
    tune()
