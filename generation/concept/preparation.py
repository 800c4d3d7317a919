"""Builds the profile of each concept that an ingest touches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ... import progress
from ...graph.draft import Draft
from ...graph.nouns import Concept, Fact, Label, Passage, Relation
from ...graph.properties import Holders
from ...graph.riddles import Citation, Difficulty, Kind, Material
from ...language import words
from .contrasts import Contrasts
from .leaks import Giveaways
from .neighbourhood import Neighbourhood
from .profile import Card, Profile
from .readability import MAX_WORDS, reading_of
from .recipes import obstacle
from .rivals import Rivals

MAX_CARDS = 48
_CONCEPTS_A_READ = 2_000
_IDLE_TERMS = frozenset(
    words.stem(word)
    for word in "kind known used live found native many some most large small world often usually "
    "mainly typically called made".split()
)


class Cited(NamedTuple):
    fact: Fact
    source: Citation


def materials(draft: Draft) -> Iterator[Material]:
    ids = _touched(draft)
    if not ids:
        return
    neighbourhood = Neighbourhood(draft)
    holders: dict[str, Holders] = {}
    for start in range(0, len(ids), _CONCEPTS_A_READ):
        batch = ids[start : start + _CONCEPTS_A_READ]
        passages = draft.passages(batch)
        facts = {id: _cited_facts(passages[id]) for id in batch}
        wanted = {cited.fact.property_id for found in facts.values() for cited in found}
        holders |= draft.properties.classify(wanted - holders.keys())
        for done, id in enumerate(batch, start + 1):
            concept = neighbourhood.concepts[id]
            profile = _profile(concept, facts[id], holders, neighbourhood)
            obstacles = {level: why for level in Difficulty if (why := obstacle(profile, level))}
            progress.report("Preparing concept riddles", done, len(ids))
            yield Material(id, profile.dump(), obstacles)


def _touched(draft: Draft) -> list[str]:
    concepts = draft.concepts()
    ids = set(draft.unprepared(Kind.CONCEPT))
    if len(ids) < len(concepts):
        ids |= draft.relinked[Relation.SIMILAR_TO] | draft.properties.affected()
    return sorted(id for id in ids if concepts[id].label == Label.CONCEPT)


def _cited_facts(passages: Iterable[Passage]) -> list[Cited]:
    """Each fact once. Where inputs disagree, neither is believed."""
    found: dict[tuple[str, bool], Cited] = {}
    for passage in passages:
        record = passage.record
        for fact in record.facts:
            source = Citation(fact.sentence, record.url, record.licence)
            found.setdefault((fact.claim, fact.holds), Cited(fact, source))
    return [cited for (claim, holds), cited in found.items() if (claim, not holds) not in found]


def _profile(
    concept: Concept,
    facts: Sequence[Cited],
    holders: Mapping[str, Holders],
    neighbourhood: Neighbourhood,
) -> Profile:
    giveaways = Giveaways(concept.name, concept.aliases)
    usable = [
        cited
        for cited in facts
        if len(cited.fact.clue.split()) <= MAX_WORDS and not giveaways.found_in(cited.fact.clue)
    ]
    held = [cited for cited in usable if cited.fact.holds]
    held.sort(key=lambda cited: (not cited.fact.category, -_quality(cited.fact)))
    del held[MAX_CARDS:]
    rivals = Rivals(concept, [holders[cited.fact.property_id] for cited in held], neighbourhood)
    sources: dict[Citation, int] = {}
    topics = [frozenset(words.terms(cited.fact.claim)) - _IDLE_TERMS for cited in held]
    cards = [
        _card(cited, sources, holders[cited.fact.property_id], rivals, _overlaps(index, held, topics))
        for index, cited in enumerate(held)
    ]
    contrasts = Contrasts(concept, neighbourhood, rivals, giveaways, cards, topics, sources)
    denied = [(*cited, holders[cited.fact.property_id]) for cited in usable if not cited.fact.holds]
    foils, denials = contrasts.foils(), contrasts.denials(denied)
    return Profile(
        name=concept.name,
        key=concept.key,
        is_person=concept.person,
        accepted=[*concept.forms, *concept.aliases],
        sources=[[source.sentence, source.url, source.licence] for source in sources],
        rivals=[rival.name for rival in rivals.concepts],
        decoys=rivals.distinct,
        crowds=rivals.crowds,
        cards=cards,
        foils=foils,
        denials=denials,
    )


def _quality(fact: Fact) -> float:
    return round(fact.salience - reading_of(fact.claim).strain, 2)


def _card(
    cited: Cited, sources: dict[Citation, int], holders: Holders, rivals: Rivals, overlapping: int
) -> Card:
    fact, reading = cited.fact, reading_of(cited.fact.claim)
    fitting = rivals.mask(holders.fitting)
    return Card(
        id=fact.property_id[:6],
        text=fact.claim,
        source=sources.setdefault(cited.source, len(sources)),
        level=reading.level,
        quality=_quality(fact),
        telling=reading.telling,
        is_kind=bool(fact.category),
        is_marker=rivals.are_all_heirs([*holders.fitting, *holders.resembling]),
        holders=len(holders.fitting),
        fitting=fitting,
        resembling=fitting | rivals.mask(holders.resembling),
        overlapping=overlapping,
    )


def _overlaps(index: int, held: Sequence[Cited], topics: Sequence[frozenset[str]]) -> int:
    """Two clues overlap when half of the shorter one's terms are in the other."""
    own = topics[index]
    mask = 1 << index
    for other, theirs in enumerate(topics):
        shared = len(own & theirs)
        both_kinds = held[index].fact.category and held[index].fact.category == held[other].fact.category
        if (shared and (shared >= 3 or 2 * shared >= min(len(own), len(theirs)))) or both_kinds:
            mask |= 1 << other
    return mask
