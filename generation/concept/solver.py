"""Ranks a collection's concepts for a riddle that anyone wrote."""

import math
import re
from collections import defaultdict

import numpy as np

from ...graph.encoding import fold
from ...graph.riddles import Solution
from ...graph.snapshot import Snapshot
from ...language import words
from ...language.embedding import UNIT, embed, to_matrix

_CLUE_BOUNDARY = re.compile(
    r"[.!?;]+(?:\s+|$)|\n|,? but (?=I\b|my\b)|,? and (?=I\b)", re.IGNORECASE
)
_QUESTION = re.compile(r"(?:who|what) (?:am I|is it|are we)", re.IGNORECASE)
_NEGATION = re.compile(r"\b(?:not|cannot|never)\b|n['’]t\b", re.IGNORECASE)
_NOT_NAMED = re.compile(r"I(?: am|['’]m) not (?:an? |the )?(.+)", re.IGNORECASE)
_UNRELATED = 0.4
"""Any two first-person sentences are about this alike."""
_MAX_CLUES = 30


class Solver:
    """A clue counts for a concept by meaning, through its facts, and by words, through its text."""

    def __init__(self, snapshot: Snapshot) -> None:
        concepts = snapshot.concepts()
        self._names = [concept.name for concept in concepts.values()]
        position = {id: index for index, id in enumerate(concepts)}
        self._by_name: dict[str, list[int]] = defaultdict(list)
        for id, concept in concepts.items():
            for form in {fold(name) for name in (concept.name, *concept.forms)}:
                self._by_name[form].append(position[id])
        properties = snapshot.stated_properties()
        self._vectors = to_matrix(vector for _, vector, _, _ in properties)
        self._has = _pairs([[position[id] for id in having] for _, _, having, _ in properties])
        self._lacks = _pairs([[position[id] for id in lacking] for _, _, _, lacking in properties])
        terms: list[set[str]] = [
            set(words.terms(" ".join(c.categories))) for c in concepts.values()
        ]
        for id, text in snapshot.texts().items():
            terms[position[id]].update(words.terms(text))
        for text, _, having, _ in properties:
            for id in having:
                terms[position[id]].update(words.terms(text))
        self._mentioning: dict[str, list[int]] = defaultdict(list)
        for index, found in enumerate(terms):
            for term in found:
                self._mentioning[term].append(index)

    def solve(self, text: str, limit: int) -> list[Solution]:
        pieces = (piece.strip() for piece in _CLUE_BOUNDARY.split(text))
        clues = [piece for piece in pieces if piece and not _QUESTION.fullmatch(piece)][:_MAX_CLUES]
        scores = np.zeros(len(self._names))
        named = [match for clue in clues if (match := _NOT_NAMED.fullmatch(clue))]
        ruled_out = {m[0]: self._by_name[fold(m[1])] for m in named if fold(m[1]) in self._by_name}
        clues = [clue for clue in clues if clue not in ruled_out]
        claims = [f"{_affirmed(clue)}." for clue in clues]
        likeness = to_matrix(embed(claims)) @ self._vectors.T / UNIT
        for clue, row in zip(clues, likeness, strict=True):
            if _NEGATION.search(clue):
                scores += self._best(row, self._lacks) ** 3 - self._best(row, self._has) ** 3
            else:
                scores += 0.5 * self._best(row, self._has) + 0.5 * self._coverage(clue)
        scores /= max(sum(not _NEGATION.search(clue) for clue in clues), 1)
        for indices in ruled_out.values():
            scores[indices] = 0
        best = [index for index in np.argsort(-scores, kind="stable")[:limit] if scores[index] > 0]
        return [Solution(self._names[i], round(min(float(scores[i]), 1.0), 3)) for i in best]

    def _best(self, likeness: np.ndarray, pairs: np.ndarray) -> np.ndarray:
        """For each concept, from 0 to 1, how near its nearest property is."""
        nearest = np.zeros(len(self._names))
        np.maximum.at(nearest, pairs[1], (likeness[pairs[0]] - _UNRELATED) / (1 - _UNRELATED))
        return nearest

    def _coverage(self, clue: str) -> np.ndarray:
        """For each concept, the share of the clue's words, by rarity, that its sources use."""
        covered, total = np.zeros(len(self._names)), 0.0
        for term in dict.fromkeys(words.terms(clue)):
            mentioning = self._mentioning.get(term, [])
            weight = math.log(1 + len(self._names) / (1 + len(mentioning)))
            covered[mentioning] += weight
            total += weight
        return covered / (total or 1)


def _affirmed(clue: str) -> str:
    clue = re.sub(r"\b(?:do|does|did)(?: not|n['’]t) ", "", clue)
    return " ".join(_NEGATION.sub("", re.sub(r"\bcan(?:not|['’]t)", "can", clue)).split())


def _pairs(holders: list[list[int]]) -> np.ndarray:
    """Two rows: the index of a property, and of a concept that holds it."""
    pairs = [(index, holder) for index, found in enumerate(holders) for holder in found]
    return np.array(pairs, dtype=np.intp).reshape(-1, 2).T
