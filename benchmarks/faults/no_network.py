"""Takes each download out of the cache in turn, with the network down and then with it silent."""

import os
import socket
import time
from pathlib import Path
from random import Random

from commands import Command
from editions import prose
from harness import check, fault, isolate

from riddlegraph.settings import cache_folder

_DOWNLOADS = {
    "Neo4j": ("neo4j-",),
    "the parser": ("spacy-",),
    "the sentence model": ("models",),
    "WordNet": ("wordnet-", "net.sf.extjwnl"),
}
_LONGEST_WAIT = 60


@fault
def main(rng: Random, scratch: Path) -> None:
    for name in [name for name in os.environ if name.startswith("HF_") or "proxy" in name.lower()]:
        del os.environ[name]
    edition = prose(rng, scratch, 10)
    # The kernel accepts its connections, and nothing ever answers them.
    with socket.create_server(("127.0.0.1", 0)) as silent:
        proxy = {"HTTPS_PROXY": f"http://127.0.0.1:{silent.getsockname()[1]}"}
        for what, prefixes in _DOWNLOADS.items():
            cache = _cache_without(prefixes, scratch / what)
            places = {"RIDDLEGRAPH_CACHE": cache}
            if what == "Neo4j":
                places["RIDDLEGRAPH_HOME"] = scratch / "new home"
            for network, variables in (("down", {}), ("silent", proxy)):
                ingest = edition.start(**places, **variables)
                seconds = _seconds_idle(ingest)
                ingest.check_refused(f"Network {network}, without {what}", "Check the network")
                check(seconds < _LONGEST_WAIT, f"It waited {seconds:.0f} s")
            halves = list(cache.rglob("*.unfinished"))
            check(not halves, "The cache keeps no half of a download", halves)
    check("zoo" not in Command("status").must_succeed().output, "No collection was made")
    edition.load()
    edition.check_loaded("With the downloads in place, loading gives a clean run's graph")


def _seconds_idle(command: Command) -> float:
    """How long it ran, less its time on a processor or in the queue for one."""
    began, busy = time.monotonic(), 0.0
    while command.is_running():
        nanoseconds = Path(f"/proc/{command.pid}/schedstat").read_text("utf-8").split()[:2]
        busy = sum(map(int, nanoseconds)) / 1e9
        time.sleep(0.1)
    return time.monotonic() - began - busy


def _cache_without(prefixes: tuple[str, ...], folder: Path) -> Path:
    folder.mkdir()
    for entry in cache_folder().iterdir():
        if entry.is_dir() and not entry.name.startswith(prefixes):
            (folder / entry.name).symlink_to(entry)
    return folder


if __name__ == "__main__":
    isolate()
    main()
