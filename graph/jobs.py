"""Long work that one worker does, and that any worker can report on."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import orjson

from .database import Database
from .view import collection_id

_LONGEST_SILENCE = 60
"""Seconds without a heartbeat, after which a job's worker is taken to have died."""


class JobState(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True, kw_only=True)
class Job:
    id: str
    collection: str
    state: JobState = JobState.WAITING
    step: str = "Waiting for its turn"
    done: int = 0
    total: int | None = None
    result: Mapping[str, Any] | None = None
    """Plain JSON, in a shape that belongs to the work."""
    error: str | None = None
    error_code: str | None = None


def create(database: Database, job: Job) -> None:
    record = orjson.dumps(job).decode()
    database.write(
        "jobs/create", id=job.id, collection=collection_id(job.collection), record=record
    )


def update(database: Database, job: Job) -> None:
    """Save a job's state, which also shows that its worker lives."""
    database.write("jobs/update", id=job.id, record=orjson.dumps(job).decode())


def read(database: Database, id: str) -> Job | None:
    for record, silence in database.read("jobs/read", id=id):
        job = Job(**orjson.loads(record))
        job = replace(job, state=JobState(job.state))
        if job.state in (JobState.WAITING, JobState.RUNNING) and silence > _LONGEST_SILENCE:
            error = "The server stopped during this job. The collection is whole: try again."
            return replace(job, state=JobState.FAILED, error=error, error_code="INTERRUPTED")
        return job
    return None
