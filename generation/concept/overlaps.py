"""Which of a concept's clues say some of the same thing, and so never share a riddle."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ...graph.nouns import Fact
from ...language import wordnet, words

_WHEREABOUTS = re.compile(
    r"I (?:\w+ly )?(?:live|inhabit|range|occur|am (?:\w+ly )?(?:found|native|in)) "
)
TOO_BROAD = re.compile(r"I am an? (?:animal|organism|vertebrate|thing|object|person)\.")
_DIET = re.compile(r"I (?:\w+ly )?(?:eat|feed) ")
_ADJECTIVE_OF_PLACE = re.compile(r"\b[A-Z][a-z]+an\b")
_IDLE_TERMS = frozenset(
    words.stem(word)
    for word in "kind known used live found native many some most large small long world often "
    "usually mainly typically called made feed eat".split()
)


class Gist(NamedTuple):
    """What clues are compared by."""

    terms: frozenset[str]
    category: str
    is_too_broad: bool
    is_sole_kind: bool
    """ "I am the only mammal that flies." """
    is_bare: bool
    """ "I am a mammal." """
    drawn_from: tuple[str, str] | None
    """For a place or a food: which of the two, and the sentence that gave it."""

    @classmethod
    def of(cls, fact: Fact) -> "Gist":
        claim = fact.claim
        subject = "place" if _WHEREABOUTS.match(claim) else "food" if _DIET.match(claim) else None
        return cls(
            terms=frozenset(words.terms(_ADJECTIVE_OF_PLACE.sub(_place, claim))) - _IDLE_TERMS,
            category=fact.category,
            is_too_broad=bool(TOO_BROAD.fullmatch(claim)),
            is_sole_kind=fact.sole and bool(fact.category),
            is_bare=claim.count(" ") == 3,
            drawn_from=(subject, fact.sentence) if subject else None,
        )


def _place(adjective: re.Match[str]) -> str:
    """After "I am an African mammal", "I am found in Africa" says nothing."""
    return wordnet.pertains_to(adjective[0]) or adjective[0]


def overlaps(gists: Sequence[Gist]) -> list[int]:
    """For each clue, a mask of those that it overlaps, itself among them."""
    masks = [1 << index for index in range(len(gists))]
    for (i, one), (j, other) in combinations(enumerate(gists), 2):
        if _overlap(one, other):
            masks[i] |= 1 << j
            masks[j] |= 1 << i
    return masks


def _overlap(one: Gist, other: Gist) -> bool:
    if (one.is_sole_kind or other.is_sole_kind) and (one.is_bare or other.is_bare):
        return False  # The bare kind may lead up to the record.
    if one.drawn_from and one.drawn_from == other.drawn_from:
        return True  # "I am found in the sea" and "I live in all the oceans"
    are_kinds = one.category and other.category
    if are_kinds and (one.category == other.category or one.is_too_broad or other.is_too_broad):
        return True
    shared = len(one.terms & other.terms)
    return shared > 0 and (shared >= 3 or 2 * shared >= min(len(one.terms), len(other.terms)))
