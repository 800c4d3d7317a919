"""What is stored for a concept: its questions, and the terms that it lends to its sisters."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...graph.nouns import digest
from ...graph.riddles import GAP


class Term(NamedTuple):
    """Something worth learning, as one text writes it."""

    text: str
    kind: str
    """What may stand in its place: a glossary's family, "person", "year", or "noun"."""
    form: str = ""
    """What its stand-ins must agree in: "plural", or a person's "male" or "female"."""
    place: str = ""
    year: int = 0
    """Where and when the exhibit that names a person was made, if its catalogue says."""


class Question(NamedTuple):
    before: str
    answer: str
    after: str
    wrong: dict[str, list[str]]
    """For each difficulty, wrong choices in the order of offering. No two mean the same."""
    accepted: list[str]
    """Other ways to type the answer."""
    role: str
    """What the answer is, as a hint says it: "a material"."""
    worth: float
    passage: int
    """Which of the concept's passages to cite."""
    names_concept: bool = False
    """The answer is the concept's own name, which then cannot head the question."""

    @property
    def text(self) -> str:
        return self.before + GAP + self.after

    @property
    def sentence(self) -> str:
        return self.before + self.answer + self.after

    @property
    def key(self) -> str:
        return digest(self.text, self.answer)


def questions(data: Mapping[str, Any]) -> list[Question]:
    """A concept's questions, the best first."""
    return [Question(*row) for row in data["questions"]]


def terms(data: Mapping[str, Any]) -> list[Term]:
    """A concept's terms, the most telling first."""
    return [Term(*row) for row in data["terms"]]


def named_terms(data: Mapping[str, Any]) -> list[str]:
    return [term.text for term in terms(data)]
