"""How hard a clue's words are, and how much they tell. Both rest on general word frequencies."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordfreq import zipf_frequency

from ...language import taxonomy, wordnet, words

MAX_WORDS = 18
_CHILD_WORDS, _LATIN_WORDS = 12, 7
# The Zipf frequency of the rarest word that each level may use: 3 is once in a million words.
_CHILD, _GENERAL = 3.3, 1.9
_CLASSROOM_WORDS = frozenset(
    """mammal reptile amphibian insect rodent beak claw fur feather hoof paw snout antler tusk fin
    gill burrow herd nectar pollen stripe hump pouch mane flipper webbed termite nocturnal predator
    herbivore carnivore omnivore hibernate tentacle mollusc mollusk seabird songbird
    flightless""".split()
)
_LATIN = re.compile(
    r"\b(?:genus|genera|(?:sub|super|infra|parv)?(?:family|families|order|class|phylum|tribe)|"
    r"clade) "
    r"[A-Z]|\b[A-Z]\w+(?:idae|inae|formes|oidea|aceae|ptera|poda)\b|\b[A-Z]\. [a-z]"
)
_NOT_FOR_CLASS = re.compile(
    r"\b(?:erotic|porn|penis|genital|copulat|sexual(?:ly)? (?!reproduc)|sex\b|testic|vagin|rape|"
    r"prostitut|aphrodisiac|suicide|anus|anal\b|faeces|feces|urinat)"
)
_AFFIXES = re.compile(r"^(?:semi|sub|non)|(?:less|like|y)$")
_CONCRETE = frozenset("animal body food plant artifact object substance location shape".split())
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
    is_latin = bool(_LATIN.search(clue))
    # A general reader can take the name of a family or a place, though not gladly.
    if rarest < _GENERAL or _NOT_FOR_CLASS.search(clue) or (is_latin and length > _LATIN_WORDS):
        level = 2
    else:
        level = int(is_latin or min(rarest, rarest_name) < _CHILD or length > _CHILD_WORDS)
    strain = 0.3 * max(0, 3.1 - rarest) + 0.1 * max(0, 3 - rarest_name) + 0.15 * is_latin
    strain += 0.02 * max(0, length - 11)
    # Rare words tell most, but only to those who know them, so rarity counts up to a point.
    weights = [min(6.2 - z, 2.6) for z in names]
    weights += [
        min(5.6 - _familiarity(t), 2.2) * _concreteness(t) for t in tokens if t[0].islower()
    ]
    evidence = sum(sorted(max(weight, 0) for weight in weights)[-4:])
    evidence += 2.5 * bool(_RECORD.search(clue)) + 1.0 * any(token.isdigit() for token in tokens)
    return Reading(level, round(strain, 2), round(min(evidence / 9, 1), 2))


@lru_cache(maxsize=100_000)
def _familiarity(word: str) -> float:
    lower = word.lower()
    forms = {lower, lower.removesuffix("s"), wordnet.irregular_base(lower)}
    # Whoever knows "paper" and "aquatic" can read "papery" and "semiaquatic".
    if (root := _AFFIXES.sub("", lower)) != lower and len(root) > 3 and word.islower():
        return max(zipf_frequency(lower, "en"), min(_familiarity(root) - 0.3, 3.0))
    if not _CLASSROOM_WORDS.isdisjoint(forms):
        return 3.5
    return max(zipf_frequency(form, "en") for form in forms if form)


@lru_cache(maxsize=100_000)
def _concreteness(word: str) -> float:
    """A thing that can be seen counts in full, an idea or an adverb for less."""
    if word.endswith("ly"):
        return 0.2
    fields = {
        taxonomy.field(form)
        for form in (word, word.removesuffix("s"), wordnet.irregular_base(word))
    }
    return 1.0 if fields & _CONCRETE or taxonomy.is_body_part(word.removesuffix("s")) else 0.6
