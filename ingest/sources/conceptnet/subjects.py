"""Which terms name a thing that a riddle can be about, and by what name."""

from functools import lru_cache

from ....language import glosses, naming, usage, wordnet, words
from . import lexicon
from .assertions import Assertion, Wear

_THINGS = ("animal", "artifact", "food", "plant", "substance", "body", "location", "object")
_TOO_VAGUE = frozenset(
    """person people someone somebody something everyone everything nothing anyone thing object
    item stuff human mankind being life time way part place here there today""".split()
)


@lru_cache(maxsize=100_000)
def base_term(term: str) -> str:
    """What "Cats" and "cat" have in common, and "wed ring" and "wedding ring"."""
    term = " ".join(term.lower().replace("_", " ").split())
    term = lexicon.noun(term) or term
    base = naming.singular(term)
    # Glasses are not glass, and no one has a scissor.
    is_own_word = wordnet.sense_ids(term) and (usage.is_mass(base) or not wordnet.sense_ids(base))
    return term if is_own_word or lexicon.proper_name(term) else base


def subject_name(term: str, assertion: Assertion) -> str | None:
    """None for an action, a quality, a pronoun or a phrase that only one contributor used."""
    name = base_term(term)
    if (
        len(name) < 2
        or name in _TOO_VAGUE
        or name in words.FUNCTION_WORDS
        or name.startswith("capital of ")
    ):
        return None
    is_noun = assertion.is_noun if term == assertion.start else None
    if is_noun is not None:
        return name if is_noun else None
    if not wordnet.sense_ids(name):
        return name if assertion.wear is Wear.NONE and _could_be_a_name(name) else None
    if assertion.wear is not Wear.NONE and " " not in name:
        is_concrete = any(wordnet.sense(id).field in _THINGS for id in wordnet.sense_ids(name)[:1])
        is_thing = (
            is_concrete and glosses.share(name, "NOUN") >= 0.12 and not lexicon.is_verb(name, 0.9)
        )
        return name if is_thing or lexicon.single_noun(name) == name else None
    return name if glosses.share(name, "NOUN") >= 0.12 else None


def _could_be_a_name(term: str) -> bool:
    """An unknown word may be a name, and a run of nouns a kind: "axolotl", "garden gnome"."""
    parts = term.split()
    return len(parts) <= 3 and all(
        glosses.share(part, "NOUN") >= 0.5 or usage.commonness(part) < 3 for part in parts
    )
