"""What a source must do, and how one is found. Built-in sources are plug-ins like any other."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, ClassVar

from ..errors import BadRequest
from ..graph.nouns import Record
from ..graph.riddles import Kind

ENTRY_POINT_GROUP = "riddlegraph.sources"
EXAMPLES_KEPT = 1_000
_LONGEST_EXAMPLE = 500


@dataclass
class Omission:
    """Everything that was skipped for one reason."""

    reason: str
    count: int = 0
    examples: list[str] = field(default_factory=list)
    """The first places, each once."""


@dataclass
class Reading:
    """A source's view of the ingest: where it says what it left out, and what is there already."""

    known_names: Callable[[], Mapping[str, Sequence[str]]] = dict
    """The concepts that other inputs have put in the collection, each with its stated kinds."""
    omissions: dict[str, Omission] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def skip(self, reason: str, place: str = "", count: int = 1) -> None:
        """Count something left out. `reason` is the same for its whole kind; `place` finds it."""
        omission = self.omissions.setdefault(reason, Omission(reason))
        omission.count += count
        if place and len(omission.examples) < EXAMPLES_KEPT:
            shown = place[:_LONGEST_EXAMPLE].encode(errors="replace").decode()
            if shown not in omission.examples:
                omission.examples.append(shown)

    def note(self, message: str) -> None:
        """Tell the user something about how the input was read."""
        if message not in self.notes:
            self.notes.append(message)


@dataclass(frozen=True)
class Input:
    """One file or query. It owns its facts: loading it again replaces them, and no others."""

    name: str
    read: Callable[[Reading], Iterable[Record]]


def option(description: str, default: Any = None, *, flag: str = "", remote: bool = False) -> Any:
    """Declare a field of a source as a command-line option.

    The field's type is `str`, `int`, `float` or `bool`, maybe with `| None`, or `tuple[str, ...]`
    for an option that repeats. `flag` replaces the name derived from the field's. `remote` marks
    an option that makes the source fetch an address or read a path: uploads may not set it.
    """
    return field(default=default, metadata={"help": description, "flag": flag, "remote": remote})


@dataclass(frozen=True, kw_only=True)
class Source(ABC):
    """A reader of one kind of input. Its fields are its options, and its docstring is its help."""

    licence: ClassVar[str | None] = None
    kinds: ClassVar[tuple[Kind, ...]] = (Kind.CONCEPT,)
    """The kinds of riddle to prepare from it."""

    @abstractmethod
    def read(self, path: Path, reading: Reading) -> Iterable[Record]:
        """The records of one file. Raises `BadInput`, with the cause and the place."""

    def inputs(self, paths: Sequence[Path]) -> Iterable[Input]:
        """An input for each file. A source that can work without files overrides this."""
        if not paths:
            raise BadRequest("Name at least one file to read.")
        return [Input(str(path.resolve()), partial(self.read, path)) for path in paths]


def source_names() -> list[str]:
    """The names of all installed sources."""
    return sorted(entry_points(group=ENTRY_POINT_GROUP).names)


def source_class(name: str) -> type[Source]:
    """The installed source called `name`."""
    for entry_point in entry_points(group=ENTRY_POINT_GROUP, name=name):
        return entry_point.load()
    raise BadRequest(f"There is no source {name!r}. Choose from: {', '.join(source_names())}.")
