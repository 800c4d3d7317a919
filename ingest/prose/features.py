"""Reads a list of a creature's features by lexicon, as the parser gets such lists wrong."""

import re
from collections.abc import Iterator
from itertools import pairwise

from spacy.tokens import Doc, Token

from ...language import naming, taxonomy, verbs, wordnet
from .chunks import is_adjective
from .mentions import Mentions
from .statements import Statement
from .wording import ONE_EACH

_INTRODUCTIONS = re.compile(
    r"(?:I (?:\w+ly )?(?:have|possess|feature)|"
    r"I am (?:\w+ )?(?:characteri[sz]ed|recogni[sz]able|distinguished|known|noted|notable) (?:by|"
    r"for)|"
    r"My (?:\w+ ){0,3}(?:features|characteristics) (?:include|are))"
)
_DISTINGUISHED = re.compile(
    r"(?:It is|They are|Adult (?P<adult>[a-z ]+?) are) .{0,120}?"
    r"(?:(?:characteri[sz]ed|distinguished(?: from [\w ]+?)?|recogni[sz]able) by|known for) "
    r"(?:having )?"
)
_ANOTHER_MATTER = re.compile(
    r"\b(?:which|that|who|but|not|some|most(?! known)|many|than|like|unlike|related|similar|"
    r"sister|includ\w+|once|formerly|often|sometimes|usually|generally|typically)\b"
)
_ENDS_A_NAME = frozenset(
    "with that which for of on in at to used adapted suited covered able as by from made".split()
)
_DETERMINERS = frozenset("a an the its their".split())
_UNCOUNTED = frozenset(
    "fur skin plumage hair armour armor wool blubber eyesight vision hearing".split()
)
_LONGEST = 6


def features(statement: Statement) -> Iterator[str]:
    """ "I have a long tail" and the like, from a statement that lists what the topic has."""
    doc = statement.head.doc
    for start in range(statement.start, statement.start + 4):
        said = " ".join((*statement.opening, *(t.lower_ for t in doc[statement.start : start])))
        if _INTRODUCTIONS.fullmatch(said):
            worded = map(_worded, _items(list(doc[start:])))
            yield from (f"I have {feature}." for feature in worded if feature)


def distinguishing_features(doc: Doc, mentions: Mentions) -> Iterator[str]:
    """The same from "They are fishes characterised by ...", however the parser took that."""
    found = _DISTINGUISHED.match(doc.text)
    if not found or _ANOTHER_MATTER.search(found[0]):
        return
    is_adult = found["adult"] and mentions.topic.name.fullmatch(found["adult"])
    if is_adult or (not found["adult"] and mentions.is_topic(doc[0])):
        listed = [token for token in doc if token.idx >= found.end()]
        for feature in filter(None, map(_worded, _items(listed))):
            yield f"{'As an adult, ' if is_adult else ''}I have {feature}."


def _items(tokens: list[Token]) -> Iterator[list[str]]:
    """The phrase that opens each member of the list, as far as its noun."""
    item: list[str] = []
    is_open = True
    for token, following in pairwise(tokens):
        word, ahead = token.text, following.lower_
        has_noun = bool(item) and _is_part(item[-1])
        if word in (
            "or",
            "but",
            "while",
            "although",
            "which",
            "than",
            "no",
            "not",
            "when",
            ":",
        ) or _is_finite(token, item):
            break
        if word in (",", "and") and (has_noun or not is_open):
            # After "a tail with rings and spots", "spots" is not a feature of its own.
            if is_open:
                yield item
            item, is_open = (
                [],
                word == ","
                or is_open
                or tokens[token.i - tokens[0].i - 1].text == ","
                or ahead in ("a", "an"),
            )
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
        or noun in ("stripe", "spot", "marking", "quill")
        or (taxonomy.is_body_part(noun) and not wordnet.is_adjective(word))
    )


def _worded(item: list[str]) -> str | None:
    words = item[1:] if item and item[0] in _DETERMINERS else item
    words = words[2:] if words[:2] == ["pair", "of"] else words
    if not 2 <= len(words) <= _LONGEST or not _is_part(words[-1]):
        return None
    if "," in words and not is_adjective(words[words.index(",") - 1]):
        return None
    if any(
        word in _DETERMINERS or word in _ENDS_A_NAME or word.endswith("est") or not word.islower()
        for word in words
        if word != ","
    ):
        return None
    noun = naming.singular(words[-1])
    is_counted = words[0] in (
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "eight",
        "ten",
        "many",
        "few",
        "several",
    )
    if is_counted or noun in _UNCOUNTED or (noun != words[-1] and noun not in ONE_EACH):
        return " ".join(words).replace(" ,", ",")
    text = " ".join((*words[:-1], noun)).replace(" ,", ",")
    return f"{naming.article(text)} {text}"
