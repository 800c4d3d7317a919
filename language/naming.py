"""The ways in which a sentence or a guess writes a name."""

import re
from functools import cache

from . import wordnet

_QUALIFIER = re.compile(r"\s*\([^()]*\)$")
_MASS_FIELDS = frozenset({"substance", "food", "attribute", "feeling", "process", "cognition"})
_SPELLED_OUT = re.compile(r"[A-Z]{1,3}\b")
_AN = re.compile(r"[aeiou]|hour|honest|honou?r|heir|8|1[18](?:\d\d)?\b", re.IGNORECASE)
_A = re.compile(r"eu|ewe|uni(?![dmn])|u[bkrst][aeiou]|once|one\b|ouija", re.IGNORECASE)
_TAKES_THE = re.compile(
    r"(?:^(?:Netherlands|Philippines|Bahamas|Alps|Andes|Himalayas|Sahara|Arctic|Antarctic|Pacific"
    r"|Atlantic|Caribbean|Mediterranean|Moon|Sun|Nile|Thames|Rhine|Danube|USA?|UK|USSR)"
    r"|\b(?:Kingdom|States|Republic|Empire|Union|Emirates|Islands|Ocean|Sea|River|Desert|Mountains"
    r"|Army|Navy|Party|Prize|Medal|Award|League|Society|Institute|East|Pole|Hemisphere|Valley)"
    r"|^(?:Kingdom|Republic|University|Gulf|Isle|Battle|Order|Duchy|Bay|Siege) of .*"
    r"|\b(?:Prize|Award|Medal|Institute) (?:in|for|of) .*)$"
)


def bare(name: str) -> str:
    """`name` without its qualifier: "Mercury" for "Mercury (planet)"."""
    return _QUALIFIER.sub("", name) or name


def article(phrase: str) -> str:
    """ "a" or "an", by the sound that `phrase` starts with."""
    if _SPELLED_OUT.match(phrase):
        return "an" if phrase[0] in "AEFHILMNORSX" else "a"
    return "an" if _AN.match(phrase) and not _A.match(phrase) else "a"


def with_the(name: str) -> str:
    """ "the United Kingdom", but "France"."""
    needs_article = name[0].isupper() and not name.startswith("The ") and _TAKES_THE.search(name)
    return f"the {name}" if needs_article else name


@cache
def singular(noun: str) -> str:
    """The singular of a noun or noun phrase, which may be singular already."""
    import lemminflect

    front, space, last = noun.rpartition(" ")
    lower = last.lower()
    lemmas = lemminflect.getAllLemmas(lower)
    known, irregular = lemmas.get("NOUN", ()), wordnet.irregular_base(lower)
    if lemmas and not known and not (lower.endswith("s") and "VERB" in lemmas):
        base = lower
    elif irregular != lower and wordnet.sense_ids(irregular):
        base = lower if lower in known else irregular
    elif known:
        base = known[0]
    elif wordnet.sense_ids(lower) or not lower.endswith("s") or lower.endswith(("ss", "us", "is")):
        base = lower
    else:
        guesses = [lower[:-1], lower[:-2], lower[:-3] + "y"]
        regular = lower[:-2] if re.search(r"(?:[sc]h|x|ss|[^o]is|us)es$", lower) else lower[:-1]
        base = next((guess for guess in guesses if wordnet.sense_ids(guess)), regular)
    return front + space + (last[: len(base)] if lower.startswith(base) else last[0] + base[1:])


@cache
def plurals(noun: str) -> tuple[str, ...]:
    """The plurals of a singular noun or noun phrase, the usual one first."""
    import lemminflect

    if head := re.match(r"(\w+)([ -]of[ -].+)", noun):
        return tuple(form + head[2] for form in plurals(head[1]))
    front, space, last = noun.rpartition(" ")
    if not last.isalpha() or not last.isascii():
        return ()
    known = lemminflect.getAllInflections(last, "NOUN").get("NNS", ())
    if not known and (irregular := wordnet.irregular_plural(last.lower())):
        known = (last[0] + irregular[1:],)
    regular = lemminflect.getAllInflectionsOOV(last, "NOUN").get("NNS", ())
    return tuple(front + space + form for form in dict.fromkeys((*known, *regular)))


def guess_reference(name: str) -> str:
    """How a sentence would name a concept whose text does not show it."""
    name = bare(name)
    senses = [wordnet.sense(id) for id in wordnet.sense_ids(name)]
    if not senses:
        head = wordnet.sense_ids(name.rpartition(" ")[2])
        if name[-1:].isdigit() or not name.rpartition(" ")[2].islower() or not head:
            return name
        senses = [wordnet.sense(head[0])]
    elif not name.islower() and not any(name.lower() in sense.words for sense in senses):
        return name
    lower = name if name[1:2].isupper() else name[0].lower() + name[1:]
    is_mass = senses[0].field in _MASS_FIELDS or singular(lower) != lower or lower.endswith("ing")
    return lower if is_mass else f"{article(lower)} {lower}"
