"""A real server on a loopback port, in this process, so that tests can count its queries."""

import secrets
import socket
import threading
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest
import uvicorn

from riddlegraph.api.app import create_app
from riddlegraph.api.options import ServerOptions
from riddlegraph.engine import quizzes
from riddlegraph.errors import NotFound

TOKEN = "the-editors-token"


class Client:
    def __init__(self, http, url, token=None):
        self.http = http
        self.url = url
        self.token = token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def post(self, query, **variables):
        body = {"query": query, "variables": variables}
        return self.http.post(f"{self.url}/graphql", json=body, headers=self.headers).json()

    def __call__(self, query, **variables):
        """The value of an operation's one root field."""
        reply = self.post(query, **variables)
        assert "errors" not in reply, reply["errors"]
        [value] = reply["data"].values()
        return value

    def error(self, query, **variables):
        """The code of the error that an operation must give."""
        return self.post(query, **variables)["errors"][0]["extensions"]["code"]

    @property
    def anonymous(self):
        return Client(self.http, self.url)


@contextmanager
def _serving(store, **options):
    with socket.create_server(("127.0.0.1", 0)) as listener, httpx.Client(timeout=120) as http:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        app = create_app(store, ServerOptions(**{"token": TOKEN, "base_url": url} | options))
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield Client(http, url, TOKEN)
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serve(store):
    """Starts another server, with options of its own. Gives its editor's client."""
    with ExitStack() as stack:
        yield lambda store=store, **options: stack.enter_context(_serving(store, **options))


@pytest.fixture(scope="session")
def editor(store):
    with _serving(store) as client:
        yield client


@pytest.fixture
def player(editor):
    return editor.anonymous


@pytest.fixture
def quiz_name(store):
    name = f"quiz-{secrets.token_hex(4)}"
    yield name
    with suppress(NotFound):
        quizzes.delete_quiz(store, quizzes.quiz_named(store, name))


@pytest.fixture
def published(store, animals, quiz_name):
    """A published quiz of three riddles with typed answers."""
    names = ["Elephant", "Giraffe", "Octopus"]
    quiz, _ = quizzes.create_quiz(store, quiz_name, animals, names, count=None, seed=1)
    return quizzes.publish(store, quiz)
