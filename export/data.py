"""The formats for spreadsheets and for programs."""

import csv
import io

import orjson

from . import parts
from .format import Format, Sheet

_FORMULA_MARKS = tuple("=+-@＝＋－＠")


class Csv(Format):
    """A row to a riddle, for a spreadsheet. A cell that holds a list has a line for each item."""

    suffix = ".csv"
    media_type = "text/csv; charset=utf-8"

    def write(self, sheet: Sheet) -> bytes:
        width = max(len(riddle.choices) for riddle in sheet.riddles)
        rows = [
            {
                "number": str(number),
                "kind": riddle.kind,
                "difficulty": riddle.difficulty,
                "concept": riddle.concept,
                "key": riddle.concept_key,
                "riddle": riddle.text,
                "answer": riddle.answer,
                "accepted": "\n".join(parts.accepted_answers(riddle)),
                **{f"choice {n + 1}": "".join(riddle.choices[n : n + 1]) for n in range(width)},
                "hints": "\n".join(riddle.hints),
                "explanation": riddle.explanation or "",
                "sources": "\n".join(parts.sentences(riddle)),
                "credit": "\n".join(filter(None, [*parts.credits([riddle]), sheet.credit])),
                "link": sheet.links.get(riddle.id, ""),
            }
            for number, riddle in enumerate(sheet.riddles, 1)
        ]
        # Every cell is quoted, so a spreadsheet that splits on semicolons cannot start one midway.
        writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL)
        writer.writerows([list(rows[0]), *(map(_inert, row.values()) for row in rows)])
        return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles UTF-8.


class Json(Format):
    """Every field of every riddle."""

    suffix = ".json"
    media_type = "application/json"

    def write(self, sheet: Sheet) -> bytes:
        document = {
            "title": sheet.title,
            "credit": [*filter(None, [sheet.credit]), *parts.credits(sheet.riddles)],
            "riddles": sheet.riddles,
            "links": {r.id: sheet.links[r.id] for r in sheet.riddles if r.id in sheet.links},
        }
        return orjson.dumps(document, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def _inert(cell: str) -> str:
    """A spreadsheet runs a cell that opens like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_MARKS) else cell
