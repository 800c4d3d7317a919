import bz2
import gzip
import json

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.engine.concepts import concepts_named
from riddlegraph.engine.load import ingest
from riddlegraph.errors import BadInput, LimitExceeded
from riddlegraph.ingest.files import limits
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.dbpedia import DBpedia, statements
from riddlegraph.ingest.sources.dbpedia.resources import address_of, key_of, title_of

R, O = "http://dbpedia.org/resource/", "http://dbpedia.org/ontology/"  # noqa: E741
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
LABEL = "http://www.w3.org/2000/01/rdf-schema#label"
TEXT = "Ulm is a city on the Danube that has the tallest church in the world."


def line(subject, predicate, value):
    predicate = predicate if "/" in predicate else O + predicate
    term = value if value[0] == '"' else f"<{value if '/' in value else R + value}>"
    return f"<{R}{subject}> <{predicate}> {term} .\n"


def abstract(subject, text=TEXT):
    return line(subject, "abstract", f'"{text}"@en')


ULM = (
    line("Ulm", "abstract", '"Ulm ist eine Stadt an der Donau."@de')
    + abstract("Ulm")
    + line("Ulm", "country", "Germany")
    + line("Ulm,_Germany", "wikiPageRedirects", "Ulm")
    + line("Albert_Einstein", "birthPlace", "Ulm")
)


def rdf_json(graph):
    document = {}
    for s, p, o in graph:
        term = {"type": "uri" if isinstance(o, rdflib.URIRef) else "literal", "value": o}
        language = {"lang": o.language} if getattr(o, "language", None) else {}
        document.setdefault(s, {}).setdefault(p, []).append(term | language)
    return json.dumps(document)


FORMS = {
    "n-triples": lambda graph: ULM,
    "quads": lambda graph: ULM.replace(" .\n", " <http://en.wikipedia.org/wiki/Ulm?a=1#b> .\n"),
    "tabs, no space, CRLF": lambda graph: ULM.replace("> ", ">\t").replace(" .\n", ".\r\n"),
    "BOM and comments": lambda graph: f"\ufeff# started\n\n{ULM}# completed",
    "old Mac line ends": lambda graph: ULM.replace("\n", "\r"),
    "bzip2": lambda graph: bz2.compress(ULM.encode()),
    "gzip": lambda graph: gzip.compress(ULM.encode()),
    "UTF-16": lambda graph: ULM.encode("utf-16"),
    "Turtle": lambda graph: graph.serialize(format="turtle"),
    "RDF/XML": lambda graph: graph.serialize(format="xml"),
    "RDF/JSON": rdf_json,
    "results": lambda graph: graph.query("SELECT ?s ?p ?o {?s ?p ?o}").serialize(format="xml"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_record(read, file, form):
    records = read(DBpedia(), file(FORMS[form](rdflib.Graph().parse(data=ULM, format="nt"))))
    assert list(records) == ["Ulm"]
    assert (records["Ulm"].text, records["Ulm"].aliases) == (TEXT, ("Ulm, Germany",))
    assert records.clues("Ulm") == {"My country is Germany."}


def test_of_three_lines_the_one_with_a_bare_quote_is_counted(store, collection, file):
    dump = file(abstract("Ulm") + abstract('The_"Bad"_One') + abstract("Neu-Ulm"), "abstracts.ttl")
    report = ingest(store, "dbpedia", [dump], collection=collection)
    [skipped] = report.skipped
    assert (report.concepts, skipped.count, skipped.examples) == (2, 1, ["abstracts.ttl, line 2"])


@given(st.binary(max_size=60) | st.text(max_size=60).map(lambda t: line("A", "abstract", f'"{t}')))
def test_no_damaged_line_costs_another(tmp_path_factory, damage):
    damage = damage if isinstance(damage, bytes) else damage.encode()
    dump = tmp_path_factory.getbasetemp() / "damaged.nt"
    dump.write_bytes(abstract("Ulm").encode() + damage + b"\n" + abstract("Bonn").encode())
    found = list(statements.read_statements(dump, Reading(), lambda _: True))
    assert (found[0].subject, found[-1].subject) == (R + "Ulm", R + "Bonn")


@given(st.text(min_size=1).filter(lambda title: "_" not in title))
def test_a_title_survives_its_address(title):
    address = address_of(title)
    assert (title_of(address), key_of(address)) == (title, address)
    assert not set(address) & set(' <>"{}|\\^`\n')


def test_files_are_read_together_and_stay_separate_inputs(store, collection, file):
    files = [
        file(abstract("Ulm") + abstract("Ulm_(old)") + abstract("Elm"), "abstracts"),
        file(line("Ulm_(old)", "wikiPageRedirects", "Ulm"), "redirects"),
        file(line("Elm", "wikiPageDisambiguates", "Elm_(tree)"), "disambiguations"),
        file(line("Ulm", LABEL, '"Ulm"@en') + line("Bonn", LABEL, '"Bonn"@en'), "labels"),
    ]
    report = ingest(store, "dbpedia", files, collection=collection)
    assert (report.concepts, len(report.inputs)) == (1, 3)
    ingest(
        store, "dbpedia", [file(line("Ulma", "wikiPageRedirects", "Ulm"))], collection=collection
    )
    assert set(concepts_named(store, collection, "Ulm")[0].aliases) == {"Ulm (old)", "Ulma"}


def test_a_class_picks_its_members_out_of_the_dumps(read, file):
    types = file(line("Ulm", TYPE, O + "City") + line("Rhine", TYPE, O + "River"), "types")
    abstracts = file(abstract("Ulm") + abstract("Rhine") + abstract("Bonn"))
    records = read(DBpedia(classes=("City",), resource=("Bonn",)), types, abstracts)
    assert set(records) == {"Ulm", "Bonn"}


def test_infobox_values_are_worded_or_left_out(read, file):
    raw = "http://dbpedia.org/property/"
    dump = file(
        line("Ada", "birthDate", '"1815-12-10"^^<http://www.w3.org/2001/XMLSchema#date>')
        + line("Ada", "birthPlace", "United_Kingdom")
        + line("Ada", "knownFor", "Analytical_Engine_(machine)")
        + line("Ada", "occupation", "Mathematics")
        + "".join(line("Ada", TYPE, O + name) for name in ("Scientist", "Animal", "Agent"))
        + line("KLM", raw + "headquarters", '"Amstelveen"@en')
        + line("KLM", raw + "hubs", '"* Schiphol \\n* Other"@en')
        + line("KLM", raw + "logo", '"KLM.svg"@en')
    )
    records = read(DBpedia(), dump)
    assert records.clues("Ada") == {
        "I am a scientist.",
        "I was born in 1815.",
        "I was born in the United Kingdom.",
        "I am known for Analytical Engine.",
    }
    assert records["Ada"].person
    assert records.clues("KLM") == {"My headquarters are in Amstelveen."}


@pytest.mark.parametrize(
    "content",
    [
        f"{R}Ulm\t{TEXT}\n",
        f"Abstracts\r\n\r\n{TEXT};{R}Ulm\r\n{TEXT};{R}Bonn\r\n",
        f'"city","abstract"\n"{R}Ulm","{TEXT}"\n',
        f"# Saved in May\ncity,abstract\n{R}Ulm,{TEXT}\n",
        f'?city\t?abstract\n<{R}\\u0055lm>\t"{TEXT}"@en\n',
    ],
)
def test_tables_of_abstracts(read, file, content):
    assert read(DBpedia(), file(content))["Ulm"].text == TEXT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"head": {"link": []}, "boolean": true}', "ASK query"),
        (f'"x"\n"{R}Ulm"\n', "none with both a resource and something about it"),
        ('{"@context": "http://127.0.0.1/context", "@id": "x"}', "JSON-LD"),
        ("@prefix a: <http://a/> .\na:b a:c", "cannot be read as RDF"),
        (line("Ulm", "country", "X").replace("//dbpedia.org/r", "//ga.dbpedia.org/r"), "Irish"),
        (line("Ulm", LABEL, '"Ulm"@en'), "load it with a file of abstracts"),
        (bz2.compress(b""), "nothing to load"),
        (gzip.compress(ULM.encode())[:-20], "cut short"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "packed",
)
def test_a_file_that_gives_nothing_is_refused_with_the_reason(
    store, collection, file, content, message
):
    with pytest.raises(BadInput, match=message):
        ingest(store, "dbpedia", [file(content)], collection=collection)


def test_an_endless_line_is_refused(read, file):
    with pytest.raises(LimitExceeded, match="line 2"):
        read(DBpedia(), file(abstract("Ulm") + "x" * (limits.DUMP_LINE.size + 1)))
