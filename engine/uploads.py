"""Loading content that a remote caller sent. Nothing that they name is opened or fetched."""

import dataclasses
import inspect
import logging
import shutil
import tempfile
import typing
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path, PureWindowsPath
from typing import Any, BinaryIO

from ..errors import BadRequest, Conflict, RiddlegraphError
from ..graph.jobs import Job
from ..graph.riddles import Kind
from ..graph.store import Store
from .jobs import start_job
from .load import Source, ingest, prepare, source_class, source_names

_MAX_FILE_NAME_BYTES = 200


@dataclass(frozen=True)
class SourceOption:
    name: str
    description: str
    type: str
    """"str", "int", "float" or "bool"."""
    repeats: bool


@dataclass(frozen=True)
class SourceInfo:
    name: str
    description: str
    options: tuple[SourceOption, ...]


def sources() -> list[SourceInfo]:
    """Every source that works, with the options that an upload may set."""
    found = []
    for name in source_names():
        try:
            source = source_class(name)
        except ImportError as error:
            logging.getLogger(__name__).warning("The source %r cannot be loaded: %s", name, error)
        else:
            options = tuple(_safe_options(source).values())
            found.append(SourceInfo(name, inspect.getdoc(source) or "", options))
    return found


def start_ingest(
    store: Store,
    collection: str,
    source: str,
    file_name: str,
    content: BinaryIO,
    *,
    options: Iterable[tuple[str, str]] = (),
    licence: str | None = None,
    replace: bool = False,
) -> Job:
    """Begin to load `content` as the input `file_name`. The job's result holds the report."""
    reader = _configured(source_class(source), list(options))
    # Either kind of slash ends a folder's name here.
    name = PureWindowsPath(file_name).name
    if not name.strip(". ") or not name.isprintable() or len(name.encode()) > _MAX_FILE_NAME_BYTES:
        raise BadRequest(f"The upload needs a plain file name, not {file_name[:100]!r}.")
    if not replace and any(c.name == collection and name in c.inputs for c in store.collections()):
        raise Conflict(
            f"{collection!r} has an input {name!r} already. Replace it, or rename yours."
        )
    folder = tempfile.TemporaryDirectory(prefix="riddlegraph-upload-")
    path = Path(folder.name).resolve() / name
    try:
        with path.open("wb") as file:
            shutil.copyfileobj(content, file)
    except OSError as error:  # A full disk, or a name that Windows forbids.
        folder.cleanup()
        raise BadRequest(f"The upload cannot be kept as {name!r}: {error.strerror}.") from error

    def load() -> Mapping[str, Any]:
        with folder:
            try:
                report = ingest(
                    store,
                    reader,
                    [path],
                    collection=collection,
                    input_name=name,
                    licence=licence,
                    replace=replace,
                )
            except RiddlegraphError as error:
                raise type(error)(str(error).replace(str(path), name)) from error
        notes = [note.replace(str(path), name) for note in report.notes]
        return {"report": asdict(report) | {"notes": notes}}

    return start_job(store, collection, load)


def start_prepare(store: Store, collection: str, kind: Kind) -> Job:
    """Begin to prepare a kind of riddle, with the model that the collection has or the default."""
    store.reading(collection, lambda _: None)
    return start_job(store, collection, lambda: {"prepared": prepare(store, collection, kind)})


def _safe_options(source: type[Source]) -> dict[str, SourceOption]:
    """By field name. An option is called what the command line calls it."""
    hints = typing.get_type_hints(source)
    return {
        field.name: SourceOption(
            name=(field.metadata.get("flag") or field.name.replace("_", "-")).lstrip("-"),
            description=field.metadata.get("help", ""),
            type=next(iter(typing.get_args(hints[field.name])), hints[field.name]).__name__,
            repeats=typing.get_origin(hints[field.name]) is tuple,
        )
        for field in dataclasses.fields(source)
        if not field.metadata.get("remote")
    }


def _configured(source: type[Source], given: Sequence[tuple[str, str]]) -> Source:
    options = _safe_options(source)
    names = [option.name for option in options.values()]
    for name, _ in given:
        if name not in names:
            allowed = ", ".join(names) or "none"
            raise BadRequest(f"An upload cannot set the option {name!r}. It can set: {allowed}.")
    arguments = {}
    for field, option in options.items():
        if values := tuple(_typed(option, text) for name, text in given if name == option.name):
            arguments[field] = values if option.repeats else values[-1]
    return source(**arguments)


def _typed(option: SourceOption, text: str) -> object:
    truth = {"true": True, "false": False}
    parse = {"int": int, "float": float, "bool": truth.__getitem__, "str": str}[option.type]
    try:
        return parse(text)
    except (KeyError, ValueError):
        raise BadRequest(f"The option {option.name!r} takes {option.type}, not {text!r}.") from None
