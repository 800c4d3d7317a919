import json
import socket

import pytest

from riddlegraph.errors import BadInput, BadRequest, DownloadFailed, LimitExceeded
from riddlegraph.ingest import services
from riddlegraph.ingest.sources.wikipedia import Wikipedia

MAXLAG = json.dumps({"error": {"code": "maxlag", "info": "Waiting for a database server"}})


def text(title):
    return f"The {title.lower()} is a bird that lives in the forests of the north."


@pytest.fixture
def birds(wiki):
    wiki.pages = {title: text(title) for title in ("Owl", "Kiwi (bird)", "Emu", "Rhea", "Moa")}
    return wiki


def test_titles_are_normalised_redirected_and_continued(birds, read):
    birds.redirects = {"Dromaius": "Emu", "Owl pellet": "Owl#Pellets"}
    titles = ("owl", "https://en.wikipedia.org/wiki/Kiwi_%28bird%29", "Dromaius", "Rhea", "Moa")
    records = read(Wikipedia(api=birds.url, title=titles))
    assert {name: record.text for name, record in records.items()} == birds.pages
    assert records["Emu"].aliases == ("Dromaius",)
    assert records["Owl"].aliases == ()
    assert records["Kiwi (bird)"].url.endswith("/wiki/Kiwi_(bird)")


def test_missing_ambiguous_and_list_pages_are_counted(birds, read):
    birds.pages |= {"Kite": "Kite may refer to:", "List of birds": text("list")}
    records = read(Wikipedia(api=birds.url, title=("Owl", "Kite", "Nowl", "A|B", "List of birds")))
    assert list(records) == ["Owl"]
    assert [records.skipped(words) for words in ("no page", "disambig", "a list")] == [2, 1, 1]


def test_more_titles_than_one_request_takes(wiki, read):
    wiki.pages, wiki.at_once = {f"Bird {n}": text("bird") for n in range(75)}, 20
    assert len(read(Wikipedia(api=wiki.url, title=tuple(wiki.pages)))) == 75


@pytest.mark.parametrize(("options", "count"), [({}, 3), ({"depth": 9}, 5), ({"limit": 2}, 2)])
def test_a_category_with_a_cycle(birds, read, options, count):
    birds.categories = {
        "Category:Birds": ["Owl", "Category:Ratites", "Emu", "Kiwi (bird)"],
        "Category:Ratites": ["Emu", "Rhea", "Category:Birds", "Moa"],
    }
    assert len(read(Wikipedia(api=birds.url, category=("birds",), **options))) == count


def test_an_empty_or_huge_category_is_refused(birds, read, monkeypatch):
    with pytest.raises(BadInput, match="Category:Brids has no articles"):
        read(Wikipedia(api=birds.url, category=("Brids",)))
    monkeypatch.setattr(services, "MAX_MEMBERS", 3)
    birds.categories = {"Category:Birds": list(birds.pages)}
    with pytest.raises(LimitExceeded, match="--limit"):
        read(Wikipedia(api=birds.url, category=("Birds",)))


def test_it_waits_as_long_as_it_is_told(birds, read, waits):
    birds.faults = [
        (429, {"Retry-After": "7"}, "<html>Too many requests</html>"),
        (200, {"Retry-After": "5"}, MAXLAG),
        (503, {}, ""),
        (200, {}, '{"query": {"pa'),
    ]
    assert list(read(Wikipedia(api=birds.url, title=("Owl",), contact="t@example.org"))) == ["Owl"]
    assert waits == [7, 5, 2, 4]
    assert {request["maxlag"] for request in birds.requests} == {"5"}
    assert birds.requests[0]["agent"].endswith(" (t@example.org)")


@pytest.mark.parametrize(
    ("faults", "error", "message"),
    [
        ([(502, {}, "")] * 9, DownloadFailed, "6 tries: HTTP 502"),
        ([(429, {"Retry-After": "3600"}, "")], DownloadFailed, "wait of 3600 s"),
        ([(403, {}, "")], DownloadFailed, "HTTP 403"),
        ([(200, {}, "<html>Main page</html>")], BadInput, "did not answer with JSON"),
        ([(200, {}, '{"error": {"code": "x", "info": "Bad title"}}')], BadInput, "Bad title"),
        ([(200, {}, '{"continue": {"excontinue": 1}}')] * 9, BadInput, "again and again"),
    ],
)
def test_a_failing_service_is_a_clear_error(birds, read, faults, error, message):
    birds.faults = list(faults)
    with pytest.raises(error, match=message):
        read(Wikipedia(api=birds.url, title=("Owl",)))


def test_a_port_that_refuses(read, waits):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        api = f"http://127.0.0.1:{reserved.getsockname()[1]}/w/api.php"
        with pytest.raises(DownloadFailed, match="did not answer"):
            read(Wikipedia(api=api, title=("Owl",)))


def test_only_a_web_address_is_fetched(read, file):
    with pytest.raises(BadRequest, match="not a web address"):
        read(Wikipedia(api=file("{}").as_uri(), title=("Owl",)))


def test_a_file_is_a_saved_reply_and_fetches_nothing(wiki, read, file):
    saved = {"query": {"pages": {"7": {"title": "Owl", "extract": text("Owl")}}}}
    assert read(Wikipedia(api=wiki.url), file(json.dumps(saved)))["Owl"].text == text("Owl")
    with pytest.raises(BadInput, match="--title"):
        read(Wikipedia(api=wiki.url), file("Owl\nEmu\n"))
    assert not wiki.requests
