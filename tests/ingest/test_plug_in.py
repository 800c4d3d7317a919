"""The example package, really installed. Its cards are model-written."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from riddlegraph.engine.ask import riddles
from riddlegraph.engine.load import ingest, source_class
from riddlegraph.export.format import Sheet, export

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "riddlegraph-flashcards"


def test_the_example_adds_a_source_and_a_format(store, collection, run, tmp_path, monkeypatch):
    package, site = shutil.copytree(EXAMPLE, tmp_path / "package"), tmp_path / "site"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    install = [sys.executable, "-m", "pip", "install", *offline, "--target", site, package]
    subprocess.run(install, check=True, capture_output=True)

    environment = os.environ | {"PYTHONPATH": str(site)}
    assert "--separator" in run("ingest", "flashcards", "--help", env=environment).stdout

    monkeypatch.syspath_prepend(site)
    cards = tmp_path / "cards.txt"
    cards.write_text((EXAMPLE / "instruments.txt").read_text("utf-8").replace("::", "=") + "Harp\n")
    source = source_class("flashcards")(separator="=")
    report = ingest(store, source, [cards], collection=collection, licence="CC0")
    assert (report.added, report.skipped[0].examples) == (3, ["cards.txt, line 4"])

    [riddle] = riddles(store, collection, ["Piano"], count=1).riddles
    written = export(Sheet(title="Music", riddles=(riddle,)), "flashcards").content.decode()
    assert written == f"{riddle.text} :: Piano (CC0)\n"


def test_the_manual_shows_the_example_as_it_is():
    code = (EXAMPLE / "riddlegraph_flashcards.py").read_text("utf-8")
    manual = (ROOT / "docs" / "plug-ins.md").read_text("utf-8")
    assert all(part.strip() in manual for part in code.split("\n\n\n")[1:])
