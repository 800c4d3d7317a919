"""Clues that list things, and the clues that give one member each."""

import re
from collections.abc import Mapping, Sequence

from ...graph.nouns import Fact
from ...graph.properties import Holders
from ...language import words
from .overlaps import Gist

_NAME = re.compile(r" [A-Z]")
_TWO_NAMES = re.compile(r" [A-Z][\w ]*(?:,| and) (?:[a-z-]+ ){0,3}[A-Z]")
_HABITAT = re.compile(r"I am found (?:in|on) (?:the )?[a-z]+\.")
_MAIN_FOODS = 2
"""Sources give the chief foods first."""


def half_truths(facts: Sequence[Fact], gists: Sequence[Gist]) -> set[str]:
    """The claims that would pass for all of a range or a diet, and are a small part of it.

    "I am found in Africa" is true of the mallard, and sends a class the wrong way.
    """
    drawn: dict[tuple[str, str], list[str]] = {}
    for fact, gist in zip(facts, gists, strict=True):
        if gist.drawn_from:
            drawn.setdefault(gist.drawn_from, []).append(fact.claim)
    found = set()
    for (subject, _), claims in drawn.items():
        if subject == "place" and any(map(_TWO_NAMES.search, claims)):
            found.update(c for c in claims if _NAME.search(c) and not _TWO_NAMES.search(c))
        if len(habitats := list(filter(_HABITAT.fullmatch, claims))) > 1:
            found.update(habitats)
        if subject == "food":
            found.update([claim for claim in claims if " and " not in claim][_MAIN_FOODS:])
    return found


def holders_through_members(
    facts: Sequence[Fact], holders: Mapping[str, Holders]
) -> dict[str, Holders]:
    """What fits "I border Chad" and "I border Mali" fits "I border Chad and Mali" too.

    Gives, by property id, the holders of each of one concept's lists that gains any in this way.
    """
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
        fitting = frozenset.intersection(*(holders[facts[i].property_id].fitting for i in members))
        if not fitting.issubset(found.fitting):
            widened[fact.property_id] = found._replace(fitting=fitting | found.fitting)
    return widened
