"""Cloze riddles from a real graph and real models. The sample labels are model-written."""

import csv
import json
import re
from pathlib import Path

import pytest

from riddlegraph.engine.adapt import adapt_masked_lm
from riddlegraph.engine.answer import guess, solve
from riddlegraph.engine.ask import riddle, riddles
from riddlegraph.engine.exhibits import exhibit, related_exhibits
from riddlegraph.engine.load import ingest, prepare
from riddlegraph.errors import BadInput, BadRequest, NotFound, RiddleStale
from riddlegraph.generation.kind import riddle_kind
from riddlegraph.graph.riddles import GAP, Difficulty, Kind

GALLERY = Path(__file__).with_name("samples") / "gallery.csv"
HANDOUT = Path(__file__).parents[1] / "ingest" / "samples" / "restless-earth.txt"
HEADER, *ROWS = csv.reader(GALLERY.read_text("utf-8").splitlines())
JAPANESE = """資料番号,名称,説明
甲1,観音堂,この堂の屋根は入母屋造で、正面に向拝が付きます。堂は元禄12年（1699）に建てられました。
甲2,薬師堂,この堂の屋根は寄棟造で、天台宗の寺院に伝わりました。
甲3,大塚,この塚は多摩川を見下ろす台地に築かれた前方後円墳です。
"""


def write(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([HEADER, *rows])
    return path


def every(store, name, **options):
    return riddles(store, name, count=200, seed=1, kind="cloze", **options).riddles


def content(found):
    return sorted((r.concept_key, r.text, r.answer, r.choices) for r in found)


@pytest.fixture(scope="module")
def gallery(store, new_collection):
    name = new_collection()
    ingest(store, "museum", [GALLERY], collection=name, licence="CC0")
    return name


@pytest.fixture(scope="module")
def temples(store, new_collection, tmp_path_factory):
    name, path = new_collection(), tmp_path_factory.mktemp("ja") / "temples.csv"
    path.write_bytes(JAPANESE.encode("cp932"))
    ingest(store, "museum", [path], collection=name)
    return name


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_question_is_a_sentence_of_the_label_with_three_choices(store, gallery, difficulty):
    found = every(store, gallery, difficulty=difficulty)
    assert len({r.concept_key for r in found}) == 8
    for r in found:
        label = exhibit(store, gallery, r.concept_key).description
        [clue] = r.clues
        assert r.text.replace(GAP, r.answer) == clue.source.sentence
        assert clue.source.sentence in label or r.concept_key == "1904.1"
        assert clue.source.licence == "CC0"
        assert len(set(r.choices)) == 3
        assert r.answer in r.choices
        wrong = set(r.choices) - {r.answer}
        assert not any(re.search(rf"\b{choice}\b", label) for choice in wrong)
        kind = riddle_kind(Kind.CLOZE)
        assert not any(kind.gives_away(text, r) for text in (r.text, r.concept, *r.hints))


def test_sentences_that_lean_on_another_are_not_asked(store, gallery):
    assert not [r.text for r in every(store, gallery) if r.text.startswith(("He ", "It "))]


def test_a_label_that_repeats_its_title_is_asked_about_its_medium(store, gallery):
    [only] = every(store, gallery, concepts=["1904.1"])
    assert only.clues[0].source.sentence == "The medium of this work is charcoal on paper."


def test_an_exhibit_with_nothing_to_ask_is_listed(store, gallery):
    [skipped] = riddles(store, gallery, count=None).skipped
    assert skipped.concept == "Untitled"
    assert "no sentence" in skipped.reason


def test_guesses_ids_and_more_choices(store, gallery):
    [asked] = [r for r in every(store, gallery, choices=4) if r.answer == "silver"]
    assert len(set(asked.choices)) == 4
    assert "Gift of the Harbour Society" in asked.explanation
    assert riddle(store, asked.id) == asked
    assert [c for c in asked.choices if guess(store, asked, c.upper())] == ["silver"]


def test_solving_fills_a_gap_from_the_labels(store, gallery):
    best, *_ = solve(store, gallery, "The bell of _____ was made for a temple.")
    assert best.name == "silver"
    with pytest.raises(BadRequest, match="one gap"):
        solve(store, gallery, "No gap here.")


def test_the_order_of_loading_does_not_matter(store, gallery, collection, tmp_path):
    late = write(tmp_path / "late.csv", ROWS[:3])
    ingest(store, "museum", [write(tmp_path / "early.csv", ROWS[:2:-1])], collection=collection)
    ingest(store, "museum", [late], collection=collection)
    assert content(every(store, collection)) == content(every(store, gallery))

    [bell] = [r for r in every(store, collection) if r.answer == "silver"]
    edited = [[cell.replace("silver", "iron") for cell in row] for row in ROWS[:3]]
    ingest(store, "museum", [write(late, edited)], collection=collection)
    with pytest.raises(RiddleStale):
        riddle(store, bell.id)


def test_an_exhibit_is_found_by_number_with_its_relatives(store, gallery, run):
    bell = exhibit(store, gallery, "1901.1")
    assert (bell.title, bell.image) == ("Temple Bell", "https://example.org/1.jpg")
    assert related_exhibits(store, gallery, "1902.1")[0].exhibit.number == "1902.2"
    with pytest.raises(NotFound):
        exhibit(store, gallery, "1905.1")
    with pytest.raises(BadRequest, match=r"1902\.1, 1902\.2"):
        exhibit(store, gallery, "Harbour at Dusk")
    printed = json.loads(run("exhibit", "1901.1", "-c", gallery, "--related", 2, "--json").stdout)
    assert (printed["exhibit"]["credit"], len(printed["related"])) == (bell.credit, 2)


def test_japanese_compounds_stay_whole_and_draw_their_own_kind(store, temples):
    by_answer = {r.answer: r for r in every(store, temples)}
    assert all(c.endswith("造") for c in by_answer["入母屋造"].choices)
    assert all(c.endswith("墳") for c in by_answer["前方後円墳"].choices)
    assert all(re.fullmatch(r"..\w+年（1\d{3}）", c) for c in by_answer["元禄12年（1699）"].choices)
    assert {r.language for r in by_answer.values()} == {"ja"}
    assert related_exhibits(store, temples, "甲1")[0].exhibit.title == "薬師堂"


def test_a_handout_of_700_words_gives_15_questions(store, collection):
    ingest(store, "document", [HANDOUT], collection=collection)
    found = every(store, collection)
    assert len({r.text.replace(GAP, r.answer) for r in found}) == len(found) >= 15


def test_an_adapted_model_can_be_named_for_preparing(store, collection, tmp_path):
    ingest(store, "museum", [write(tmp_path / "few.csv", ROWS[:4])], collection=collection)
    report = adapt_masked_lm(store, collection, tmp_path / "model", epochs=1)
    assert report.perplexity_after != report.perplexity_before
    assert prepare(store, collection, "cloze", {"masked_lm": report.output}) == 4
    with pytest.raises(BadRequest, match="in use"):
        adapt_masked_lm(store, collection, tmp_path / "model")
    (tmp_path / "empty").mkdir()
    with pytest.raises(BadInput, match="not a masked language model"):
        prepare(store, collection, "cloze", {"masked_lm": str(tmp_path / "empty")})
    assert riddles(store, collection, count=4).riddles
