"""What WordNet's hierarchy adds to a concept: its class, its parts, and what it is part of."""

from collections.abc import Iterator
from dataclasses import replace

from ....graph.nouns import Fact
from ....language import glosses, naming, usage, wordnet
from .articles import Number
from .definitions import plain_fact, suits
from .phrases import noun_phrase

ANIMAL_CLASSES = ("mammal", "bird", "fish", "reptile", "amphibian", "insect", "arachnid")
# A thing is in one of these at most, so each is a true denial for the others.
_SORTS = {
    "animal": "an animal",
    "vascular plant": "a plant",
    "furniture": "a piece of furniture",
    "clothing": "a kind of clothing",
    "vehicle": "a vehicle",
    "musical instrument": "a musical instrument",
    "building": "a building",
    "tool": "a tool",
    "body part": "a part of the body",
    "beverage": "a drink",
}
_OTHER_KINDS = {
    "weapon": "a weapon",
    "home appliance": "a household appliance",
    "kitchen utensil": "a kitchen utensil",
    "plaything": "a toy",
    "jewelry": "a piece of jewellery",
    "place of business": "a place of business",
    "container": "a container",
    "electronic equipment": "a piece of electronic equipment",
    "sports equipment": "a piece of sports equipment",
    "machine": "a machine",
    "vegetable": "a vegetable",
    "edible fruit": "a fruit",
    "food": "a kind of food",
    "body of water": "a body of water",
    "person": "a person",
}
_ORIGINS = {"artifact": "man-made", "animal": "alive", "vascular plant": "alive"}


def class_facts(name: str, sense_id: str, *, has_kind: bool) -> Iterator[Fact]:
    kinds = _kinds(sense_id)
    animal = next((kind for kind in ANIMAL_CLASSES if kind in kinds and "animal" in kinds), None)
    sort = next((kind for kind in _SORTS if kind in kinds), None)
    other = next((kind for kind in _OTHER_KINDS if kind in kinds), None)
    if animal:
        article = "an" if animal[0] in "aeiou" else "a"
        yield replace(_kind_fact(name, animal, f"{article} {animal}"), salience=0.7)
    if sort:
        yield replace(_kind_fact(name, sort, _SORTS[sort]), attribute="sort of thing")
    elif other and not has_kind:
        yield _kind_fact(name, other, _OTHER_KINDS[other])


def origin_facts(name: str, sense_id: str) -> Iterator[Fact]:
    """True of so much that it only helps beside a clue that says what the thing is."""
    if "extinct" in glosses.definition(sense_id) or "fabric" in _kinds(sense_id):
        return
    for kind in _ORIGINS.keys() & _kinds(sense_id):
        fact = _kind_fact(name, kind, _ORIGINS[kind])
        yield replace(fact, category="", attribute="origin", salience=0.2)


def part_facts(name: str, sense_id: str) -> Iterator[Fact]:
    """The best known of its parts, and of the things or places that it is part of."""
    sense = wordnet.sense(sense_id)
    if sense.field in ("artifact", "animal", "plant", "body"):
        for piece in _familiar(glosses.pieces(sense_id), name):
            if phrase := noun_phrase(piece.split(), Number.OWNED):
                sentence = f"In WordNet 3.0, {piece} is a part of {name}."
                yield replace(plain_fact(f"I have {phrase}", sentence), salience=0.5)
    for whole in _familiar(sense.wholes, name)[:1] if sense.field != "food" else ():
        claim = (
            f"in {naming.with_the(whole)}"
            if sense.is_instance
            else f"part of {usage.indefinite(whole)}"
        )
        sentence = f"In WordNet 3.0, {name} is a part of {whole}."
        yield replace(plain_fact(f"I am {claim}", sentence), salience=0.5)


def _kind_fact(name: str, kind: str, wording: str) -> Fact:
    sentence = f"In WordNet 3.0, {name} is a kind of {kind}."
    category = {"vascular plant": "plant", "edible fruit": "fruit"}.get(kind, kind)
    return replace(plain_fact(f"I am {wording}", sentence, category), salience=0.3)


def _kinds(sense_id: str) -> set[str]:
    return {wordnet.sense(id).words[0] for id in wordnet.ancestors(sense_id)}


def _familiar(sense_ids: list[str], name: str) -> list[str]:
    """The everyday words among those for these senses, the commonest first."""
    found = ((id, wordnet.sense(id).words[0]) for id in sense_ids)
    plain = (
        word
        for id, word in found
        if id in wordnet.sense_ids(word)[:1] and suits(word, name) and " " not in word
        if usage.commonness(word) >= 3 and not word.endswith("ing")
    )
    return sorted(plain, key=lambda word: -usage.commonness(word))[:2]
