"""The named queries against Neo4j, and Neo4j Browser itself in Chromium."""

import base64
import json
import zipfile

import pytest
from playwright.sync_api import expect

from riddlegraph.cypher import query
from riddlegraph.engine.explore import explore, query_titles
from riddlegraph.engine.load import ingest
from riddlegraph.engine.quizzes import create_quiz, delete_quiz
from riddlegraph.errors import BadRequest, NotFound
from riddlegraph.graph.browser import filled_query

AWKWARD = 'Dad\'s \\u0027 \\ "R&B" 100% #1 +; $other 猫'
TRIPLES = f"""subject\tpredicate\tobject
elephant\tis a\tmammal
elephant\thas\ttrunk
elephant\thas\ttusks
elephant\tlives in\tAfrica
elephant\tcan\ttrumpet
walrus\tis a\tmammal
walrus\thas\ttusks
walrus\thas\tflippers
walrus\tlacks\ttrunk
mammal\thas\thair
{AWKWARD}\thas\tbubbles
"""


@pytest.fixture(scope="module")
def zoo(store, new_collection, tmp_path_factory):
    (path := tmp_path_factory.mktemp("explore") / "zoo.tsv").write_text(TRIPLES)
    ingest(store, "table", [path], collection=(name := new_collection()), input_name="zoo")
    return name


@pytest.fixture(scope="module")
def rows(store, zoo):
    def rows(name, concept="elephant", **options):
        text = explore(store, concept, collection=zoo, query=name, **options).query
        with store.database.session() as session:
            return session.execute_read(lambda transaction: list(transaction.run(text)))

    return rows


def captions(value):
    """What Browser would write on the nodes of a result."""
    if hasattr(value, "labels"):
        return {value.get("name") or value["text"]}
    parts = value.nodes if hasattr(value, "nodes") else value
    return {caption for part in parts or () for caption in captions(part)}


def test_what_makes_a_concept_unique_and_what_two_share(rows):
    unique = {"I have a trunk.", "I live in Africa.", "I can trumpet."}
    shared = {"I have tusks.", "I am a mammal."}
    assert captions(rows("unique")) == {"elephant", *unique}
    assert captions(rows("shared", other="walrus")) == {"elephant", "walrus", *shared}
    assert captions(rows("neighbourhood")) >= {"elephant", "walrus", "mammal", *unique, *shared}
    assert [row.values() for row in rows("differences", other="walrus")] == [
        ["elephant", "I have a trunk.", "denies it"],
        ["elephant", "I can trumpet.", "is silent"],
        ["elephant", "I live in Africa.", "is silent"],
        ["walrus", "I have flippers.", "is silent"],
    ]


def test_why_a_riddle_has_its_answer(store, zoo, rows):
    quiz, _ = create_quiz(store, zoo, zoo, ["elephant"], count=1, seed=1)
    riddle = quiz.items[0].riddle
    found = captions(rows("why"))
    delete_quiz(store, quiz)
    assert found >= {riddle.text, "elephant", *(clue.text for clue in riddle.clues)}
    fitting = rows("fits", clues=["I have tusks.", "I have a trunk."])
    assert [row.values()[:2] for row in fitting] == [["elephant", True], ["walrus", False]]


def test_the_other_queries(zoo, rows):
    assert ["I have a trunk.", True, "elephant, has: trunk", None, None, "zoo"] in [
        row.values() for row in rows("sources")
    ]
    assert {row["property"] for row in rows("common")} == {"I am a mammal.", "I have tusks."}
    assert {"elephant", "walrus"} <= captions(rows("alike"))
    assert rows("thin")[-1].values() == ["elephant", 3, 5]
    assert captions(rows("family", "mammal")) == {"mammal", "elephant", "walrus"}
    assert [zoo, "zoo", 4] in [row.values() for row in rows("collections")]


@pytest.mark.parametrize("name", query_titles())
def test_a_name_written_into_a_query_acts_as_a_parameter_would(store, zoo, name):
    values = {"collection": zoo, "concept": AWKWARD, "other": "walrus", "clues": [AWKWARD]}
    with store.database.session() as session:
        written = session.run(filled_query(name, values)).data()
        assert written == session.run(query(f"browser/{name}"), values).data()


def test_a_wrong_name_is_refused(store, zoo):
    with pytest.raises(NotFound, match="no concept 'yeti'"):
        explore(store, "yeti", collection=zoo)
    with pytest.raises(BadRequest, match="Choose from: alike"):
        explore(store, collection=zoo, query="everything")


def test_browser_draws_the_link_in_our_style_and_takes_the_favourites(store, zoo, run, chromium):
    printed = run("explore", AWKWARD, "--collection", zoo, "--no-open").stdout
    found = explore(store, AWKWARD, collection=zoo)
    password = found.password_file.read_text("utf-8").strip()
    assert found.url in printed and str(found.password_file) in printed
    assert password not in printed
    assert json.loads(run("explore", "-c", zoo, "--json").stdout)["username"] == "neo4j"

    page = chromium.new_page()
    page.set_default_timeout(60_000)
    page.goto(found.url)
    page.get_by_test_id("password").fill(password)
    page.get_by_test_id("connect").click()
    page.get_by_text("You are connected").wait_for()
    page.get_by_test_id("editor-Run").click()
    marker = page.locator("g.node", has_text="bubbles").locator("circle.b-outline")
    expect(marker).to_have_attribute("fill", "#ffc94d", timeout=60_000)
    concept = page.locator("g.node", has_text="walrus").locator("circle.b-outline")
    expect(concept).to_have_attribute("fill", "#1f5fa8")

    assert len(zipfile.ZipFile(found.favourites_file).namelist()) == 12
    transfer = page.evaluate_handle(
        """content => {
            const transfer = new DataTransfer();
            const bytes = Uint8Array.from(atob(content), letter => letter.charCodeAt(0));
            transfer.items.add(new File([bytes], "queries.zip"));
            return transfer;
        }""",
        base64.b64encode(found.favourites_file.read_bytes()).decode(),
    )
    page.get_by_test_id("main").dispatch_event("drop", {"dataTransfer": transfer})
    page.get_by_test_id("navigationFavorites").click()
    page.get_by_test_id("expandFolder-riddlegraph").click()
    for title in query_titles().values():
        expect(page.get_by_text(title, exact=True).first).to_be_visible()
