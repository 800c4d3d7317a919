"""Progress of long steps. Silent unless a caller listens; the CLI draws it on standard error."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Listener = Callable[[str, int, int | None], None]
"""Called with a step's name, the units done, and the total where it is known."""

Item = TypeVar("Item")

_listener: ContextVar[Listener | None] = ContextVar("progress_listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Send the progress of everything run inside the block to `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(step: str, done: int = 0, total: int | None = None) -> None:
    """Say that `step` has begun, or how far it is."""
    if listener := _listener.get():
        listener(step, done, total)


def track(items: Iterable[Item], step: str, total: int | None = None) -> Iterator[Item]:
    """Yield `items`, reporting each as one unit of `step`."""
    if total is None and isinstance(items, Sized):
        total = len(items)
    if total != 0:
        report(step, 0, total)
    for done, item in enumerate(items, 1):
        yield item
        report(step, done, total)
