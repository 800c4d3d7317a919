"""Fits a value, as a person or an infobox wrote it, into its place in a sentence."""

import re
from datetime import date
from itertools import pairwise

from ...language import glosses, naming, usage, wordnet
from .wordings import Slot

_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[T ].*)?")
_YEAR = re.compile(r"(?:\d\d? \w+,? |\w+ \d\d?,? |\d\d?[/.]\d\d?[/.])?0*(\d{3,4})(?:-\d\d-\d\d.*)?")


def shape(value: str, slot: Slot) -> str | None:
    """`value` as `slot` needs it, or None if it is not that sort of thing."""
    if not any(letter.isalnum() for letter in value) or "://" in value:
        return None
    if slot is Slot.YEAR:
        year = _YEAR.fullmatch(value)
        return year and year[1]
    if slot is Slot.NUMBER:
        return _number(value)
    if slot is Slot.VALUE:
        return _day(value) or naming.with_the(value)
    if slot is Slot.NAME:
        return naming.with_the(value)
    value = lower_if_common(value)
    if slot is Slot.KIND:
        return _kind(value)
    if slot is Slot.THING:
        return naming.with_the(usage.indefinite(value))
    if slot is Slot.TOPIC:
        is_counted = usage.indefinite(value) != value
        return f"the {value}" if is_counted else naming.with_the(value)
    if slot is Slot.QUALITY:
        return value
    first, *rest = value.removeprefix("to ").split()
    verb = usage.lemma(first, "VERB")
    if slot is Slot.ACTION:
        return verb and " ".join([verb, *rest])
    if verb and (verb != first or usage.pair_count("to", verb) > usage.pair_count("the", verb)):
        is_plural = naming.singular(first) != first
        return value if is_plural else " ".join([usage.inflections(verb, "VERB")["VBG"][0], *rest])
    return value


def is_quality(value: str) -> bool:
    """Whether "is" with this value describes a thing, and does not give its kind."""
    words = value.lower().split()
    head = next((a for a, b in pairwise(words) if b in usage.PREPOSITIONS), words[-1])
    return words[0] not in usage.DETERMINERS and bool(
        glosses.share(head, "ADJ") >= 0.5 or head.endswith("ed") or words[0] in usage.PREPOSITIONS
    )


def lower_if_common(phrase: str) -> str:
    """A title or a cell starts with a capital, whether or not it is a name."""
    first, _, rest = phrase.partition(" ")
    if not first.istitle() or (rest and not rest.islower()):
        return phrase
    for noun in (naming.singular(phrase), naming.singular(first)):
        if ids := wordnet.sense_ids(noun):
            return phrase.lower() if noun.lower() in wordnet.sense(ids[0]).words else phrase
    is_word = any(usage.lemma(first.lower(), part) for part in ("VERB", "ADJ", "ADV"))
    return phrase.lower() if is_word or first.lower() in usage.DETERMINERS else phrase


def _kind(value: str) -> str:
    if value.split()[0] in usage.DETERMINERS:
        return value
    front, of, rest = value.partition(" of ")
    value = naming.singular(front) + of + rest
    phrase = usage.indefinite(value)
    senses = map(wordnet.sense, wordnet.sense_ids(front.split()[-1])[:1])
    is_mass = phrase == value and any(sense.field != "animal" for sense in senses)
    return (
        f"a kind of {value}" if is_mass and value.islower() else f"{naming.article(value)} {value}"
    )


def _number(value: str) -> str | None:
    digits = re.fullmatch(r"(\d+|\d{1,3}(?:,\d{3})+)(?:\.0+)?", value)
    if not digits:
        return None
    number = int(digits[1].replace(",", ""))
    return f"{number:,}" if number > 9999 else str(number)


def _day(value: str) -> str | None:
    try:
        day = date.fromisoformat(value[:10]) if _DATE.fullmatch(value) else None
    except ValueError:
        return None
    return day and f"{day.day} {day:%B} {day.year}"
