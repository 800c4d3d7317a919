"""Makes a record of each concept's believable clues."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote

from ....graph.nouns import Fact, Record
from ....language import usage, wordnet, words
from ...relations.values import named
from ...source import Reading
from .classes import class_facts, origin_facts, part_facts
from .clues import Clue
from .decency import is_crude
from .definitions import defining_facts
from .plausibility import Verdict, Weighed, judge

TELLING = 0.65
"""The score from which a clue points at its concept by itself."""
SURE = 0.55
"""The score from which a clue is always kept."""
LIKELY = 0.33
"""The score from which a clue is kept while its concept has too few for a riddle."""
_ENOUGH_DETAILS = 3


class Known(NamedTuple):
    """A concept that the collection has from another input."""

    name: str
    kinds: Sequence[str]


def records(
    clues: Mapping[str, Sequence[Clue]],
    known: Mapping[str, Known],
    reading: Reading,
    *,
    keep_doubtful: bool,
    with_wordnet: bool,
) -> Iterator[Record]:
    """`known` has the concepts that are to be enriched, by their terms."""
    for verdict in judge(clues):
        sense = wordnet.sense(verdict.sense) if verdict.sense else None
        term = verdict.name
        name = next((word for word in sense.words if word.lower() == term), term) if sense else term
        if term in known and _is_namesake(verdict.sense, known[term].kinds):
            reading.skip("the collection's concept is another thing of the same name", term)
            continue
        defined = _defined(name, verdict) if with_wordnet and term not in known else []
        kept: list[Weighed] = []
        for weighed in verdict.clues:
            if objection := _objection(weighed, kept, defined, keep_doubtful):
                reading.skip(objection, weighed.clue.fact.sentence)
            else:
                kept.append(weighed)
        if not kept:
            continue
        facts = [replace(w.clue.fact, salience=min(max(w.score, 0), 1)) for w in kept]
        stated = {fact.claim for fact in facts}
        attributes = {fact.claim: fact.attribute for fact in defined}
        facts = [replace(f, attribute=f.attribute or attributes.get(f.claim, "")) for f in facts]
        key = "/c/en/" + term.replace(" ", "_")
        licences = {weighed.clue.licence for weighed in kept}
        yield Record(
            key=key,
            name=known[term].name if term in known else name,
            reference="" if term in known else _reference(name, sense),
            person=bool(sense and sense.field == "person" and sense.is_instance),
            facts=(*facts, *(fact for fact in defined if fact.claim not in stated)),
            url="https://conceptnet.io" + quote(key),
            licence=licences.pop() if len(licences) == 1 else None,
        )


def _is_namesake(sense_id: str | None, kinds: Sequence[str]) -> bool:
    """Turkey, a country, must not be told that it gobbles."""
    theirs = [id for kind in kinds for id in wordnet.sense_ids(kind)[:3]]
    if not (sense_id and theirs):
        return False
    is_a_kind = not set(theirs).isdisjoint(wordnet.ancestors(sense_id))
    return not is_a_kind and wordnet.sense(sense_id).field not in (
        wordnet.sense(id).field for id in theirs
    )


def _defined(name: str, verdict: Verdict) -> list[Fact]:
    """WordNet helps only where the crowd has said something, and has left no doubt of the sense."""
    details = [w for w in verdict.clues if w.clue.fact.holds and not w.clue.fact.category]
    if not (verdict.sense and verdict.is_clear and details and details[0].score >= LIKELY):
        return []
    defining = [fact for fact in defining_facts(name, verdict.sense) if not is_crude(fact.claim)]
    has_kind = any(fact.category for fact in defining) or any(
        weighed.clue.fact.category and weighed.score >= SURE for weighed in verdict.clues
    )
    classes = class_facts(name, verdict.sense, has_kind=has_kind)
    facts = [*defining, *classes, *part_facts(name, verdict.sense)]
    is_telling = details[0].score >= TELLING and "at location" not in details[0].clue.relation
    if is_telling or sum(len(words.terms(fact.claim)) for fact in defining) >= 4:
        facts += origin_facts(name, verdict.sense)
    return list({fact.claim: fact for fact in facts[::-1] if not is_crude(fact.claim)}.values())[
        ::-1
    ]


def _objection(
    weighed: Weighed, kept: Sequence[Weighed], defined: Sequence[Fact], keep_doubtful: bool
) -> str | None:
    if any(weighed.repeats(other) for other in kept):
        return "it repeats or contradicts a stronger one"
    if keep_doubtful:
        return None
    if weighed.score < 0:
        return "it is about another sense of the word"
    fact = weighed.clue.fact
    details = sum(
        f.holds and not f.category and not f.attribute
        for f in (*defined, *(w.clue.fact for w in kept))
    )
    is_needed = not fact.category and details < _ENOUGH_DETAILS
    if weighed.score < (LIKELY if is_needed or not fact.holds else SURE):
        return "neither votes, meaning nor the dictionary support it enough"
    return None


def _reference(name: str, sense: wordnet.Sense | None) -> str:
    if sense and sense.is_instance:
        return f"the {name}" if name.islower() else named(name)
    return usage.indefinite(name)
