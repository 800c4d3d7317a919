"""The nouns that knowledge is made of: what sources yield and what the graph holds."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

Detail = str | int | float | bool | list[str]


def digest(*parts: str) -> str:
    """A short, stable id for `parts`. Ids are hashes, because Neo4j bounds the size of a key."""
    return hashlib.blake2b("\x1f".join(parts).encode(), digest_size=8).hexdigest()


class Label(StrEnum):
    """What a concept is. Exhibits and characters carry this label beside `:Concept`."""

    CONCEPT = "Concept"
    EXHIBIT = "Exhibit"
    CHARACTER = "Character"


class Relation(StrEnum):
    """The relationships that run from one concept to another."""

    IS_A = "IS_A"
    MADE_OF = "MADE_OF"
    SIMILAR_TO = "SIMILAR_TO"


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    """A concept has, or lacks, a property, and a sentence says so."""

    claim: str
    """The property, as an affirmative first-person sentence: "I have a trunk." """
    sentence: str
    """The source's own words. For a table or a triple, a plain rendering of the row."""
    holds: bool = True
    """False when the source denies the claim. Silence is never a denial."""
    denial: str = ""
    """The claim's negation: "I do not have a trunk." Required when `holds` is false."""
    category: str = ""
    """The noun, singular, when the claim says what kind of thing the concept is: "mammal"."""
    attribute: str = ""
    """Set when a concept can have one value only: "atomic number". Other claims then fail."""
    sole: bool = False
    """Only one thing in the world can have the property: a superlative, or "the only"."""
    heritable: bool = True
    """Whether it holds of every kind of the concept too. "I have 300 species" does not."""
    salience: float = 0.5
    """From 0 to 1: how central the source makes this fact to the concept."""
    url: str | None = None
    """With `licence`, set when the sentence is not from its record's source."""
    licence: str | None = None

    def __post_init__(self) -> None:
        if not (self.claim and self.sentence and (self.holds or self.denial)):
            raise ValueError(f"A fact needs a claim, a sentence and, if denied, a denial: {self}")

    @property
    def clue(self) -> str:
        """The fact as a player reads it."""
        return self.claim if self.holds else self.denial

    @property
    def property_id(self) -> str:
        """The id of the property, shared by every concept with the same claim."""
        return digest(self.claim)


@dataclass(frozen=True, slots=True)
class Link:
    """A source's statement that one concept is a kind of, or is made of, another."""

    relation: Relation
    key: str
    """The other concept's key. The link is drawn while that concept is in the collection."""
    position: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """What one input says of one concept. Records that share a key within an input are joined."""

    key: str
    """An address or an object number. Names repeat; keys do not."""
    name: str
    aliases: tuple[str, ...] = ()
    """Names that surely mean this concept, such as redirects. Inputs merge on them."""
    nicknames: tuple[str, ...] = ()
    """Looser names, such as those found in the text: right as a guess, but no ground to merge."""
    reference: str = ""
    """How a sentence names it: "an elephant", "the Moon", "iron". Worked out when left empty."""
    person: bool = False
    has_kinds: bool = True
    """False for one species: the lion is "a cat", but no kind of the domestic cat."""
    text: str = ""
    """Prose about the concept. English prose on a plain concept is turned into facts."""
    language: str = "en"
    facts: tuple[Fact, ...] = ()
    """Facts that the source has already worded."""
    links: tuple[Link, ...] = ()
    url: str | None = None
    licence: str | None = None
    """Overrides the source's licence; `--licence` overrides both."""
    label: Label = Label.CONCEPT
    details: Mapping[str, Detail] = field(default_factory=dict)
    """Anything else to keep, such as a credit line or pinyin. Shown in Neo4j Browser too."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A record as the graph keeps it: with its input, and with the facts found in its text."""

    input: str
    record: Record
    fingerprint: str
    """A digest of the record as it was read, by which an unchanged one is passed over."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Concept:
    """What a riddle is about: every input's passage on one thing, merged."""

    id: str
    """The digest of its key: the same in every collection."""
    key: str
    name: str
    aliases: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    """Its name as a sentence or a guess might write it: plural, or without a qualifier."""
    reference: str = ""
    person: bool = False
    has_kinds: bool = True
    categories: tuple[str, ...] = ()
    """The kinds of thing that it is, the stated ones first: "seabird", "bird"."""
    links: tuple[Link, ...] = ()
    url: str | None = None
    label: Label = Label.CONCEPT
    details: Mapping[str, Detail] = field(default_factory=dict)


class Edge(NamedTuple):
    """A relationship between two concepts of a collection, by their ids."""

    start: str
    end: str
    position: str | None = None
    score: float | None = None


@dataclass(frozen=True, slots=True)
class Collection:
    name: str
    concept_count: int
    inputs: tuple[str, ...]
    kinds: tuple[str, ...]
    """The kinds of riddle that are prepared for it. The first is its default."""
