"""What a concept takes from the others in its collection."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...graph.nouns import Edge
from .english.sentences import split
from .gaps import Pool, Subject
from .questions import Term

_SISTERS = 12
_MOST_COMPARED = 300
"""Of the concepts that have one term. Past this, it says little of which are alike."""


def pool(sisters_terms: Sequence[Sequence[Term]]) -> Pool:
    """The terms of these sisters, of which the nearest comes first, the weightiest term first."""
    weights: dict[Term, float] = defaultdict(float)
    for rank, terms in enumerate(sisters_terms):
        for term in terms:
            weights[term] += 4 / (4 + rank)
    return dict(sorted(weights.items(), key=lambda pair: -pair[1]))


def edges_by_shared_terms(terms: Mapping[str, Sequence[Term]]) -> Iterator[Edge]:
    """Neighbours for texts that have no embedding: the cosine of their terms and kinds of term."""
    marks = {
        id: {mark for term in own for mark in (term.text, f"kind {term.kind}")}
        for id, own in sorted(terms.items())
    }
    having: dict[str, list[str]] = defaultdict(list)
    for id, own in marks.items():
        for mark in own:
            having[mark].append(id)
    for id, own in marks.items():
        met = Counter(other for mark in own for other in having[mark][:_MOST_COMPARED])
        del met[id]
        scores = (
            (round(len(own & marks[other]) / math.sqrt(len(own) * len(marks[other])), 4), other)
            for other in met
        )
        for score, other in heapq.nlargest(_SISTERS, scores):
            yield Edge(id, other, score=score)


def with_shared_sentences_divided(subjects: Mapping[str, Subject]) -> dict[str, Subject]:
    """A handout's sentence is filed under each concept that it names. Only one asks about it."""
    divided, asked = dict(subjects), set[str]()
    lessons = (id for id, subject in subjects.items() if not subject.is_exhibit)
    for id in sorted(
        lessons, key=lambda id: (sum(map(len, subjects[id].texts)), subjects[id].titles)
    ):
        own = frozenset(sentence for text in subjects[id].texts for sentence in split(text))
        divided[id] = replace(subjects[id], asked_elsewhere=own & asked)
        asked |= own
    return divided
