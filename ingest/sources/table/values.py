"""Words a heading and one value: "My colour is red", "I have 4 legs", "I was born in 1867"."""

import re

from ....graph.nouns import Fact
from ....language import naming, usage, wordnet
from ...relations import MAX_VALUE_LENGTH, relation_fact, wording_fact, wording_of
from ...relations.values import lower_if_common, shape
from ...relations.wordings import Slot, Wording
from ..subjects import plain_name
from .spelling import is_number
from .traits import is_action

_UNIT = re.compile(r"(.+?) ?[(\[](?:in )?(.+)[)\]]|(.+?) (?:in )?(kg|g|km|km2|m|cm|mm|mph|years)")
_COUNTED = re.compile(r"(?:(?:number|no\.?|#) of|num|how many) (.+?)\??|(.+) count")
_COUNTED_FIELDS = frozenset({"group", "shape", "artifact", "animal", "person"})
_AUXILIARIES = ("is", "was", "has", "can", "cannot", "not", "does", "lacks")
# As headings, these are nouns.
_MEANT = {"uses": "used for", "functions": "function", "features": "has"}


def value_fact(heading: str, value: str, *, is_dated: bool) -> Fact | None:
    """The fact, with `value` as its sentence. None if it cannot be worded.

    `is_dated` says that the column holds years.
    """
    heading, value = _without_unit(heading, plain_name(value) if "://" in value else value)
    if len(value) > MAX_VALUE_LENGTH:
        return None
    if re.fullmatch(r"(?i)[a-z]+vores?", value):
        return relation_fact("is a", value, value)
    is_known = bool(wording_of(heading))
    # "composed, Messiah" is a deed, but "discovered, Ancient" fills in for a year.
    if not is_known and _is_event(heading) and (is_dated or heading in ("born", "died")):
        opening = "I died" if heading == "died" else f"I was {heading}"
        wording = Wording(f"{opening} in {{}}", Slot.YEAR, heritable=False)
    elif is_known or not _is_noun(heading):
        return None if value.lower() == "none" else relation_fact(heading, value, value)
    elif value.lower() == "none" or (value == "0" and naming.singular(heading) != heading):
        return relation_fact("has", heading, value, holds=False)
    else:
        wording = _noun_wording(heading, value)
    return wording_fact(wording, shape(value, wording.slot), value, holds=True)


def as_word(value: str) -> str | None:
    """`value` without the capital that a cell gives it, or None if it may be a name."""
    first, _, rest = value.partition(" ")
    if not (lowered := lower_if_common(value))[:1].isupper():
        return lowered if len(value) > 2 or not value[0].isalpha() else None
    is_adjective = usage.lemma(first.lower(), "ADJ") and not wordnet.pertains_to(first)
    return value.lower() if is_adjective and first.istitle() and rest == rest.lower() else None


def is_count(heading: str) -> bool:
    return bool(_COUNTED.fullmatch(heading))


def _without_unit(heading: str, value: str) -> tuple[str, str]:
    """ "weight" and "5 kg" for "weight (kg)" and "5"; "legs" for "number of legs"."""
    if counted := _COUNTED.fullmatch(heading):
        return next(iter(naming.plurals(naming.singular(counted[1] or counted[2]))), heading), value
    if not (unit := _UNIT.fullmatch(heading)):
        return _MEANT.get(heading, heading), value
    if value[-1].isdigit() and not (unit[2] or "").isdigit():
        value = f"{value} {unit[2] or unit[4]}".replace(" %", "%")
    return unit[1] or unit[3], value


def _noun_wording(heading: str, value: str) -> Wording:
    singular = naming.singular(heading)
    if singular == heading:
        # "a republic" and "a circle", but "round", "autumn" and "gas".
        head = value.rpartition(" ")[2]
        fields = [wordnet.sense(id).field for id in wordnet.sense_ids(head)[:1]]
        is_counted = (
            value.islower() and not usage.lemma(head, "ADJ") and _COUNTED_FIELDS & {*fields}
        )
        return Wording(f"My {heading} is {{}}", Slot.THING if is_counted else Slot.VALUE)
    if is_number(value):
        return Wording(f"I have {{}} {singular if value == '1' else heading}", attribute=heading)
    is_quality = usage.lemma(value.lower(), "ADJ")
    return Wording(f"My {heading} include {{}}", Slot.QUALITY if is_quality else Slot.THING)


def _is_event(heading: str) -> bool:
    """ "born", "invented", "built"."""
    verb = usage.lemma(heading, "VERB")
    is_participle = verb and verb != heading and heading in usage.inflections(verb, "VERB")["VBN"]
    return heading == "born" or bool(is_participle)


def _is_noun(heading: str) -> bool:
    """Whether a heading names something that a concept has, and not something that it does."""
    first, *_ = words = heading.lower().split()
    is_verb = first in _AUXILIARIES or (is_action(first) and usage.lemma(first, "VERB") != first)
    has_noun = usage.lemma(words[-1], "NOUN") or wordnet.sense_ids(naming.singular(heading))
    is_open = words[-1] in usage.PREPOSITIONS
    return bool(re.fullmatch(r"[\w' -]+", heading) and has_noun) and not (is_verb or is_open)
