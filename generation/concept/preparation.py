"""Builds the profile of each concept that an ingest touches."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ... import progress
from ...graph.draft import Draft
from ...graph.nouns import Concept, Label, Passage, Relation
from ...graph.properties import Holders
from ...graph.riddles import Difficulty, Kind, Material, cite
from .cards import Cited, Hand
from .contrasts import Contrasts
from .leaks import Giveaways
from .lists import holders_through_members
from .neighbourhood import Neighbourhood
from .profile import Profile
from .readability import MAX_WORDS
from .recipes import is_strong, obstacle

_CONCEPTS_A_READ = 2_000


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
            lists = holders_through_members([f for f, _ in facts[id] if f.holds], holders)
            draft.properties.make_common(lists)
            profile = _profile(concept, facts[id], ChainMap(lists, holders), neighbourhood)
            weak = [level for level in Difficulty if not is_strong(profile, level)]
            obstacles = {level: why for level in weak if (why := obstacle(profile, level))}
            progress.report("Preparing concept riddles", done, len(ids))
            yield Material(id, profile.dump(), obstacles, frozenset(weak))


def _touched(draft: Draft) -> list[str]:
    concepts = draft.concepts()
    ids = set(draft.unprepared(Kind.CONCEPT))
    if len(ids) < len(concepts):
        ids |= draft.links.changed[Relation.SIMILAR_TO] | draft.properties.affected()
    return sorted(id for id in ids if id in concepts and concepts[id].label == Label.CONCEPT)


def _cited_facts(passages: Iterable[Passage]) -> list[Cited]:
    """Each fact once. Where inputs disagree, neither is believed."""
    found: dict[tuple[str, bool], Cited] = {}
    for passage in passages:
        record = passage.record
        for fact in record.facts:
            source = cite(fact, record.url, record.licence)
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
    hand = Hand(concept, held, facts[0].fact if facts else None, holders, neighbourhood)
    contrasts = Contrasts(concept, neighbourhood, hand, giveaways)
    denied = [(fact, at, holders[fact.property_id]) for fact, at in usable if not fact.holds]
    foils, denials = contrasts.foils(), contrasts.denials(denied)
    return Profile(
        name=concept.name,
        key=concept.key,
        is_person=concept.person,
        accepted=[*concept.forms, *concept.aliases],
        sources=[[cited.sentence, cited.url, cited.licence, cited.about] for cited in hand.sources],
        rivals=[rival.name for rival in hand.rivals.concepts],
        decoys=hand.rivals.distinct,
        crowds=hand.rivals.crowds,
        cards=hand.cards,
        foils=foils,
        denials=denials,
    )
