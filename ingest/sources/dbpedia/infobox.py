"""Words a resource's types and infobox values as facts."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ....graph.nouns import Fact
from ....language import naming, wordnet
from ...relations import relation_fact, relation_words
from ...relations.wordings import INFOBOX, Slot
from ...source import Reading
from .resources import property_name, title_of
from .statements import ONTOLOGY, Statement

# No one would call a thing by these, though they are true of it.
_VAGUE_CLASSES = frozenset(
    """Agent Thing Work WrittenWork MusicalWork Place PopulatedPlace NaturalPlace Location Species
    Eukaryote MeanOfTransportation ArchitecturalStructure Infrastructure RouteOfTransportation
    Event SocietalEvent Activity TopicalConcept OfficeHolder MilitaryPerson Person Organisation
    AdministrativeRegion Region Settlement CelestialBody ChemicalSubstance Device""".split()
)
_RANKS = ("phylum", "order", "family", "genus")
_DEBRIS = re.compile(r"[*|;=<>{}\[\]\n]|^Lists? of|\.(?:svg|png|jpe?g|gif)$|  |^\W|[(,]\s*$|\bor\b")


def is_person(statements: Iterable[Statement]) -> bool:
    return any(
        statement.value == ONTOLOGY + "Person" or property_name(statement.predicate) == "birthdate"
        for statement in statements
    )


def facts_of(name: str, statements: set[Statement], reading: Reading) -> tuple[Fact, ...]:
    # Raw infobox values are a poorer copy of the cleaned ones, where there are any.
    cleaned = {s for s in statements if "/property/" not in s.predicate}
    has_infobox = any(property_name(s.predicate) in INFOBOX for s in cleaned)
    if has_infobox and (raw := len(statements - cleaned)):
        reading.skip("it is a raw infobox value, and the cleaned ones are there too", count=raw)
    facts: dict[str, Fact] = {}
    person = is_person(statements)
    for statement in sorted(cleaned if has_infobox else statements):
        value = _value(statement)
        sentence = f"{name}, {relation_words(statement.predicate)}: {value}."
        if fact := _fact(statement, value, sentence, person):
            facts.setdefault(fact.claim, fact)
        else:
            reading.skip(
                "its value cannot be worded with confidence, or says too little", sentence[:100]
            )
    # DBpedia files a programming language under Language too.
    kinds = [fact.claim.split(" ", 3)[-1] for fact in facts.values() if fact.category]
    return tuple(
        fact
        for fact in facts.values()
        if not (fact.category and any(kind.endswith(f" {fact.category}.") for kind in kinds))
        or fact.claim.count(" ") > 3
    )


def _value(statement: Statement) -> str:
    if statement.value.startswith(ONTOLOGY):
        return relation_words(statement.value)
    return (
        title_of(statement.value)
        if statement.is_resource
        else " ".join(statement.value.replace("\n", "; ").split())
    )


def _fact(statement: Statement, value: str, sentence: str, person: bool) -> Fact | None:
    relation = property_name(statement.predicate)
    if _DEBRIS.search(value) or len(value) > 60:
        return None
    value = naming.bare(value)
    if relation in ("type", "description"):
        # Newer releases file people under Animal.
        is_vague = statement.value.removeprefix(ONTOLOGY) in _VAGUE_CLASSES or (
            person and value == "animal"
        )
        is_class = statement.value.startswith(ONTOLOGY) or relation == "description"
        fact = relation_fact("IsA", value, sentence) if is_class and not is_vague else None
        return replace(fact, salience=0.45) if fact and wordnet.sense_ids(fact.category) else None
    slot = INFOBOX[relation].slot
    if slot in (Slot.NAME, Slot.QUALITY, Slot.TOPIC, Slot.KIND):
        # A literal is whatever an editor typed: a year, a remark, several names in a row.
        is_plain = statement.is_resource or re.fullmatch(r"[A-Z][^\d,()/:]*[^\W\d]", value)
        if not is_plain or value.isdigit():
            return None
    if relation in _RANKS and (person or not re.fullmatch(r"[A-Z][a-z]+(?<!ids)(?<!ots)", value)):
        return None
    if relation.startswith("award") and not re.search(r"Prize|Medal|Award|Order|Cross", value):
        return None
    fact = relation_fact(relation, value, sentence, guess=False)
    senses = map(wordnet.sense, wordnet.sense_ids(fact.category) if fact else ())
    # Some occupations are given as a field: "Politics".
    return None if slot is Slot.KIND and all(s.field != "person" for s in senses) else fact
