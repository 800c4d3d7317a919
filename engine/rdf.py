"""Writing a whole collection as RDF."""

import os
from pathlib import Path

from ..errors import BadRequest
from ..graph.nouns import Relation
from ..graph.snapshot import Snapshot
from ..graph.store import Store
from .output import writing

_CONCEPTS_A_READ = 2_000


def export_rdf(store: Store, collection: str, output: str | os.PathLike[str]) -> int:
    """Write concepts, facts, sources and markers. Returns the number of triples.

    The suffix of `output` chooses the format: .ttl, .nt, .rdf, .xml or .jsonld.
    """
    from ..export.rdf import FORMATS, Contents, Graph

    path = Path(output)
    if path.suffix.lower() not in FORMATS:
        raise BadRequest(f"End the name of {path} with one of: {', '.join(FORMATS)}.")

    def read(snapshot: Snapshot) -> Contents:
        concepts = snapshot.concepts()
        ids = list(concepts)
        passages, markers = {}, {}
        for start in range(0, len(ids), _CONCEPTS_A_READ):
            passages |= snapshot.passages(ids[start : start + _CONCEPTS_A_READ])
            markers |= snapshot.markers(ids[start : start + _CONCEPTS_A_READ])
        edges = {
            relation: [edge for found in snapshot.edges(relation).values() for edge in found]
            for relation in Relation
        }
        return Contents(collection, concepts, passages, markers, edges)

    graph = Graph(store.reading(collection, read))
    content = graph.serialize(FORMATS[path.suffix.lower()])
    with writing(path) as stream:
        stream.write(content)
    return len(graph)
