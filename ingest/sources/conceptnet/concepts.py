"""Makes a record of each concept's believable clues."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from urllib.parse import quote

from ....graph.nouns import Fact, Record
from ....language import usage, wordnet
from ...relations.values import named
from ...source import Reading
from .clues import Clue
from .decency import is_crude
from .definitions import animal_class, defining_facts, part_facts
from .plausibility import Verdict, Weighed, judge

SURE = 0.5
"""The score from which a clue is always kept."""
LIKELY = 0.36
"""The score from which a clue is kept while its concept has too few for a riddle."""
_ENOUGH_DETAILS = 3


def records(
    clues: Mapping[str, Sequence[Clue]],
    names: Mapping[str, str],
    reading: Reading,
    *,
    keep_doubtful: bool,
    with_wordnet: bool,
) -> Iterator[Record]:
    """`names` has the spellings by which the collection already knows some of the concepts."""
    for verdict in judge(clues):
        sense = wordnet.sense(verdict.sense) if verdict.sense else None
        term = verdict.name
        name = next((word for word in sense.words if word.lower() == term), term) if sense else term
        defined = _defined(name, verdict) if with_wordnet else []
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
        key = "/c/en/" + term.replace(" ", "_")
        licences = {weighed.clue.licence for weighed in kept}
        yield Record(
            key=key,
            name=names.get(term, name),
            reference="" if term in names else _reference(name, sense),
            person=bool(sense and sense.field == "person" and sense.is_instance),
            facts=(*facts, *(fact for fact in defined if fact.claim not in stated)),
            url="https://conceptnet.io" + quote(key),
            licence=licences.pop() if len(licences) == 1 else None,
        )


def _defined(name: str, verdict: Verdict) -> list[Fact]:
    """WordNet helps only where the crowd has said something, and has left no doubt of the sense."""
    details = (w for w in verdict.clues if w.clue.fact.holds and not w.clue.fact.category)
    if not (verdict.sense and verdict.is_clear and any(w.score >= LIKELY for w in details)):
        return []
    facts = (
        f for find in (defining_facts, animal_class, part_facts) for f in find(name, verdict.sense)
    )
    return list({fact.claim: fact for fact in facts if not is_crude(fact.claim)}.values())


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
    details = sum(f.holds and not f.category for f in (*defined, *(w.clue.fact for w in kept)))
    is_needed = not fact.category and details < _ENOUGH_DETAILS
    if weighed.score < (LIKELY if is_needed or not fact.holds else SURE):
        return "neither votes, meaning nor the dictionary support it enough"
    return None


def _reference(name: str, sense: wordnet.Sense | None) -> str:
    if sense and sense.is_instance:
        return f"the {name}" if name.islower() else named(name)
    return usage.indefinite(name)
