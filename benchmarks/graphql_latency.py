"""Times requests to a `riddlegraph serve` of its own, beside a field that runs `RETURN 1`.

python benchmarks/graphql_latency.py COLLECTION
"""

import http.client
import json
import secrets
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import click

RIDDLES = """query($c: String!, $n: Int!) { riddles(collection: $c, count: $n) { riddles {
  id kind difficulty text hints choices answer solutions
  clues { text negated source { sentence url licence } }
} } }"""
CONCEPTS = """query($c: String!) { concepts(collection: $c) { concepts {
  name markers { clue } neighbours { concept { name } }
} } }"""
CREATE = """mutation($q: String!, $c: String!) {
  createQuiz(name: $q, collection: $c, count: 20) { quiz { version } }
  publishQuiz(quiz: $q, version: 1) { link items { id } }
}"""
PLAY = "query($l: String!) { play(link: $l) { token attempts { riddle { id text choices } } } }"
GUESS = 'mutation($r: ID!, $t: String) { guess(riddle: $r, token: $t, text: "zzz") { token } }'
DELETE = "mutation($q: String!) { deleteQuiz(quiz: $q, version: 2) }"


@click.command()
@click.argument("collection")
@click.option("--rounds", default=300, show_default=True)
def main(collection: str, rounds: int) -> None:
    command = [Path(sys.executable).with_name("riddlegraph"), "serve", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            measure(client(server.stdout.readline().split()[-1]), collection, rounds)
        finally:
            server.terminate()


def client(signed_in_url: str) -> Callable[..., Any]:
    url = urlsplit(signed_in_url)
    connection = http.client.HTTPConnection(url.netloc)
    token = unquote(url.fragment.removeprefix("token="))
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def post(query: str, **variables: Any) -> Any:
        body = json.dumps({"query": query, "variables": variables}).encode()
        connection.request("POST", "/graphql", body, headers)
        reply = json.load(connection.getresponse())
        if "errors" in reply:
            raise click.ClickException(reply["errors"][0]["message"])
        return reply["data"]

    return post


def measure(post: Callable[..., Any], collection: str, rounds: int) -> None:
    name = f"benchmark-{secrets.token_hex(4)}"
    quiz = post(CREATE, q=name, c=collection)["publishQuiz"]
    token = post(PLAY, l=quiz["link"])["play"]["token"]
    requests = {
        "RETURN 1": lambda: post("{ ping }"),
        "1 riddle": lambda: post(RIDDLES, c=collection, n=1),
        "10 riddles": lambda: post(RIDDLES, c=collection, n=10),
        "open a quiz of 20": lambda: post(PLAY, l=quiz["link"]),
        "a guess in a quiz": lambda: post(GUESS, r=quiz["items"][0]["id"], t=token),
        "50 concepts, with markers and neighbours": lambda: post(CONCEPTS, c=collection),
    }
    times: dict[str, list[float]] = {label: [] for label in requests}
    # Interleaved, so that a busy machine slows all alike. The long ones run less often.
    for turn in range(rounds):
        for label, request in list(requests.items())[: 2 if turn % 10 else None]:
            started = time.perf_counter()
            request()
            times[label].append(time.perf_counter() - started)
    post(DELETE, q=name)
    floor = statistics.median(times["RETURN 1"])
    for label, taken in times.items():
        median = statistics.median(taken)
        print(f"{label:42} {1000 * median:7.1f} ms {median / floor:6.1f} x")


if __name__ == "__main__":
    main()
