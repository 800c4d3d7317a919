"""What fits "I border Chad" and "I border Mali" fits "I border Chad and Mali" too."""

from collections.abc import Mapping, Sequence

from ...graph.nouns import Fact
from ...graph.properties import Holders
from ...language import words


def holders_through_members(
    facts: Sequence[Fact], holders: Mapping[str, Holders]
) -> dict[str, Holders]:
    """By property id, the holders of each list among one concept's facts that gains any."""
    terms = [set(words.terms(fact.claim)) for fact in facts]
    widened = {}
    for fact, whole in zip(facts, terms, strict=True):
        if " and " not in fact.claim:
            continue
        members = [
            i for i, f in enumerate(facts) if f.sentence == fact.sentence and terms[i] < whole
        ]
        if not members or set().union(*(terms[i] for i in members)) != whole:
            continue
        found = holders[fact.property_id]
        fitting = set.intersection(*(set(holders[facts[i].property_id].fitting) for i in members))
        if not fitting.issubset(found.fitting):
            widened[fact.property_id] = found._replace(fitting=sorted(fitting.union(found.fitting)))
    return widened
