"""Runs every fault's script, and fails if any does. They need Linux.

python benchmarks/faults [--seed N]
"""

import subprocess
import sys
from pathlib import Path

FAULTS = [
    "workers",
    "classroom",
    "kills",
    "two_ingests",
    "interrupts",
    "full_disk",
    "no_network",
    "backups",
]

failed = []
for fault in FAULTS:
    print(f"\n== {fault}", flush=True)
    if subprocess.call([sys.executable, Path(__file__).with_name(f"{fault}.py"), *sys.argv[1:]]):
        failed.append(fault)
print(f"\nFailed: {', '.join(failed)}." if failed else f"\nAll {len(FAULTS)} passed.")
sys.exit(bool(failed))
