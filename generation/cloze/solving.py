"""Fills the gap of a sentence that someone typed, from the collection's own text."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz, process

from ...errors import BadRequest
from ...graph.riddles import GAP, Solution
from ...graph.snapshot import Snapshot

_ANY_GAP = re.compile(r"[_＿]{2,}|\[\s*[?？]\s*\]|\[MASK\]|\*\*blank\*\*")
_SENTENCE_BREAK = re.compile(r"(?<=[a-z\d)][.!?])\s+(?=[A-Z\"“])|(?<=。)|\n")
_WORD = re.compile(r"[A-Za-zÀ-ž\d]+(?:['’-][A-Za-z]+)*|\S")
_SENTENCES_TRIED = 30
_LONGEST_FILL = 14
_LEAST_SCORE = 0.6


def solve(snapshot: Snapshot, text: str, limit: int) -> list[Solution]:
    """The words that stand between the same neighbours in the sentences most like `text`."""
    sides = _ANY_GAP.split(" ".join(text.split()))
    if len(sides) != 2:
        raise BadRequest(f"A cloze riddle has exactly one gap, written {GAP}.")
    sentences = snapshot.remember("cloze sentences", lambda: _sentences(snapshot))
    near = process.extract(
        "".join(sides),
        sentences,
        scorer=fuzz.partial_ratio,
        processor=str.lower,
        limit=_SENTENCES_TRIED,
    )
    best: dict[str, Solution] = {}
    found = (solution for sentence, _, _ in near for solution in _fills(sentence, *sides))
    for solution in sorted(found, key=lambda solution: -solution.score):
        best.setdefault(solution.name.casefold(), solution)
    return [solution for solution in best.values() if solution.score >= _LEAST_SCORE][:limit]


def _sentences(snapshot: Snapshot) -> list[str]:
    texts = snapshot.texts().values()
    parts = {" ".join(part.split()) for text in texts for part in _SENTENCE_BREAK.split(text)}
    return sorted(part for part in parts if len(part) > _LONGEST_FILL)


def _fills(sentence: str, before: str, after: str) -> Iterator[Solution]:
    """The one stretch of `sentence` whose surroundings are most like the gap's."""
    before, after, lower = before.strip().lower(), after.strip().lower(), sentence.lower()
    words = list(_WORD.finditer(sentence))
    lefts = [_likeness(before[::-1], lower[: word.start()].strip()[::-1]) for word in words]
    rights = [_likeness(after, lower[word.end() :].strip()) for word in words]
    stretches = (
        ((lefts[first] + rights[last]) / 2, first - last, first, last)
        for first in range(len(words))
        for last in range(first, min(first + _LONGEST_FILL, len(words)))
    )
    score, _, first, last = max(stretches)
    fill = sentence[words[first].start() : words[last].end()]
    if any(map(str.isalnum, fill)):
        yield Solution(fill, round(score, 3), sentence)


def _likeness(typed: str, written: str) -> float:
    """Both run away from the gap, and what is nearest counts most.

    With nothing typed, the gap is at the sentence's edge.
    """
    if not typed.strip(".。"):
        return float(not written.strip(".。"))
    return sum(fuzz.ratio(typed[:n], written[: min(n, len(typed))]) for n in (4, 8, 80)) / 300
