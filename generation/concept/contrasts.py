"""True negative clues. A source's silence is never taken for a denial."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from ...graph.nouns import Concept, Fact, digest
from ...graph.properties import Holders
from ...graph.riddles import Citation
from ...language import taxonomy, words
from ...language.claims import signature
from .cards import Hand
from .exclusions import SUBJECTS
from .leaks import Giveaways
from .neighbourhood import Neighbourhood
from .profile import ID_LENGTH, Contrast, members
from .readability import MAX_WORDS, reading_of
from .rivals import Rivals

MAX_FOILS = 20
MAX_DENIALS = 24
_LIFELESS = frozenset({"location", "object", "artifact", "substance", "communication"})
_LONGEST_RECORD = 13
"""Words. It follows another clue in the same sentence."""


class _Draft(NamedTuple):
    claim: str
    denial: str
    source: Citation
    subject: str
    merit: float
    """What this sort of contrast is worth, beside how alike the two concepts are."""
    against: int
    excluded: int


@dataclass(frozen=True)
class Contrasts:
    concept: Concept
    neighbourhood: Neighbourhood
    hand: Hand
    giveaways: Giveaways

    @property
    def rivals(self) -> Rivals:
        return self.hand.rivals

    def foils(self) -> list[Contrast]:
        """ "I am not an elephant", for the rivals that share a property and are another thing."""
        sharing = reduce(or_, (card.resembling for card in self.hand.cards), 0)
        found = []
        for index in members(self.rivals.distinct & sharing):
            rival = self.rivals.concepts[index]
            claim = f"I am {rival.reference}."
            source = self.neighbourhood.introduction(rival.id)
            is_apt = _are_comparable(self.concept, rival) and not rival.reference[:1].isdigit()
            if source and is_apt and self._is_usable(claim):
                denial, excluded = f"I am not {rival.reference}.", self.rivals.with_heirs(rival)
                found.append(_Draft(claim, denial, source, rival.id, 0, 1 << index, excluded))
        return self._best(found, MAX_FOILS)

    def denials(self, denied: Sequence[tuple[Fact, Citation, Holders]]) -> list[Contrast]:
        """A neighbour's property that the concept is known to lack."""
        found = [*self._stated(denied), *self._records()]
        # A table that says what its rows lack is the authority on them; WordNet stays out of it.
        found += [d for d in self._other_values() if len(denied) < 2 or d.subject not in SUBJECTS]
        return self._best([draft for draft in found if self._is_usable(draft.denial)], MAX_DENIALS)

    def _stated(self, denied: Iterable[tuple[Fact, Citation, Holders]]) -> Iterator[_Draft]:
        for fact, source, holders in denied:
            having = self.rivals.mask(holders.fitting)
            against = having & self.rivals.distinct
            if against and self.concept.id not in holders.fitting:
                yield _Draft(fact.claim, fact.denial, source, fact.claim, 0.3, against, having)

    def _records(self) -> Iterator[_Draft]:
        """What only one thing can be, where that thing is a rival."""
        records = self.neighbourhood.records
        own = [set(words.terms(fact.claim)) for fact, _ in records(self.concept.id)]
        for index in members(self.rivals.distinct):
            rival, bit = self.rivals.concepts[index], 1 << index
            for fact, source in records(rival.id):
                # That a skunk is not the largest bird, or land animal, goes without saying.
                kinds = {fact.category} - {"", "animal"} or set(rival.categories) - {"animal"}
                is_apt = kinds <= set(self.concept.categories) and fact.category != "animal"
                is_brief = "," not in fact.denial and fact.denial.count(" ") < _LONGEST_RECORD
                # Two sources may each give the same record to their own subject.
                contests = (len(terms.intersection(words.terms(fact.claim))) > 1 for terms in own)
                # "I am not the only mammal that flies" would be taken to say that I fly.
                is_clear = " only " not in fact.claim and " sole " not in fact.claim
                if is_apt and is_brief and is_clear and not any(contests):
                    yield _Draft(fact.claim, fact.denial, source, rival.id, 0.2, bit, bit)

    def _other_values(self) -> Iterator[_Draft]:
        """Where a thing can have one value only, a rival's other value. The evidence is its own."""
        stances = self.neighbourhood.stances
        taken = [stances(rival.id) for rival in self.rivals.concepts]
        for subject, own in stances(self.concept.id).items():
            merit = 0.2 if subject in SUBJECTS else -0.1
            by_value: dict[str, int] = defaultdict(int)
            for index, theirs in enumerate(taken):
                if subject in theirs:
                    by_value[theirs[subject].value] |= 1 << index
            for value, having in by_value.items():
                against = having & self.rivals.distinct
                if against and not _may_be_same(own.value, value):
                    _, claim, denial, _ = taken[next(members(against))][subject]
                    if denial:
                        yield _Draft(claim, denial, own.source, subject, merit, against, having)

    def _is_usable(self, text: str) -> bool:
        return len(text.split()) <= MAX_WORDS and not self.giveaways.found_in(text)

    def _best(self, drafts: Sequence[_Draft], limit: int) -> list[Contrast]:
        def quality(draft: _Draft) -> float:
            likeness = self.rivals.likeness[next(members(draft.against))]
            return round(likeness + draft.merit - reading_of(draft.denial).strain, 2)

        unique = {draft.denial: draft for draft in reversed(drafts)}
        ranked = sorted(unique.values(), key=lambda draft: (-quality(draft), draft.denial))
        return [
            Contrast(
                id=digest(draft.denial)[:ID_LENGTH],
                text=draft.denial,
                source=self.hand.cite(draft.source),
                level=reading_of(draft.denial).level,
                quality=quality(draft),
                against=draft.against,
                excluded=draft.excluded,
                overlapping=self._cards_that_settle(draft),
                claim=draft.claim,
                subject=digest(draft.subject)[:ID_LENGTH],
                is_stated=draft.subject == draft.claim,
            )
            for draft in ranked[:limit]
        ]

    def _cards_that_settle(self, draft: _Draft) -> int:
        """After "I am a mammal", "I am not a bird" says nothing."""
        rival = self.neighbourhood.concepts.get(draft.subject)
        if rival and draft.claim == f"I am {rival.reference}." and not rival.reference.islower():
            # Nor, after "I border Chad", does "I am not Chad".
            name = re.compile(rf"(?<!\w){re.escape(rival.reference)}(?!\w| [A-Z])")
            return sum(1 << i for i, card in enumerate(self.hand.cards) if name.search(card.text))
        stance = self.neighbourhood.stances(self.concept.id).get(draft.subject)
        if stance is None:
            return 0
        terms = set(words.terms(stance.value))
        return sum(
            1 << index
            for index, gist in enumerate(self.hand.gists)
            if terms <= gist.terms or terms <= self._kinds_implied[index]
        )

    @cached_property
    def _kinds_implied(self) -> list[frozenset[str]]:
        return [signature(c.text).implied if c.is_kind else frozenset() for c in self.hand.cards]


def _are_comparable(one: Concept, other: Concept) -> bool:
    """No one takes a dingo for the Tasman Sea, or a musical for a singer."""
    lives = {_is_alive(one.categories), _is_alive(other.categories)}
    return one.person == other.person and not {True, False} <= lives


@cache
def _is_alive(categories: tuple[str, ...]) -> bool | None:
    """None where its kinds do not tell."""
    if any(map(taxonomy.is_organism, categories)):
        return True
    return None if _LIFELESS.isdisjoint(map(taxonomy.field, categories)) else False


def _may_be_same(one: str, other: str) -> bool:
    """ "capital Oslo" and "capital largest city Oslo" end alike."""
    return one.split()[-1:] == other.split()[-1:] and (
        one in other or other in one or "capit" in one
    )
