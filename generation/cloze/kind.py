"""Cloze riddles: a sentence of the source with one term left out, and choices to fill it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from ...errors import RiddleStale
from ...graph.riddles import Citation, Clue, Difficulty, Kind, Material, Riddle, Solution
from ..guesses import normalise
from ..kind import NoRiddle, Recipe, Request, RiddleKind
from .questions import Question, questions

if TYPE_CHECKING:
    from ...graph.draft import Draft
    from ...graph.snapshot import Snapshot

DEFAULT_CHOICES = 3
_VARIETY = 0.4
"""Questions whose worth is within this of each other come in an order that the seed decides."""

_WORDING = {
    "en": {
        "role": "The answer is {}.",
        "not": "It is not “{}”.",
        "initial": "It begins with “{}”.",
        "credit": "Credit: {}",
        "number": "Object {}.",
        "untitled": "Key term",
    },
    "ja": {
        "role": "答えは{}です。",
        "not": "「{}」ではありません。",
        "initial": "最初の文字は「{}」です。",
        "credit": "クレジット：{}",
        "number": "資料番号：{}。",
        "untitled": "用語",
    },
}


class ClozeKind(RiddleKind):
    def prepare(self, draft: "Draft", options: Mapping[str, str]) -> Iterable[Material]:
        from .preparation import prepare

        return prepare(draft, options.get("masked_lm"))

    def recipes(self, data: Mapping[str, Any], request: Request, rng: Random) -> Iterator[Recipe]:
        if not (found := questions(data)):
            raise NoRiddle(data["obstacle"])
        found.sort(key=lambda question: -question.worth - rng.random() * _VARIETY)
        return ((question.key,) for question in found)

    def build(
        self, data: Mapping[str, Any], recipe: Recipe, difficulty: Difficulty, choices: int | None
    ) -> Riddle:
        question = next((q for q in questions(data) if (q.key,) == recipe), None)
        if question is None:
            raise RiddleStale("This riddle's sentence is no longer asked about.")
        wrong = question.wrong[difficulty][: (choices or DEFAULT_CHOICES) - 1]
        offered = [question.answer, *wrong]
        Random(f"{data['key']} {question.key} {difficulty}").shuffle(offered)
        url, licence = data["sources"][question.passage]
        wording = _WORDING[data["language"]]
        notes = [wording[note].format(data[note]) for note in ("number", "credit") if data[note]]
        return Riddle(
            kind=Kind.CLOZE,
            difficulty=difficulty,
            text=question.text,
            clues=(Clue(question.text, source=Citation(question.sentence, url, licence)),),
            hints=_hints(question, wrong, wording),
            choices=tuple(offered),
            answer=question.answer,
            solutions=(question.answer,),
            accepted=tuple(question.accepted),
            concept=wording["untitled"] if question.names_concept else data["name"],
            concept_key=data["key"],
            explanation=" ".join([question.sentence, *notes]),
            language=data["language"],
        )

    def solve(self, snapshot: "Snapshot", text: str, limit: int) -> list[Solution]:
        from .solving import solve

        return solve(snapshot, text, limit)

    def gives_away(self, text: str, riddle: Riddle) -> bool:
        edge = "" if riddle.language == "ja" else r"\b"
        forms = "|".join(re.escape(normalise(form)) for form in (riddle.answer, *riddle.accepted))
        return bool(re.search(f"{edge}(?:{forms})(?:e?s)?{edge}", normalise(text)))


def _hints(question: Question, wrong: Sequence[str], wording: Mapping[str, str]) -> tuple[str, ...]:
    hints = [wording["role"].format(question.role)] if question.role else []
    if len(wrong) > 1:
        hints.append(wording["not"].format(wrong[-1]))
    if len(question.answer) > 2 and question.answer[0].isalpha():
        hints.append(wording["initial"].format(question.answer[0]))
    return tuple(hint for hint in hints if question.answer.casefold() not in hint.casefold())
