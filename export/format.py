"""What an export format must do, and how one is found. Built-in formats are plug-ins too."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib.metadata import entry_points
from typing import ClassVar

from ..errors import BadRequest
from ..graph.riddles import Riddle

ENTRY_POINT_GROUP = "riddlegraph.formats"


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Finished riddles, in order, to be written out. Rejected ones are never put on it."""

    title: str
    riddles: tuple[Riddle, ...]
    credit: str = ""
    """Said beside the credit that the riddles' own citations give."""
    links: Mapping[str, str] = field(default_factory=dict)
    """Where a riddle can be played, by its id. The printable sheet makes a QR label of each."""


@dataclass(frozen=True)
class Misfit:
    """A riddle that a format cannot hold whole, and so leaves out."""

    number: int
    """Its place on the sheet, from 1."""
    riddle_id: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Export:
    content: bytes
    suffix: str
    """How the file's name should end: ".xml"."""
    media_type: str
    count: int
    """How many riddles the file holds."""
    misfits: tuple[Misfit, ...] = ()
    notes: tuple[str, ...] = ()
    """What the format has no place for in any riddle, such as hints."""


class Format(ABC):
    """A writer of one kind of file. Its docstring is its help."""

    suffix: ClassVar[str]
    media_type: ClassVar[str]

    @abstractmethod
    def write(self, sheet: Sheet) -> bytes:
        """The file. Every riddle on `sheet` fits."""

    def obstacle(self, riddle: Riddle) -> str | None:
        """Why this format cannot hold `riddle` whole, if it cannot."""
        return None

    def notes(self, sheet: Sheet) -> tuple[str, ...]:
        """What the user should know about the file that `write` makes of `sheet`."""
        return ()


def format_names() -> list[str]:
    """The names of all installed formats."""
    return sorted(entry_points(group=ENTRY_POINT_GROUP).names)


def format_named(name: str) -> Format:
    for entry_point in entry_points(group=ENTRY_POINT_GROUP, name=name.lower()):
        return entry_point.load()()
    raise BadRequest(f"There is no format {name!r}. Choose from: {', '.join(format_names())}.")


def export(sheet: Sheet, format_name: str) -> Export:
    """Write the riddles that fit, and report the rest. Raises `BadRequest` if none does."""
    chosen = format_named(format_name)
    fitting, misfits = [], []
    for number, riddle in enumerate(sheet.riddles, 1):
        if reason := chosen.obstacle(riddle):
            misfits.append(Misfit(number, riddle.id, reason))
        else:
            fitting.append(riddle)
    if not fitting:
        reasons = "; ".join(dict.fromkeys(misfit.reason for misfit in misfits))
        raise BadRequest(
            f"No riddle fits {format_name}: {reasons}." if reasons else "There are no riddles."
        )
    sheet = replace(sheet, riddles=tuple(fitting))
    return Export(
        content=chosen.write(sheet),
        suffix=chosen.suffix,
        media_type=chosen.media_type,
        count=len(fitting),
        misfits=tuple(misfits),
        notes=chosen.notes(sheet),
    )
