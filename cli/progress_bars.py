"""Draws progress on standard error: a bar on a terminal, and otherwise a line now and then."""

import sys
import threading
import time
from typing import Any, Self

_QUIET_SECONDS = 0.5
"""A step that ends sooner is never shown, so a quick command prints its result and nothing else."""
_SECONDS_BETWEEN_LINES = 15


class ProgressBars:
    """Drawing is left to a thread, so that a step which reports nothing more still appears."""

    def __init__(self) -> None:
        self._state: tuple[str, int, int | None] | None = None
        self._since = 0.0
        self._bar: Any = None
        self._drawn_step, self._drawn_at = "", 0.0
        self._drawing = threading.Lock()
        self._finished = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._keep_drawing, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self.clear()

    def show(self, step: str, done: int, total: int | None) -> None:
        if not self._state or self._state[0] != step:
            self._since = time.monotonic()
        self._state = (step, done, total)

    def clear(self) -> None:
        """End the current step, and leave the line free for a result."""
        with self._drawing:
            self._state = None
            self._close_bar()

    def _keep_drawing(self) -> None:
        while not self._finished.wait(0.2):
            with self._drawing:
                if (state := self._state) and time.monotonic() - self._since > _QUIET_SECONDS:
                    (self._draw_bar if sys.stderr.isatty() else self._print_line)(*state)
                    self._drawn_step = state[0]

    def _draw_bar(self, step: str, done: int, total: int | None) -> None:
        from tqdm import tqdm

        if step != self._drawn_step or self._bar is None:
            self._close_bar()
            layout = None if total else "{desc} [{elapsed}]"
            self._bar = tqdm(desc=step, total=total, initial=done, leave=False, bar_format=layout)
        self._bar.n = done
        self._bar.refresh()

    def _print_line(self, step: str, done: int, total: int | None) -> None:
        now = time.monotonic()
        if step != self._drawn_step or (done and now - self._drawn_at > _SECONDS_BETWEEN_LINES):
            amount = f" {done:,} of {total:,}" if total else f" {done:,}" if done else ""
            print(f"{step}...{amount}", file=sys.stderr)
            self._drawn_at = now

    def _close_bar(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
