import json

import pytest

RIDDLES = """
query($c: String!, $count: Int! = 10, $all: Boolean! = false, $exclude: [ID!]) {
  riddles(collection: $c, count: $count, onePerConcept: $all, exclude: $exclude,
          seed: 1, choices: 4) {
    requested
    skipped { concept reason }
    riddles {
      id text hints choices answer solutions
      clues { text negated source { sentence about url licence } }
    }
  }
}"""


def test_a_seed_gives_the_same_riddles_as_the_command_line(editor, animals, run):
    printed = run("riddles", "-c", animals, "--all", "--seed", 1, "--choices", 4, "--json")
    expected, served = json.loads(printed.stdout), editor(RIDDLES, c=animals, all=True)
    assert len(served["riddles"]) > 30
    assert served["requested"] == expected["requested"]
    assert served["skipped"] == expected["skipped"]
    for ours, theirs in zip(served["riddles"], expected["riddles"], strict=True):
        assert ours == {key: theirs[key] for key in ours}


def test_excluded_riddles_do_not_come_again(editor, animals):
    first = [riddle["id"] for riddle in editor(RIDDLES, c=animals)["riddles"]]
    second = [riddle["id"] for riddle in editor(RIDDLES, c=animals, exclude=first)["riddles"]]
    assert len({*first, *second}) == 20


def test_a_riddle_is_found_by_its_id_on_another_worker(editor, serve, animals):
    riddle = editor(RIDDLES, c=animals)["riddles"][0]
    by_id = "query($id: ID!) { riddle(id: $id) { text answer } }"
    assert serve()(by_id, id=riddle["id"]) == {"text": riddle["text"], "answer": riddle["answer"]}
    assert editor(by_id, id="never issued é") is None


def test_solve_ranks_the_answer_first(editor, animals):
    solve = "query($c: String!, $t: String!) { solve(collection: $c, text: $t) { name score } }"
    assert editor(solve, c=animals, t="I have a long trunk and tusks.")[0]["name"] == "Elephant"


def test_concepts_come_in_pages_and_can_be_searched(editor, animals):
    page = """query($c: String!, $after: String, $search: String! = "") {
      concepts(collection: $c, first: 15, after: $after, search: $search) {
        total next concepts { name } } }"""
    pages = [editor(page, c=animals)]
    while pages[-1]["next"]:
        pages.append(editor(page, c=animals, after=pages[-1]["next"]))
    names = [concept["name"] for found in pages for concept in found["concepts"]]
    assert len(set(names)) == len(names) == pages[0]["total"] > 30
    assert editor(page, c=animals, search="ELEPH")["concepts"] == [{"name": "Elephant"}]


def test_a_concept_has_facts_markers_and_neighbours(editor, animals):
    found = editor(
        """query($c: String!) { concept(collection: $c, name: "elephants") {
          name facts { clue marker source { sentence } } markers { clue }
          neighbours(first: 3) { score }
        } }""",
        c=animals,
    )
    assert found["name"] == "Elephant"
    assert found["markers"] == [{"clue": f["clue"]} for f in found["facts"] if f["marker"]] != []
    assert len(found["neighbours"]) == 3


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("count: 0", "BAD_REQUEST"),
        ("count: 1001", "LIMIT_EXCEEDED"),
        ("choices: 99", "BAD_REQUEST"),
        ("kind: CHARACTER", "BAD_REQUEST"),
        ("difficulty: IMPOSSIBLE", "BAD_REQUEST"),
        ('language: "fr"', "BAD_REQUEST"),
    ],
)
def test_a_bad_argument_has_a_stable_code(editor, animals, arguments, code):
    assert (
        editor.error(f'{{ riddles(collection: "{animals}", {arguments}) {{ requested }} }}') == code
    )


def test_an_unknown_collection_has_a_stable_code(editor):
    assert editor.error(RIDDLES, c="nowhere") == "COLLECTION_NOT_FOUND"


def test_an_unexpected_error_is_logged_and_not_shown(editor, monkeypatch, caplog):
    monkeypatch.setattr("riddlegraph.engine.health.ping", lambda _: {}["a private detail"])
    [error] = editor.post("{ ping }")["errors"]
    assert error["extensions"] == {"code": "INTERNAL"}
    assert "private" not in error["message"]
    assert "a private detail" in caplog.text
