"""English WordNet 3.0: what is a kind of what, and which words derive from which."""

from functools import cache
from typing import NamedTuple

from . import wordnet_files
from .index import Index

URL, LICENCE = "https://wordnet.princeton.edu/", "WordNet 3.0 licence"

_INDEX = Index("wordnet-index-1", "WordNet and indexing it", wordnet_files.tables)


class Sense(NamedTuple):
    """One meaning of a noun."""

    words: list[str]
    parents: list[str]
    """The ids of the senses that this is a kind, or an instance, of."""
    wholes: list[str]
    """The ids of the senses that this is a part of."""
    field: str
    """WordNet's broad class: "animal", "person", "substance", "location"."""
    is_instance: bool


def sense_ids(noun: str) -> list[str]:
    """The senses of a singular noun, the commonest first."""
    return _INDEX.get("nouns", noun.lower()) or []


@cache
def sense(id: str) -> Sense:
    return Sense(*_INDEX.get("senses", id))


@cache
def ancestors(id: str) -> tuple[str, ...]:
    """Everything that a sense is a kind of, the nearest first."""
    parents = sense(id).parents
    return tuple(dict.fromkeys([*parents, *(up for parent in parents for up in ancestors(parent))]))


def children(id: str) -> list[str]:
    """The senses that are directly a kind, or an instance, of this one."""
    return _INDEX.get("children", id) or []


def relatives(word: str) -> list[str]:
    """Words that derive from `word`, or it from them: "Norwegian" for "Norway", and the reverse."""
    return _INDEX.get("relatives", word.lower()) or []


def pertains_to(adjective: str) -> str | None:
    """The name behind a proper adjective: "africa" for "African"."""
    return _INDEX.get("pertainyms", adjective.lower())


def gloss(id: str) -> str:
    """The definition of an animal's or a plant's sense. Other senses have none here."""
    return _INDEX.get("glosses", id) or ""


def is_adjective(word: str) -> bool:
    return bool(_INDEX.get("adjectives", word))


def antonyms(word: str) -> list[str]:
    return _INDEX.get("antonyms", word.lower()) or []


def irregular_plural(noun: str) -> str | None:
    """ "mitochondria" for "mitochondrion"."""
    return _INDEX.get("irregular plurals", noun)


def irregular_base(word: str) -> str:
    """ "goose" for "geese" and "eat" for "ate". Any other word comes back as it is."""
    return _INDEX.get("irregular", word) or word
