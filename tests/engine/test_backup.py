"""Backups, restored into a second server that is addressed as an outside one."""

from pathlib import Path

import pytest

from riddlegraph.engine import Store
from riddlegraph.engine.ask import riddle, riddles
from riddlegraph.engine.backup import backup, restore
from riddlegraph.engine.concepts import collections
from riddlegraph.engine.load import remove
from riddlegraph.engine.quizzes import delete_quiz, quiz_named, quizzes
from riddlegraph.errors import BadInput, Conflict
from riddlegraph.graph.server import LocalServer
from riddlegraph.settings import Settings

FORMAT_1 = Path(__file__).with_name("samples") / "format-1.backup"
"""Six starter animals and a reviewed quiz. Never make it again: every release must open it."""


@pytest.fixture(scope="module")
def other_server(tmp_path_factory):
    server = LocalServer(tmp_path_factory.mktemp("other"))
    address = server.ensure_running()
    with Store(Settings(neo4j_uri=address.bolt_uri, neo4j_password=address.password)) as store:
        yield store
    server.stop()


@pytest.fixture
def empty(other_server):
    clear(other_server)
    return other_server


def clear(store):
    for summary in quizzes(store):
        delete_quiz(store, quiz_named(store, summary.name))
    for collection in collections(store):
        remove(store, collection.name)


def test_a_backup_of_format_1_opens_whole(empty):
    restore(empty, FORMAT_1)
    assert [(c.name, c.concept_count) for c in collections(empty)] == [("animals", 6)]
    assert len(riddles(empty, "animals", count=None).riddles) == 6
    first, second, _ = quiz_named(empty, "Monday").items
    assert (first.review, second.review) == ("approved", "rejected")
    assert not first.source_problems
    assert riddle(empty, first.generated.id).text == first.generated.text


def test_a_backup_carries_ids_and_decisions_and_only_its_owner_reads_it(empty, tmp_path):
    restore(empty, FORMAT_1)
    before = riddles(empty, "animals", seed=1), quiz_named(empty, "Monday")
    backup(empty, file := tmp_path / "graph.backup")
    clear(empty)
    restore(empty, file)
    assert (riddles(empty, "animals", seed=1), quiz_named(empty, "Monday")) == before
    assert file.stat().st_mode & 0o077 == 0


def test_a_restore_overwrites_nothing(empty):
    restore(empty, FORMAT_1)
    with pytest.raises(Conflict, match="Nothing was changed"):
        restore(empty, FORMAT_1)
    assert collections(empty)[0].concept_count == 6


@pytest.mark.parametrize("keep", [0, 5, -9])
def test_a_cut_backup_restores_nothing(empty, tmp_path, keep):
    (file := tmp_path / "cut.backup").write_bytes(FORMAT_1.read_bytes()[:keep])
    with pytest.raises(BadInput, match="riddlegraph backup"):
        restore(empty, file)
    assert collections(empty) == quizzes(empty) == []
