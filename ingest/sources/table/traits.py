"""Reads the heading of a yes/no column as a claim: "fins", "venomous", "Does it lay eggs?"."""

import re
from collections.abc import Sequence
from enum import Enum

from ....graph.nouns import Fact
from ....language import naming, usage, wordnet
from ...relations import denial_of
from ...relations.values import lower_if_common

_QUESTION = re.compile(
    r"(?:(?:does|do) (?:it|they|i|you|he|she) |(?:it|they|i) )(.+)"
    r"|(can|is|are|am|has|have|was) (?:it|they|i|you|he|she) (?:got )?(.+)",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"^(?:does not|doesn't|do not|not) |(?<=^is )not |(?<=^can)(?:not| not|'t)")
_ABSENCE = re.compile(r"^(?:has no|no|lacks) ")
_ROLE = re.compile(r"predator|parasite|pest|pet|\w+vore")
_COVERINGS = frozenset("hair fur wool skin plumage down blubber fat muscle cartilage".split())
_PARTS_OF_FOODS = frozenset("skin peel seed pip stone shell crust leaf".split())
_LINKS = usage.PREPOSITIONS | {"than"}
_ADJECTIVE = re.compile(r"(?:ed|al|ous|ic|less|ive|ble|ful|ish|ent|ant|borne|y)$")

# What a zoologist's one-word headings mean, where grammar alone would say something else.
_OF_ANIMALS = {
    "eggs": "lays eggs",
    "milk": "feeds my young on milk",
    "airborne": "can fly",
    "flies": "can fly",
    "breathes": "breathes air",
    "live young": "gives birth to live young",
    "toothed": "has teeth",
    "domestic": "is domesticated",
}


class Theme(Enum):
    """What a table is about. It decides whether "eggs" are laid or contained."""

    ANIMALS = "animal"
    FOODS = "food"
    OTHER = ""

    @classmethod
    def of(cls, names: Sequence[str]) -> "Theme":
        known = [fields for name in names[:200] if (fields := _fields(name))]
        counts = {t: sum(t.value in fields for fields in known) for t in (cls.ANIMALS, cls.FOODS)}
        theme = max(counts, key=lambda theme: counts[theme])
        return theme if counts[theme] > len(known) / 2 else cls.OTHER

    def reference(self, name: str) -> str:
        """Among animals, it is "a lobster", and not the food. Otherwise the name alone decides."""
        noun = lower_if_common(naming.bare(name))
        is_one = noun.islower() and naming.singular(noun) == noun and noun != "cattle"
        return f"{naming.article(noun)} {noun}" if self is Theme.ANIMALS and is_one else ""


def trait(heading: str, theme: Theme, holders: Sequence[str]) -> Fact | None:
    """What "yes" under `heading` says, or None if that is unclear. `holders` said yes."""
    text = heading.rstrip("?:. ")
    if question := _QUESTION.fullmatch(text):
        text = f"{question[2]} {question[3]}" if question[2] else question[1]
    text, negations = _NEGATION.subn("", text)
    text, absences = _ABSENCE.subn("has ", text)
    if theme is Theme.ANIMALS:
        text = _OF_ANIMALS.get(text, text)
    if not re.fullmatch(r"[\w' -]+", text):
        return None
    is_verb = bool(negations and heading.startswith("do")) or bool(question and question[1])
    if not (predicate := _predicate(text.split(), theme, holders, is_verb=is_verb)):
        return None
    claim = "I " + re.sub(r"\b(?:its|their)\b", "my", predicate).replace("itself", "myself") + "."
    kind = re.fullmatch(r"am an? ([a-z -]+)", predicate)
    is_kind = kind and usage.PREPOSITIONS.isdisjoint(kind[1].split())
    return Fact(
        claim=claim,
        denial=denial_of(claim),
        sentence=heading,
        holds=not (negations or absences),
        category=kind[1] if kind and is_kind else "",
    )


def is_a(name: str, kind: str) -> bool:
    """Whether WordNet has a sense of `name` that is a sense of `kind`, or falls under one."""
    kinds = set(wordnet.sense_ids(kind))
    return any(kinds & {id, *wordnet.ancestors(id)} for id in _sense_ids(name))


def _predicate(
    words: list[str], theme: Theme, holders: Sequence[str], *, is_verb: bool
) -> str | None:
    first, rest = words[0], " ".join(words[1:])
    if rest and first in ("is", "are", "am", "was"):
        return f"{'was' if first == 'was' else 'am'} {_complement(rest)}"
    if rest and first in ("has", "have"):
        return f"have {rest if rest.startswith('been ') else _possession(rest)}"
    if rest and first == "can":
        return f"can {rest}"
    verb = usage.lemma(first, "VERB")
    if verb and (is_verb or _opens_with_verb(words, holders)):
        return (
            f"{verb} {_with_article(words[1:])}".strip() if rest or verb != first else f"can {verb}"
        )
    if first in usage.PREPOSITIONS | {"a", "an", "member", "part"}:
        return f"am {'a ' if first == 'member' else ''}{_with_article(words)}"
    if rest and words[1] in _LINKS:
        describes = first == "found" or _is_adjective(first) or _ADJECTIVE.search(first)
        return f"am {_with_article(words)}" if describes else None
    return _noun_or_adjective(" ".join(words), theme, holders)


def _opens_with_verb(words: Sequence[str], holders: Sequence[str]) -> bool:
    first, *rest = words
    if rest and rest[0] in ("and", "or", "of"):
        return False
    if not rest:
        return is_action(first) and not _is_their_kind(first, holders)
    verb = usage.lemma(first, "VERB") or first
    if verb != first:
        return first in usage.inflections(verb, "VERB")["VBZ"]
    return first != "found" and usage.pair_count("to", first) > usage.pair_count("the", first)


def _is_their_kind(noun: str, holders: Sequence[str]) -> bool:
    known = [name for name in holders[:50] if _sense_ids(name)]
    return sum(is_a(name, naming.singular(noun)) for name in known) > len(known) / 3


def _noun_or_adjective(phrase: str, theme: Theme, holders: Sequence[str]) -> str | None:
    noun = naming.singular(phrase)
    ids = _sense_ids(noun)
    if _ROLE.fullmatch(noun) or (ids and _is_their_kind(noun, holders)):
        return f"am {naming.article(noun)} {noun}"
    if noun == phrase and _is_adjective(phrase.split()[-1]) and not (" " in phrase and ids):
        return f"am {phrase}"
    if not ids:
        return None
    field = wordnet.sense(ids[0]).field
    if field == "person" and noun == phrase:
        return f"am {phrase}" if theme is Theme.FOODS else f"am {naming.article(noun)} {noun}"
    if theme is Theme.FOODS and noun.split()[-1] not in _PARTS_OF_FOODS:
        is_ingredient = _fields(noun) & {"food", "substance"} and not is_a(noun, "course")
        return f"contain {phrase}" if is_ingredient else None
    if theme is Theme.ANIMALS:
        is_had = _is_feature(noun, field)
    else:
        is_had = noun != phrase or (not usage.is_mass(noun) and any(map(_sense_ids, holders)))
    return f"have {_possession(phrase)}" if is_had else None


def _is_feature(noun: str, field: str) -> bool:
    """Whether an animal can only have it. "fish" and "forest" could be its kind, food or home."""
    if field in ("food", "plant", "group", "location", "object") or noun == "water":
        return is_a(noun, "marking")
    return any(is_a(noun, kind) for kind in ("body part", "body covering", "marking")) or (
        "body" in _fields(noun) or ("animal" in _fields(noun) and not is_a(noun, "organism"))
    )


def _possession(phrase: str) -> str:
    """A body has "a tail" and "a backbone", but "hair" and "thick skin"."""
    head = phrase.split()[-1]
    if head in _COVERINGS:
        return phrase
    is_one_part = head == phrase == naming.singular(head) and is_a(head, "body part")
    return f"{naming.article(head)} {head}" if is_one_part else usage.indefinite(phrase)


def _complement(phrase: str) -> str:
    """ "a mammal" and "a member of NATO", but "nocturnal" and "found in the sea"."""
    words = phrase.split()
    head = re.split(r" (?:of|in|to|on|for|with|by|than)\b", phrase)[0].split()[-1]
    if words[0] in usage.DETERMINERS | usage.PREPOSITIONS | {"part"} or (
        not (_ROLE.fullmatch(head) or (words[1:] and wordnet.sense_ids(phrase)))
        and (_is_adjective(head) or not usage.lemma(head, "NOUN"))
    ):
        return _with_article(words)
    return f"{naming.article(phrase)} {phrase}"


def _with_article(words: Sequence[str]) -> str:
    """A heading drops articles: "lives in desert"."""
    if len(words) > 1 and words[-2] in usage.PREPOSITIONS and usage.lemma(words[-1], "NOUN"):
        preposition, noun = words[-2:]
        bare = usage.pair_count(preposition, noun)
        field = next((wordnet.sense(id).field for id in wordnet.sense_ids(noun)), "")
        is_place = field in ("location", "object", "artifact", "group")
        if naming.singular(noun) == noun and is_place and bare < usage.pair_count("the", noun) / 10:
            return " ".join([*words[:-1], "the", noun])
    return " ".join(words)


def is_action(word: str) -> bool:
    """People say "swimming" more than "swims", but "claws" more than "clawing"."""
    verb = usage.lemma(word, "VERB")
    forms = usage.inflections(verb, "VERB") if verb else {}
    if not verb or word not in (verb, *forms["VBZ"]):
        return False
    is_noun = usage.lemma(word, "NOUN") or usage.lemma(word, "ADJ")
    return not is_noun or usage.commonness(forms["VBG"][0]) > usage.commonness(word) - 0.2


def _is_adjective(word: str) -> bool:
    last = word.rpartition("-")[2]
    if usage.lemma(last, "ADJ"):
        return True
    if (verb := usage.lemma(last, "VERB")) and verb != last:
        return last in usage.inflections(verb, "VERB").get("VBN", ())
    is_noun = usage.lemma(last, "NOUN") or wordnet.sense_ids(last)
    return not is_noun and bool(_ADJECTIVE.search(last)) and usage.commonness(last) > 1


def _sense_ids(name: str) -> list[str]:
    """The senses of a name, or failing that of its last word."""
    noun = naming.singular(naming.bare(name).lower())
    return wordnet.sense_ids(name) or wordnet.sense_ids(noun) or wordnet.sense_ids(noun.split()[-1])


def _fields(name: str) -> set[str]:
    return {wordnet.sense(id).field for id in _sense_ids(name)}
