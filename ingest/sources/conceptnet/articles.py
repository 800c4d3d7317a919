"""Chooses the article, the number and the preposition that a noun has lost."""

from collections import Counter
from enum import Enum, auto

from ....language import glosses, naming, usage, wordnet
from .lexicon import PLACE_FIELDS, field, proper_name


class Number(Enum):
    """How to write a count noun that has lost its article."""

    ONE = auto()  # a mammal
    MANY = auto()  # mice
    STUFF = auto()  # paper, but grapes
    OWNED = auto()  # a tail, but wings
    USUAL = auto()  # as it usually follows the word before it: to school, in the sky


QUANTIFIERS = usage.NUMBERS | {"many", "several"}
_PREPOSITIONS_BY_KIND = {
    "social event": "at",
    "contest": "at",
    "table": "on",
    "shelf": "on",
    "way": "on",
    "surface": "on",
}
_PREPOSITIONS_BY_KIND |= dict.fromkeys(
    (
        "building",
        "room",
        "establishment",
        "facility",
        "container",
        "region",
        "body of water",
        "housing",
        "area",
        "motor vehicle",
        "vegetation",
        "storage space",
        "musical organization",
    ),
    "in",
)
_IDIOMS = frozenset(
    {
        "at home",
        "at sea",
        "at work",
        "at night",
        "in bed",
        "in prison",
        "in jail",
        "in town",
        "in shape",
    }
    | {"in orbit", "in space", "on television", "in place", "in half"}
    | {f"{word} {place}" for word in ("at", "in", "to") for place in ("school", "church", "class")}
)
_STUFF = ("substance", "food", "plant", "body")
_ONE_AND_ONLY = frozenset({"sea", "ocean", "sky", "world", "web", "universe", "equator", "jungle"})
_COUNTED = ("artifact", "animal", "event", "group", "quantity", "shape")


def style_of(noun: str, determiner: str, number: Number, after: str) -> str | None:
    last = noun.rpartition(" ")[2].lower()
    if determiner in QUANTIFIERS or (determiner.isdigit() and determiner != "1"):
        return "plural"
    if determiner in ("my", "your") and field(last) == "body":
        return "plural" if _plurality(last) > -0.3 else "bare"
    if determiner:
        return "bare"
    if noun in _ONE_AND_ONLY or last == "hemisphere":
        return "the"
    usual = usual_style(after, noun)
    if usage.is_mass_in_doubt(last) and number is not Number.STUFF and field(last) != "substance":
        return _doubtful_style(last, number, after)
    if usage.is_mass(last) and field(last) in _COUNTED and _plurality(last) > -1.9:
        return "the" if number is Number.USUAL else None
    if usage.is_mass(last) and field(last) not in _STUFF and _plurality(last) > -0.9:
        return "the" if usual == "the" else None
    if usage.is_mass(last) and not (number is Number.USUAL and usual in ("a", "the")):
        return "the" if _is_unique(noun) else "bare"
    if number is Number.STUFF:
        senses = map(wordnet.sense, wordnet.sense_ids(last)[:3])
        return "bare" if any(sense.field == "substance" for sense in senses) else "plural"
    if number is Number.ONE:
        return "a"
    if number is Number.OWNED:
        return (
            "bare" if field(last) == "substance" and _plurality(last) < -0.6 else _owned_style(last)
        )
    if _is_unique(noun):
        return "the"
    if number is Number.MANY and _plurality(last) < -1.2 and usual != "the":
        return None
    if number is Number.MANY:
        return "the" if usual == "the" else "plural"
    is_idiom = usual == "bare" and f"{after} {noun}" in _IDIOMS
    return usual if is_idiom or usual in ("the", "plural") else "a"


def _doubtful_style(noun: str, number: Number, after: str) -> str | None:
    """For a noun that is sometimes counted and sometimes not, only safe choices are made."""
    usual = usual_style(after, noun)
    is_stuff = usage.is_mass(noun) and (field(noun) == "food" or _plurality(noun) < -0.8)
    if number is Number.USUAL:
        is_idiom = f"{after} {noun}" in _IDIOMS or (usual == "bare" and is_stuff)
        if not is_idiom and field(noun) not in PLACE_FIELDS:
            return "bare" if is_stuff and after in ("from", "of") else None
        return "bare" if is_idiom else "a" if usual == "a" or not usage.is_mass(noun) else "the"
    if is_stuff and field(noun) != "artifact":
        return "bare"
    if number is Number.MANY:
        return (
            usual if usual in ("the", "plural") else "plural" if _plurality(noun) > -0.6 else None
        )
    if usage.is_mass(noun):
        return "a" if number is Number.ONE else None
    return "a" if number is Number.ONE else _owned_style(noun)


def _owned_style(noun: str) -> str | None:
    """A thing has "a tail" but "wings", and its own word is the more common one."""
    styles = glosses.styles_after("with", noun)
    one, many = styles.get("a", 0), styles.get("plural", 0)
    if one + many >= 4:
        return "a" if one > 2 * many else "plural" if many > 2 * one else None
    plurality = _plurality(noun)
    return "plural" if plurality > -0.3 else "a" if plurality < -0.45 else None


def _is_unique(noun: str) -> bool:
    """The sky, the ground, the internet."""
    counted = usage.pair_count(naming.article(noun), noun) + usage.pair_count("of", noun)
    return usage.pair_count("the", noun) > 7 * max(counted, 8) and _plurality(noun) < -0.85


def _plurality(noun: str) -> float:
    """How much commoner the plural is than the singular, in powers of ten."""
    forms = (form for form in naming.plurals(noun) if form != noun)
    return max(map(usage.commonness, forms), default=0) - usage.commonness(noun)


def usual_style(word: str, noun: str) -> str | None:
    styles = glosses.styles_after(word, noun) if word else {}
    style = max(styles, key=styles.__getitem__, default=None)
    return style if style and styles[style] >= max(2, sum(styles.values()) / 2) else None


def usual_preposition(noun: str) -> str:
    """The one that the noun itself most often takes, or else the nearest kind that it is of."""
    ids = wordnet.sense_ids(noun)
    kinds = [wordnet.sense(id).words[0] for id in wordnet.ancestors(ids[0])[:1]] if ids else []
    if proper_name(noun):
        return "on" if {"island", "planet", "terrestrial planet"} & {*kinds} else "in"
    every_kind = {wordnet.sense(id).words[0] for id in wordnet.ancestors(ids[0])} if ids else set()
    is_indoors = not every_kind.isdisjoint({"room", "building", "establishment"})
    for word in (noun, noun.rpartition(" ")[2]):
        counts = Counter(
            {p: sum(glosses.styles_after(p, word).values()) for p in ("in", "on", "at")}
        )
        [(preposition, count)] = counts.most_common(1)
        if count >= max(2, 0.6 * counts.total()) and not (is_indoors and preposition == "on"):
            return preposition
    return next((word for kind, word in _PREPOSITIONS_BY_KIND.items() if kind in every_kind), "")
