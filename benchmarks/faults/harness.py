"""What every fault's script starts from: a seed, a scratch folder, and a count of failed checks."""

import functools
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import click
import psutil

from riddlegraph.process import tune

PATIENCE = 600
"""Seconds after which something is taken to hang. Generous, for a busy machine."""

_failures: list[str] = []


def fault(script: Callable[..., None]) -> click.Command:
    """A command that calls `script(rng, scratch, ...)` in a new home, and exits 1 on a failure."""

    @click.command()
    @click.option("--seed", default=1, show_default=True)
    @functools.wraps(script)
    def command(seed: int, **options: Any) -> None:
        tune()
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            del os.environ[name]
        with tempfile.TemporaryDirectory(prefix="riddlegraph-faults-") as folder:
            scratch = Path(folder).resolve()
            os.environ.update(RIDDLEGRAPH_HOME=str(scratch / "home"), RIDDLEGRAPH_TOKEN="editor")
            signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
            try:
                script(Random(seed), scratch, **options)
            finally:
                _end_servers(scratch)
        print(f"{len(_failures)} checks failed." if _failures else "Passed.")
        sys.exit(bool(_failures))

    return command


def check(holds: object, claim: str, otherwise: object = "") -> None:
    """Print a claim and whether it held. `otherwise` is the evidence to show if it did not."""
    print(f"ok    {claim}" if holds else f"FAIL  {claim}\n{str(otherwise)[-3000:]}", flush=True)
    if not holds:
        _failures.append(claim)


def wait_for(condition: Callable[[], object], pause: float = 0.2) -> float:
    """How many seconds passed until `condition` held."""
    began = time.monotonic()
    while not condition():
        if time.monotonic() - began > PATIENCE:
            raise TimeoutError(f"Still waiting after {PATIENCE} s.")
        time.sleep(pause)
    return time.monotonic() - began


def isolate() -> None:
    """Run this script again, with mounts of its own and no network but loopback."""
    if not os.environ.get("FAULTS_ISOLATED"):
        os.environ["FAULTS_ISOLATED"] = "1"
        os.execvp("unshare", ["unshare", "--map-root-user", "--mount", "--net", *sys.orig_argv])
    subprocess.check_call(["ip", "link", "set", "lo", "up"])


def _end_servers(scratch: Path) -> None:
    """Neo4j outlives the command that starts it. It runs in its home, so these are ours."""
    for command in psutil.Process().children(recursive=True):  # Or an API would start it again.
        with suppress(psutil.Error):
            command.kill()
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if Path(process.cwd()).is_relative_to(scratch):
                process.kill()
