"""Subjects that mean all or some of a kind of living thing: "Both species", "Most", "Males"."""

import re

from spacy.tokens import Token

from .syntax import child, is_plural, phrase
from .topic import Topic

_SHARES = {
    "some": "some",
    "several": "some",
    "certain": "some",
    "many": "many",
    "most": "most",
    "majority": "most",
}
_STAGES = {
    "male": "males",
    "female": "females",
    "adult": "adults",
    "young": "young",
    "baby": "young",
}
_SORTS = ("species", "types", "kinds")
_OFFSPRING = frozenset("young larvae chicks cubs calves pups tadpoles nymphs".split())
_GROUP = re.compile(
    r"(?:the )?(?:members|species|representatives) (?:of|in) (?:this|the) (?:family|genus|group|"
    r"order)"
)
_FAMILY = re.compile(r"members of the (.+) family")
_SPECIES = re.compile(
    r"(?:both|all|the) (?:(?:two|three|four|five|\d+) )?(?:(?:living|extant) )?(?:(.+) )?species"
)


def subgroup(noun: Token, topic: Topic, is_understood: bool, follows_topic: bool) -> str | None:
    """ "some", "many", "most", "males", "females", "adults", "group", or a word for the young.

    With `is_understood`, the topic need not be named. With `follows_topic`, a bare "Most" will do.
    """
    words = [token.lower_ for token in phrase(noun) if token.lower_ not in ("the", "of")]
    if words[1:] == ["these", "species"]:
        del words[1]
    first, second, *_ = *words, "", ""
    rest = " ".join(words[2:])
    if (first, second) == ("a", "group") and (rest == "them" or topic.name.fullmatch(rest)):
        return "group"
    if (first, second) == ("an", "adult") and topic.name.fullmatch(rest):
        return "adults"
    if not is_plural(noun) or child(noun, "conj"):
        return None
    named = " ".join(word for word in words[1:] if word not in _SORTS and not word.isdigit())
    is_named = bool(topic.name.fullmatch(named))
    is_understood = is_understood and not named
    is_of_species = is_understood and (bool(second) or follows_topic) and not topic.is_one_species
    if first in _SHARES and (is_named or is_of_species):
        return _SHARES[first]
    if (stage := first.removesuffix("s")) in _STAGES and (is_named or is_understood):
        return _STAGES[stage]
    return first if first in _OFFSPRING and is_understood else None


def is_whole_group(noun: Token, topic: Topic, is_understood: bool, follows_topic: bool) -> bool:
    """ "Members of this family", or "Both species", in a text on a group of animals."""
    text = " ".join(token.lower_ for token in phrase(noun))
    if topic.is_one_species or not is_plural(noun):
        return False
    if species := _SPECIES.fullmatch(text):
        return bool(topic.name.fullmatch(species[1])) if species[1] else is_understood
    if (family := _FAMILY.fullmatch(text)) and topic.name.fullmatch(family[1]):
        return True
    return bool(_GROUP.fullmatch(text)) and (follows_topic or (is_understood and " this " in text))
