"""Reads a list of a creature's features by lexicon, as the parser gets such lists wrong."""

import re
from collections.abc import Iterator
from itertools import pairwise

from spacy.tokens import Doc, Token

from ...language import naming, taxonomy, verbs, wordnet
from .chunks import is_adjective
from .mentions import Mentions
from .statements import Statement
from .vocabulary import DETERMINERS, ONE_EACH

_HAVING = re.compile(
    r"I (?:\w+ly )?(?:have|possess|feature)|"
    r"My (?:\w+ ){0,3}(?:features|characteristics) (?:include|are)"
)
_DISTINGUISHED = re.compile(
    r"(?:It is|They are|Adult (?P<adult>[a-z ]+?) are) (?P<kind>.{0,120}?)(?:most |typically )?"
    r"(?:characteri[sz]ed|distinguished(?: from [\w ]+?)?|recogni[sz]able|known(?= for)|noted|"
    r"notable) (?:by|for) (?:having )?"
)
_ANOTHER_MATTER = re.compile(
    r"\b(?:which|that|who|but|not|some|most|many|than|like|unlike|related|similar|"
    r"sister|includ\w+|once|formerly|often|sometimes|usually|generally|typically)\b"
)
_ENDS_A_NAME = frozenset(
    "with that which for of on in at to used adapted suited covered able as by from made".split()
)
_ENDS_THE_LIST = frozenset("or but while although which than no not when :".split())
_COUNTS = frozenset("one two three four five six eight ten many few several".split())
_UNCOUNTED = frozenset(
    "fur skin plumage hair armour armor wool blubber eyesight vision hearing".split()
)
_LONGEST = 6


def features(statement: Statement) -> Iterator[str]:
    """ "I have a long tail" and the like, from a statement that lists what the topic has."""
    if _HAVING.fullmatch(" ".join(statement.opening)):
        yield from _had(list(statement.head.doc[statement.start :]))


def distinguishing_features(doc: Doc, mentions: Mentions) -> Iterator[str]:
    """The same from "They are fishes characterised by ...", which the parser seldom gets right."""
    found = _DISTINGUISHED.match(doc.text)
    if not found or _ANOTHER_MATTER.search(found["kind"]):
        return
    is_adult = found["adult"] and mentions.topic.name.fullmatch(found["adult"])
    if is_adult or (not found["adult"] and mentions.is_topic(doc[0])):
        for claim in _had([token for token in doc if token.idx >= found.end()]):
            yield f"As an adult, {claim}" if is_adult else claim


def _had(listed: list[Token]) -> Iterator[str]:
    return (f"I have {feature}." for feature in map(_worded, _items(listed)) if feature)


def _items(tokens: list[Token]) -> Iterator[list[str]]:
    """The phrase that opens each member of the list, as far as its noun."""
    item: list[str] = []
    is_open = True
    for token, following in pairwise(tokens):
        word, ahead = token.text, following.lower_
        has_noun = bool(item) and _is_part(item[-1])
        if word in _ENDS_THE_LIST or _is_finite(token, item):
            break
        if word in (",", "and") and (has_noun or not is_open):
            # After "a tail with rings and spots", "spots" is not a feature of its own.
            if is_open:
                yield item
            is_serial = word == "," or token.nbor(-1).text == ","
            item, is_open = [], is_open or is_serial or ahead in ("a", "an")
        elif is_open and has_noun and (word in _ENDS_A_NAME or not _is_part(word)):
            if word != "of":
                yield item
            item, is_open = [], False
        elif is_open and (item or word not in (",", "and")):
            item.append(word)
    else:
        if is_open:
            yield item


def _is_finite(token: Token, item: list[str]) -> bool:
    return (
        token.lower_ in verbs.AUXILIARIES
        or token.lower_ in ("it", "they")
        or (token.tag_ in ("VBZ", "VBP") and not item)
    )


def _is_part(word: str) -> bool:
    noun = naming.singular(word)
    return word.islower() and (
        noun in _UNCOUNTED
        or noun in ("stripe", "spot", "marking", "quill", "back")
        or (taxonomy.is_body_part(noun) and not wordnet.is_adjective(word))
    )


def _worded(item: list[str]) -> str | None:
    words = item[1:] if item and item[0] in DETERMINERS else item
    words = words[2:] if words[:2] == ["pair", "of"] else words
    if not 2 <= len(words) <= _LONGEST or not _is_part(words[-1]):
        return None
    if "," in words and not is_adjective(words[words.index(",") - 1]):
        return None
    if any(
        word in DETERMINERS or word in _ENDS_A_NAME or word.endswith("est") or not word.islower()
        for word in words
        if word != ","
    ):
        return None
    if any(word == "and" and not is_adjective(before) for before, word in pairwise(words)):
        return None  # Two features, of which only the second was recognised.
    noun = naming.singular(words[-1])
    if words[0] in _COUNTS or noun in _UNCOUNTED or (noun != words[-1] and noun not in ONE_EACH):
        return " ".join(words).replace(" ,", ",")
    text = " ".join((*words[:-1], noun)).replace(" ,", ",")
    return f"{naming.article(text)} {text}"
