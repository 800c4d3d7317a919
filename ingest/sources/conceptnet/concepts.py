"""Makes a record of each concept's believable clues."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote

from ....graph.nouns import Fact, Record
from ....language import naming, usage, wordnet, words
from ...source import Reading
from .classes import class_facts, origin_facts, part_facts
from .clues import Clue
from .decency import is_crude
from .definitions import DEFINING, defining_facts
from .plausibility import OTHER_SENSE, Verdict, Weighed, judge

TELLING = 0.6
"""The score from which a clue points at its concept by itself."""
SURE = 0.51
"""The score from which a clue is believed."""
FAIR = 0.44
"""As `LIKELY`, for a concept that no clue points at."""
LIKELY = 0.32
"""The score from which a clue is kept while its concept has too few for a riddle."""
_CLUES_A_RIDDLE = 3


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
        if not (kept := _kept(verdict, defined, reading, keep_doubtful)):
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
    held = [weighed for weighed in verdict.clues if weighed.clue.fact.holds]
    if not (verdict.sense and verdict.is_clear and held and held[0].score >= LIKELY):
        return []
    facts = [fact for fact in defining_facts(name, verdict.sense) if not is_crude(fact.claim)]
    is_telling = _is_telling(held, facts)
    stated = (weighed.clue.fact for weighed in held if weighed.score >= SURE)
    has_kind = any(fact.category for fact in (*facts, *stated))
    facts += class_facts(name, verdict.sense, has_kind=has_kind)
    facts += (fact for fact in part_facts(name, verdict.sense) if not is_crude(fact.claim))
    facts += origin_facts(name, verdict.sense) if is_telling else ()
    # The definition and the class may say the same, and the class's fact has the attribute.
    return list({fact.claim: fact for fact in facts}.values())


def _is_telling(clues: Sequence[Weighed], defined: Sequence[Fact]) -> bool:
    """Whether anything points at this one concept. Broad clues without it make a vague riddle."""
    defining = [fact for fact in defined if fact.salience >= DEFINING]
    return sum(len(words.terms(fact.claim)) for fact in defining) >= 4 or any(
        weighed.score >= TELLING
        and not weighed.clue.fact.category
        and weighed.clue.relation not in ("at location", "has property")
        for weighed in clues
    )


def _kept(
    verdict: Verdict, defined: Sequence[Fact], reading: Reading, keep_doubtful: bool
) -> list[Weighed]:
    kept: list[Weighed] = []
    is_telling = _is_telling(verdict.clues, defined)
    for weighed in verdict.clues:
        fact = weighed.clue.fact
        so_far = _clues_so_far([*defined, *(other.clue.fact for other in kept)])
        if not fact.holds:
            bar = LIKELY
        elif fact.category:
            bar = SURE
        elif so_far < _CLUES_A_RIDDLE:
            bar = LIKELY if is_telling or weighed.clue.is_verbatim else FAIR
        elif so_far == _CLUES_A_RIDDLE:
            bar = SURE  # One to spare, in case a clue turns out to fit other concepts too.
        else:
            # Each restored word may be wrong, so a concept with enough takes only the safest.
            is_safe = weighed.clue.is_verbatim or len(words.terms(weighed.clue.phrase)) == 1
            bar = SURE if is_safe else TELLING + 0.1
        if any(weighed.repeats(other) for other in kept):
            reading.skip("it repeats or contradicts a stronger one", fact.sentence)
        elif keep_doubtful or weighed.score >= bar:
            kept.append(weighed)
        elif weighed.score == OTHER_SENSE:
            reading.skip("it is about another sense of the word", fact.sentence)
        else:
            reading.skip(
                "neither votes, meaning nor the dictionary support it enough", fact.sentence
            )
    return kept


def _clues_so_far(facts: Sequence[Fact]) -> int:
    """How many could stand in one riddle: one kind, and the rest where they say something new."""
    count, said = int(any(fact.category for fact in facts)), set[str]()
    for fact in sorted(facts, key=lambda fact: not fact.category):
        terms = set(words.terms(fact.claim)) - {"use", "find", "made", "part"}
        count += fact.holds and not fact.category and 2 * len(terms & said) < len(terms)
        said |= terms
    return count


def _reference(name: str, sense: wordnet.Sense | None) -> str:
    if sense and sense.is_instance:
        return f"the {name}" if name.islower() else naming.with_the(name)
    return usage.indefinite(name)
