"""How hard a clue's words are, and how much they tell. Both rest on general word frequencies."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordfreq import zipf_frequency

from ...language import wordnet, words

MAX_WORDS = 18
_CHILD_WORDS = 12
# The Zipf frequency of the rarest word that each level may use: 3 is once in a million words.
_CHILD, _GENERAL, _GENERAL_NAME = 3.3, 2.2, 1.7
_CLASSROOM_WORDS = frozenset(
    """mammal reptile amphibian insect rodent beak claw fur feather hoof paw snout antler tusk fin
    gill burrow herd nectar pollen stripe hump pouch mane flipper webbed termite nocturnal predator
    herbivore carnivore omnivore hibernate tentacle seabird songbird flightless""".split()
)
_LATIN = re.compile(
    r"\b(?:genus|genera|(?:sub|super|infra|parv)?(?:family|families|order|class|phylum|tribe)|clade) "
    r"[A-Z]|\b[A-Z]\w+(?:idae|inae|formes|oidea|aceae|ptera|poda)\b|\b[A-Z]\. [a-z]"
)
_RECORD = re.compile(r"\b(?:the|world's) (?:\w+-)?(?:\w{3,}est|most \w+|only|first)\b")


class Reading(NamedTuple):
    level: int
    """0 for a child, 1 for a general reader, 2 for an expert."""
    strain: float
    """From 0, for short and everyday wording, to about 1."""
    telling: float
    """From 0, for what is true of almost anything, to 1."""


@lru_cache(maxsize=100_000)
def reading_of(clue: str) -> Reading:
    tokens = [token for token in words.split(clue)[1:] if token.lower() not in words.FUNCTION_WORDS]
    common = [_familiarity(token) for token in tokens if token[0].islower()]
    names = [_familiarity(token) for token in tokens if token[0].isupper()]
    rarest, rarest_name = min(common, default=7), min(names, default=7)
    length = len(clue.split())
    if rarest < _GENERAL or rarest_name < _GENERAL_NAME or _LATIN.search(clue):
        level = 2
    else:
        level = int(min(rarest, rarest_name) < _CHILD or length > _CHILD_WORDS)
    strain = 0.3 * max(0, 3.2 - rarest) + 0.15 * max(0, 3 - rarest_name) + 0.03 * max(0, length - 11)
    # Rare words tell most, but only to those who know them, so rarity counts up to a point.
    weights = [min(5.6 - z, 2.2) for z in common] + [min(6.2 - z, 2.6) for z in names]
    evidence = sum(sorted(max(weight, 0) for weight in weights)[-4:])
    evidence += 2.5 * bool(_RECORD.search(clue)) + 1.0 * any(token.isdigit() for token in tokens)
    return Reading(level, round(strain, 2), round(min(evidence / 9, 1), 2))


@lru_cache(maxsize=100_000)
def _familiarity(word: str) -> float:
    lower = word.lower()
    forms = {lower, lower.removesuffix("s"), wordnet.irregular_base(lower)}
    if not _CLASSROOM_WORDS.isdisjoint(forms):
        return 3.5
    return max(zipf_frequency(form, "en") for form in forms if form)
