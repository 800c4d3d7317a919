"""What the driver sends to a server that is addressed as a cluster."""

import ast
import logging
import re
from dataclasses import replace

import pytest

from riddlegraph.engine import Store
from riddlegraph.errors import LimitExceeded
from riddlegraph.graph.database import reads_limited_to
from riddlegraph.graph.server import LocalServer

READS = """query($c: String!, $q: String!, $link: String!) {
  ping  collections { name }  quizzes { name }  job(id: "none") { id }
  riddles(collection: $c) { requested }
  concepts(collection: $c, first: 2) { concepts { facts { clue } neighbours { score } } }
  quiz(name: $q) { version }  exportQuiz(quiz: $q, format: "json") { count }
  play(link: $link) { token }
}"""
GIVE_UP = "mutation($r: ID!, $t: String) { giveUp(riddle: $r, token: $t) { score } }"


@pytest.fixture
def routed(serve, settings):
    address = LocalServer(settings.home).status()
    uri = address.bolt_uri.replace("bolt", "neo4j")
    with Store(replace(settings, neo4j_uri=uri, neo4j_password=address.password)) as store:
        yield serve(store)


def begun(caplog):
    """The options of each transaction, as they went over the wire."""
    sent = (re.search(r"C: BEGIN (.*)", message) for message in caplog.messages)
    return [ast.literal_eval(found[1]) for found in sent if found]


def test_queries_go_as_reads_with_a_timeout_and_a_turn_writes_once(routed, published, caplog):
    caplog.set_level(logging.DEBUG, "neo4j.io")
    reply = routed.post(READS, c=published.collection, q=published.name, link=published.link)
    assert "errors" not in reply
    assert {options.get("mode") for options in begun(caplog)} == {"r"}
    assert all(0 < options["tx_timeout"] <= 60_000 for options in begun(caplog))
    caplog.clear()
    routed.anonymous(GIVE_UP, r=published.items[0].id, t=reply["data"]["play"]["token"])
    assert [options.get("mode", "w") for options in begun(caplog)] == ["r", "r", "w"]


def test_neo4j_cancels_a_read_past_its_limit(store, monkeypatch):
    endless = "UNWIND range(1, 2000000) AS a UNWIND range(1, 2000000) AS b RETURN max(a % b)"
    monkeypatch.setattr("riddlegraph.graph.database.query", lambda _: endless)
    with reads_limited_to(0.01), pytest.raises(LimitExceeded, match="cancelled"):
        store.database.read("endless")
