import threading

import pytest
from graphql import get_introspection_query

from riddlegraph.api import limits
from riddlegraph.engine import Store
from riddlegraph.errors import DatabaseUnavailable


def nested(collection, levels):
    inner = "neighbours { concept { " * levels + "name" + " } }" * levels
    return f'{{ concepts(collection: "{collection}") {{ concepts {{ {inner} }} }} }}'


def doubling_fragments(levels):
    fragments = [f"fragment F{n} on Query {{ ...F{n + 1} ...F{n + 1} }}" for n in range(levels)]
    return " ".join(["{ ...F0 }", *fragments, f"fragment F{levels} on Query {{ a: ping }}"])


@pytest.mark.parametrize(
    "query",
    [
        pytest.param(nested("any", 6), id="depth"),
        pytest.param("{" + " ".join(f"a{n}: ping" for n in range(31)) + "}", id="aliases"),
        pytest.param("{" + "ping " * 1001 + "}", id="tokens"),
        pytest.param("{ __schema { a: types { name } } }", id="aliased introspection"),
        pytest.param("{a" * 450, id="nesting"),
        pytest.param(doubling_fragments(60), id="fragments"),
        pytest.param("{ ping } #" + "x" * 50_000, id="length"),
        pytest.param(
            "{ __schema { types { " + "fields { type { " * 5 + "name" + " } }" * 6 + " }",
            id="introspection",
        ),
    ],
)
@pytest.mark.timeout(30)
def test_a_query_past_a_limit_is_refused_before_it_runs(editor, store, query):
    before = store.database.query_count
    assert editor.error(query) == "LIMIT_EXCEEDED"
    assert store.database.query_count == before


def test_tools_can_introspect(player):
    assert player(get_introspection_query())["queryType"]["name"] == "Query"


def test_nested_lists_cannot_multiply_without_bound(editor, animals, monkeypatch):
    monkeypatch.setattr(limits, "EDITOR_BUDGET", 2_000)
    assert editor(nested(animals, 1))["concepts"]
    assert editor.error(nested(animals, 4)) == "LIMIT_EXCEEDED"


def test_a_list_argument_is_bounded(editor, animals):
    query = "query($c: String!, $x: [ID!]) { riddles(collection: $c, exclude: $x) { requested } }"
    assert editor.error(query, c=animals, x=["x"] * 5_001) == "LIMIT_EXCEEDED"


@pytest.mark.parametrize("declared", [True, False])
def test_a_long_body_is_refused(editor, declared):
    body = b'{"query": "{ ping }"' + b" " * limits.MAX_BODY_BYTES + b"}"
    reply = editor.http.post(
        f"{editor.url}/graphql",
        content=body if declared else iter([body]),
        headers=editor.headers | {"Content-Type": "application/json"},
    )
    assert reply.status_code == 413
    assert reply.json()["errors"][0]["extensions"]["code"] == "LIMIT_EXCEEDED"


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"{", b"[]", b"3", b"{}", b"\xff", b"[" * 5000, b'{"query": 3}'),
        b'{"query": "{ ping }", "variables": 3}',
        b'{"query": "{ ping }", "operationName": "other"}',
        b'{"query": "subscription { ping }"}',
        b'{"query": "\\ud800"}',
    ],
    ids=lambda body: repr(body[:50]),
)
def test_a_malformed_request_is_a_bad_request(editor, body):
    headers = editor.headers | {"Content-Type": "application/json"}
    reply = editor.http.post(f"{editor.url}/graphql", content=body, headers=headers)
    assert reply.json()["errors"][0]["extensions"]["code"] == "BAD_REQUEST"


def test_a_slow_request_is_cut_off(editor, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(limits, "MAX_SECONDS", 0.05)
    monkeypatch.setattr("riddlegraph.engine.health.ping", lambda _: release.wait(60))
    assert editor.error("{ ping }") == "LIMIT_EXCEEDED"
    release.set()


def test_health_tells_whether_neo4j_answers(serve, settings, monkeypatch):
    def lost(*_, **__):
        raise DatabaseUnavailable("Cannot reach Neo4j at a private address.")

    with Store(settings) as store:
        client = serve(store, public=True).anonymous
        assert client.http.get(f"{client.url}/health").json() == {"status": "ok", "neo4j": True}
        monkeypatch.setattr(store.database, "read", lost)
        assert client.http.get(f"{client.url}/health").status_code == 503
        [error] = client.post('{ riddles(collection: "any") { requested } }')["errors"]
    assert error["extensions"]["code"] == "DATABASE_UNAVAILABLE"
    assert "private" not in error["message"]
