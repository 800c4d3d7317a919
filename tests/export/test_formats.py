"""Every format is read back by a parser that shares no code with its writer."""

import csv
import io
import json
import re
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import openpyxl
import pytest
import zxingcpp
from anki.collection import Collection, ImportAnkiPackageRequest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pygiftparser import parser as gift_parser
from pypdf import PdfReader
from pyslet.qtiv1.xml import QTIDocument

from riddlegraph.errors import BadRequest
from riddlegraph.export.format import Sheet, export, format_names
from riddlegraph.graph.riddles import Citation, Clue, Difficulty, Kind, Riddle

HOSTILE = ["Is 1+1:=2 {really}?", "a~b#c", "<script>", "=SUM(A1)"]
URL, LICENCE = "https://example.org/wiki/Elephant", "CC BY-SA 4.0"


def riddle(text, answer, choices=(), **fields):
    defaults = {
        "id": f"id-{len(text)}-{len(choices)}-{answer}",
        "kind": Kind.CONCEPT,
        "difficulty": Difficulty.EASY,
        "clues": (Clue(text, source=Citation("It has a trunk.", URL, LICENCE)),),
        "solutions": (answer,),
        "concept": answer,
        "concept_key": answer,
    }
    return Riddle(text=text, answer=answer, choices=tuple(choices), **defaults | fields)


TYPED = riddle(
    "I have a trunk. What am I?",
    "Elephant",
    solutions=("Elephant", "Mammoth"),
    accepted=("elephant", "elephants"),
    hints=("I live in herds.", "My name starts with E."),
)
CLOZE = riddle(
    "The lady sits before a Japanese _____.",
    "screen",
    ["fan", "screen", "vase"],
    kind=Kind.CLOZE,
    concept="The Important Response",
)
CHARACTER = riddle(
    "左边是日，右边是月。", "明", kind=Kind.CHARACTER, language="zh", explanation="明 míng: 日 + 月"
)
ORDINARY = Sheet(title="Year 4 / Animals", riddles=(TYPED, CLOZE, CHARACTER), credit="Our zoo")
NASTY = Sheet(
    title=" ".join(HOSTILE),
    riddles=tuple(
        riddle(text, text, choices, hints=(text,), explanation=text)
        for text in HOSTILE
        for choices in (HOSTILE, ())
    ),
    credit=HOSTILE[3],
)


def shown(markup):
    """What a browser shows of some HTML, which must hold nothing but text and paragraphs."""
    soup = BeautifulSoup(markup, "html.parser")
    assert {tag.name for tag in soup()} <= {"p", "br", "em", "ol", "li"}
    return soup.get_text("\n")


def read_moodle(content):
    for question in ElementTree.fromstring(content).findall("question")[1:]:
        is_choice = question.get("type") == "multichoice"
        answers = {
            (shown if is_choice else str)(answer.findtext("text")): answer.get("fraction")
            for answer in question.findall("answer")
        }
        yield (
            shown(question.findtext("questiontext/text")),
            list(answers) if is_choice else [],
            [answer for answer, fraction in answers.items() if fraction == "100"],
            shown(question.findtext("generalfeedback/text")),
        )


def read_gift(content):
    def unescaped(text):
        return re.sub(r"\\(.)", r"\1", text)

    # This parser does not know general feedback, which Moodle cuts off before it reads answers.
    feedback = re.compile(r"^####((?:[^\\~=#{}\n]|\\.)*)\n", re.MULTILINE)
    questions = gift_parser.parse(feedback.sub("", content.decode())).questions
    for question, credit in zip(questions, feedback.findall(content.decode()), strict=True):
        options = [(o.raw_text[0], unescaped(o.raw_text[1:])) for o in question.answer.options]
        is_choice = any(mark == "~" for mark, _ in options)
        yield (
            shown(question.text.removeprefix("[html]")),
            [shown(text) for _, text in options] if is_choice else [],
            [shown(text) if is_choice else text for mark, text in options if mark == "="],
            shown(unescaped(credit)),
        )


def qti_xml(content):
    package = zipfile.ZipFile(io.BytesIO(content))
    [resource] = ElementTree.fromstring(package.read("imsmanifest.xml")).findall(".//{*}resource")
    assert resource.get("type") == "imsqti_xmlv1p2"
    return package.read(resource.find("{*}file").get("href"))


def read_qti(content):
    for item in ElementTree.fromstring(qti_xml(content)).findall(".//{*}item"):
        choices = {
            label.get("ident"): shown(label.findtext(".//{*}mattext"))
            for label in item.findall(".//{*}render_choice/*")
        }
        yield (
            shown(item.findtext("{*}presentation/{*}material/{*}mattext")),
            list(choices.values()),
            [choices[v.text] if choices else v.text for v in item.findall(".//{*}varequal")],
            shown(item.findtext("{*}itemfeedback//{*}mattext")),
        )


def read_json(content):
    document = json.loads(content)
    for item in document["riddles"]:
        right = item["solutions"] + [a for a in item["accepted"] if a.title() != item["answer"]]
        yield item["text"], item["choices"], right, " ".join(document["credit"])


def read_csv(content):
    for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")):
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row.values())
        row = {column: cell.removeprefix("'") for column, cell in row.items()}
        choices = [cell for column, cell in row.items() if column.startswith("choice") and cell]
        yield row["riddle"], choices, row["accepted"].split("\n"), row["credit"]


READERS = {
    "moodle": read_moodle,
    "gift": read_gift,
    "qti": read_qti,
    "json": read_json,
    "csv": read_csv,
}


def test_the_built_in_formats_are_installed_as_plug_ins():
    assert set(format_names()) >= {*READERS, "kahoot", "anki", "html"}
    with pytest.raises(BadRequest, match="Choose from: anki, csv"):
        export(ORDINARY, "h5p")


@pytest.mark.parametrize("name", READERS)
def test_all_three_kinds_read_back_with_their_credit(name):
    typed, cloze, character = READERS[name](export(ORDINARY, name).content)
    assert typed[:3] == (TYPED.text, [], ["Elephant", "Mammoth", "elephants"])
    assert cloze[0].endswith(CLOZE.text)
    assert cloze[1:3] == (["fan", "screen", "vase"], ["screen"])
    assert character[:3] == (CHARACTER.text, [], ["明"])
    assert all(part in typed[3] for part in (URL, LICENCE, "Our zoo"))


@pytest.mark.parametrize("name", READERS)
def test_hostile_strings_stay_text(name):
    found = [question[:3] for question in READERS[name](export(NASTY, name).content)]
    assert found == [(r.text, list(r.choices), [r.answer]) for r in NASTY.riddles]


WORDS = st.text("ab ~=#{}:<>&%[]\"'/-明", min_size=1).map(str.strip).filter(bool)


@pytest.mark.parametrize("name", ["moodle", "gift", "qti"])
@given(
    text=WORDS, choices=st.lists(WORDS, min_size=2, max_size=4, unique_by=lambda c: (*c.split(),))
)
def test_any_punctuation_survives(name, text, choices):
    sheet = Sheet(title="t", riddles=(riddle(text, choices[-1], choices),))
    [question] = READERS[name](export(sheet, name).content)
    assert question[:3] == (text, choices, choices[-1:])


def test_a_gapped_sentence_names_its_exhibit_unless_that_tells():
    telling = replace(CLOZE, concept="Folding Screen")
    content = export(Sheet(title="t", riddles=(CLOZE, telling)), "moodle").content
    named, unnamed = (question[0] for question in read_moodle(content))
    assert (named, unnamed) == (f"The Important Response\n{CLOZE.text}", CLOZE.text)


def test_a_label_has_the_object_number_but_never_the_answer():
    riddles = [
        replace(CLOZE, id=key, concept_key=key) for key in ("37.1940", "Screen 2", "Screens")
    ]
    sheet = Sheet(title="t", riddles=tuple(riddles), links={r.id: "https://a.org" for r in riddles})
    labels = BeautifulSoup(export(sheet, "html").content, "html.parser").find(id="labels").text
    assert "The Important Response (37.1940)" in labels
    assert "screen" not in labels.lower()


def test_moodle_has_hints_a_category_and_no_wildcard():
    star = riddle("I am a black hole.\x0c", "Sgr A*")
    quiz = ElementTree.fromstring(
        export(replace(ORDINARY, riddles=(TYPED, star)), "moodle").content
    )
    assert quiz[0].findtext("category/text") == "$course$/top/Year 4 // Animals"
    assert [shown(hint.text) for hint in quiz[1].findall("hint/text")] == list(TYPED.hints)
    assert (quiz[1].get("type"), quiz[1].findtext("usecase")) == ("shortanswer", "0")
    assert quiz[2].findtext("answer/text") == r"Sgr A\*"


def test_gift_reports_what_it_cannot_escape():
    arrow, weight = riddle("What?", "a->b"), riddle("What?", "%50%off")
    result = export(Sheet(title="t", riddles=(arrow, TYPED, weight)), "gift")
    assert (result.count, [misfit.number for misfit in result.misfits]) == (1, [1, 3])
    assert "hints" in result.notes[0]


def test_a_qti_library_reads_the_package():
    document = QTIDocument()
    document.read(src=qti_xml(export(ORDINARY, "qti").content))
    [section] = document.root.Assessment.SectionMixin
    assert [item.title for item in section.SectionItemMixin] == ["Riddle 1", "Riddle 2", "Riddle 3"]
    assert all(len(item.ResProcessing[0].ConditionMixin) == 2 for item in section.SectionItemMixin)


def test_kahoot_reports_what_does_not_fit_and_cuts_nothing():
    longest = riddle("x" * 120, "a", ["a", "b" * 75])
    over = [
        riddle("x" * 121, "a", "ab"),
        riddle("x", "a", ["a", "b" * 76]),
        riddle("x", "a", "abcde"),
    ]
    result = export(Sheet(title="t", riddles=(TYPED, CLOZE, longest, *over)), "kahoot")
    assert [misfit.number for misfit in result.misfits] == [1, 4, 5, 6]
    assert result.notes[-1].endswith("longer: 2.")
    quiz, sources = openpyxl.load_workbook(io.BytesIO(result.content))
    assert quiz["B8"].value == "Question - max 120 characters"
    assert list(quiz.iter_rows(min_row=9, values_only=True)) == [
        (1, f"{CLOZE.concept}: {CLOZE.text}", "fan", "screen", "vase", None, 30, "2"),
        (2, longest.text, *longest.choices, None, None, 30, "1"),
    ]
    assert sources["B2"].value == f"{URL}, {LICENCE}"
    with pytest.raises(BadRequest, match="--choices 4"):
        export(Sheet(title="t", riddles=(TYPED,)), "kahoot")


def test_kahoot_holds_no_formula():
    workbook = openpyxl.load_workbook(io.BytesIO(export(NASTY, "kahoot").content))
    assert [row[1].value for row in workbook["Quiz"].iter_rows(min_row=9)] == HOSTILE
    assert all(cell.data_type != "f" for sheet in workbook for row in sheet for cell in row)


def test_anki_imports_the_deck_and_updates_it_in_place(tmp_path, monkeypatch):
    collection = Collection(str(tmp_path / "user.anki2"))

    def cards_after(sheet):
        (path := tmp_path / "deck.apkg").write_bytes(export(sheet, "anki").content)
        collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(path)))
        return [collection.get_card(id) for id in sorted(collection.find_cards(""))]

    typed, cloze, character, *nasty = cards_after(
        replace(ORDINARY, riddles=ORDINARY.riddles + NASTY.riddles)
    )
    assert "Elephant" not in typed.question()
    assert all(part in typed.answer() for part in ("Elephant / Mammoth", URL, LICENCE))
    assert "<li>vase</li>" in cloze.question()
    assert "míng" in character.answer()
    assert [shown(card.note()["Riddle"]) for card in nasty] == [r.text for r in NASTY.riddles]
    monkeypatch.setattr("time.time", lambda: 4e9)  # Anki keeps the later of two versions.
    typed, *others = cards_after(replace(ORDINARY, riddles=(replace(TYPED, text="Reworded"),)))
    assert "Reworded" in typed.question()
    assert len(others) == 2 + len(nasty)
    collection.close()


def test_the_printed_sheet_keeps_its_key_apart_and_its_labels_scan(chromium):
    link = "https://quiz.example.org/play/abc?a=1&b=2"
    sheet = replace(ORDINARY, links={CLOZE.id: link})
    page = chromium.new_page(device_scale_factor=2)
    page.set_content(export(sheet, "html").content.decode())
    questions, key, labels = (p.extract_text() for p in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "I have a trunk" in questions and LICENCE in questions
    assert "Elephant" not in questions and "Elephant" not in labels
    assert all(part in key for part in ("Elephant", "Mammoth", URL, "Our zoo"))
    picture = Image.open(io.BytesIO(page.locator(".label").screenshot()))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [link]

    page.set_content(export(NASTY, "html").content.decode())
    assert page.locator(".text").all_inner_texts() == [r.text for r in NASTY.riddles]
    assert page.locator(".choice").all_inner_texts() == HOSTILE * len(HOSTILE)
    assert page.locator("script").count() == 0
    assert page.title() == NASTY.title
