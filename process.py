"""Settings for a process that riddlegraph owns. A program that imports it is left alone."""

import atexit
import gc


def collect_rarely() -> None:
    """Models and parses are millions of lasting objects, which the collector would keep walking."""
    gc.set_threshold(100_000, 20, 100)
    atexit.register(gc.freeze)
