import re

from ..graph.riddles import Riddle
from . import parts
from .format import Format, Sheet

# GIFT reads these as a matching pair, a weight and a text format, and has no escape for them.
_UNESCAPABLE = re.compile(r"->|^\s*%-*\d+\.?\d*%|^\s*\[(?:html|moodle|plain|markdown)]")


class Gift(Format):
    """Moodle's plain-text GIFT."""

    suffix = ".gift.txt"
    media_type = "text/plain; charset=utf-8"

    def obstacle(self, riddle: Riddle) -> str | None:
        if not riddle.choices and any(map(_UNESCAPABLE.search, parts.accepted_answers(riddle))):
            return "GIFT would read part of its answer as syntax; the moodle format can hold it"
        return parts.choice_obstacle(riddle)

    def write(self, sheet: Sheet) -> bytes:
        questions = [_question(riddle, n, sheet) for n, riddle in enumerate(sheet.riddles, 1)]
        # Escapes are not undone on this line, and other readers take a brace for a question.
        category = parts.category_path(sheet).translate(str.maketrans("{}", "()", "\\"))
        return "\n".join([f"$CATEGORY: {category}\n", *questions]).encode()

    def notes(self, sheet: Sheet) -> tuple[str, ...]:
        return (parts.NO_HINTS.format("GIFT"),) if any(r.hints for r in sheet.riddles) else ()


def _question(riddle: Riddle, number: int, sheet: Sheet) -> str:
    answers = [
        ("=" if parts.is_right(choice, riddle) else "~") + _escape(_choice_html(choice))
        for choice in riddle.choices
    ] or [
        "=" + _escape(parts.without_wildcards(parts.printable(answer)))
        for answer in parts.accepted_answers(riddle)
    ]
    if feedback := parts.feedback_html(riddle, sheet):
        answers.append(f"####{_escape(feedback)}")
    stem = f"::{parts.question_name(number, sheet)}::[html]{_escape(parts.question_html(riddle))}"
    return "\n".join([stem + "{", *answers, "}\n"])


def _choice_html(choice: str) -> str:
    return re.sub(r"^\s*([%\[])", lambda mark: f"&#{ord(mark[1])};", parts.as_html(choice))


def _escape(text: str) -> str:
    return re.sub(r"\r\n?|\n", r"\\n", re.sub(r"[\\~=#{}:]", r"\\\g<0>", text))
