"""The manual's commands and examples run, and it mentions all that there is."""

import re
import shlex
import shutil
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


def typed(page):
    """The arguments of each `riddlegraph` command in a page's shell examples."""
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    # Brackets and dots mark a synopsis, which cannot be run.
    examples = [n for n in lines if n.startswith("riddlegraph ") and not re.search(r"\[|\.\.\.", n)]
    return [shlex.split(line, comments=True)[1:] for line in examples]


@pytest.fixture
def follow(store, tmp_path, monkeypatch):
    """Runs commands in an empty folder, with some words replaced. Gives what each printed."""
    monkeypatch.chdir(tmp_path)

    def follow(examples, **replaced):
        printed = []
        for example in examples:
            arguments = [replaced.get(argument, argument) for argument in example]
            result = CliRunner().invoke(root, arguments, catch_exceptions=False)
            assert result.exit_code == 0, (example, result.output)
            printed.append(result.stdout)
        assert printed
        return printed

    return follow


def test_the_tutorial_runs(follow, collection, tmp_path):
    (tmp_path / "planets.csv").write_text(*blocks("docs/tutorial.md", "csv"))
    printed = follow(typed("docs/tutorial.md"), planets=collection, space=collection)
    assert printed[1].count("Answer:") == 3
    assert ", but I am not Venus" in printed[2]
    assert printed[3].split()[1] == "Saturn"
    assert (tmp_path / "space.xml").read_text("utf-8").count('type="multichoice"') == 3


def test_the_quiz_commands_run(follow, animals, collection, tmp_path):
    examples = [e for e in typed("docs/classroom.md") + typed("docs/exports.md") if e[0] == "quiz"]
    names = {"animals": animals, "week-3": collection, "friday": collection}
    follow([*examples, ["quiz", "delete", collection]], **names)
    assert (tmp_path / "friday.xml").read_text("utf-8").count('type="multichoice"') == 15


def test_the_explore_commands_run(follow, animals):
    examples = [[*example, "-c", animals, "--no-open"] for example in typed("docs/explore.md")]
    assert all("/browser/" in printed for printed in follow(examples, animals=animals))


def test_the_museum_commands_run(follow, collection, tmp_path):
    shutil.copy(ROOT / "tests/generation/samples/gallery.csv", tmp_path / "objects.csv")
    _, asked, shown = follow(typed("docs/museums.md")[:3], gallery=collection)
    assert asked.count("_____") == 2
    assert "Temple Bell" in shown


def test_the_character_commands_run(follow, collection, tmp_path):
    (tmp_path / "taught.txt").write_text("明休林好汝日月人木女子水", "utf-8")
    load, *others = typed("docs/characters.md")[:3]
    _, asked, solved = follow([[*load, "--only", "taught.txt"], *others], hanzi=collection)
    assert asked.count("Answer:") == 4
    assert "汝" in solved


# The plug-in's commands exist only once it is installed, and its own test does that.
@pytest.mark.parametrize("page", [p for p in PAGES if p.stem != "plug-ins"], ids=lambda p: p.name)
def test_every_command_shown_has_real_options(page, tmp_path, monkeypatch):
    """Those that serve, train or fetch cannot be run here, but are parsed like the rest."""
    monkeypatch.chdir(tmp_path)
    for arguments in typed(page):
        for file in filter(re.compile(r"[\w-]+\.[\w.]+").fullmatch, arguments):
            Path(file).touch()
        command = root
        while isinstance(command, click.Group):
            command = command.get_command(click.Context(command), arguments.pop(0))
        command.make_context(command.name, arguments)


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
