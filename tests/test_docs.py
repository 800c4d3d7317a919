"""The manual's commands and examples run, and it mentions all that there is."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from riddlegraph.cli.main import root

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def commands(group=root, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group) and name != "ingest":
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name))


def test_the_tutorial_runs(store, collection, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "planets.csv").write_text(*blocks("docs/tutorial.md", "csv"))
    printed = []
    for line in "".join(blocks("docs/tutorial.md", "sh")).splitlines():
        _, *arguments = (collection if a in ("planets", "space") else a for a in shlex.split(line))
        result = CliRunner().invoke(root, arguments, catch_exceptions=False)
        assert result.exit_code == 0, (line, result.output)
        printed.append(result.stdout)
    assert printed[1].count("Answer:") == 3
    assert ", but I am not Venus" in printed[2]
    assert printed[3].split()[1] == "Saturn"
    assert (tmp_path / "space.xml").read_text().count('type="multichoice"') == 3


def test_the_python_example_runs(animals, capsys):
    [example] = blocks("docs/python.md", "python")
    exec(example.replace('"animals"', repr(animals)), {})
    assert "What am I?" in capsys.readouterr().out


def test_demo_prints_riddles_at_each_difficulty(animals):
    result = CliRunner().invoke(root, ["demo", "--collection", animals], catch_exceptions=False)
    assert result.stdout.count("Answer:") == 9


@pytest.mark.parametrize("command", list(commands()))
def test_every_command_is_in_the_reference(command):
    assert f"`{command}" in (ROOT / "docs/cli.md").read_text("utf-8")


def test_every_variable_is_documented():
    sources = [p for p in ROOT.glob("[!.]*/**/*.py") if "tests" not in p.parts] + [
        ROOT / "settings.py"
    ]
    used = {
        name
        for path in sources
        for name in re.findall(r'"((?:RIDDLEGRAPH|NEO4J)_[A-Z_]+)"', path.read_text("utf-8"))
    }
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    # The last two are set for Neo4j's own tools, and not read.
    assert {name for name in used if name not in manual} <= {"NEO4J_HOME", "NEO4J_CONF"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
