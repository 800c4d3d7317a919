import io
from collections.abc import Sequence
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font, NamedStyle

from ..graph.riddles import Riddle
from . import parts
from .format import Format, Sheet

MAX_QUESTION, MAX_ANSWER, MAX_CHOICES = 120, 75, 4
_STRICT_QUESTION, _STRICT_ANSWER = 95, 60
_HEADER_ROW = 8
_SECONDS = 30
_BODY, _HEADING = "Riddles", "Riddles heading"
_HEADER = [
    f"Question - max {MAX_QUESTION} characters",
    *(f"Answer {n} - max {MAX_ANSWER} characters" for n in range(1, MAX_CHOICES + 1)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]


class Kahoot(Format):
    """Kahoot's quiz spreadsheet. It holds short riddles with two to four choices."""

    suffix = ".xlsx"
    media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

    def obstacle(self, riddle: Riddle) -> str | None:
        if not 2 <= len(riddle.choices) <= MAX_CHOICES:
            return f"Kahoot needs 2 to {MAX_CHOICES} choices (make the quiz with --choices 4)"
        if _length(riddle.text) > MAX_QUESTION:
            return f"its text is over Kahoot's {MAX_QUESTION} characters"
        if max(map(_length, riddle.choices)) > MAX_ANSWER:
            return f"a choice is over Kahoot's {MAX_ANSWER} characters"
        return parts.choice_obstacle(riddle)

    def write(self, sheet: Sheet) -> bytes:
        workbook = openpyxl.Workbook()
        # Styling each cell on its own would be most of the work.
        wrapped = Alignment(wrap_text=True, vertical="top")
        for name in _BODY, _HEADING:
            workbook.add_named_style(
                NamedStyle(name, Font(bold=name == _HEADING), alignment=wrapped)
            )
        quiz, credits = workbook.worksheets[0], workbook.create_sheet("Sources")
        quiz.title = "Quiz"
        _put(quiz, 2, [None, sheet.title], bold=True)
        _put(quiz, 4, [None, "Credit and licences are on the sheet Sources."])
        _put(quiz, _HEADER_ROW, [None, *_HEADER], bold=True)
        _put(credits, 1, ["Question", "Source and licence"], bold=True)
        for number, riddle in enumerate(sheet.riddles, 1):
            _put(quiz, _HEADER_ROW + number, [number, *_question(riddle)])
            lines = filter(None, [*parts.credits([riddle]), sheet.credit])
            _put(credits, 1 + number, [number, "\n".join(lines)])
        for column, width in zip("BCDEFGH", (60, 22, 22, 22, 22, 18, 18), strict=True):
            quiz.column_dimensions[column].width = width
        credits.column_dimensions["B"].width = 100
        workbook.save(content := io.BytesIO())
        return content.getvalue()

    def notes(self, sheet: Sheet) -> tuple[str, ...]:
        notes = ["Kahoot imports no hints or credit: copy the sheet Sources into the description."]
        if long := [
            str(number)
            for number, riddle in enumerate(sheet.riddles, 1)
            if _length(riddle.text) > _STRICT_QUESTION
            or max(map(_length, riddle.choices)) > _STRICT_ANSWER
        ]:
            notes.append(
                f"One of Kahoot's templates allows only {_STRICT_QUESTION} characters a question "
                f"and {_STRICT_ANSWER} a choice. These questions are longer: {', '.join(long)}."
            )
        return tuple(notes)


def _question(riddle: Riddle) -> list[str | int | None]:
    titled = ": ".join(filter(None, (parts.subject(riddle), riddle.text)))
    right = [str(n) for n, choice in enumerate(riddle.choices, 1) if parts.is_right(choice, riddle)]
    unused = [None] * (MAX_CHOICES - len(riddle.choices))
    text = titled if _length(titled) <= _STRICT_QUESTION else riddle.text
    return [text, *riddle.choices, *unused, _SECONDS, ",".join(right)]


def _put(sheet: Any, row: int, values: Sequence[str | int | None], *, bold: bool = False) -> None:
    for column, value in enumerate(values, 1):
        cell = sheet.cell(row, column, parts.printable(value) if isinstance(value, str) else value)
        cell.style = _HEADING if bold else _BODY
        if isinstance(value, str):
            cell.data_type = "s"  # openpyxl would store "=SUM(A1)" as a formula.
            cell.quotePrefix = True


def _length(text: str) -> int:
    """As a web page counts, in UTF-16 units: a rare Chinese character is two."""
    return len(text.encode("utf-16-le")) // 2
