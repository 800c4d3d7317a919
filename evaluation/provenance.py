"""What a report records of its data, so that a score can be tied to the file that gave it."""

import hashlib
import os
from pathlib import Path


def sha256(file: str | os.PathLike[str]) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()
