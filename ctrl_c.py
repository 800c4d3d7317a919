"""Ctrl-C: one line, a moment to tidy up, and then an exit whatever the command is waiting for."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

_STATUS = 130  # What a shell reports for a command that SIGINT ended.
_TIDYING_SECONDS = 5
"""It may be cut short safely: the next writer sweeps up after a killed one."""


def exit_on_it() -> None:
    """For a process that riddlegraph owns."""
    signal.signal(signal.SIGINT, _exit)


@contextmanager
def unheard_by_new_workers() -> Iterator[None]:
    """Processes started in the block ignore it, or each would print a traceback. We end them."""
    if threading.current_thread() is not threading.main_thread():  # No other may set a handler.
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _exit(*_: object) -> NoReturn:
    deadline = threading.Timer(_TIDYING_SECONDS, os._exit, [_STATUS])
    deadline.daemon = True
    deadline.start()
    os.write(2, b"\nInterrupted. Nothing in the graph is half changed.\n")
    # Libraries that are stopped at an arbitrary line complain of it in tracebacks.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sys.exit(_STATUS)
