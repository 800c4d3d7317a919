"""A running `riddlegraph serve`, and requests to it."""

import http.client
import json
import os
import re
import signal
from contextlib import closing
from typing import Any

from commands import Command
from harness import PATIENCE, check, wait_for

RIDDLES = """query($c: String!) { riddles(collection: $c, count: 20, choices: 3, seed: 1) {
  riddles { id text choices hints solutions }
} }"""
QUIZ = """query($q: String!) { quiz(name: $q) { version link items {
  id review riddle { text answer hints } tally { solved givenUp wrongGuesses hintsTaken }
} } }"""
PLAY = """query($link: String!, $t: String) { play(link: $link, token: $t) {
  token score attempts { riddle { id text } }
} }"""
HINT = "mutation($r: ID!, $t: String) { hint(riddle: $r, token: $t) { token attempt { hints } } }"
GUESS = """mutation($r: ID!, $t: String, $text: String!) {
  guess(riddle: $r, token: $t, text: $text) { token correct score }
}"""
EDIT = """mutation($q: String!, $v: Int!, $item: ID!, $hint: String!) {
  editRiddle(quiz: $q, version: $v, item: $item, hints: [$hint]) { version }
}"""
_PUBLISH = """mutation($q: String!, $c: String!) {
  createQuiz(name: $q, collection: $c, count: 10, seed: 1) { quiz { version } }
  publishQuiz(quiz: $q, version: 1) { link }
}"""


class Refused(Exception):
    """GraphQL's first error: its code and its message."""


UNREACHABLE = (OSError, http.client.HTTPException)


class Served:
    def __init__(self, *options: object, **environment: object) -> None:
        self.port = 0
        self._options, self._environment = options, environment
        self._start()

    def kill_and_restart(self) -> None:
        """Kill its main process, and start it on the same port, as a process manager would."""
        self.command.kill()
        self._check_log()
        wait_for(lambda: not self.command.helpers())
        self._start()

    def _start(self) -> None:
        self.command = Command("serve", f"--port={self.port}", *self._options, **self._environment)
        wait_for(lambda: "GraphiQL:" in self.command.output or not self.command.is_running())
        if not self.command.is_running():
            raise RuntimeError(f"The server did not start:\n{self.command.output}")
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.command.output)[1])
        wait_for(lambda: self.health() == 200)

    def health(self) -> int | None:
        """The status of /health, or None if nothing listens."""
        try:
            return self._request("GET", "/health")[0]
        except UNREACHABLE:
            return None

    def editor(self, query: str, **variables: Any) -> Any:
        """The value of an operation's last field."""
        token = os.environ["RIDDLEGRAPH_TOKEN"]
        return self._graphql(query, variables, {"Authorization": f"Bearer {token}"})

    def player(self, query: str, **variables: Any) -> Any:
        return self._graphql(query, variables, {})

    def riddle_ids(self, collection: str) -> list[str]:
        return [riddle["id"] for riddle in self.editor(RIDDLES, c=collection)["riddles"]]

    def publish(self, quiz: str, collection: str) -> dict[str, Any]:
        """A new quiz of ten riddles, open to players."""
        self.editor(_PUBLISH, q=quiz, c=collection)
        return self.editor(QUIZ, q=quiz)

    def stop(self) -> None:
        self.command.signal_all(signal.SIGINT)
        self._check_log()

    def _check_log(self) -> None:
        self.command.wait()
        if "Traceback" in self.command.output:
            check(False, "The server logs no traceback", self.command.output)

    def _graphql(self, query: str, variables: dict[str, Any], headers: dict[str, str]) -> Any:
        body = json.dumps({"query": query, "variables": variables})
        headers = headers | {"Content-Type": "application/json"}
        reply = json.loads(self._request("POST", "/graphql", body, headers)[1])
        for error in reply.get("errors", ()):
            raise Refused(error["extensions"]["code"], error["message"])
        return list(reply["data"].values())[-1]

    def _request(self, *request: Any) -> tuple[int, bytes]:
        """A connection each, so that requests spread over the workers."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            connection.request(*request)
            response = connection.getresponse()
            return response.status, response.read()
