"""The shell examples in docs/graphql.md work as they are typed."""

import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import docx
import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "graphql.md").read_text("utf-8")


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_a_query_and_an_upload(editor, animals, collection, tmp_path):
    handout = docx.Document()
    handout.add_heading("Otter")
    handout.add_paragraph("The otter is a mammal. It floats on its back.")
    handout.save(tmp_path / "handout.docx")

    def data_of(example):
        typed = example.replace("http://127.0.0.1:8000", editor.url).replace("pond", collection)
        environment = os.environ | {"RIDDLEGRAPH_TOKEN": editor.token, "no_proxy": "127.0.0.1"}
        printed = subprocess.check_output(typed, shell=True, cwd=tmp_path, env=environment)
        return json.loads(printed)["data"]

    listed, uploaded = map(data_of, re.findall(r"```sh\n(curl .*?)```", PAGE, re.DOTALL))
    assert {"name": animals} in listed["collections"]
    watch = "query($id: ID!) { job(id: $id) { state report { added } } }"
    while (job := editor(watch, id=uploaded["ingest"]["id"]))["state"] in ("WAITING", "RUNNING"):
        time.sleep(0.05)
    assert job["report"] == {"added": 1}
