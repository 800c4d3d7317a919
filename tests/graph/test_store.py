import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from riddlegraph.graph.view import collection_id

LATE = "CREATE (:Concept {collection_id: $collection, since: 1})"


def test_a_killed_writers_last_commit_lands_before_the_next_writer_sweeps(
    store, collection, monkeypatch
):
    id, is_waiting = collection_id(collection), threading.Event()
    store.database.write("draft/open", collection=id, name=collection)
    store.database.write("draft/set_untidy", collection=id, untidy=True)
    monkeypatch.setattr("riddlegraph.graph.store.sleep", lambda _: is_waiting.set())

    def next_writer():
        with store.drafting(collection) as draft:
            return draft.read("draft/concepts")

    with ThreadPoolExecutor() as threads, closing(store.database.session()) as session:
        late = session.begin_transaction({"riddlegraph_collection": id})
        late.run(LATE, collection=id).consume()
        found = threads.submit(next_writer)
        assert is_waiting.wait(60)
        late.commit()
        assert found.result() == []
