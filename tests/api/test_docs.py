"""The examples in docs/graphql.md and docs/classroom.md run, and the lists in them are whole."""

import re
import time
from pathlib import Path

from riddlegraph import errors
from riddlegraph.engine import quizzes
from riddlegraph.graph.quizzes import Flag

DOCS = Path(__file__).parents[2] / "docs"
GRAPHQL = (DOCS / "graphql.md").read_text("utf-8")
CLASSROOM = (DOCS / "classroom.md").read_text("utf-8")

LEARNT = {
    "Deal": lambda batch: {"riddle": batch["riddles"][0]["id"]},
    "Hint": lambda turn: {"token": turn["token"]},
    "Make": lambda new: {"version": new["quiz"]["version"], "item": new["quiz"]["items"][0]["id"]},
    "Edit": lambda quiz: {"version": quiz["version"]},
    "Publish": lambda quiz: {"link": quiz["link"]},
    "Load": lambda job: {"job": job["id"]},
}


def test_every_operation_runs_as_whom_the_page_says(serve, animals, collection, quiz_name):
    editor = serve(public=True)
    variables = {"name": quiz_name}
    for operation in re.findall(r"```graphql\n(.*?)```", GRAPHQL, re.DOTALL):
        operation = operation.replace('"animals"', f'"{animals}"').replace(
            '"pond"', f'"{collection}"'
        )
        name = re.match(r"\w* ?(\w*)", operation)[1]
        client = editor.anonymous if name in ("Deal", "Hint", "Guess", "Play") else editor
        reply = client.post(operation, **variables)
        assert "errors" not in reply, (operation, reply)
        if name in LEARNT:
            variables |= LEARNT[name](*reply["data"].values())
    while (job := editor(operation, **variables))["state"] in ("WAITING", "RUNNING"):
        time.sleep(0.05)
    assert job["report"]["added"] == 1


def test_the_python_example_runs(store, animals, quiz_name):
    [example] = re.findall(r"```python\n(.*?)```", CLASSROOM, re.DOTALL)
    names = {}
    exec(example.replace("week-4", quiz_name).replace('"animals"', repr(animals)), names)
    assert names["moodle_xml"].count(b'type="multichoice"') == 15
    assert quizzes.quiz_named(store, quiz_name).version == 3


def test_every_error_code_and_flag_is_explained():
    # A graph in a newer format stops `serve` from starting, so no request meets that error.
    codes = {error.code for error in errors.RiddlegraphError.__subclasses__()} - {"FORMAT_TOO_NEW"}
    assert [code for code in codes if f"`{code}`" not in GRAPHQL] == []
    assert [flag for flag in Flag if f"`{flag.name}`" not in CLASSROOM] == []
