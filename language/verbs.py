"""The forms of English verbs."""

import re
from functools import cache

AUXILIARIES = frozenset(
    "is are was were has have had does do did can cannot could may might must will would".split()
)

_PAST_EVENTS = frozenset(
    """born founded established discovered invented built constructed created written composed
    directed produced published released introduced named formed signed fought developed designed
    isolated completed launched painted adopted opened described synthesized synthesised proposed
    coined raised educated trained elected domesticated bred erected premiered formulated
    authored commissioned organized organised conceived settled incorporated identified""".split()
)
_ALSO_HABITUAL = frozenset(
    "produced formed created developed bred raised described written composed trained organized "
    "organised designed built isolated synthesized synthesised identified introduced opened "
    "constructed named directed signed painted released adopted published settled".split()
)
_ONE_OCCASION = re.compile(
    r"\b(?:in|around) (?:\w+ )?\d{3,4}|\bcentur|\bago\b|[Ff]irst|[Oo]riginally"
    # By a person, "the Catalan architect Gaudí" too, but not by "the Sun".
    r"|\bby (?:(?:the )?(?:[A-Z]\w+ )?[a-z]{4,} )?[A-Z]"
)


@cache
def tags(word: str) -> frozenset[str]:
    """The Penn tags that `word` can have as a verb: VB, VBD, VBG, VBN, VBP, VBZ."""
    import lemminflect

    found = {
        tag
        for lemma in lemminflect.getAllLemmas(word, "VERB").get("VERB", ())
        for tag in ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")
        if word in lemminflect.getInflection(lemma, tag, inflect_oov=False)
    }
    return frozenset(found if word.islower() else ())


@cache
def base(word: str) -> str:
    """ "eat" for "eats", "ate" or "eating"."""
    import lemminflect

    return next(iter(lemminflect.getLemma(word, "VERB")), word)


@cache
def inflect(word: str, tag: str) -> str:
    """A verb, given in its base form, in the form that a Penn tag names."""
    import lemminflect

    return next(iter(lemminflect.getInflection(word, tag)), word)


def is_past_event(participle: str, phrase: str) -> bool:
    """Whether a phrase such as "founded in 1857" takes "was", where "found in Asia" takes "is"."""
    if participle in _ALSO_HABITUAL:
        return bool(_ONE_OCCASION.search(phrase))
    return participle in _PAST_EVENTS
