"""Turns a concept's facts into cards: how good each is as a clue, and who else fits it."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ...graph.nouns import Concept, Fact
from ...graph.properties import Holders
from ...graph.riddles import Citation
from .lists import half_truths
from .neighbourhood import Neighbourhood
from .overlaps import TOO_BROAD, Gist, overlaps
from .profile import ID_LENGTH, WORST_QUALITY, Card
from .readability import reading_of
from .rivals import Rivals

MAX_CARDS = 48
_APTNESS_WEIGHT = 1.5
# It says that there is something to tell, and does not tell it: "I received numerous accolades."
_VAGUE = re.compile(
    r"\b(?:numerous|various|several|many|distinctive|unique|(?:variety|range|array|number) of)"
    r"(?: (?:\w+ and )?\w+)? (?!(?:legs|arms|teeth|stripes|spots)\.)[a-z]+s\.$"
    r"|\ban? (?:distinctive|unique|diverse|characteristic) \w+\.$|^I am widely distributed\.$"
)
_DEFINITION = re.compile(r"I (?:am|was) (?:an?|the) ")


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
        gists = list(map(Gist.of, stated))
        misleading = half_truths(stated, gists)
        qualities = [_quality(fact, fact.claim in misleading, neighbourhood) for fact in stated]
        ranked = sorted(range(len(facts)), key=lambda i: (not stated[i].category, -qualities[i]))
        best = ranked[:MAX_CARDS]
        kept = [stated[i] for i in best]
        fitted = [holders[fact.property_id] for fact in kept]
        self.rivals = Rivals(concept, fitted, neighbourhood)
        self.gists = [gists[i] for i in best]
        self.sources: dict[Citation, int] = {}
        self.cards: list[Card] = []
        aptness = neighbourhood.aptness(concept.id, kept)
        overlapping = overlaps(self.gists)
        for index, (fact, source) in enumerate(facts[i] for i in best):
            found, reading = fitted[index], reading_of(fact.claim)
            telling = reading.telling + _APTNESS_WEIGHT * aptness[index]
            fitting = self.rivals.mask(found.fitting)
            card = Card(
                id=fact.property_id[:ID_LENGTH],
                text=fact.claim,
                source=self.cite(source),
                level=reading.level,
                quality=qualities[best[index]],
                telling=round(max(telling, 0.0), 2),
                is_kind=bool(
                    fact.category or (fact is definition and _DEFINITION.match(fact.claim))
                ),
                is_marker=self.rivals.are_all_heirs(chain(found.fitting, found.resembling)),
                holders=len(found.fitting),
                fitting=fitting,
                resembling=fitting | self.rivals.mask(found.resembling),
                overlapping=overlapping[index],
            )
            self.cards.append(card)

    def cite(self, source: Citation) -> int:
        return self.sources.setdefault(source, len(self.sources))


def _quality(fact: Fact, misleads: bool, neighbourhood: Neighbourhood) -> float:
    appeal = neighbourhood.properties[fact.property_id].appeal
    strain = reading_of(fact.claim).strain + 0.45 * bool(TOO_BROAD.fullmatch(fact.claim))
    quality = round(0.5 * fact.salience + 0.5 * appeal - 0.6 * strain + 0.1 * fact.sole, 2)
    return min(quality, WORST_QUALITY) if misleads or _VAGUE.search(fact.claim) else quality
