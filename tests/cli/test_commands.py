import json
import os
import subprocess
import sys

from riddlegraph.engine.ask import riddles


def test_riddles_prints_the_engines_batch_as_json(run, store, animals):
    printed = json.loads(run("riddles", "-c", animals, "--all", "--seed", 1, "--json").stdout)
    batch = riddles(store, animals, count=None, seed=1)
    assert [(r["id"], r["text"]) for r in printed["riddles"]] == [
        (r.id, r.text) for r in batch.riddles
    ]
    assert printed["riddles"][0]["clues"][0]["source"]["sentence"]


def test_results_go_to_standard_output_and_the_rest_does_not(run, animals):
    result = run("riddles", "Owl", "Dodo", "-c", animals, "--choices", 3)
    assert "Answer: Owl" in result.stdout
    assert "Dodo" not in result.stdout
    assert "Skipped Dodo: the collection has no such concept" in result.stderr


def test_an_expected_failure_is_one_line_that_names_the_cause(run, animals, tmp_path):
    unknown = run("riddles", "-c", "no such", check=False)
    missing = run("ingest", "abstracts", tmp_path / "gone.jsonl", "-c", "x", check=False)
    assert (unknown.returncode, missing.returncode) == (1, 1)
    assert unknown.stderr.startswith("Error: There is no collection 'no such'.")
    assert missing.stderr == f"Error: {tmp_path / 'gone.jsonl'} does not exist.\n"


def test_status_lists_collections_and_starts_nothing(run, animals, tmp_path):
    assert f"{animals}: 40 concepts" in run("status").stdout
    elsewhere = os.environ | {"RIDDLEGRAPH_HOME": str(tmp_path)}
    assert json.loads(run("status", "--json", env=elsewhere).stdout)["running"] is False
    assert run("stop", env=elsewhere).stdout == "The local Neo4j was not running.\n"


def test_lesson_prints_a_key(run, animals):
    assert "Key: Giraffe" in run("lesson", "giraffe", "-c", animals).stdout


def test_evaluate_writes_blind_sheets(run, animals, tmp_path):
    report = json.loads(
        run("evaluate", "riddles", "-c", animals, "--sheets", tmp_path, "--json").stdout
    )
    assert report["levels"]["easy"]["counted"] == 40
    riddles_to_solve = (tmp_path / "solve.txt").read_text("utf-8").splitlines()[2:]
    key = (tmp_path / "solve-key.txt").read_text("utf-8").splitlines()[2:]
    assert len(riddles_to_solve) == len(key) > 100
    assert all(line.endswith("What am I?") for line in riddles_to_solve)


LOADED = """
import sys
from riddlegraph.cli.main import root
root(["riddles", "-c", sys.argv[1]], standalone_mode=False)
heavy = {"torch", "spacy", "transformers", "wordfreq", "strawberry"}
sys.exit(", ".join(heavy & set(sys.modules)) or 0)
"""


def test_asking_for_riddles_loads_no_model(animals, tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", LOADED, animals], capture_output=True, cwd=tmp_path
    )
    assert (result.returncode, result.stderr) == (0, b"")
