"""A collection as RDF: SKOS for its concepts, and a few terms for facts and their sources."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from urllib.parse import quote

from rdflib import DCTERMS, RDF, RDFS, SKOS, Graph, Literal, Namespace, URIRef

from ..graph.nouns import Concept, Edge, Fact, Label, Passage, Relation, digest
from .parts import printable

FORMATS = {".ttl": "turtle", ".nt": "nt", ".rdf": "xml", ".xml": "xml", ".jsonld": "json-ld"}
"""rdflib's name for each format, by suffix."""

TERMS = Namespace("urn:riddlegraph:terms#")

_PREDICATES = {
    Relation.IS_A: SKOS.broader,
    Relation.MADE_OF: DCTERMS.hasPart,
    Relation.SIMILAR_TO: TERMS.similarTo,
}


@dataclass(frozen=True)
class Contents:
    """All that a collection knows. Each mapping but `edges` is by the id of a concept."""

    name: str
    concepts: Mapping[str, Concept]
    passages: Mapping[str, Sequence[Passage]]
    markers: Mapping[str, Set[str]]
    edges: Mapping[Relation, Sequence[Edge]]


def graph_of(contents: Contents) -> Graph:
    graph = Graph()
    graph.bind("rg", TERMS)
    scheme = URIRef(f"urn:riddlegraph:collection:{quote(contents.name, safe='')}")
    # Markers and neighbours hold within one collection, so its nodes are its own.
    nodes = Namespace(f"{scheme}:")
    graph.bind("", nodes)
    graph.add((scheme, RDF.type, SKOS.ConceptScheme))
    graph.add((scheme, RDFS.label, _text(contents.name)))
    for id, concept in contents.concepts.items():
        node = nodes[f"concept-{id}"]
        graph.add((node, SKOS.inScheme, scheme))
        _add_concept(graph, node, concept)
        for passage in contents.passages.get(id, ()):
            source = nodes[f"passage-{digest(passage.input, passage.record.key)}"]
            graph.add((node, TERMS.describedBy, source))
            _add_passage(graph, source, passage)
            for fact in passage.record.facts:
                _add_fact(graph, nodes, node, source, fact)
        for property_id in contents.markers.get(id, ()):
            graph.add((node, TERMS.topicMarker, nodes[f"property-{property_id}"]))
    for relation, edges in contents.edges.items():
        for edge in edges:
            start, end = (nodes[f"concept-{id}"] for id in (edge.start, edge.end))
            graph.add((start, _PREDICATES[relation], end))
    return graph


def _add_concept(graph: Graph, node: URIRef, concept: Concept) -> None:
    graph.add((node, RDF.type, SKOS.Concept))
    if concept.label != Label.CONCEPT:
        graph.add((node, RDF.type, TERMS[concept.label.value]))
    graph.add((node, SKOS.prefLabel, _text(concept.name)))
    graph.add((node, DCTERMS.identifier, _text(concept.key)))
    for alias in concept.aliases:
        graph.add((node, SKOS.altLabel, _text(alias)))
    if concept.key.startswith(("http://", "https://")):
        graph.add((node, SKOS.exactMatch, _address(concept.key)))


def _add_passage(graph: Graph, node: URIRef, passage: Passage) -> None:
    """The input's name is left out: it is often a path on the editor's own machine."""
    record = passage.record
    graph.add((node, RDF.type, TERMS.Passage))
    if record.text:
        graph.add((node, TERMS.text, _text(record.text, record.language)))
    if record.url:
        graph.add((node, DCTERMS.source, _address(record.url)))
    if record.licence:
        graph.add((node, DCTERMS.rights, _text(record.licence)))


def _add_fact(graph: Graph, nodes: Namespace, concept: URIRef, source: URIRef, fact: Fact) -> None:
    property_ = nodes[f"property-{fact.property_id}"]
    graph.add((property_, RDF.type, TERMS.Property))
    graph.add((property_, RDFS.label, _text(fact.claim, "en")))
    predicate = TERMS.has if fact.holds else TERMS.lacks
    graph.add((concept, predicate, property_))
    statement = nodes[f"fact-{digest(source.removeprefix(nodes), fact.clue, fact.sentence)}"]
    for term, value in {
        RDF.type: RDF.Statement,
        RDF.subject: concept,
        RDF.predicate: predicate,
        RDF.object: property_,
        TERMS.clue: _text(fact.clue, "en"),
        TERMS.sentence: _text(fact.sentence),
        TERMS.passage: source,
    }.items():
        graph.add((statement, term, value))


def _text(text: str, language: str | None = None) -> Literal:
    return Literal(printable(text), lang=language)


def _address(url: str) -> URIRef:
    return URIRef(re.sub(r'[\s<>"{}|\\^`]', lambda found: quote(found[0]), printable(url)))
