"""Kinds and qualities that rule each other out: what is a mammal is not a bird."""

import re

from ...language import naming

# Each tuple is a set of kinds of which a thing can be one at most. Kinds that overlap, or on which
# reference works differ (whale and dolphin, frog and toad, ape and monkey), are left out.
_RIVAL_KINDS = (
    ("mammal", "bird", "reptile", "amphibian", "fish", "insect", "arachnid", "crustacean", "mollusk"),
    ("rodent", "primate", "marsupial", "feline", "canine", "bear", "bat", "ungulate", "pinniped"),
    ("bird of prey", "passerine", "wading bird", "waterfowl", "parrot", "penguin"),
    ("snake", "turtle", "crocodilian reptile"),
    ("noble gas", "alkali metal", "halogen", "transition metal", "alkaline earth metal"),
    ("planet", "star", "galaxy", "comet", "constellation", "nebula"),
    ("river", "lake", "mountain", "desert", "ocean", "city"),
)
_PLAIN_WORDS = {
    "feline": "a member of the cat family",
    "canine": "a member of the dog family",
    "ungulate": "a hoofed animal",
    "passerine": "a perching bird",
    "pinniped": "a seal or a walrus",
    "crocodilian reptile": "a crocodile or an alligator",
    "mollusk": "a mollusc",
}
_OPPOSITES = (
    ("nocturnal", "diurnal"),
    ("herbivorous", "carnivorous"),
    ("landlocked", "an island country"),
)
_WORDED = {
    "diurnal": "active by day",
    "herbivorous": "a plant-eater",
    "carnivorous": "a meat-eater",
}
_SPELLINGS = {
    "herbivorous": "herbivorous|an? herbivore",
    "carnivorous": "carnivorous",
    "an island country": r"an island (?:country|nation)\b.*",
    "landlocked": r"landlocked|a landlocked\b.*",
}
_QUALITIES = [
    (quality, re.compile(rf"I am (?:{_SPELLINGS.get(quality, quality)})\."))
    for pair in _OPPOSITES
    for quality in pair
]

Position = tuple[str, str]
"""A subject on which a concept can take one value only, and its value."""


def kind_positions(categories: tuple[str, ...]) -> list[Position]:
    """Where a concept stands in each set of rival kinds. Two kinds from one set cancel out."""
    positions = []
    for kinds in _RIVAL_KINDS:
        if len(found := set(kinds).intersection(categories)) == 1:
            positions.append((f"kind {kinds[0]}", found.pop()))
    return positions


def quality_position(claim: str) -> Position | None:
    """The position that an unhedged claim such as "I am nocturnal." takes."""
    for quality, pattern in _QUALITIES:
        if pattern.fullmatch(claim):
            return next(pair[0] for pair in _OPPOSITES if quality in pair), quality
    return None


def wording(position: Position) -> str:
    """What follows "I am" or "I am not"."""
    subject, value = position
    if subject.startswith("kind "):
        return _PLAIN_WORDS.get(value) or f"{naming.article(value)} {value}"
    return _WORDED.get(value, value)
