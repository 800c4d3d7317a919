"""True negative clues. A source's silence is never taken for a denial."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from ...graph.nouns import Concept, Fact, digest
from ...graph.properties import Holders
from ...graph.riddles import Citation
from ...language import words
from ...language.claims import signature
from .cards import Hand
from .exclusions import SUBJECTS
from .leaks import Giveaways
from .neighbourhood import Neighbourhood
from .profile import Contrast, members
from .readability import MAX_WORDS, reading_of
from .rivals import Rivals

MAX_FOILS = 20
MAX_DENIALS = 24
_LONGEST_RECORD = 13
"""Words. It follows another clue in the same sentence."""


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
            source = self.neighbourhood.introductions.get(rival.id)
            if source and self._is_usable(claim) and not any(map(str.isdigit, rival.reference[:1])):
                found.append(
                    _Draft(claim, f"I am not {rival.reference}.", source, rival.id, 0).against(
                        1 << index, self.rivals.with_heirs(rival)
                    )
                )
        return self._best(found, MAX_FOILS)

    def denials(self, denied: Sequence[tuple[Fact, Citation, Holders]]) -> list[Contrast]:
        """A neighbour's property that the concept is known to lack."""
        found = [*self._stated(denied), *self._records()]
        # A table that says what its rows lack is the authority on them; WordNet stays out of it.
        found += [d for d in self._other_values() if len(denied) < 2 or d.subject not in SUBJECTS]
        return self._best([draft for draft in found if self._is_usable(draft.denial)], MAX_DENIALS)

    def _stated(self, denied: Iterable[tuple[Fact, Citation, Holders]]) -> Iterator["_Draft"]:
        for fact, source, holders in denied:
            having = self.rivals.mask(holders.fitting)
            if having & self.rivals.distinct and self.concept.id not in holders.fitting:
                draft = _Draft(fact.claim, fact.denial, source, fact.claim, 0.3)
                yield draft.against(having & self.rivals.distinct, having)

    def _records(self) -> Iterator["_Draft"]:
        """What only one thing can be, where that thing is a rival."""
        own = [
            set(words.terms(f.claim))
            for f, _ in self.neighbourhood.records.get(self.concept.id, ())
        ]
        for index in members(self.rivals.distinct):
            rival = self.rivals.concepts[index]
            for fact, source in self.neighbourhood.records.get(rival.id, ()):
                # Two sources may each give the same record to their own subject.
                is_contested = any(
                    len(terms.intersection(words.terms(fact.claim))) > 1 for terms in own
                )
                # That a reptile is not the largest bird goes without saying.
                is_brief = "," not in fact.denial and fact.denial.count(" ") < _LONGEST_RECORD
                if (
                    is_brief
                    and not is_contested
                    and fact.category in ("", *self.concept.categories)
                ):
                    draft = _Draft(fact.claim, fact.denial, source, rival.id, 0.2)
                    yield draft.against(1 << index, 1 << index)

    def _other_values(self) -> Iterator["_Draft"]:
        """Where a thing can have one value only, a rival's other value. The evidence is its own."""
        stances = self.neighbourhood.stances
        for subject, own in stances.get(self.concept.id, {}).items():
            by_value: dict[str, int] = {}
            for index, rival in enumerate(self.rivals.concepts):
                if (theirs := stances.get(rival.id, {}).get(subject)) and not _may_be_same(
                    own.value, theirs.value
                ):
                    by_value[theirs.value] = by_value.get(theirs.value, 0) | 1 << index
            for having in by_value.values():
                if against := having & self.rivals.distinct:
                    theirs = stances[self.rivals.concepts[next(members(against))].id][subject]
                    draft = _Draft(
                        theirs.claim,
                        theirs.denial,
                        own.source,
                        subject,
                        0.2 if subject in SUBJECTS else -0.1,
                    )
                    if theirs.denial:
                        yield draft.against(against, having)

    def _is_usable(self, text: str) -> bool:
        return len(text.split()) <= MAX_WORDS and not self.giveaways.found_in(text)

    def _best(self, drafts: Sequence["_Draft"], limit: int) -> list[Contrast]:
        def quality(draft: _Draft) -> float:
            likeness = self.rivals.likeness[next(members(draft.rivals))]
            return round(likeness + draft.merit - reading_of(draft.denial).strain, 2)

        unique = {draft.denial: draft for draft in reversed(drafts)}
        ranked = sorted(unique.values(), key=lambda draft: (-quality(draft), draft.denial))
        return [
            Contrast(
                id=digest(draft.denial)[:6],
                text=draft.denial,
                source=self.hand.cite(draft.source),
                level=reading_of(draft.denial).level,
                quality=quality(draft),
                against=draft.rivals,
                excluded=draft.excluded,
                overlapping=self._cards_that_settle(draft),
                claim=draft.claim,
                subject=digest(draft.subject)[:6],
                is_stated=draft.subject == draft.claim,
            )
            for draft in ranked[:limit]
        ]

    def _cards_that_settle(self, draft: "_Draft") -> int:
        """After "I am a mammal", "I am not a bird" says nothing."""
        stance = self.neighbourhood.stances.get(self.concept.id, {}).get(draft.subject)
        if stance is None:
            return 0
        terms = set(words.terms(stance.value))
        return sum(
            1 << index
            for index, card in enumerate(self.hand.cards)
            if terms <= self.hand.topics[index]
            or (card.is_kind and terms <= signature(card.text).implied)
        )


@dataclass
class _Draft:
    claim: str
    denial: str
    source: Citation
    subject: str
    merit: float
    """What this sort of contrast is worth, beside how alike the two concepts are."""
    rivals: int = 0
    excluded: int = 0

    def against(self, rivals: int, excluded: int) -> "_Draft":
        self.rivals, self.excluded = rivals, excluded
        return self


def _may_be_same(one: str, other: str) -> bool:
    """ "capital Oslo" and "capital largest city Oslo" end alike."""
    return one.split()[-1:] == other.split()[-1:] and (
        one in other or other in one or "capit" in one
    )
