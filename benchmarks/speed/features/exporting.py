"""Exporting a quiz in each format, and a collection as RDF."""

import csv
import io
from collections.abc import Callable
from functools import partial

import genanki
import jinja2
import openpyxl
import orjson
import pyoxigraph
from lxml.builder import E
from lxml.etree import tostring

from riddlegraph.engine.export import export_quiz
from riddlegraph.engine.quizzes import quiz_named
from riddlegraph.engine.rdf import export_rdf

from ..bench import Bench
from .inputs import INPUTS
from .job import Feature, Job
from .loading import larger, loaded
from .quizzes import published

_EXPORT = """query($quiz: String!, $format: String!) {
  exportQuiz(quiz: $quiz, format: $format) { base64 }
}"""
_PAGE = "{% for row in rows %}{% for cell in row %}<p>{{ cell }}</p>{% endfor %}{% endfor %}"

Rows = list[list[str]]
"""Each riddle's text, answer and choices."""


def _deck(rows: Rows) -> None:
    deck = genanki.Deck(1, "Bare")
    for text, answer, *_ in rows:
        deck.add_note(genanki.Note(genanki.BASIC_MODEL, [text, answer]))
    genanki.Package(deck).write_to_file(io.BytesIO())


def _workbook(rows: Rows) -> None:
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.worksheets[0].append(row)
    workbook.save(io.BytesIO())


def _xml(rows: Rows) -> bytes:
    return tostring(E.quiz(*(E.question(*map(E.text, row)) for row in rows)))


_BARE: dict[str, Callable[[Rows], object]] = {
    "anki": _deck,
    "csv": lambda rows: csv.writer(io.StringIO()).writerows(rows),
    "gift": lambda rows: "\n\n".join(map("\n".join, rows)),
    "html": lambda rows: jinja2.Template(_PAGE, autoescape=True).render(rows=rows),
    "json": orjson.dumps,
    "kahoot": _workbook,
    "moodle": _xml,
    "qti": _xml,
}


def _quiz(format: str, bench: Bench, size: int) -> Job:
    # Most riddles about the starter animals are too long for Kahoot.
    short = [larger(bench, "characters")] if format == "kahoot" else []
    quiz = published(bench, size, *short)
    assert export_quiz(quiz, format).count == size
    rows = [[item.riddle.text, item.riddle.answer, *item.riddle.choices] for item in quiz.items]
    return Job(
        command=partial(
            bench.command, "quiz", "export", quiz.name, "--format", format, "-o", "out"
        ),
        graphql=partial(bench.graphql, _EXPORT, quiz=quiz.name, format=format),
        python=lambda: export_quiz(quiz_named(bench.store, quiz.name), format),
        bare=partial(_BARE[format], rows),
    )


def _rdf(bench: Bench, size: int) -> Job:
    """The bare job is Oxigraph's writing of the same triples, which it already holds."""
    name, file = loaded(bench, "abstracts", size), bench.folder / "collection.ttl"
    export_rdf(bench.store, name, file)
    triples = list(pyoxigraph.parse(path=file))
    return Job(
        command=partial(bench.command, "rdf", "-c", name, "-o", file),
        python=partial(export_rdf, bench.store, name, file),
        bare=partial(pyoxigraph.serialize, triples, format=pyoxigraph.RdfFormat.TURTLE),
    )


ROWS = {
    **{f"export/{format}": Feature(partial(_quiz, format), 20) for format in _BARE},
    "export/rdf": Feature(_rdf, INPUTS["abstracts"][1], is_long=True),
}
