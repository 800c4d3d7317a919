"""A list never costs a Cypher query for each of its items."""

import secrets
from pathlib import Path

import pytest

from riddlegraph.engine import Store, ask, quizzes
from riddlegraph.engine.export import format_names
from riddlegraph.engine.load import ingest
from riddlegraph.engine.rdf import export_rdf

SAMPLES = Path(__file__).with_name("samples")
RIDDLE = """{
  id kind difficulty language heading text hintCount hints choices answer solutions accepted
  explanation concept conceptKey collection
  clues { text negated source { sentence about url licence } }
}"""
QUIZ = f"""{{
  name version link url items {{
    id review edited url problems {{ flag }} tally {{ solved }} riddle {RIDDLE}
  }}
}}"""
RIDDLES = f"""query($c: String!, $n: Int!, $names: [String!], $seen: [ID!]) {{
  riddles(collection: $c, count: $n, concepts: $names, exclude: $seen, choices: 3, seed: 1) {{
    requested skipped {{ concept reason }} riddles {RIDDLE}
  }}
}}"""
MANY = 50


@pytest.fixture(scope="module", params=["concept", "cloze", "character"])
def loaded(request, store, new_collection, animals):
    """A collection of each kind."""
    if request.param == "concept":
        return animals
    inputs = {"cloze": ("museum", "gallery.csv"), "character": ("characters", "characters.txt")}
    source, file = inputs[request.param]
    ingest(store, source, [SAMPLES / file], collection=(name := new_collection()))
    return name


@pytest.fixture(scope="module")
def dealt(store, loaded):
    """A riddle on each concept that has one."""
    found = ask.riddles(store, loaded, count=None, seed=2).riddles
    assert len(found) >= 4
    return found


@pytest.fixture(scope="module")
def short_and_long(store, loaded):
    """Published quizzes of one riddle, and of as many as fifty."""
    made = [
        quizzes.create_quiz(store, secrets.token_hex(4), loaded, count=n, choices=3, seed=1)[0]
        for n in (1, MANY)
    ]
    assert len({item.riddle.concept for item in made[1].items}) >= 4
    yield [quizzes.publish(store, quiz) for quiz in made]
    for quiz in made:
        quizzes.delete_quiz(store, quizzes.quiz_named(store, quiz.name))


def cost(store, work):
    before = store.database.query_count
    work()
    queries = store.database.query_count - before
    assert queries, "The queries are not being counted."
    return queries


@pytest.fixture
def costs(store):
    """The queries that `work` makes for each argument, after a worker has cached what it may."""

    def costs(work, *arguments):
        for argument in arguments:
            work(argument)
        return [cost(store, lambda argument=argument: work(argument)) for argument in arguments]

    return costs


def test_riddles_with_every_field_are_one_query(editor, loaded, costs):
    assert costs(lambda n: editor(RIDDLES, c=loaded, n=n), 1, MANY) == [1, 1]


def test_riddles_on_named_concepts_less_those_seen(editor, loaded, dealt, costs):
    def named(riddles):
        # A key, unlike a name, is looked up in the graph.
        names = ["no such thing", *(riddle.concept_key for riddle in riddles)]
        editor(RIDDLES, c=loaded, n=MANY, names=names, seen=[riddle.id for riddle in riddles])

    few, many = costs(named, dealt[:1], dealt)
    assert many == few


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_commands_first_request(settings, loaded, difficulty):
    """The collection, two rosters, the material (twice if a concept fails) and the revision."""
    with Store(settings) as new:
        assert cost(new, lambda: ask.riddles(new, loaded, count=MANY, difficulty=difficulty)) <= 6


def test_riddles_by_id_are_one_query(editor, dealt, costs):
    def fetch(riddles):
        fields = (f'r{n}: riddle(id: "{r.id}") {{ text }}' for n, r in enumerate(riddles))
        assert "errors" not in editor.post(f"{{ {' '.join(fields)} }}")

    assert costs(fetch, dealt[:1], dealt[:20]) == [1, 1]


def test_making_a_quiz(store, editor, loaded, costs):
    create = f"""mutation($q: String!, $c: String!, $n: Int!) {{
      createQuiz(name: $q, collection: $c, count: $n, seed: 1) {{ quiz {QUIZ} }}
    }}"""

    def make(count):
        editor(create, q=(name := secrets.token_hex(4)), c=loaded, n=count)
        quizzes.delete_quiz(store, quizzes.quiz_named(store, name))

    few, many = costs(make, 1, MANY)
    assert many == few


def test_reading_and_approving_a_quiz(editor, short_and_long, costs):
    review = f"""mutation($q: String!, $v: Int!, $items: [ID!]!) {{
      reviewRiddles(quiz: $q, version: $v, items: $items, decision: APPROVED) {QUIZ}
    }}"""

    def approve(quiz):
        read = editor(f"query($q: String!) {{ quiz(name: $q) {QUIZ} }}", q=quiz.name)
        editor(review, q=quiz.name, v=read["version"], items=[i["id"] for i in read["items"]])

    few, many = costs(approve, *short_and_long)
    assert many == few


def test_exporting_a_quiz(editor, short_and_long, costs):
    export = "query($q: String!, $f: String!) { exportQuiz(quiz: $q, format: $f) { count } }"
    # A riddle may be too long for Kahoot, and an empty export is refused.
    for name in set(format_names()) - {"kahoot"}:
        few, many = costs(lambda quiz, f=name: editor(export, q=quiz.name, f=f), *short_and_long)
        assert many == few, name


def test_playing_a_quiz(player, short_and_long, costs):
    play = f"query($l: String!) {{ play(link: $l) {{ token attempts {{ riddle {RIDDLE} }} }} }}"
    turns = """mutation($r: ID!, $t: String) {
      hint(riddle: $r, token: $t) { token }
      guess(riddle: $r, token: $t, text: "zzz") { token }
      giveUp(riddle: $r, token: $t) { attempt { riddle { answer } } }
    }"""

    def one_riddle(quiz):
        token = player(play, l=quiz.link)["token"]
        assert "errors" not in player.post(turns, r=quiz.items[0].id, t=token)

    few, many = costs(one_riddle, *short_and_long)
    assert many == few


def test_a_page_of_concepts_with_nested_fields(editor, animals, costs):
    page = """query($c: String!, $n: Int!) { concepts(collection: $c, first: $n) { total concepts {
      name details facts { clue source { sentence } } markers { clue }
      neighbours(first: 3) { concept { facts { clue } neighbours(first: 2) { score } } }
    } } }"""
    few, many = costs(lambda n: editor(page, c=animals, n=n), 1, MANY)
    assert many <= few


def test_rdf_of_a_whole_collection(store, animals, tmp_path):
    assert cost(store, lambda: export_rdf(store, animals, tmp_path / "animals.nt")) < 10
