"""The next version of a collection: written in batches, unseen by readers until it is published."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from itertools import islice, product
from typing import Any, NamedTuple

import neo4j
import orjson

from .database import Database
from .encoding import concept_node, fact_row, material_node, passage_node, read_concept
from .links import Links
from .nouns import Concept, Label, Passage
from .properties import Properties
from .riddles import Kind, Material
from .snapshot import Header
from .view import Landmarks, View

_BATCH = 5_000
_PASSAGE_BATCH = 200
_NODE_BATCH = 1_000
_WRITERS = 2
"""Batches under way at once. Should two deadlock, Neo4j undoes one, and it is sent again."""
_NATIVE_KIND = {
    Label.CONCEPT: Kind.CONCEPT,
    Label.EXHIBIT: Kind.CLOZE,
    Label.CHARACTER: Kind.CHARACTER,
}


class PassageHead(NamedTuple):
    input: str
    key: str
    name: str
    aliases: tuple[str, ...]
    label: str
    fingerprint: str
    concept_id: str = ""


class Entry(NamedTuple):
    """A concept with all that is written alongside it."""

    concept: Concept
    passages: Sequence[Passage]
    vector: bytes | None
    name_vector: bytes | None


class _Member(NamedTuple):
    node: str
    concept: Concept
    vector: bytes | None
    name_vector: bytes | None


class Draft(View):
    """Made by `Store.drafting`. Concepts are never edited: a changed one is retired and added."""

    def __init__(
        self, database: Database, header: Header, check_lock: Callable[[], object]
    ) -> None:
        super().__init__(database, header.collection.name, header.version + 1)
        self.inputs = header.collection.inputs
        """The inputs that the collection had before this draft."""
        self.preparation = dict(header.preparation)
        self.properties = Properties(self)
        self.links = Links(self)
        self.added: set[str] = set()
        """The ids of the concepts that this draft adds or replaces."""
        self.retired: set[str] = set()
        """The ids of the concepts that this draft removes or replaces."""
        self.has_written = False
        self._check_lock = check_lock
        self._fingerprints: dict[Kind, dict[str, str]] = {}
        self._landmarks: Landmarks | None = None

    def read_ahead(self) -> None:
        """Read what every change needs. It is read once, and kept up to date from then on."""
        _ = self._members, self.links.stored, self.properties.by_id
        for kind in self.preparation:
            self._material_fingerprints(kind)

    def concepts(self) -> dict[str, Concept]:
        return {id: self._members[id].concept for id in sorted(self._members)}

    def vectors(self, *, of_names: bool = False) -> dict[str, bytes]:
        """The embedding of each concept that has one, or of its name alone."""
        found = {id: m.name_vector if of_names else m.vector for id, m in self._members.items()}
        return {id: vector for id, vector in found.items() if vector}

    def nodes(self) -> dict[str, str]:
        """Element ids by concept id. They hold, as nothing is deleted while the lock is held."""
        return {id: member.node for id, member in self._members.items()}

    def landmarks(self) -> Landmarks:
        if self._landmarks is None:
            self._landmarks = super().landmarks()
        return self._landmarks

    def passage_heads(self) -> list[PassageHead]:
        rows = self.read("draft/passage_heads")
        return [PassageHead._make((*row[:3], tuple(row[3]), *row[4:])) for row in rows]

    def unprepared(self, kind: Kind) -> list[str]:
        """The ids of the concepts with no material of `kind`. New and changed ones have none."""
        prepared = self._material_fingerprints(kind)
        return [id for id in self.concepts() if id not in prepared]

    def write(
        self, name: str, rows: Iterable[Any], /, size: int = _BATCH, **parameters: Any
    ) -> list[neo4j.Record]:
        """Run a named query on `rows`, a batch at a time, with `$collection` and `$version` set."""
        parameters |= {"collection": self.id, "version": self.version}
        sent: list[Future[list[neo4j.Record]]] = []
        with ThreadPoolExecutor(_WRITERS) as writers:
            for batch in _batches(rows, size):
                if len(sent) >= _WRITERS:
                    sent[-_WRITERS].result()
                self._begin_write()
                sent.append(writers.submit(self.database.write, name, rows=batch, **parameters))
        return [record for batch in sent for record in batch.result()]

    def retire(self, ids: Iterable[str]) -> None:
        """Take concepts out, with their passages, facts, edges and material."""
        ids = set(ids)
        self.links.forget(ids)
        for id in ids:
            del self._members[id]
        self.write("draft/retire_concepts", ids)
        self.retire_materials(Kind, ids)
        self.retired.update(ids)
        self._landmarks = None

    def add(self, entries: Sequence[Entry]) -> None:
        """Write concepts whole. The properties of their facts must have been added."""
        names = sorted({passage.input for entry in entries for passage in entry.passages})
        inputs = dict(self.write("draft/add_inputs", names))
        rows = (
            {
                "concept": concept_node(concept, self.id)
                | {"vector": vector, "name_vector": name_vector},
                "label": concept.label.value,
                "passages": [
                    {"passage": passage_node(passage, self.id), "input_node": inputs[passage.input]}
                    for passage in passages
                ],
            }
            for concept, passages, vector, name_vector in entries
        )
        members = self._members
        nodes = dict(self.write("draft/add_concepts", rows, _NODE_BATCH))
        members.update(
            (concept.id, _Member(nodes[concept.id], concept, *vectors))
            for concept, _, *vectors in entries
        )
        properties = self.properties.nodes
        facts = (
            (
                nodes[concept.id],
                passage.input,
                [
                    (properties[fact.property_id], rank, *fact_row(fact))
                    for rank, fact in enumerate(passage.record.facts)
                ],
            )
            for concept, passages, *_ in entries
            for passage in passages
        )
        self.write("draft/add_facts", facts, _PASSAGE_BATCH)
        self.added.update(nodes)
        self._landmarks = None

    def retire_materials(self, kinds: Iterable[Kind], ids: Iterable[str]) -> None:
        kinds, ids = list(kinds), list(ids)
        self.write("draft/retire_materials", ids, kinds=[kind.value for kind in kinds])
        for kind, id in product(self._fingerprints.keys() & kinds, ids):
            self._fingerprints[kind].pop(id, None)

    def put_materials(self, kind: Kind, materials: Iterable[Material]) -> None:
        """Store each material, unless its concept has the very same already."""
        stored = self._material_fingerprints(kind)
        concepts = self.concepts()
        for batch in _batches(materials, _NODE_BATCH):
            rows = [material_node(m, kind, concepts[m.concept_id].name, self.id) for m in batch]
            rows = [row for row in rows if stored.get(row["concept_id"]) != row["fingerprint"]]
            ids = [row["concept_id"] for row in rows]
            self.retire_materials([kind], [id for id in ids if id in stored])
            self.write("draft/add_materials", rows)
            stored.update((row["concept_id"], row["fingerprint"]) for row in rows)

    def set_preparation(self, kind: Kind, options: Mapping[str, str]) -> None:
        """Keep material of `kind` from now on. With other options, all of it is made again."""
        if self.preparation.get(kind) != options:
            self._begin_write()
            self.retire_materials([kind], self._material_fingerprints(kind))
            self.preparation[kind] = options

    def publish(self) -> None:
        """Switch readers to this version, in one transaction."""
        labels = Counter(concept.label for concept in self.concepts().values())
        native = _NATIVE_KIND[max(Label, key=labels.__getitem__)]
        kinds = sorted(self.preparation, key=lambda kind: (kind != native, kind))
        header = {
            "revision": secrets.token_hex(8),
            "concept_count": labels.total(),
            "inputs": [name for (name,) in self.read("draft/inputs")],
            "preparation": orjson.dumps({k.value: self.preparation[k] for k in kinds}).decode(),
        }
        self._check_lock()
        self.database.write(
            "draft/publish",
            collection=self.id,
            version=self.version,
            header=header,
            now_markers=self.properties.relabelled(marker=True),
            now_common=self.properties.relabelled(marker=False),
        )

    @cached_property
    def _members(self) -> dict[str, _Member]:
        rows = self.read("draft/concepts")
        found = (_Member(node, read_concept(record), *vectors) for node, record, *vectors in rows)
        return {member.concept.id: member for member in found}

    def _begin_write(self) -> None:
        # Fails if the lock has been lost, before a second writer's draft can be disturbed.
        self._check_lock()
        if not self.has_written:
            self.database.write("draft/set_untidy", collection=self.id, untidy=True)
            self.has_written = True

    def _material_fingerprints(self, kind: Kind) -> dict[str, str]:
        if kind not in self._fingerprints:
            self._fingerprints[kind] = dict(
                self.read("draft/material_fingerprints", kind=kind.value)
            )
        return self._fingerprints[kind]


def _batches(items: Iterable[Any], size: int) -> Iterator[list[Any]]:
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch
