"""The time, cores and memory that a command takes, with its child processes and with Neo4j."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

import psutil

from riddlegraph.graph.server import LocalServer

from ..bench import RIDDLEGRAPH, Bench, output_of

_SAMPLE_SECONDS = 0.2
_PSS_EVERY = 10  # Reading it walks every page, which would slow what is being timed.


@dataclass
class Usage:
    seconds: float = 0
    cores: float = 0
    neo4j_cores: float = 0
    rss: int = 0
    """The peak of the sum over the processes, in bytes. It counts a shared page in each."""
    pss: int = 0
    """The same with a shared page counted once. Only Linux tells it."""
    neo4j_rss: int = 0


def usage_of(bench: Bench, *arguments: object) -> Usage:
    neo4j = psutil.Process(LocalServer(bench.store.settings.home).ensure_running().pid)
    usage, cpu = Usage(), {}
    neo4j_cpu, start = _cpu_seconds(neo4j), time.perf_counter()
    process = bench.start(RIDDLEGRAPH, *arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    command = psutil.Process(process.pid)
    with ThreadPoolExecutor(1) as waiter:
        ended = waiter.submit(output_of, process)
        for sample in count():
            with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                family = [command, *command.children(recursive=True)]
                cpu |= {member.pid: _cpu_seconds(member) for member in family}
                rss = sum(member.memory_info().rss for member in family)
                if sample % _PSS_EVERY == 0 or rss > 1.02 * usage.rss:
                    pss = sum(getattr(member.memory_full_info(), "pss", 0) for member in family)
                    usage.pss = max(usage.pss, pss)
                usage.rss = max(usage.rss, rss)
            usage.neo4j_rss = max(usage.neo4j_rss, neo4j.memory_info().rss)
            if wait([ended], _SAMPLE_SECONDS).done:
                break
        usage.seconds = time.perf_counter() - start
        ended.result()
    usage.cores = sum(cpu.values()) / usage.seconds
    usage.neo4j_cores = (_cpu_seconds(neo4j) - neo4j_cpu) / usage.seconds
    return usage


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system
