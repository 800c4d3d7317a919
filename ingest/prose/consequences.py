"""The plain facts inside a longer one. Many concepts share each of them."""

import re
from collections.abc import Iterator

from ...language import taxonomy

_LIVES = re.compile(
    r"I (?:\w+ly )?(?:live|inhabit|occur|range|roam|reside|dwell|nest|breed|(?:am|"
    r"can be)(?: \w+ly)? "
    r"(?:found|native|endemic|indigenous|distributed|scattered|widespread|common|resident|present))"
    r"\b(?! for\b)"
)
_FAMILY = re.compile(
    r"I am (?:an?|the|one of the) (?:[\w,-]+ )*?(?:in|of|within) the (\w+) family\b"
)
_OF_A_CONTINENT = re.compile(
    r"I am an? (?:[a-z,-]+ )*(African|Asian|European|Australian|(?:North|"
    r"South) American) [a-z -]+\.$"
)
_IN_A_REGION = re.compile(
    r"I am (?:an? [a-z, -]+|located|situated) in (?:the [\w ]+ of )?((?:[A-Za-z-]+(?:ern|ral|th|"
    r"st) )?)"
    r"(Africa|Asia|Europe|Oceania|(?:North|South|Central) America|the Caribbean|the Middle East)\."
)
_CLASSES = frozenset("mammal bird reptile amphibian fish insect crustacean".split())
_UNSURE = re.compile(
    r"\b(?:except|excluding|not|absent|but|or|outside|formerly|once|fossil|between|(?:north|"
    r"south|east|west) of)\b"
)
_CONTINENT = re.compile(
    r"\b(Africa|Asia|Europe|Eurasia|Australia|Antarctica|Americas|the Arctic(?! Ocean)|"
    r"(?:North|South|Central) America)(?:n continent)?\b"
)
_AMERICAS = re.compile(
    r"\b(North|South|Central)(,|,? and)(?= (?:\w+,? and )?(?:North|South|Central) America)"
)
_SHORT_RANGE = 9
"""Words. A longer claim is worth saying again as a bare list of its continents."""
_HABITATS = {
    "in forests": r"(?:rain)?forest(?:s|ed)?|woodlands?",
    "in deserts": r"deserts?",
    "on grassland": r"grasslands?|savannah?s?|prairies?|steppes?",
    "in mountains": r"mountain(?:s|ous)",
    "in wetlands": r"wetlands?|marsh(?:es)?|swamps?",
    "in the sea": r"oceans|marine (?:waters|habitats|environments)|seas",
    "in fresh water": r"fresh ?water|rivers and lakes",
    "in the tropics": r"tropics|tropical (?:regions|areas)",
}
_HABITAT_PATTERNS = {place: re.compile(rf"\b(?:{words})\b") for place, words in _HABITATS.items()}


def whereabouts(claim: str) -> Iterator[str]:
    """ "I am in West Africa" and "I am in Africa", from "I am a country in West Africa"."""
    if (region := _IN_A_REGION.fullmatch(claim)) and not _UNSURE.search(claim):
        yield from dict.fromkeys((f"I am in {region[1]}{region[2]}.", f"I am in {region[2]}."))


def class_of(category: str) -> str | None:
    """ "mammal" for "primate": the kind that a class would start from."""
    return next((kind for kind in taxonomy.broader_kinds(category) if kind in _CLASSES), None)


def consequences(claim: str) -> Iterator[str]:
    """ "I am found in Africa", "I am found in forests", "I belong to the deer family"."""
    if (
        (family := _FAMILY.match(claim))
        and taxonomy.is_organism(family[1])
        and family[1] != "animal"
    ):
        yield f"I belong to the {family[1]} family."
    if origin := _OF_A_CONTINENT.match(claim):
        continent = "Europe" if origin[1] == "European" else origin[1].removesuffix("n")
        yield f"I am found in {continent}."
    if not _LIVES.match(claim) or _UNSURE.search(claim):
        return
    spelt_out = _AMERICAS.sub(r"\1 America\2", claim)
    named = dict.fromkeys(_CONTINENT.findall(spelt_out))
    continents = [name.replace("Americas", "the Americas") for name in named]
    yield from (f"I am found in {continent}." for continent in continents)
    if len(continents) > 1 and len(claim.split()) > _SHORT_RANGE:
        yield f"I am found in {', '.join(continents[:-1])} and {continents[-1]}."
    if not re.search(r"\b(?:near|beside|around|along|above)\b", claim):
        for place, pattern in _HABITAT_PATTERNS.items():
            if pattern.search(claim) and len(claim.split()) > 5:
                yield f"I am found {place}."
