"""Every test runs against one real Neo4j, each in collections of its own."""

import os
import secrets
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from riddlegraph.engine import Store
from riddlegraph.engine.load import remove
from riddlegraph.errors import CollectionNotFound
from riddlegraph.graph.server import LocalServer
from riddlegraph.settings import Settings

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """A new home, unless RIDDLEGRAPH_TEST_HOME names one whose Neo4j stays up between runs."""
    kept = os.environ.get("RIDDLEGRAPH_TEST_HOME")
    home = Path(kept).expanduser() if kept else tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            patch.delenv(name)
        patch.delenv("RIDDLEGRAPH_TOKEN", raising=False)
        patch.setenv("RIDDLEGRAPH_HOME", str(home))
        yield home
    if not kept:
        LocalServer(home).stop()


@pytest.fixture(scope="session")
def settings(home):
    LocalServer(home).ensure_running()
    return Settings()


@pytest.fixture(scope="session")
def store(settings):
    with Store(settings) as store:
        yield store


@pytest.fixture(scope="session")
def new_collection(store):
    """Gives an unused name each time it is called."""
    names = []

    def new():
        names.append(f"test-{secrets.token_hex(4)}")
        return names[-1]

    yield new
    for name in names if os.environ.get("RIDDLEGRAPH_TEST_HOME") else ():
        with suppress(CollectionNotFound):
            remove(store, name)


@pytest.fixture
def collection(new_collection):
    return new_collection()


@pytest.fixture(scope="session")
def animals(store, new_collection):
    """The name of a collection that holds the starter animals. Tests must not change it."""
    from riddlegraph.engine.demo import load_starter

    name = new_collection()
    load_starter(store, name)
    return name


@pytest.fixture(scope="module")
def chromium():
    """One for each module: while Playwright runs, its thread cannot start an event loop."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(scope="session")
def run(settings):
    """Runs the installed command in a process of its own."""

    def run(*arguments, check=True, **options):
        command = [Path(sys.executable).with_name("riddlegraph"), *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True, **options)
        assert not check or result.returncode == 0, result.stderr
        return result

    return run
