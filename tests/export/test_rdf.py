import pytest
from rdflib import DCTERMS, RDF, RDFS, SKOS, Graph, Literal, Namespace, URIRef
from rdflib.compare import isomorphic

from riddlegraph.engine.load import Source, ingest
from riddlegraph.engine.rdf import export_rdf
from riddlegraph.errors import BadRequest, CollectionNotFound
from riddlegraph.graph.nouns import Fact, Record

TERMS = Namespace("urn:riddlegraph:terms#")
BIRD = Fact(claim="I am a bird.", sentence="It is a bird.", category="bird")
FLY = {"claim": "I can fly.", "denial": "I cannot fly."}
AWKWARD = 'Emu <"&\\> \x0b\r\n'


class Birds(Source):
    licence = "CC0"

    def read(self, path, reading):
        yield Record(key="bird", name="Bird", facts=(Fact(claim="I lay eggs.", sentence="Eggs."),))
        yield Record(
            key="owl", name="Owl", url="page 12", facts=(BIRD, Fact(**FLY, sentence="Owls fly."))
        )
        yield Record(
            key="http://example.org/an emu",
            name="Emu",
            aliases=(AWKWARD,),
            url="http://example.org/a b|c",
            facts=(BIRD, Fact(**FLY, holds=False, sentence=AWKWARD)),
        )


@pytest.fixture(scope="module")
def birds(store, new_collection):
    name = new_collection()
    ingest(store, Birds(), [__file__], collection=name)
    return name


def test_the_command_writes_facts_denials_markers_and_sources(run, birds, tmp_path):
    run("rdf", "--collection", birds, "--output", tmp_path / "birds.ttl")
    graph = Graph().parse(tmp_path / "birds.ttl")
    bird, owl, emu = (graph.value(None, SKOS.prefLabel, Literal(n)) for n in ("Bird", "Owl", "Emu"))
    fly = graph.value(None, RDFS.label, Literal("I can fly.", lang="en"))
    assert set(graph.subjects(TERMS.has, fly)) == {owl}
    assert set(graph.subjects(TERMS.lacks, fly)) == {emu}
    assert set(graph.objects(owl, TERMS.topicMarker)) == {fly}
    assert (emu, SKOS.broader, bird) in graph
    denial = graph.value(None, TERMS.clue, Literal("I cannot fly.", lang="en"))
    assert graph.value(denial, RDF.subject) == emu
    passage = graph.value(denial, TERMS.passage)
    assert graph.value(passage, DCTERMS.source) == URIRef("http://example.org/a%20b%7Cc")
    assert graph.value(passage, DCTERMS.rights) == Literal("CC0")
    assert graph.value(graph.value(owl, TERMS.describedBy), DCTERMS.source) == Literal("page 12")
    assert __file__ not in (tmp_path / "birds.ttl").read_text("utf-8")


@pytest.mark.parametrize("suffix", [".nt", ".rdf", ".jsonld"])
def test_every_format_holds_the_same_graph(store, birds, tmp_path, suffix):
    paths = [tmp_path / "birds.ttl", tmp_path / f"birds{suffix}"]
    counts = [export_rdf(store, birds, path) for path in paths]
    graphs = [Graph().parse(path) for path in paths]
    assert isomorphic(*graphs)
    assert counts == [len(graph) for graph in graphs]


def test_mistakes_write_nothing(store, birds, tmp_path):
    with pytest.raises(BadRequest, match=r"\.ttl"):
        export_rdf(store, birds, tmp_path / "birds.txt")
    with pytest.raises(BadRequest, match="cannot be written"):
        export_rdf(store, birds, tmp_path / "missing" / "birds.ttl")
    with pytest.raises(CollectionNotFound):
        export_rdf(store, "no such collection", tmp_path / "birds.ttl")
    assert not list(tmp_path.iterdir())
