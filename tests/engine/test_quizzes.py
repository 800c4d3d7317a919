import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from riddlegraph.engine import ask, play, quizzes, review
from riddlegraph.engine.export import export_quiz
from riddlegraph.engine.load import ingest, remove
from riddlegraph.errors import BadRequest, Conflict, NotFound, RiddleStale

TEXTS = {
    "Otter": "The otter is a mammal. It floats on its back. It cracks shells with stones.",
    "Heron": "The heron is a bird. It stands still in shallow water. It spears fish with its beak.",
    "Newt": "The newt is an amphibian. It has a crest. It eats slugs. It lives in ponds.",
}


@pytest.fixture
def make(store, animals):
    made = []

    def make(concepts=None, collection=animals, **options):
        made.append(f"quiz-{secrets.token_hex(4)}")
        options = {"count": None if concepts else 3, "seed": 1} | options
        return quizzes.create_quiz(store, made[-1], collection, concepts, **options)[0]

    yield make
    for name in {summary.name for summary in quizzes.quizzes(store)}.intersection(made):
        quizzes.delete_quiz(store, quizzes.quiz_named(store, name))


def flags(item):
    return {problem.flag for problem in item.problems}


def with_first_clue(store, quiz, text):
    item = quiz.items[0]
    return review.edit(store, quiz, item.id, clues=[text, *(c.text for c in item.riddle.clues[1:])])


def solvers(store, quiz):
    query = "MATCH (:Quiz {name: $name})-[:ASKS]->()-[:SOLVED_BY]->(c) RETURN collect(c.name)"
    with store.database.session() as session:
        return sorted(session.run(query, name=quiz.name).single()[0])


def test_a_quiz_holds_the_riddles_that_asking_gives(store, animals, make):
    quiz = make(choices=3)
    asked = ask.riddles(store, animals, count=3, choices=3, seed=1).riddles
    assert quizzes.quiz_named(store, quiz.name.upper()).items == quiz.items
    assert tuple(item.riddle for item in quiz.items) == asked
    assert solvers(store, quiz) == sorted(name for riddle in asked for name in riddle.solutions)


def test_a_name_is_not_given_twice_and_a_quiz_is_never_empty(store, animals, make):
    quiz = make()
    with pytest.raises(Conflict, match="already"):
        quizzes.create_quiz(store, quiz.name, animals)
    assert quizzes.quiz_named(store, quiz.name).items == quiz.items
    with pytest.raises(BadRequest, match="Dodo: the collection has no such concept"):
        make(["Dodo"])


def test_of_editors_who_save_at_once_exactly_one_wins(store, make):
    quiz = make()

    def save(number):
        try:
            return review.edit(store, quiz, quiz.items[0].id, hints=[f"Hint {number}."])
        except Conflict:
            return None

    with ThreadPoolExecutor(8) as pool:
        [winner] = filter(None, pool.map(save, range(8)))
    assert quizzes.quiz_named(store, quiz.name).items == winner.items
    with pytest.raises(Conflict):
        quizzes.delete_quiz(store, quiz)
    quizzes.delete_quiz(store, winner)
    with pytest.raises(Conflict):
        quizzes.publish(store, winner)
    with pytest.raises(NotFound):
        quizzes.quiz_named(store, quiz.name)


def test_a_swap_brings_a_new_concept_or_keeps_a_named_one(store, make):
    quiz = make()
    swapped = review.swap(store, quiz, quiz.items[1].id)
    assert [item.review for item in swapped.items] == ["pending"] * 3 + ["rejected"]
    assert len({item.riddle.answer for item in swapped.items}) == 4
    assert swapped.items[3].id == quiz.items[1].id

    named = make(["Elephant"])
    with pytest.raises(NotFound, match="no other riddle on Elephant"):
        for _ in range(200):
            named = review.swap(store, named, named.items[0].id)
    assert {item.riddle.answer for item in named.items} == {"Elephant"}
    assert len({item.riddle.id for item in named.items}) == len(named.items) > 1


def test_a_leaking_edit_is_flagged_and_held_back_until_approved(store, make):
    quiz = make(["Elephant"])
    quiz = review.decide(store, quiz, [quiz.items[0].id], "approved")
    quiz = with_first_clue(store, quiz, "We ELEPHANTS are grey.")
    [item] = quiz.items
    assert "leaks_answer" in flags(item)
    assert item.riddle.text.startswith("We ELEPHANTS are grey. I ")
    assert play.playable(quiz) == []
    assert "Riddle 1: Clue 1 gives the answer away." in export_quiz(quiz, "json").notes
    assert len(play.playable(review.decide(store, quiz, [item.id], "approved"))) == 1


def test_an_edit_is_verified_only_while_the_source_says_it(store, make):
    quiz = make(["Elephant"])
    original = quiz.items[0].riddle
    quiz = with_first_clue(store, quiz, "I am good at chess.")
    assert flags(quiz.items[0]) == {"unverified"}
    quiz = with_first_clue(store, quiz, original.clues[0].text.upper())
    assert flags(quiz.items[0]) == set()

    zebra = ["I have black and white stripes."] + [""] * (len(original.clues) - 1)
    quiz = review.edit(store, quiz, quiz.items[0].id, clues=zebra)
    assert "The clues now point to Zebra first." in [p.message for p in quiz.items[0].problems]
    assert review.restore(store, quiz, quiz.items[0].id).items[0].riddle == original


@pytest.mark.parametrize(
    ("choice", "expected"),
    [("Tortoise", set()), ("elephants", {"ambiguous"}), ("Mammoth", {"unverified"})],
)
def test_a_new_choice_is_checked(store, make, choice, expected):
    quiz = make(["Elephant"])
    quiz = review.edit(store, quiz, quiz.items[0].id, choices=[choice, "Elephant"])
    assert flags(quiz.items[0]) == expected


def test_exports_leave_out_the_rejected_and_keep_the_order(store, make):
    quiz = make(["Elephant", "Giraffe", "Octopus"])
    elephant, giraffe, octopus = (item.id for item in quiz.items)
    quiz = review.reorder(store, review.decide(store, quiz, [giraffe], "rejected"), [octopus])
    quiz = quizzes.quiz_named(store, review.decide(store, quiz, [elephant], "approved").name)

    def answers(**options):
        exported = json.loads(export_quiz(quiz, "json", **options).content)
        return [riddle["answer"] for riddle in exported["riddles"]]

    assert answers() == ["Octopus", "Elephant"]
    assert answers(approved_only=True) == ["Elephant"]


def test_decisions_outlive_their_sources(store, make, collection, tmp_path):
    def load(texts):
        file = tmp_path / "pond.jsonl"
        file.write_text("\n".join(json.dumps({"title": k, "text": v}) for k, v in texts.items()))
        ingest(store, "abstracts", [file], collection=collection)

    load(TEXTS)
    quiz = make([*TEXTS], collection)
    ids = [item.id for item in quiz.items]
    quiz = quizzes.publish(store, review.decide(store, quiz, ids, "approved"))
    load(
        {
            "Otter": TEXTS["Otter"],
            "Mink": TEXTS["Otter"].replace("otter", "mink"),
            "Heron": TEXTS["Heron"].replace("is a bird", "is a bird (see the plate)"),
        }
    )
    otter, heron, newt = quizzes.quiz_named(store, quiz.name).items
    assert [item.review for item in (otter, heron, newt)] == ["approved"] * 3
    assert [flags(heron), flags(newt)] == [{"source_changed"}, {"source_gone"}]
    assert "ambiguous" in flags(otter)
    assert otter.riddle.solutions == ("Otter", "Mink")
    assert play.make_guess(store, play.Play(quiz.link), otter.id, "mink").correct
    assert solvers(store, quiz) == ["Heron", "Mink", "Otter"]
    quiz = review.restore(store, quiz, heron.id)
    assert flags(quizzes.quiz_named(store, quiz.name).items[1]) == set()

    remove(store, collection)
    assert play.make_guess(store, play.Play(quiz.link), newt.id, "a newt").correct
    with pytest.raises(RiddleStale):
        review.restore(store, quiz, newt.id)


@pytest.mark.parametrize(
    "url", ["example.org", "ftp://a", "http://a:x", "http://a?b", "http://u@a"]
)
def test_a_base_url_is_a_web_address(url):
    with pytest.raises(BadRequest):
        quizzes.play_url(url, "link")
