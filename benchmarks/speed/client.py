"""A GraphQL client that adds as little as it can to the times."""

import http.client
import time
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import click
import httpx
import orjson

_RIDDLES = """query($collection: String!, $count: Int!) {
  riddles(collection: $collection, count: $count) { riddles {
    id kind difficulty text hints choices answer solutions
    clues { text negated source { sentence url licence } }
  } }
}"""
_INGEST = """mutation($collection: String!, $source: String!, $file: Upload) {
  ingest(collection: $collection, source: $source, file: $file) { id }
}"""
_JOB = "query($id: ID!) { job(id: $id) { state error } }"
_IDLE_SECONDS = 3  # The server hangs up after five.


class Client:
    def __init__(self, signed_in_url: str) -> None:
        url = urlsplit(signed_in_url)
        self._host = url.netloc
        self._connection = http.client.HTTPConnection(url.netloc)
        self._signed = {"Authorization": f"Bearer {unquote(url.fragment.removeprefix('token='))}"}
        self._last_used = 0.0

    def __call__(self, query: str, **variables: Any) -> Any:
        """The value of an operation's one root field."""
        if time.monotonic() - self._last_used > _IDLE_SECONDS:
            self._connection.close()
        body = orjson.dumps({"query": query, "variables": variables})
        headers = self._signed | {"Content-Type": "application/json"}
        self._connection.request("POST", "/graphql", body, headers)
        reply = self._connection.getresponse().read()
        self._last_used = time.monotonic()
        return _value(reply)

    def ping(self) -> None:
        """A field that runs `RETURN 1`."""
        self("{ ping }")

    def riddles(self, collection: str, count: int) -> list[Any]:
        """Random riddles, with their hints, answers, clues and sources."""
        return self(_RIDDLES, collection=collection, count=count)["riddles"]

    def ingest(self, source: str, file: Path, collection: str) -> None:
        """Upload a file, and wait until it is loaded."""
        variables = {"collection": collection, "source": source, "file": None}
        operations = orjson.dumps({"query": _INGEST, "variables": variables}).decode()
        reply = httpx.post(
            f"http://{self._host}/graphql",
            data={"operations": operations, "map": '{"0": ["variables.file"]}'},
            files={"0": (file.name, file.read_bytes())},
            headers=self._signed,
            timeout=None,
            trust_env=False,
        )
        id = _value(reply.content)["id"]
        while (job := self(_JOB, id=id))["state"] in ("WAITING", "RUNNING"):
            time.sleep(0.1)
        if job["error"]:
            raise click.ClickException(job["error"])


def _value(body: bytes) -> Any:
    reply = orjson.loads(body)
    if "errors" in reply:
        raise click.ClickException(reply["errors"][0]["message"])
    [value] = reply["data"].values()
    return value
