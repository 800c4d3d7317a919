"""What is left out unless asked for, so that a riddle can be handed to a class."""

import re
from functools import cache
from importlib.resources import files
from itertools import pairwise

from ....language import glosses, naming, usage, wordnet
from .assertions import Assertion

# The word list was made for chat rooms, but in a fact these are usually innocent.
_INNOCENT = frozenset(
    """fat hemp hump knob organ oral pawn paddy pollock pot rump screw seaman slope snatch strip
    stroke suck thrust wad weed woody womb dummy facial erect kill""".split()
)
_MATURE = frozenset(
    """foreplay suicide torture genocide holocaust terrorist terrorism cocaine marijuana cannabis
    condom contraceptive brothel stripper lingerie bra breast butt buttock testicle genital
    genitalia sexy sexually intercourse copulate fornicate abortion molest idiot dumb crazy insane
    freak loser evil lazy smelly fart corpse gypsy eskimo dope hooker lover corrupt drug addictive
    addict""".split()
)
# What a crowd says of a whole group of people is mostly a stereotype.
_GROUPS = frozenset(
    """woman man men girl boy lady female male wife husband girlfriend boyfriend blonde blond
    homosexual lesbian jew muslim christian catholic arab atheist liberal conservative politician
    lawyer immigrant foreigner""".split()
)
_MATURE_PHRASES = re.compile(
    r"\bmak\w+ (?:love|out|bab)|\bsleep\w* (?:together|with)|\bhang(?:ing)? pe(?:rson|ople)"
    r"|\bkill(?:s|ed|ing)?\b(?! (?:germ|bacteri|insect|weed|mice|mouse|fl|time))"
)


def is_offensive(assertion: Assertion) -> bool:
    """Whether an assertion is crude, is on a mature topic, or generalises about a group."""
    return _is_group(assertion.start) or is_crude(f"{assertion.start} {assertion.end} {assertion}")


def is_crude(text: str) -> bool:
    text = text.lower()
    words = re.findall(r"[a-z0-9]+", text)
    pairs = map(" ".join, pairwise(words))
    return (
        any(map(_is_crude_word, words))
        or any(pair in _listed() or glosses.is_rude(pair) for pair in pairs)
        or bool(_MATURE_PHRASES.search(text))
    )


@cache
def _is_crude_word(word: str) -> bool:
    forms = {word, naming.singular(word), usage.lemma(word, "VERB") or word}
    if not forms.isdisjoint(_INNOCENT):
        return False
    return any(form in _listed() or glosses.is_rude(form) for form in forms)


def _is_group(subject: str) -> bool:
    noun = naming.singular(subject)
    senses = map(wordnet.sense, wordnet.sense_ids(noun)[:1])
    is_people = any(
        sense.field == "person" and not sense.is_instance and noun not in sense.words
        for sense in senses
    )
    return is_people or noun.rpartition(" ")[2] in _GROUPS


@cache
def _listed() -> frozenset[str]:
    text = files("better_profanity").joinpath("profanity_wordlist.txt").read_text("utf-8")
    return frozenset(text.splitlines()) | _MATURE
