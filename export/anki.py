import io
import itertools
import sqlite3
import time
import zipfile
from contextlib import closing

import genanki

from ..graph.nouns import digest
from ..graph.riddles import Riddle
from . import parts
from .format import Format, Sheet

_FRONT = '<div lang="{{Language}}">{{Riddle}}{{Choices}}{{hint:Hints}}</div>'
_BACK = """{{FrontSide}}<hr id="answer">
<p class="answer" lang="{{Language}}">{{Answer}}</p>
<div class="sources" lang="{{Language}}">{{Sources}}</div>"""
_STYLE = """.card { font: 22px/1.5 sans-serif; max-width: 36em; margin: 1em auto; padding: 0 1em; }
.answer { font-size: 1.3em; font-weight: bold; }
.sources { font-size: 0.7em; opacity: 0.8; overflow-wrap: anywhere; }"""
_FIELDS = ("Riddle", "Choices", "Hints", "Answer", "Sources", "Language")


class Anki(Format):
    """An Anki deck, a card to a riddle. Importing it again updates the cards."""

    suffix = ".apkg"
    media_type = "application/octet-stream"

    def write(self, sheet: Sheet) -> bytes:
        model = genanki.Model(
            _anki_id("riddlegraph riddle 1"),
            "Riddle",
            fields=[{"name": name} for name in _FIELDS],
            templates=[{"name": "Riddle", "qfmt": _FRONT, "afmt": _BACK}],
            css=_STYLE,
        )
        credit = parts.paragraphs([sheet.credit, *parts.licences(sheet.riddles)])
        deck = genanki.Deck(_anki_id(sheet.title), parts.printable(sheet.title), credit)
        for position, riddle in enumerate(sheet.riddles):
            guid = genanki.guid_for(riddle.id or riddle.text)
            tags = [riddle.kind.value, riddle.difficulty.value]
            deck.add_note(
                genanki.Note(model, _fields(riddle, sheet), tags=tags, guid=guid, due=position)
            )
        return _package(deck)


def _fields(riddle: Riddle, sheet: Sheet) -> list[str]:
    choices = "".join(f"<li>{parts.as_html(choice)}</li>" for choice in riddle.choices)
    fields = [
        parts.question_html(riddle),
        choices and f'<ol type="A">{choices}</ol>',
        parts.paragraphs(riddle.hints),
        parts.as_html(" / ".join(dict.fromkeys((riddle.answer, *riddle.solutions)))),
        parts.feedback_html(riddle, sheet),
        parts.as_html(riddle.language),
    ]
    # Anki runs [latex] and [sound:...] wherever it finds them.
    return [field.replace("[", "&#91;") for field in fields]


def _package(deck: genanki.Deck) -> bytes:
    """genanki's own `write_to_file` leaves a copy of the deck in the temporary folder."""
    now = time.time()
    with closing(sqlite3.connect(":memory:")) as database:
        genanki.Package(deck).write_to_db(database.cursor(), now, itertools.count(int(now * 1000)))
        database.commit()
        collection = database.serialize()
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("collection.anki2", collection)
        package.writestr("media", "{}")
    return content.getvalue()


def _anki_id(name: str) -> int:
    return 2**30 + int(digest(name), 16) % 2**30
