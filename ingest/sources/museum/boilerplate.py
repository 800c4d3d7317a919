"""Sentences that a catalogue repeats under many objects, and that so describe none of them."""

import re
from collections import Counter
from collections.abc import Sequence

from rapidfuzz import fuzz, process

_SENTENCE = re.compile(r".+?(?:(?<![A-Z])[.!?][\"”’)]*\s+(?=[\"“(]?[A-Z])|。|\n\s*|\Z)", re.DOTALL)
_MOST_COPIES = 7
"""The pieces of a set, or a series of paintings, rightly share one label."""
_FORMULA_SHARE = 0.25


class Boilerplate:
    def __init__(self, texts: Sequence[str]) -> None:
        sentences = [{_folded(part) for part in _SENTENCE.findall(text)} for text in texts]
        self._copies = Counter(sentence for own in sentences for sentence in own)
        self._frames = Counter(frame for own in sentences for frame in set(map(_frame, own)))
        self._stock = [own for own, copies in self._copies.items() if copies > _MOST_COPIES]
        self._most_frames = max(2 * _MOST_COPIES, _FORMULA_SHARE * len(texts))

    def removed_from(self, text: str) -> str:
        parts = _SENTENCE.findall(text)
        # The space after a dropped sentence stays, as it may end a paragraph.
        kept = (part[len(part.rstrip()) :] if self._is_stock(part) else part for part in parts)
        return re.sub(r" ?\n\s*\n\s*", "\n\n", re.sub(" {2,}", " ", "".join(kept))).strip()

    def _is_stock(self, part: str) -> bool:
        sentence = _folded(part)
        return (
            self._copies[sentence] > _MOST_COPIES
            or self._frames[_frame(sentence)] > self._most_frames
            or bool(self._copies[sentence] > 1 and self._near_stock(sentence))
        )

    def _near_stock(self, sentence: str) -> bool:
        """Stock text is retouched over the years, which leaves variants with few copies each."""
        return bool(process.extractOne(sentence, self._stock, scorer=fuzz.ratio, score_cutoff=85))


def _folded(sentence: str) -> str:
    return re.sub(r"\W+", "", sentence.casefold())


def _frame(sentence: str) -> tuple[str, str]:
    """What a formula keeps when each object's own words are put in the middle of it."""
    return sentence[:25], sentence[-15:]
