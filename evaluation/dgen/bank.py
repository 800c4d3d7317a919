"""A training file as a bank of past choices: what was offered beside like answers before."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...generation.cloze.english.meaning import lemma
from ...generation.cloze.english.ranking import in_number_of, vectors
from .items import Item

_NEAR_ITEMS = 12
_NEAR_WORDS = 25


@dataclass(frozen=True)
class Advice:
    """What the bank has to say about one item."""

    offered: list[str]
    tallies: Sequence[Counter[str]]

    def features(self, words: Sequence[str]) -> NDArray[np.float32]:
        rows = [[t[form] for t in self.tallies for form in (w, f"{lemma(w)}*")] for w in words]
        return np.array(rows, np.float32).reshape(len(words), 2 * len(self.tallies))


class Bank:
    def __init__(self, items: Sequence[Item]) -> None:
        self._items = items
        self._answers = vectors([item.answer for item in items])
        self._sentences = vectors([item.sentence for item in items])
        self._offering: dict[str, list[int]] = defaultdict(list)
        self._uses: Counter[str] = Counter()
        for index, item in enumerate(items):
            _count(self._uses, item.distractors)
            for word in dict.fromkeys(map(lemma, _choices(item))):
                self._offering[word].append(index)
        self._words = sorted({word for item in items for word in item.distractors})
        self._word_vectors = vectors(self._words)

    def advice(self, item: Item, without: int | None = None) -> Advice:
        """`without` is the item's own place in the bank, when the ranker is trained on it."""
        answer, sentence = vectors([item.answer, item.sentence])
        uses = self._uses.copy()
        if without is not None:
            _count(uses, item.distractors, -1)
        same, beside, onward, by_answer, by_sentence = (Counter[str]() for _ in range(5))
        partners = [i for i in self._offering.get(lemma(item.answer), ()) if i != without]
        for other in map(self._items.__getitem__, partners):
            _count(same if lemma(other.answer) == lemma(item.answer) else beside, _choices(other))
        for word in dict.fromkeys(lemma(w) for i in partners for w in _choices(self._items[i])):
            further = [i for i in self._offering[word] if i != without and i not in partners]
            for index in further:
                _count(onward, _choices(self._items[index]), 1 / len(further))
        for tally, cosines in (
            (by_answer, self._answers @ answer),
            (by_sentence, self._sentences @ sentence),
        ):
            for index in _top(cosines, _NEAR_ITEMS + 1):
                if index != without:
                    _count(tally, _choices(self._items[index]), float(cosines[index]) ** 4)
        near = (self._words[i] for i in _top(self._word_vectors @ answer, _NEAR_WORDS))
        found = [word for word in near if uses[word] > 0]
        for tally in same, beside, onward, by_answer, by_sentence:
            found += [word for word, _ in tally.most_common(40) if not word.endswith("*")]
        found += [
            in_number_of(item.answer, lemma(word)) for word in (*same, *beside) if word in found
        ]
        tallies = (same, beside, onward, by_answer, by_sentence, uses)
        return Advice(list(dict.fromkeys(found)), tallies)


def _choices(item: Item) -> tuple[str, ...]:
    return (item.answer, *item.distractors)


def _count(tally: Counter[str], words: Sequence[str], weight: float = 1) -> None:
    """Each word counts as written and, under its singular with a star, in any number."""
    for word in words:
        tally[word] += weight  # pyright: ignore[reportArgumentType]
        tally[f"{lemma(word)}*"] += weight  # pyright: ignore[reportArgumentType]


def _top(cosines: NDArray[np.float32], count: int) -> list[int]:
    return np.argsort(-cosines, kind="stable")[:count].tolist()
