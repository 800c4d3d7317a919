"""A collection as RDF: SKOS for its concepts, and a few terms for facts and their sources."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from ..graph.nouns import Concept, Edge, Fact, Label, Passage, Relation, digest
from .parts import printable

FORMATS = {
    ".ttl": RdfFormat.TURTLE,
    ".nt": RdfFormat.N_TRIPLES,
    ".rdf": RdfFormat.RDF_XML,
    ".xml": RdfFormat.RDF_XML,
    ".jsonld": RdfFormat.JSON_LD,
}

_PREFIXES = {
    "dcterms": "http://purl.org/dc/terms/",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "rg": "urn:riddlegraph:terms#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
}
_PREDICATES = {
    Relation.IS_A: "skos:broader",
    Relation.MADE_OF: "dcterms:hasPart",
    Relation.SIMILAR_TO: "rg:similarTo",
}

_Description = Iterator[tuple[str, NamedNode | Literal]]
"""What is said of one node: each predicate, with its prefix, and the value."""


@dataclass(frozen=True)
class Contents:
    """All that a collection knows. Each mapping but `edges` is by the id of a concept."""

    name: str
    concepts: Mapping[str, Concept]
    passages: Mapping[str, Sequence[Passage]]
    markers: Mapping[str, Set[str]]
    edges: Mapping[Relation, Sequence[Edge]]


class Graph:
    """A collection's triples, each once."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._scheme = NamedNode(f"urn:riddlegraph:collection:{quote(contents.name, safe='')}")
        self._triples = dict.fromkeys(
            Triple(node, _term(predicate), value)
            for node, description in self._nodes()
            for predicate, value in description
        )

    def __len__(self) -> int:
        return len(self._triples)

    def serialize(self, format: RdfFormat) -> bytes:
        prefixes = _PREFIXES | {"node": f"{self._scheme.value}:"}
        content = serialize(self._triples, format=format, prefixes=prefixes) or b""
        # Oxigraph writes a carriage return as it is, and an XML reader would make it a line feed.
        return content.replace(b"\r", b"&#13;") if format == RdfFormat.RDF_XML else content

    def _nodes(self) -> Iterator[tuple[NamedNode, _Description]]:
        contents = self._contents
        yield self._scheme, _labelled("skos:ConceptScheme", _text(contents.name))
        for id, concept in contents.concepts.items():
            yield (node := self._node("concept", id)), self._concept(concept)
            for passage in contents.passages.get(id, ()):
                yield (source := self._passage_node(passage)), _passage(passage)
                for fact in passage.record.facts:
                    property_ = self._node("property", fact.property_id)
                    yield property_, _labelled("rg:Property", _text(fact.claim, "en"))
                    own = digest(source.value.rpartition(":")[2], fact.clue, fact.sentence)
                    yield self._node("fact", own), _statement(node, fact, property_, source)
        for relation, edges in contents.edges.items():
            for edge in edges:
                end = self._node("concept", edge.end)
                yield self._node("concept", edge.start), iter([(_PREDICATES[relation], end)])

    def _concept(self, concept: Concept) -> _Description:
        yield "rdf:type", _term("skos:Concept")
        if concept.label != Label.CONCEPT:
            yield "rdf:type", _term(f"rg:{concept.label}")
        yield "skos:inScheme", self._scheme
        yield "skos:prefLabel", _text(concept.name)
        yield "dcterms:identifier", _text(concept.key)
        for alias in concept.aliases:
            yield "skos:altLabel", _text(alias)
        if concept.key.startswith(("http://", "https://")) and (same := _address(concept.key)):
            yield "skos:exactMatch", same
        for passage in self._contents.passages.get(concept.id, ()):
            yield "rg:describedBy", self._passage_node(passage)
            for fact in passage.record.facts:
                yield _verb(fact), self._node("property", fact.property_id)
        for property_id in sorted(self._contents.markers.get(concept.id, ())):
            yield "rg:topicMarker", self._node("property", property_id)

    def _passage_node(self, passage: Passage) -> NamedNode:
        return self._node("passage", digest(passage.input, passage.record.key))

    def _node(self, kind: str, id: str) -> NamedNode:
        # Markers and neighbours hold within one collection, so its nodes are its own.
        return NamedNode(f"{self._scheme.value}:{kind}-{id}")


def _labelled(kind: str, label: Literal) -> _Description:
    yield "rdf:type", _term(kind)
    yield "rdfs:label", label


def _passage(passage: Passage) -> _Description:
    """The input's name is left out: it is often a path on the editor's own machine."""
    record = passage.record
    yield "rdf:type", _term("rg:Passage")
    if record.text:
        yield "rg:text", _text(record.text, record.language)
    if record.url:
        yield "dcterms:source", _address(record.url) or _text(record.url)
    if record.licence:
        yield "dcterms:rights", _text(record.licence)


def _statement(
    concept: NamedNode, fact: Fact, property_: NamedNode, source: NamedNode
) -> _Description:
    yield "rdf:type", _term("rdf:Statement")
    yield "rdf:subject", concept
    yield "rdf:predicate", _term(_verb(fact))
    yield "rdf:object", property_
    yield "rg:clue", _text(fact.clue, "en")
    yield "rg:sentence", _text(fact.sentence)
    yield "rg:passage", source
    if fact.url and (address := _address(fact.url)):
        yield "dcterms:source", address
    if fact.licence:
        yield "dcterms:rights", _text(fact.licence)


def _verb(fact: Fact) -> str:
    return "rg:has" if fact.holds else "rg:lacks"


@cache
def _term(name: str) -> NamedNode:
    prefix, local = name.split(":")
    return NamedNode(_PREFIXES[prefix] + local)


def _text(text: str, language: str | None = None) -> Literal:
    return Literal(printable(text), language=language or None)


def _address(url: str) -> NamedNode | None:
    """None if it is no whole address, as a user's `page 12` is not."""
    unsafe = r'[\s<>"{}|\\^`]|%(?![0-9A-Fa-f]{2})'
    try:
        return NamedNode(re.sub(unsafe, lambda found: quote(found[0]), printable(url)))
    except ValueError:
        return None
