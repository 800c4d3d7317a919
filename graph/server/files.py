"""What the local server keeps in a home, and the record of its last start."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Launch:
    """The last start. It outlives the process, so that the next start can reuse its ports."""

    pid: int
    bolt_port: int
    http_port: int
    ready: bool


class ServerFiles:
    """The paths under one home's `neo4j` folder."""

    def __init__(self, home: Path) -> None:
        self.root = home.expanduser().resolve() / "neo4j"
        self.configuration = self.root / "conf" / "neo4j.conf"
        self.data = self.root / "data"
        self.first_start = self.root / "first-start"
        """Exists while `data` is being made, and so holds nothing of anyone's."""
        self.lock = self.root / "server.lock"
        self.log = self.root / "logs" / "console.log"
        self.password = self.root / "password"
        self._launch = self.root / "server.json"

    def create(self) -> None:
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.configuration.parent.mkdir(exist_ok=True)
        self.log.parent.mkdir(exist_ok=True)

    def read_launch(self) -> Launch | None:
        try:
            return Launch(**json.loads(self._launch.read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def write_launch(self, launch: Launch) -> None:
        write_private(self._launch, json.dumps(asdict(launch)))

    def read_password(self) -> str | None:
        try:
            return self.password.read_text(encoding="utf-8").strip() or None
        except FileNotFoundError:
            return None


def write_private(path: Path, text: str) -> None:
    """Replace `path` in one step with a file that only its owner could ever read."""
    unfinished = path.with_name(f"{path.name}.unfinished")
    unfinished.unlink(missing_ok=True)
    descriptor = os.open(unfinished, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
    unfinished.replace(path)
