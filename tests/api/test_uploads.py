import json
import threading
import time

import pytest

from riddlegraph import progress
from riddlegraph.engine import Store
from riddlegraph.engine.jobs import start_job
from riddlegraph.errors import DatabaseUnavailable
from riddlegraph.graph import jobs

INGEST = """mutation($c: String!, $source: String! = "abstracts", $file: Upload, $text: String,
    $name: String, $options: [OptionValue!], $replace: Boolean! = false) {
  ingest(collection: $c, source: $source, file: $file, text: $text, name: $name,
         options: $options, replace: $replace) { id }
}"""
JOB = """query($id: ID!) { job(id: $id) {
  state step done total error errorCode prepared report { inputs added changed skipped { count } }
} }"""
OTTER = "animal,about\nOtter,The otter is a mammal. It floats on its back.\n"
COLUMNS = [{"name": "name", "value": "animal"}, {"name": "text", "value": "about"}]


def job_when(client, id, *states):
    while (job := client(JOB, id=id))["state"] not in (states or ("DONE", "FAILED")):
        time.sleep(0.05)
    return job


def upload(client, name, content, **variables):
    operations = json.dumps({"query": INGEST, "variables": variables | {"file": None}})
    form = {"operations": operations, "map": '{"0": ["variables.file"]}'}
    return client.http.post(
        f"{client.url}/graphql", data=form, files={"0": (name, content)}, headers=client.headers
    ).json()


def test_an_upload_is_loaded_replaced_only_when_asked_and_removed(editor, collection):
    started = upload(
        editor, "../up\\otter.csv", OTTER.encode("utf-16"), c=collection, options=COLUMNS
    )
    report = job_when(editor, started["data"]["ingest"]["id"])["report"]
    assert report == {"inputs": ["otter.csv"], "added": 1, "changed": 0, "skipped": []}

    again = {
        "c": collection,
        "name": "otter.csv",
        "text": OTTER.replace("back", "belly"),
        "options": COLUMNS,
    }
    assert editor.error(INGEST, **again) == "CONFLICT"
    assert job_when(editor, editor(INGEST, **again, replace=True)["id"])["report"]["changed"] == 1

    prepare = "mutation($c: String!) { prepare(collection: $c, kind: CONCEPT) { id } }"
    assert job_when(editor, editor(prepare, c=collection)["id"])["prepared"] is not None
    remove = 'mutation($c: String!) { remove(collection: $c, input: "otter.csv") }'
    assert editor(remove, c=collection) == 1
    assert editor.error(prepare, c=collection) == "COLLECTION_NOT_FOUND"


def test_a_bad_file_fails_its_job_by_the_name_that_it_was_given(editor, collection):
    job = job_when(editor, editor(INGEST, c=collection, name="bad.jsonl", text="{not json")["id"])
    assert (job["state"], job["errorCode"]) == ("FAILED", "BAD_INPUT")
    assert "bad.jsonl" in job["error"]
    assert "riddlegraph-upload" not in job["error"]


@pytest.mark.parametrize(
    "variables",
    [
        {"source": "characters", "options": [{"name": "only", "value": "a-path.txt"}]},
        {"source": "conceptnet", "options": [{"name": "min-weight", "value": "heavy"}]},
        {"source": "unknown"},
        {"text": None},
        {"text": None, "file": "a-path.csv"},
        {"name": ".."},
        {"name": None},
    ],
    ids=str,
)
def test_an_upload_is_content_with_a_name_and_safe_options(editor, collection, variables):
    variables = {"c": collection, "name": "a.csv", "text": OTTER} | variables
    assert editor.error(INGEST, **variables) == "BAD_REQUEST"


def test_a_broken_form_is_a_bad_request(editor):
    headers = editor.headers | {"Content-Type": "multipart/form-data"}
    reply = editor.http.post(f"{editor.url}/graphql", content=b"no parts", headers=headers)
    assert reply.json()["errors"][0]["extensions"]["code"] == "BAD_REQUEST"


def test_only_the_editor_uploads(player, collection):
    [error] = upload(player, "otter.csv", OTTER, c=collection)["errors"]
    assert error["extensions"]["code"] == "UNAUTHORIZED"


def test_another_worker_sees_a_jobs_progress(editor, settings, collection):
    release = threading.Event()

    def work():
        progress.report("Counting", 1, 4)
        release.wait(60)
        return {"prepared": 4}

    with Store(settings) as other_worker:
        id = start_job(other_worker, collection, work).id
        running = job_when(editor, id, "RUNNING")
        [supervisor] = [thread for thread in threading.enumerate() if thread.name == id]
        release.set()
        supervisor.join(60)  # It must be done with the store before that closes.
        assert (running["step"], running["done"], running["total"]) == ("Counting", 1, 4)
        assert job_when(editor, id)["prepared"] == 4


def test_a_jobs_outcome_is_saved_when_neo4j_is_back(editor, store, collection, monkeypatch):
    def lost_once(*_):
        monkeypatch.undo()
        raise DatabaseUnavailable("Neo4j stopped answering.")

    monkeypatch.setattr(jobs, "update", lost_once)
    assert job_when(editor, start_job(store, collection, lambda: {"prepared": 4}).id)["prepared"]


def test_a_job_whose_worker_died_has_failed(editor, store, collection):
    job = jobs.Job(id=collection, collection=collection, state=jobs.JobState.RUNNING)
    jobs.create(store.database, job)
    assert editor(JOB, id=job.id)["state"] == "RUNNING"
    store.database.run(
        "MATCH (job:RiddlegraphJob {id: $id}) SET job.beat = job.beat - duration('PT5M')", id=job.id
    )
    assert editor(JOB, id=job.id)["errorCode"] == "INTERRUPTED"
