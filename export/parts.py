"""The pieces of a riddle that every format writes: its right answers, its sources, its credit."""

import html
import re
from collections.abc import Iterable

from ..graph.encoding import fold
from ..graph.riddles import Citation, Kind, Riddle
from .format import Sheet

NO_HINTS = "{} has no place for hints. The moodle, anki and html formats carry them."

# XML has no way to write these. They are invisible, and come from text copied out of PDFs.
_CONTROLS = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def printable(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def as_html(text: str) -> str:
    """HTML that shows `text` as it is."""
    return re.sub(r"\r\n?|\n", "<br>", html.escape(printable(text), quote=False))


def paragraphs(texts: Iterable[str | None]) -> str:
    return "".join(f"<p>{as_html(text)}</p>" for text in texts if text)


def accepted_answers(riddle: Riddle) -> list[str]:
    """Every right way to type the answer, the usual one first."""
    answers: dict[str, str] = {}
    for answer in (riddle.answer, *riddle.solutions, *riddle.accepted):
        answers.setdefault(answer.lower(), answer)
    return list(answers.values())


def is_right(choice: str, riddle: Riddle) -> bool:
    return fold(choice) in map(fold, (riddle.answer, *riddle.solutions))


def choice_obstacle(riddle: Riddle) -> str | None:
    """Why a platform could not mark the riddle's choices, if it could not."""
    if len(riddle.choices) == 1:
        return "it has only one choice"
    if riddle.choices and not any(is_right(choice, riddle) for choice in riddle.choices):
        return "its answer is not among its choices"
    return None


def subject(riddle: Riddle) -> str | None:
    """The exhibit that a gapped sentence is about, unless its name would give the answer away."""
    is_news = riddle.kind == Kind.CLOZE and fold(riddle.concept) not in fold(riddle.text)
    return riddle.concept if is_news and not _tells(riddle.concept, riddle) else None


def object_number(riddle: Riddle) -> str | None:
    """An exhibit's key. Other keys are names or addresses, and may spell the answer."""
    key = riddle.concept_key
    is_number = key != riddle.concept and re.search(r"\d", key) and not re.search(r"://| #", key)
    return key if is_number and not _tells(key, riddle) else None


def question_html(riddle: Riddle) -> str:
    about = subject(riddle)
    heading = f"<p><em>{as_html(about)}</em></p>" if about else ""
    return heading + paragraphs([riddle.text])


def feedback_html(riddle: Riddle, sheet: Sheet) -> str:
    """What a player reads after answering: the explanation, the sources' words and their credit."""
    sources = [f"Source: {credit}" for credit in credits([riddle])]
    return paragraphs([riddle.explanation, *quotations(riddle), *sources, sheet.credit])


def quotations(riddle: Riddle) -> list[str]:
    """The sources' sentences, less any that the explanation has given already."""
    return [f"“{text}”" for text in sentences(riddle) if text not in (riddle.explanation or "")]


def sentences(riddle: Riddle) -> list[str]:
    return _distinct(citation.sentence for citation in _citations([riddle]))


def credits(riddles: Iterable[Riddle]) -> list[str]:
    """Each source's address and licence. An address often names the answer."""
    return _distinct(
        ", ".join(filter(None, (citation.url, citation.licence)))
        for citation in _citations(riddles)
    )


def licences(riddles: Iterable[Riddle]) -> list[str]:
    return _distinct(citation.licence for citation in _citations(riddles))


def question_name(number: int, sheet: Sheet) -> str:
    """Padded, because question banks sort by name."""
    return f"Riddle {number:0{len(str(len(sheet.riddles)))}}"


def category_path(sheet: Sheet) -> str:
    """Where Moodle files the questions. It reads a doubled slash as part of a name."""
    return "$course$/top/" + " ".join(printable(sheet.title).split()).strip("/ ").replace("/", "//")


def without_wildcards(answer: str) -> str:
    """Moodle lets a bare `*` in a short answer match anything."""
    return answer.replace("*", r"\*")


def _tells(text: str, riddle: Riddle) -> bool:
    return any(fold(answer) in fold(text) for answer in accepted_answers(riddle))


def _citations(riddles: Iterable[Riddle]) -> list[Citation]:
    return [clue.source for riddle in riddles for clue in riddle.clues if clue.source]


def _distinct(texts: Iterable[str | None]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text]
