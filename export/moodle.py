from typing import Any

from lxml.builder import E
from lxml.etree import tostring

from ..graph.riddles import Riddle
from . import parts
from .format import Format, Sheet


class Moodle(Format):
    """Moodle XML, with hints and every accepted answer."""

    suffix = ".xml"
    media_type = "application/xml"

    def obstacle(self, riddle: Riddle) -> str | None:
        return parts.choice_obstacle(riddle)

    def write(self, sheet: Sheet) -> bytes:
        quiz = E.quiz(
            E.question(_text("category", parts.category_path(sheet)), type="category"),
            *(_question(riddle, n, sheet) for n, riddle in enumerate(sheet.riddles, 1)),
        )
        return tostring(quiz, encoding="UTF-8", xml_declaration=True, pretty_print=True)

    def notes(self, sheet: Sheet) -> tuple[str, ...]:
        if not any(riddle.hints for riddle in sheet.riddles):
            return ()
        return ('Moodle shows hints in a quiz set to "Interactive with multiple tries".',)


def _question(riddle: Riddle, number: int, sheet: Sheet) -> Any:
    return E.question(
        _text("name", parts.question_name(number, sheet)),
        _text("questiontext", parts.question_html(riddle), format="html"),
        _text("generalfeedback", parts.feedback_html(riddle, sheet), format="html"),
        E.defaultgrade("1"),
        E.penalty("0.25"),
        *(_choices(riddle) if riddle.choices else _typed_answers(riddle)),
        *(_text("hint", parts.paragraphs([hint]), format="html") for hint in riddle.hints),
        E.tags(_text("tag", riddle.kind), _text("tag", riddle.difficulty)),
        type="multichoice" if riddle.choices else "shortanswer",
    )


def _choices(riddle: Riddle) -> list[Any]:
    answers = [
        _text(
            "answer",
            parts.as_html(choice),
            fraction="100" if parts.is_right(choice, riddle) else "0",
            format="html",
        )
        for choice in riddle.choices
    ]
    return [E.single("true"), E.shuffleanswers("true"), E.answernumbering("abc"), *answers]


def _typed_answers(riddle: Riddle) -> list[Any]:
    answers = [
        _text("answer", parts.without_wildcards(answer), fraction="100", format="plain_text")
        for answer in parts.accepted_answers(riddle)
    ]
    return [E.usecase("0"), *answers]


def _text(tag: str, text: str, **attributes: str) -> Any:
    return E(tag, E.text(parts.printable(text)), **attributes)
