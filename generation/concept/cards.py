"""Turns a concept's facts into cards: how good each is as a clue, and which say the same thing."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...graph.nouns import Concept, Fact
from ...graph.properties import Holders
from ...graph.riddles import Citation
from ...language import words
from .neighbourhood import Neighbourhood
from .profile import Card
from .readability import reading_of
from .rivals import Rivals

MAX_CARDS = 48
_APTNESS_WEIGHT = 1.5
_DEFINITION = re.compile(r"I (?:am|was) (?:an?|the) ")
_WHEREABOUTS = re.compile(
    r"I (?:\w+ly )?(?:live|inhabit|range|occur|am (?:\w+ly )?(?:found|native|in)) "
)
_DIET = re.compile(r"I (?:\w+ly )?(?:eat|feed) ")
_TOO_BROAD = re.compile(r"I am an? (?:animal|organism|vertebrate|thing|object|person)\.")
_IDLE_TERMS = frozenset(
    words.stem(word)
    for word in "kind known used live found native many some most large small long world often "
    "usually mainly typically called made feed eat".split()
)


class Cited(NamedTuple):
    fact: Fact
    source: Citation


class Hand:
    """The best of one concept's affirmed facts, with everything that fits them."""

    def __init__(
        self,
        concept: Concept,
        facts: Sequence[Cited],
        definition: Fact | None,
        holders: Mapping[str, Holders],
        neighbourhood: Neighbourhood,
    ) -> None:
        stated = [fact for fact, _ in facts]
        quality = {fact: _quality(fact, neighbourhood) for fact in stated}
        best = sorted(facts, key=lambda cited: (not cited.fact.category, -quality[cited.fact]))
        del best[MAX_CARDS:]
        kept = [fact for fact, _ in best]
        fitted = [_with_parts(fact, stated, holders) for fact in kept]
        self.rivals = Rivals(concept, fitted, neighbourhood)
        self.topics = [frozenset(words.terms(fact.claim)) - _IDLE_TERMS for fact in kept]
        """The terms of each card."""
        self.sources: dict[Citation, int] = {}
        self.cards: list[Card] = []
        aptness = neighbourhood.aptness(concept.id, kept)
        for index, (fact, source) in enumerate(best):
            found, reading = fitted[index], reading_of(fact.claim)
            telling = reading.telling + _APTNESS_WEIGHT * aptness[index]
            fitting = self.rivals.mask(found.fitting)
            card = Card(
                id=fact.property_id[:6],
                text=fact.claim,
                source=self.cite(source),
                level=reading.level,
                quality=quality[fact],
                telling=round(max(telling, 0.0), 2),
                is_kind=bool(
                    fact.category or (fact is definition and _DEFINITION.match(fact.claim))
                ),
                is_marker=self.rivals.are_all_heirs([*found.fitting, *found.resembling]),
                holders=len(found.fitting),
                fitting=fitting,
                resembling=fitting | self.rivals.mask(found.resembling),
                overlapping=self._overlapping(index, kept),
            )
            self.cards.append(card)

    def cite(self, source: Citation) -> int:
        return self.sources.setdefault(source, len(self.sources))

    def _overlapping(self, index: int, facts: Sequence[Fact]) -> int:
        """Two clues overlap when half of the shorter one's terms are in the other."""
        own, fact = self.topics[index], facts[index]
        mask = 1 << index
        for other, theirs in enumerate(self.topics):
            pair = (fact, facts[other])
            if any(map(_is_record, pair)) and any(each.claim.count(" ") == 3 for each in pair):
                continue  # "I am a mammal" may lead up to "I am the only mammal that flies".
            shared = len(own & theirs)
            are_kinds = fact.category and facts[other].category
            is_same_kind = are_kinds and (
                fact.category == facts[other].category
                or any(_TOO_BROAD.fullmatch(each.claim) for each in pair)
            )
            # "I am found in the sea" is drawn from "I live in all the oceans".
            is_drawn = fact.sentence == facts[other].sentence and any(
                all(subject.match(each.claim) for each in pair) for subject in (_WHEREABOUTS, _DIET)
            )
            if (
                is_same_kind
                or is_drawn
                or (shared and (shared >= 3 or 2 * shared >= min(len(own), len(theirs))))
            ):
                mask |= 1 << other
        return mask


def _with_parts(fact: Fact, facts: Sequence[Fact], holders: Mapping[str, Holders]) -> Holders:
    """What fits "I border Chad" and "I border Mali" fits "I border Chad and Mali" too."""
    found = holders[fact.property_id]
    if " and " not in fact.claim:
        return found
    whole = set(words.terms(fact.claim))
    parts = [f for f in facts if f.sentence == fact.sentence and set(words.terms(f.claim)) < whole]
    if not parts or {term for part in parts for term in words.terms(part.claim)} != whole:
        return found
    fitting = set.intersection(*(set(holders[part.property_id].fitting) for part in parts))
    return found._replace(fitting=sorted(fitting.union(found.fitting)))


def _is_record(fact: Fact) -> bool:
    return fact.sole and bool(fact.category)


def _quality(fact: Fact, neighbourhood: Neighbourhood) -> float:
    appeal = neighbourhood.properties[fact.property_id].appeal
    strain = reading_of(fact.claim).strain + 0.45 * bool(_TOO_BROAD.fullmatch(fact.claim))
    return round(0.5 * fact.salience + 0.5 * appeal - 0.6 * strain + 0.1 * fact.sole, 2)
