"""Words a triple as a first-person fact: (cat, HasA, tail) gives "I have a tail." """

import re

from ...graph.nouns import Fact
from ...language import naming, usage
from .values import is_quality, shape
from .wordings import OMITTED, WORDINGS, Slot, Wording

__all__ = ["relation_fact", "relation_words", "why_omitted", "wording_fact", "wording_of"]

MAX_VALUE_LENGTH = 120

_NEGATIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"^(?:not|does not|do not|doesn't|no) ", ""),
        (r"^(is|was|can) not\b", r"\1"),
        (r"^(?:cannot|can't)\b", "can"),
        (r"^(?:lacks|has no)\b", "has"),
    ]
]
_AUXILIARY = re.compile(r"^(?:I|You) can\b|^I (?:am|was)\b|^My .+? (?:is|was|are)\b")


def relation_fact(
    relation: str, value: str, sentence: str, *, holds: bool = True, guess: bool = True
) -> Fact | None:
    """The fact that a concept stands in `relation` to `value`. None if it cannot be worded.

    `relation` may be spelt "birthPlace", "birth place", "/r/NotCapableOf" or "lives in". With
    `guess`, one that is in no table is worded by its grammar: "I eat mice", "My colour is red".
    """
    name = relation_words(relation)
    for negation, replacement in _NEGATIONS:
        name, negated = negation.subn(replacement, name)
        holds ^= bool(negated)
    value = " ".join(value.replace("_", " ").split())
    if not 0 < len(value) <= MAX_VALUE_LENGTH:
        return None
    if name in ("is", "type", "kind") and is_quality(value):
        name = "has property"
    if not (wording := wording_of(name) or (guess and _guess_wording(name, value))):
        return None
    return wording_fact(wording, shape(value, wording.slot), sentence, holds=holds)


def wording_fact(
    wording: Wording, phrase: str | None, sentence: str, *, holds: bool
) -> Fact | None:
    """The fact that `wording` gives with a phrase that is fit to stand in it."""
    if not phrase:
        return None
    claim = wording.claim.format(phrase.removesuffix(".")) + "."
    return Fact(
        claim=claim,
        sentence=sentence,
        holds=holds,
        denial=denial_of(claim),
        category=_category(phrase) if wording.slot is Slot.KIND else "",
        attribute=wording.attribute,
        heritable=wording.heritable,
        salience=wording.salience,
    )


def relation_words(relation: str) -> str:
    """ "birth place" for "birthPlace", "Birth_Place" or an address that ends in either."""
    last = re.split(r"[/#:]", relation.strip().rstrip("/>:"))[-1]
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[_-]", " ", last)
    return " ".join(spaced.lower().split())


def why_omitted(relation: str) -> str | None:
    """The reason why a relation is known, and makes no clue."""
    return OMITTED.get(relation_words(relation).replace(" ", ""))


def wording_of(relation: str) -> Wording | None:
    """The wording that the tables give a relation."""
    name = relation_words(relation)
    spellings = [name.replace(" ", ""), re.sub(r"^(?:is|was|are|has) ", "", name).replace(" ", "")]
    return next((WORDINGS[key] for key in spellings if key in WORDINGS), None)


def denial_of(claim: str) -> str:
    """The negation of a claim that one of the wordings made."""
    if one := re.fullmatch(r"One of my (.+?) is (.+)\.", claim):
        return f"My {one[1]} do not include {one[2]}."
    if auxiliary := _AUXILIARY.match(claim):
        head = auxiliary.group()
        return head + ("not" if head.endswith(" can") else " not") + claim[auxiliary.end() :]
    if claim.startswith("My "):
        return claim.replace(" include ", " do not include ", 1)
    subject, verb, rest = [*claim.removesuffix(".").split(" ", 2), ""][:3]
    base = usage.lemma(verb, "VERB") or verb
    return f"{subject} {'do' if base == verb else 'did'} not {base} {rest}".rstrip() + "."


def _guess_wording(name: str, value: str) -> Wording | None:
    if why_omitted(name) or not re.fullmatch(r"[a-z]+(?: [a-z]+){0,3}", name):
        return None
    first, *rest = words = name.split()
    is_name = not value.islower()
    verb = usage.lemma(first, "VERB")
    forms = usage.inflections(verb, "VERB") if verb else {}
    ends_open = words[-1] in usage.PREPOSITIONS | {"as", "than"}
    if first in ("is", "are", "was", "were"):
        opening = "I am" if first in ("is", "are") else "I was"
        return Wording(" ".join([opening, *rest, "{}"]), Slot.THING) if ends_open else None
    if first in ("has", "have") and not ends_open:
        return _guess_wording(" ".join(rest), value)
    if first != verb and first in forms.get("VBN", ()) and words[-1] == "by":
        return Wording(f"I {'was' if is_name else 'am'} {name} {{}}", Slot.THING)
    if first != verb and first in (*forms.get("VBD", ()), *forms.get("VBN", ())):
        # "lived in" is active and "grown in" passive, and most such names could be either.
        is_active = not rest and first in forms["VBD"]
        return (
            Wording(f"I {name} {{}}", Slot.NAME if is_name else Slot.THING) if is_active else None
        )
    if verb and (ends_open or not rest):
        # "hunts" is a verb because "hunting" is as common; "moons" and "colour" are nouns.
        is_verb = usage.commonness(forms["VBG"][0]) > usage.commonness(first) - 0.2
        if ends_open or (first != verb and is_verb):
            return Wording(" ".join(["I", verb, *rest, "{}"]), Slot.THING)
    if ends_open or not usage.lemma(words[-1], "NOUN"):
        return None
    if naming.singular(name) == name:
        return Wording(f"My {name} is {{}}")
    if value.isdigit():
        return Wording(f"I have {{}} {name}", Slot.NUMBER, attribute=name)
    return Wording(f"My {name} include {{}}", Slot.THING)


def _category(phrase: str) -> str:
    """The noun that "a large bird of prey" is a kind of."""
    words = phrase.split()
    if words[0] in ("a", "an", "the"):
        words = words[1:]
    if words[:1] in (["kind"], ["type"], ["form"]) and words[1:2] == ["of"]:
        words = words[2:]
    ends = usage.PREPOSITIONS | {"that", "which", "who", "where", "used", "made"}
    end = next((i for i, word in enumerate(words) if i and word in ends), len(words))
    return words[end - 1].lower() if words else ""
