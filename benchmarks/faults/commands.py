"""Runs `riddlegraph` as a terminal would: in a process group of its own, to signal or to kill."""

import atexit
import os
import signal
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from harness import check, wait_for


class Command:
    def __init__(self, *arguments: object, **environment: object) -> None:
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self._began = time.monotonic()
        self._process = psutil.Popen(
            [Path(sys.executable).with_name("riddlegraph"), *map(str, arguments)],
            env=os.environ | {name: str(value) for name, value in environment.items()},
            stdout=self._output,
            stderr=self._output,
            process_group=0,
        )
        self.pid: int = self._process.pid
        self.seconds = self.cpu_seconds = 0.0
        atexit.register(self.signal_all, signal.SIGKILL)

    @property
    def output(self) -> str:
        return os.pread(self._output.fileno(), 1_000_000, 0).decode(errors="replace")

    @property
    def last_line(self) -> str:
        return self.output.strip().rpartition("\n")[2]

    def is_running(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            self.cpu_seconds = sum(self._process.cpu_times()[:2])
        return self._process.poll() is None

    def wait_until(self, cpu_seconds: float) -> None:
        """Moments are measured in work done, so that they fall alike on a busy machine."""
        wait_for(lambda: not self.is_running() or self.cpu_seconds >= cpu_seconds, 0.02)

    def helpers(self) -> list[psutil.Process]:
        """The other live processes of its group."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, ProcessLookupError):
                if os.getpgid(process.pid) == self.pid != process.pid:
                    found += [process] * (process.status() != psutil.STATUS_ZOMBIE)
        return found

    def workers(self) -> list[psutil.Process]:
        return [each for each in self.helpers() if "resource_tracker" not in str(each.cmdline())]

    def kill(self) -> None:
        """Its main process alone, as the kernel would for want of memory."""
        with suppress(psutil.NoSuchProcess):
            self._process.kill()

    def signal_all(self, number: int) -> None:
        if self.is_running() or self.helpers():
            with suppress(ProcessLookupError):
                os.killpg(self.pid, number)

    def wait(self) -> int:
        """Its exit status."""
        wait_for(lambda: not self.is_running(), 0.1)
        self.seconds = self.seconds or time.monotonic() - self._began
        return self._process.returncode

    def must_succeed(self) -> "Command":
        if self.wait():
            raise RuntimeError(f"A command failed:\n{self.output}")
        return self

    def check_refused(self, situation: str, *causes: str) -> None:
        """It ends in an error that names one of `causes`, with no traceback."""
        is_clear = self.wait() == 1 and self.last_line.startswith("Error: ")
        is_named = any(cause in self.last_line for cause in causes)
        claim = f"{situation} ({self.seconds:.0f} s): {self.last_line}"
        check(is_clear and is_named and "Traceback" not in self.output, claim, self.output)
