import json
import secrets

import pytest
from click.testing import CliRunner

from riddlegraph.cli.main import root
from riddlegraph.errors import Conflict, NotFound


def test_a_quiz_goes_from_creation_to_a_file_and_a_link(animals, tmp_path):
    name, file = f"quiz-{secrets.token_hex(4)}", tmp_path / "quiz.json"

    def quiz(command, *arguments):
        words = ["quiz", command, name, *map(str, arguments)]
        result = CliRunner().invoke(root, words, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    quiz("create", "Elephant", "Giraffe", "Octopus", "--collection", animals, "--choices", 3)
    assert "Hint 1 gives the answer away" in quiz("edit", 1, "--hint", 1, "Think elephant.")
    with pytest.raises(Conflict, match="--version 2"):
        quiz("edit", 1, "--hint", 1, "Another editor's.")
    quiz("edit", 1, "--hint", 1, "I am big.", "--version", 2)
    with pytest.raises(Conflict):
        quiz("approve", 1, "--version", 2)
    quiz("reject", 2, "--replace")
    assert "Approved 2 of 4" in quiz("approve", "--all")
    assert quiz("reorder", 3).startswith("1. Octopus")
    quiz("export", "--format", "json", "--output", file, "--approved-only")
    assert [r["answer"] for r in json.loads(file.read_text("utf-8"))["riddles"]] == [
        "Octopus",
        "Giraffe",
    ]
    assert "edited" not in quiz("restore", 2)

    url = quiz("publish", "--base-url", "https://riddles.example/").strip()
    assert url == f"https://riddles.example/play/{json.loads(quiz('show', '--json'))['link']}"
    listed = CliRunner().invoke(root, ["quiz", "list"]).stdout
    assert f"{name}: 3 riddles from {animals}, 2 approved, published" in listed
    assert "published" not in quiz("unpublish")
    quiz("delete")
    with pytest.raises(NotFound):
        quiz("show")
