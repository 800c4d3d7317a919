"""Settings for a process that riddlegraph owns. A program that imports it is left alone."""

import gc
import os
import threading
from functools import cache


def collect_rarely() -> None:
    """Models and parses are millions of lasting objects, which the collector would keep walking."""
    gc.set_threshold(100_000, 20, 100)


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
