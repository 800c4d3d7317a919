"""Riddles in free words: a person's or the neural generator's, which only a solver can check."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .solving import Solver

EPOCHS = 8
"""Passes over the examples, unless the user asks for another number."""
_CONFIDENCE = 0.5


class Example(NamedTuple):
    """A riddle that a person wrote."""

    text: str
    answer: str


class Written(NamedTuple):
    answer: str
    text: str
    accepted: bool
    explanation: str | None


def sift(solver: "Solver", written: Mapping[str, Sequence[str]]) -> Iterator[Written]:
    """A riddle is accepted if the solver finds its answer likelier than all others together."""
    for glyph, texts in written.items():
        for text in texts:
            best = next(iter(solver.solve(text, 1)), None)
            is_right = best is not None and best.name == glyph and best.score > _CONFIDENCE
            yield Written(glyph, text, is_right, best.explanation if best and is_right else None)


def distinct_ngrams(texts: Iterable[str], length: int) -> int:
    """How many different runs of this many Chinese characters the texts hold."""
    pattern = re.compile(f"(?=([\u3400-\u9fff]{{{length}}}))")
    return len({run for text in texts for run in pattern.findall(text)})
