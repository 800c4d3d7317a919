"""Runs long work in the background, with its progress kept in the graph."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from .. import progress
from ..errors import DatabaseUnavailable, RiddlegraphError
from ..graph import jobs
from ..graph.jobs import Job, JobState
from ..graph.store import Store

_BEAT_SECONDS = 0.4
_one_at_a_time = threading.Lock()
"""Jobs load models, so two at once in a process would only share its cores and double its size."""


def start_job(store: Store, collection: str, work: Callable[[], Mapping[str, Any]]) -> Job:
    """Begin `work`, and return at once."""
    job = Job(id=secrets.token_hex(12), collection=collection)
    jobs.create(store.database, job)
    # Daemons, as an ingest that is cut short leaves its collection as it was.
    threading.Thread(target=_Runner(store, job, work).supervise, name=job.id, daemon=True).start()
    return job


def job_by_id(store: Store, id: str) -> Job | None:
    """A job as it was a moment ago. Jobs are forgotten a day after they end."""
    return jobs.read(store.database, id)


class _Runner:
    def __init__(self, store: Store, job: Job, work: Callable[[], Mapping[str, Any]]) -> None:
        self._store = store
        self._job = job
        self._work = work

    def supervise(self) -> None:
        """Save the progress at a steady pace, however often or seldom the work reports it."""
        worker = threading.Thread(target=self._run, daemon=True)
        worker.start()
        while True:
            worker.join(_BEAT_SECONDS)
            is_over = not worker.is_alive()
            try:
                jobs.update(self._store.database, self._job)
            except DatabaseUnavailable:
                time.sleep(_BEAT_SECONDS)  # Its outcome is saved when Neo4j is back.
            else:
                if is_over:
                    return

    def _run(self) -> None:
        with _one_at_a_time, progress.listening(self._report):
            self._report("Starting", 0, None)
            try:
                result = self._work()
            except RiddlegraphError as error:
                self._fail(str(error), error.code)
            except Exception:
                logging.getLogger(__name__).exception("A job failed")
                self._fail("The job failed unexpectedly. The server's log says why.", "INTERNAL")
            else:
                self._job = replace(self._job, state=JobState.DONE, step="Done", result=result)

    def _report(self, step: str, done: int, total: int | None) -> None:
        self._job = replace(self._job, state=JobState.RUNNING, step=step, done=done, total=total)

    def _fail(self, error: str, code: str) -> None:
        self._job = replace(self._job, state=JobState.FAILED, error=error, error_code=code)
