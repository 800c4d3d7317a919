"""Whether two English terms could be true of the same thing, and whether a text gives one away."""

from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from ....language import naming, taxonomy, wordnet, words
from ..glossary import glossary

_COMMON_SENSES = 3
_UNTELLING = frozenset(map(words.stem, "saint st van von de da der di la le new great war".split()))


@lru_cache(maxsize=100_000)
def lemma(term: str) -> str:
    """The singular, where `term` is a plural."""
    return term if glossary("en").families_of(term) or not term.islower() else naming.singular(term)


@lru_cache(maxsize=100_000)
def stems(term: str) -> frozenset[str]:
    """The stems by which a reader would know `term`."""
    own = frozenset(stem for stem in words.terms(term) if len(stem) > 1)
    return own - _UNTELLING or own


class Mentions:
    """The words of a text, in any form."""

    def __init__(self, text: str) -> None:
        self._stems = set(words.terms(text))
        self._words = {word for word in words.split(words.plain(text)) if len(word) > 3}

    def has(self, term: str) -> bool:
        """Whether the text has all of `term`, or what derives from it: "French" for "France"."""
        forms = (term, *wordnet.relatives(term)) if term[0].isupper() else (term,)
        return any(stems(form) <= self._stems for form in forms)

    def has_kind_of(self, noun: str) -> bool:
        """Whether it names something narrower than `noun`: a finch, for "bird"."""
        senses = (id for word in self._words for id in wordnet.sense_ids(lemma(word))[:1])
        broader = {up for id in senses for up in wordnet.ancestors(id)}
        return noun.islower() and not broader.isdisjoint(common_senses(noun)[:1])

    def hints_at(self, term: str) -> bool:
        """Whether it has any part of `term`: "box" in "snuffbox", or "Majun" for "Majnun"."""
        forms = (term, *wordnet.relatives(lemma(term)))
        if stems(term) & self._stems or any(stems(form) <= self._stems for form in forms):
            return True
        parts = (part for part in words.split(words.plain(lemma(term))) if len(part) > 2)
        return any(_is_akin(part, word) for part in parts for word in self._words)


def is_same_word(one: str, other: str) -> bool:
    """Two forms or spellings of one word: "theatres" and "theater"."""
    if stems(one) <= stems(other) or stems(other) <= stems(one):
        return True
    one, other = words.plain(lemma(one)), words.plain(lemma(other))
    return other in wordnet.relatives(one) or _spelling(one) == _spelling(other)


def overlap(one: str, other: str) -> bool:
    """Whether two terms are one word, or synonyms, or one is a kind or a part of the other."""
    if is_same_word(one, other):
        return True
    one, other = lemma(one), lemma(other)
    known = glossary("en")
    if other in known.overlapping(one):
        return True
    if any(family in known.families_of(other) for family in known.families_of(one)):
        # The glossary knows which senses are meant, and WordNet only has to confirm it.
        return _are_nested(one, other, senses=1)
    if one[0].isupper():
        inside = taxonomy.enclosing_places
        if one in inside(other) or other in inside(one):
            return True
    return _are_nested(one, other, _COMMON_SENSES) or bool(
        set(wordnet.sense_ids(one)).intersection(wordnet.sense_ids(other))
    )


def are_cousins(noun: str, answer: str) -> bool:
    """Whether the usual sense of `noun` and a common one of `answer` have a near ancestor."""
    near = {up for id in common_senses(answer)[:2] for up in _near_ancestors(id)}
    return any(near.intersection(_near_ancestors(id)) for id in common_senses(noun)[:1])


def distinct(ranked: Iterable[str], count: int) -> list[str]:
    """The first `count` terms of which no two are the same word or mean the same."""
    kept: list[str] = []
    for term in ranked:
        if not any(is_same_word(term, other) or _are_synonyms(term, other) for other in kept):
            kept.append(term)
            if len(kept) == count:
                break
    return kept


def common_senses(term: str) -> list[str]:
    return wordnet.sense_ids(lemma(term))[:_COMMON_SENSES]


def _near_ancestors(id: str) -> list[str]:
    parents = wordnet.sense(id).parents
    near = [*parents, *(up for parent in parents for up in wordnet.sense(parent).parents)]
    return [up for up in near if wordnet.sense(up).field != "Tops"]


def _are_synonyms(one: str, other: str) -> bool:
    return lemma(other) in glossary("en").overlapping(lemma(one)) or bool(
        set(common_senses(one)[:1]).intersection(common_senses(other))
    )


def _are_nested(one: str, other: str, senses: int) -> bool:
    return any(
        a == b or a in wordnet.ancestors(b) or b in wordnet.ancestors(a)
        for a in wordnet.sense_ids(one)[:senses]
        for b in wordnet.sense_ids(other)[:senses]
    )


def _spelling(word: str) -> str:
    for british, american in ("our", "or"), ("re", "er"), ("ae", "e"), ("ll", "l"), ("is", "iz"):
        word = word.replace(british, american)
    return word.replace("-", "").replace(" ", "")


def _is_akin(part: str, word: str) -> bool:
    if word.endswith((part, f"{part}s")) or part.endswith(word):
        return True
    if len(part) > 3 and (word.startswith(part) or part.startswith(word)):
        return True
    return len(part) > 4 and part[0] == word[0] and Levenshtein.distance(part, word) < 2
