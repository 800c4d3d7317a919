"""Backups, restored into a second server that is addressed as an outside one."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph import progress
from riddlegraph.engine import Store
from riddlegraph.engine.ask import riddle, riddles
from riddlegraph.engine.backup import backup, restore
from riddlegraph.engine.concepts import collections
from riddlegraph.engine.load import remove
from riddlegraph.engine.quizzes import delete_quiz, quiz_named, quizzes
from riddlegraph.errors import BadInput, Conflict
from riddlegraph.graph.server import LocalServer
from riddlegraph.graph.view import collection_id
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


def passages(store):
    with store.database.session() as session:
        return session.run("MATCH (passage:Passage) RETURN count(passage)").single()[0]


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


def test_a_store_that_was_open_before_a_restore_takes_on_its_key(empty):
    empty.database.run("MATCH (graph:Riddlegraph) SET graph.secret = $other", other=bytes(64))
    with Store(empty.settings) as asks, Store(empty.settings) as reads:
        restore(empty, FORMAT_1)
        assert riddles(asks, "animals", seed=1) == riddles(empty, "animals", seed=1)
        assert quiz_named(reads, "Monday") == quiz_named(empty, "Monday")


def test_a_killed_first_ingest_does_not_stand_in_the_way(empty):
    empty.database.write("draft/open", collection=collection_id("killed"), name="killed")
    restore(empty, FORMAT_1)
    assert [collection.name for collection in collections(empty)] == ["animals"]


def test_a_restore_that_fails_midway_is_never_seen_and_leaves_nothing(empty):
    def fail_after_the_nodes(step, done, _):
        if step == "Restoring" and done:
            assert collections(empty) == quizzes(empty) == []
            assert passages(empty)
            raise InterruptedError

    with pytest.raises(InterruptedError), progress.listening(fail_after_the_nodes):
        restore(empty, FORMAT_1)
    assert not passages(empty)


def test_a_cut_or_changed_backup_restores_nothing(empty, tmp_path):
    whole, file = FORMAT_1.read_bytes(), tmp_path / "damaged.backup"

    @given(st.integers(100, len(whole) - 1))
    def refuses(at):
        changed = whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]
        for content in (b"", whole[:5], whole[:at], changed):
            file.write_bytes(content)
            with pytest.raises(BadInput, match="riddlegraph backup"):
                restore(empty, file)

    refuses()
    assert collections(empty) == quizzes(empty) == []
