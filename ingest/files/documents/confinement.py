"""Runs a parser that has no limits of its own in a process that is ended if it takes too much."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import psutil
from loky.backend import get_context

from .... import ctrl_c
from ....errors import BadInput, LimitExceeded, RiddlegraphError
from ....process import exit_with
from ..limits import MB

MAX_MEGABYTES = 1_000
FIRST_SECONDS, SECONDS_A_PAGE = 15, 2
"""Of processor time, so that a busy machine refuses nothing that an idle one reads."""

Page = TypeVar("Page")


def confined(
    read_pages: Callable[[bytes, str], Iterable[Page]], content: bytes, name: str
) -> Iterator[Page]:
    # Unlike the standard library's, loky's processes do not run the user's script again.
    context: Any = get_context("loky")
    ours, theirs = context.Pipe()
    child = context.Process(target=_send_pages, args=(theirs, os.getpid(), read_pages, name))
    with ctrl_c.unheard_by_new_workers():
        child.start()
    theirs.close()
    try:
        ours.send_bytes(content)
        watched, number = psutil.Process(child.pid), 1
        while True:
            while not ours.poll(0.02):
                _check(watched, len(content), name, number)
            if isinstance(page := ours.recv(), RiddlegraphError):
                raise page
            if page is None:
                return
            yield page
            number += 1
    except (EOFError, ConnectionError) as error:
        raise BadInput(f"{name} is damaged: the process that was reading it died.") from error
    finally:
        child.terminate()
        child.join()
        ours.close()


def _check(process: psutil.Process, file_size: int, name: str, number: int) -> None:
    seconds = FIRST_SECONDS + SECONDS_A_PAGE * (number - 1)
    advice = "Print it to a new PDF, or split it."
    with suppress(psutil.NoSuchProcess):
        # In a virtual environment on Windows, the interpreter is the child of a launcher.
        family = [process, *process.children()]
        if sum(p.memory_info().rss for p in family) > MAX_MEGABYTES * MB + 2 * file_size:
            raise LimitExceeded(
                f"{name}, page {number} takes more than {MAX_MEGABYTES:,} MB to read. {advice}"
            )
        if sum(sum(p.cpu_times()[:2]) for p in family) > seconds:
            raise LimitExceeded(
                f"{name} takes more than {seconds} seconds to read up to page {number}. {advice}"
            )


def _send_pages(
    parent: Connection, pid: int, read_pages: Callable[[bytes, str], Iterable[object]], name: str
) -> None:
    exit_with(pid)
    with suppress(EOFError, ConnectionError):
        try:
            for page in read_pages(parent.recv_bytes(), name):
                parent.send(page)
            parent.send(None)
        except RiddlegraphError as error:
            parent.send(error)
