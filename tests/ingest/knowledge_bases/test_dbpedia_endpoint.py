from functools import partial

import pytest
from rdflib import DCTERMS, RDF, RDFS, SKOS, Literal, Namespace

from riddlegraph.engine.ask import riddles
from riddlegraph.engine.concepts import collections, concepts_named
from riddlegraph.engine.load import ingest
from riddlegraph.errors import BadInput, BadRequest, DownloadFailed
from riddlegraph.ingest.sources.dbpedia import DBpedia

R, O = Namespace("http://dbpedia.org/resource/"), Namespace("http://dbpedia.org/ontology/")  # noqa: E741
# Model-written.
ABSTRACTS = {
    "Dad's_Root_Beer": "Dad's Root Beer is an American soft drink. It was created in Chicago in "
    "1937. It was first sold in half-gallon bottles. It is flavoured with wintergreen.",
    "Mercury_(planet)": "Mercury is a rocky planet. It is the closest planet to the Sun. It has "
    "no moons. It orbits the Sun every 88 days. It is covered with craters.",
}


@pytest.fixture
def dbpedia(virtuoso, wiki):
    add = virtuoso.graph.add
    for name, abstract in ABSTRACTS.items():
        add((R[name], O.abstract, Literal(abstract, lang="en")))
        add((R[name], O.abstract, Literal("Ein Text auf Deutsch.", lang="de")))
        add((R[name], RDFS.label, Literal(name.replace("_", " "), lang="en")))
    add((R["Mercury_(planet)"], RDF.type, O.Planet))
    add((R["Planet_Mercury"], O.wikiPageRedirects, R["Mercury_(planet)"]))
    add((R["Mercury"], O.wikiPageDisambiguates, R["Mercury_(planet)"]))
    return partial(DBpedia, endpoint=virtuoso.url, wikipedia_api=wiki.url)


@pytest.fixture
def birds(virtuoso):
    names = [f"Bird_{n}" for n in range(7)] + ["Ross's_gull", "Ölvogel"]
    for name in names:
        virtuoso.graph.add((R[name], RDF.type, O.Bird))
        virtuoso.graph.add((R[name], O.abstract, Literal("It is a bird of the sea.", lang="en")))
    return {name.replace("_", " ") for name in names}


def test_names_with_an_apostrophe_or_brackets_load(dbpedia, wiki, store, collection):
    report = ingest(store, dbpedia(resource=tuple(ABSTRACTS)), collection=collection)
    assert (report.concepts, report.notes, wiki.requests) == (2, (), [])
    assert concepts_named(store, collection, "Planet Mercury")[0].name == "Mercury (planet)"
    batch = riddles(store, collection, count=None)
    assert {riddle.answer for riddle in batch.riddles} == {"Dad's Root Beer", "Mercury (planet)"}
    assert batch.riddles[0].clues[0].source.licence == "CC BY-SA 3.0"


def test_redirects_are_followed_and_the_rest_counted(dbpedia, read):
    records = read(dbpedia(resource=("planet Mercury", "Mercury", 'No "such" <thing>')))
    assert list(records) == ["Mercury (planet)"]
    assert records["Mercury (planet)"].text == ABSTRACTS["Mercury_(planet)"]
    assert records.clues("Mercury (planet)") == {"I am a planet."}
    assert records.skipped("disambiguation") == records.skipped("no resource") == 1


def test_a_reply_cut_at_the_row_limit_is_not_taken_as_whole(dbpedia, virtuoso, birds, read):
    virtuoso.max_rows = 5
    records = read(dbpedia(classes=("bird",)))
    assert set(records) == birds
    assert all(record.text and record.facts for record in records.values())


def test_a_reply_cut_at_the_time_limit_is_not_taken_as_whole(dbpedia, virtuoso, birds, read):
    virtuoso.timeouts = 2
    assert set(read(dbpedia(classes=("dbo:Bird",)))) == birds


def test_partial_content_is_not_taken_as_whole(dbpedia, virtuoso, birds, read):
    virtuoso.faults = [(206, {}, '{"results": {"bindings": []}}')]
    assert set(read(dbpedia(classes=("Bird",)))) == birds


def test_an_endpoint_that_always_cuts_loads_nothing(dbpedia, virtuoso, birds, store, collection):
    virtuoso.timeouts = 1000
    with pytest.raises(DownloadFailed, match="a time limit"):
        ingest(store, dbpedia(classes=("Bird",)), collection=collection)
    assert collection not in {found.name for found in collections(store)}


def test_it_backs_off(dbpedia, virtuoso, read, waits):
    virtuoso.faults = [(429, {"Retry-After": "3"}, ""), (502, {}, ""), (503, {}, "")]
    assert list(read(dbpedia(resource=("Dad's Root Beer",)))) == ["Dad's Root Beer"]
    assert waits == [3, 1, 2]


def test_a_refused_query_gives_the_endpoints_reason(dbpedia, virtuoso, read):
    virtuoso.faults = [(500, {}, "Virtuoso 22023 Error SR353: Sorted TOP clause")]
    with pytest.raises(DownloadFailed, match="SR353"):
        read(dbpedia(classes=("Bird",)))


@pytest.mark.parametrize(("options", "count"), [({}, 2), ({"depth": 5}, 3), ({"limit": 1}, 1)])
def test_a_category_with_a_cycle(dbpedia, virtuoso, birds, read, options, count):
    gulls, seabirds = R["Category:Gulls"], R["Category:Sea_birds"]
    for member, category in [(0, seabirds), (1, seabirds), (1, gulls), (2, gulls)]:
        virtuoso.graph.add((R[f"Bird_{member}"], DCTERMS.subject, category))
    virtuoso.graph.add((gulls, SKOS.broader, seabirds))
    virtuoso.graph.add((seabirds, SKOS.broader, gulls))
    assert len(read(dbpedia(category=("sea birds",), **options))) == count


def test_missing_abstracts_come_from_wikipedia_and_it_says_so(dbpedia, virtuoso, wiki, read):
    virtuoso.graph.remove((R["Mercury_(planet)"], O.abstract, None))
    wiki.pages = {"Mercury (planet)": "Mercury is the smallest planet in the Solar System."}
    records = read(dbpedia(resource=tuple(ABSTRACTS)))
    mercury = records["Mercury (planet)"]
    assert (mercury.text, mercury.licence) == (wiki.pages[mercury.name], "CC BY-SA 4.0")
    assert mercury.url.endswith("/wiki/Mercury_(planet)")
    assert records["Dad's Root Beer"].url == str(R["Dad's_Root_Beer"])
    assert "1 of 2 resources. 1 were taken from Wikipedia" in records.reading.notes[0]


def test_there_is_never_an_empty_success(dbpedia, virtuoso, store, collection):
    virtuoso.graph.remove((None, O.abstract, None))
    with pytest.raises(BadInput, match="neither DBpedia nor Wikipedia"):
        ingest(store, dbpedia(resource=("Dad's Root Beer",)), collection=collection)
    with pytest.raises(BadInput, match="class: Brid"):
        ingest(store, dbpedia(classes=("Brid",)), collection=collection)


def test_a_class_name_cannot_change_the_query(dbpedia, virtuoso, read):
    with pytest.raises(BadRequest, match="not the name of a class"):
        read(dbpedia(classes=("Bird> . ?s ?p ?o }",)))
    assert not virtuoso.requests
