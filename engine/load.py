"""Loading sources into a collection, taking them out, and preparing riddles ahead of requests."""

import dataclasses
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import progress
from ..errors import BadInput, BadRequest, Conflict, NotFound
from ..generation.kind import riddle_kind
from ..graph.draft import Draft
from ..graph.nouns import Record
from ..graph.riddles import Kind
from ..graph.store import Store
from ..ingest.extractors import extractor_named
from ..ingest.source import Input, Omission, Reading, Source, source_class, source_names
from .quizzes import relink

__all__ = [
    "IngestReport",
    "Omission",
    "Source",
    "ingest",
    "prepare",
    "remove",
    "source_class",
    "source_names",
]


@dataclass(frozen=True)
class IngestReport:
    """Counts are of records: one input's say on one concept."""

    collection: str
    inputs: tuple[str, ...]
    read: int
    added: int
    changed: int
    unchanged: int
    removed: int
    facts: int
    """How many facts the added and changed records hold."""
    concepts: int
    """How many concepts the collection now has."""
    skipped: tuple[Omission, ...]
    notes: tuple[str, ...]


def ingest(
    store: Store,
    source: Source | str,
    files: Iterable[str | os.PathLike[str]] = (),
    *,
    collection: str,
    input_name: str | None = None,
    licence: str | None = None,
    extractor: str = "clauses",
    masked_lm: str | None = None,
    replace: bool = True,
) -> IngestReport:
    """Load files, or what the source fetches, all or nothing.

    `source` is a source with its options set, or the name of one. An input that was loaded before
    is replaced, unless `replace` is false. It is known by its full path, or by `input_name`,
    which makes one input of all the files.
    """
    from ..ingest.pipeline import load

    source = source_class(source)() if isinstance(source, str) else source
    paths = [Path(file) for file in files]
    for path in paths:
        if not path.exists():
            raise BadInput(f"{path} does not exist.")
    inputs = list(source.inputs(paths))
    if input_name:
        parts = inputs
        inputs = [Input(input_name, lambda reading: (r for p in parts for r in p.read(reading)))]
    chosen = extractor_named(extractor, masked_lm)
    with store.drafting(collection) as draft:
        if not replace and (taken := {i.name for i in inputs}.intersection(draft.inputs)):
            raise Conflict(f"{collection!r} already has an input called {min(taken)!r}.")
        reading = Reading(lambda: _kinds_from_others(draft, inputs))
        records = _read(inputs, reading, licence, source.licence)
        changes = load(draft, records, chosen)
        for kind in source.kinds:
            draft.set_preparation(kind, draft.preparation.get(kind, {}))
        _prepare_all(draft)
        concepts = len(draft.concepts())
    relink(store, collection)
    return IngestReport(
        collection=collection,
        inputs=tuple(records),
        read=sum(map(len, records.values())),
        added=changes.added,
        changed=changes.changed,
        unchanged=changes.unchanged,
        removed=changes.removed,
        facts=changes.facts,
        concepts=concepts,
        skipped=tuple(reading.omissions.values()),
        notes=tuple(reading.notes),
    )


def remove(store: Store, collection: str, input_name: str | None = None) -> int:
    """Take out one input, or the whole collection. Returns how many records went."""
    from ..ingest.pipeline import load

    store.reading(collection, lambda _: None)
    with store.drafting(collection) as draft:
        names = draft.inputs
        if input_name is not None:
            spellings = (input_name, str(Path(input_name).resolve()))
            if not (found := [name for name in spellings if name in names]):
                raise NotFound(
                    f"{collection!r} has no input {input_name!r}. It has: {', '.join(names)}."
                )
            names = found[:1]
        changes = load(draft, dict.fromkeys(names, ()), extractor_named("clauses"))
        _prepare_all(draft)
    relink(store, collection)
    return changes.removed


def prepare(
    store: Store, collection: str, kind: Kind | str, options: Mapping[str, str] | None = None
) -> int:
    """Do the model work for a kind of riddle, now and at each later ingest.

    Returns how many concepts have an easy riddle of that kind.
    """
    if kind not in list(Kind):
        raise BadRequest(f"There is no kind {kind!r}. Choose from: {', '.join(Kind)}.")
    kind = Kind(kind)
    store.reading(collection, lambda _: None)
    with store.drafting(collection) as draft:
        draft.set_preparation(kind, dict(options or draft.preparation.get(kind, {})))
        _prepare_all(draft)
        return len(draft.roster(kind))


def _read(
    inputs: Sequence[Input], reading: Reading, licence: str | None, default_licence: str | None
) -> dict[str, list[Record]]:
    from ..ingest.gathering import gather

    records = {}
    for source_input in inputs:
        if found := gather(source_input, reading):
            records[source_input.name] = [
                dataclasses.replace(record, licence=licence or record.licence or default_licence)
                for record in found
            ]
        else:
            # An emptied file is far more often an accident than a wish to delete its facts.
            reading.note(f"{source_input.name} has nothing to load, and changed nothing.")
    if not records:
        reasons = [f"{o.count} skipped: {o.reason}." for o in reading.omissions.values()]
        raise BadInput(" ".join([*reading.notes, *reasons]) or "There is nothing to load.")
    return records


def _kinds_from_others(draft: Draft, inputs: Sequence[Input]) -> dict[str, list[str]]:
    """An input's own earlier facts are left out, so that loading it again reads it alike."""
    own = {source_input.name for source_input in inputs}
    kinds: dict[str, list[str]] = {}
    for passages in draft.passages(draft.concepts()).values():
        for record in (passage.record for passage in passages if passage.input not in own):
            stated = [fact.category for fact in record.facts if fact.category and fact.holds]
            kinds[record.name] = sorted({*kinds.get(record.name, ()), *stated})
    return dict(sorted(kinds.items()))


def _prepare_all(draft: Draft) -> None:
    if draft.has_written and draft.concepts():
        for kind, options in draft.preparation.items():
            progress.report(f"Preparing {kind} riddles")
            draft.put_materials(kind, riddle_kind(kind).prepare(draft, options))
