"""Loopback stand-ins for DBpedia's endpoint and Wikipedia's API, with their documented faults."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
import rdflib

from riddlegraph.ingest import services
from riddlegraph.ingest.gathering import gather
from riddlegraph.ingest.source import Reading


@dataclass
class Service:
    url: str = ""
    faults: list = field(default_factory=list)
    """Replies to send first: a status, headers and a body each."""
    requests: list = field(default_factory=list)


@dataclass
class Virtuoso(Service):
    """Runs each query for real, with rdflib, and then cuts the result as Virtuoso does."""

    graph: rdflib.Graph = field(default_factory=rdflib.Graph)
    max_rows: int = 10_000
    timeouts: int = 0
    """How many replies are cut by the time limit."""

    def answer(self, parameters):
        result = json.loads(self.graph.query(parameters["query"]).serialize(format="json"))
        rows, headers = result["results"]["bindings"], {}
        if len(rows) >= self.max_rows:
            rows[:], headers = rows[: self.max_rows], {"X-SPARQL-MaxRows": self.max_rows}
        if self.timeouts:
            self.timeouts -= 1
            rows[:], headers = rows[: len(rows) // 2], {"X-SQL-State": "S1TAT"}
        return 200, headers, json.dumps(result)


@dataclass
class MediaWiki(Service):
    pages: dict = field(default_factory=dict)
    redirects: dict = field(default_factory=dict)
    """From a title to another, perhaps with #section."""
    categories: dict = field(default_factory=dict)
    at_once: int = 2
    """How many extracts or members one reply holds."""

    def answer(self, parameters):
        reply = self._members(parameters) if "cmtitle" in parameters else self._pages(parameters)
        return 200, {}, json.dumps(reply)

    def _members(self, parameters):
        members = [
            {"title": title, "ns": 14 if title.startswith("Category:") else 0}
            for title in self.categories.get(parameters["cmtitle"], ())
            if "subcat" in parameters["cmtype"] or not title.startswith("Category:")
        ]
        end = int(parameters.get("cmcontinue", 0)) + self.at_once
        more = {"continue": {"cmcontinue": end, "continue": "-||"}} if members[end:] else {}
        return {"query": {"categorymembers": members[end - self.at_once : end]}, **more}

    def _pages(self, parameters):
        asked = parameters["titles"].split("|")
        assert len(asked) <= 50
        titles = list(dict.fromkeys(self.redirects.get(t, t).partition("#")[0] for t in asked))
        start = int(parameters.get("excontinue", 0))
        pages = []
        for index, title in enumerate(titles):
            page = {"title": title}
            if title not in self.pages:
                page["missing"] = True
            elif start <= index < start + self.at_once:
                page["extract"] = self.pages[title]
            if not start and "may refer to" in self.pages.get(title, ""):
                page["pageprops"] = {"disambiguation": ""}
            if not start:
                page["redirects"] = [
                    {"title": source} | ({"fragment": "x"} if "#" in target else {})
                    for source, target in self.redirects.items()
                    if target.partition("#")[0] == title
                ]
            pages.append(page)
        end = start + self.at_once
        more = {"continue": {"excontinue": end, "continue": "||"}} if titles[end:] else {}
        return {"query": {"pages": pages}, **more}


@contextmanager
def serving(service, path):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            parameters = dict(parse_qsl(urlsplit(self.path).query))
            service.requests.append(parameters | {"agent": self.headers["User-Agent"]})
            fault = service.faults.pop(0) if service.faults else None
            status, headers, body = fault or service.answer(parameters)
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        service.url = f"http://127.0.0.1:{server.server_port}{path}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield service
        finally:
            server.shutdown()


@pytest.fixture
def waits(monkeypatch):
    """The seconds that the client would have slept."""
    seconds = []
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(services, "sleep", seconds.append)
    return seconds


@pytest.fixture
def virtuoso(waits):
    with serving(Virtuoso(), "/sparql") as service:
        yield service


@pytest.fixture
def wiki(waits):
    with serving(MediaWiki(), "/w/api.php") as service:
        yield service


class Read(dict):
    """Records by name."""

    reading: Reading

    def clues(self, name):
        return {fact.clue for fact in self[name].facts}

    def skipped(self, words):
        return sum(o.count for o in self.reading.omissions.values() if words in o.reason)


@pytest.fixture
def read():
    """What a source makes of its inputs, without a graph."""

    def read(source, *paths, known=None):
        records = Read()
        records.reading = Reading(lambda: known or {})
        for source_input in source.inputs(paths):
            records.update((r.name, r) for r in gather(source_input, records.reading))
        return records

    return read


@pytest.fixture
def file(tmp_path):
    def file(content, name="input"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return file
