"""Settings for a process that riddlegraph owns. A program that imports it is left alone."""

import atexit
import gc
import os
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

_OPTIONAL_FOR = {"torch": "thinc.compat", "spacy": "lemminflect"}
"""Libraries that another imports only because they are installed: two seconds and 500 MB."""


def tune() -> None:
    """Make this process quick to start and to run."""
    # Models and parses are millions of lasting objects, which the collector would keep walking.
    gc.set_threshold(100_000, 20, 100)
    sys.meta_path.insert(0, _OptionalImports())


@contextmanager
def quick_exit() -> Iterator[None]:
    """If the block calls `sys.exit`, skip freeing its objects, which can take a second."""
    statuses: list[int] = []

    def end() -> None:
        for status in statuses:
            with suppress(OSError):
                sys.stdout.flush()
            os._exit(status)

    # Handlers run last to first, and this one must be last. An earlier one is a profiler's, say.
    if not atexit._ncallbacks():
        atexit.register(end)
    try:
        yield
    except SystemExit as exit:
        statuses += [exit.code] if isinstance(exit.code, int) else []
        raise


class _OptionalImports:
    """Tells those libraries, and no other importer, that their optional extras are absent."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if importer := _OPTIONAL_FOR.get(name):
            frames = (frame for frame, _ in traceback.walk_stack(None))
            if any(frame.f_globals.get("__name__") == importer for frame in frames):
                raise ModuleNotFoundError(name=name)


@cache
def cores() -> int:
    """How many cores this process may use, with a container's quota taken into account."""
    import loky

    return loky.cpu_count()


def exit_with(pid: int) -> None:
    """End this process when another ends, so that a killed ingest leaves no worker behind."""
    import psutil

    watched = psutil.Process(pid)

    def watch() -> None:
        watched.wait()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
