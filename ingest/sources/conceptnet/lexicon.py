"""What a word that has lost its ending can safely be taken for."""

from collections.abc import Sequence

from ....language import glosses, naming, usage, wordnet, words

Words = Sequence[str]
UNSAFE = frozenset(
    """lot kind type sort way one other another same such more most less least much all any each
    not no be do have than so too also only just there here like else well even still back today
    will can may might must good bad nice great real certain particular various different""".split()
)
PLACE_FIELDS = frozenset(
    {"artifact", "location", "object", "group", "plant", "substance", "body", "event"}
)


def noun(term: str) -> str | None:
    """The dictionary's noun for a term, with any lost ending restored."""
    found = compound(term.split()) if " " in term else term
    return found if found and wordnet.sense_ids(naming.singular(found)) else None


def proper_name(term: str) -> str | None:
    """ "Africa" for "africa", when that is what the word usually means."""
    for sense in map(wordnet.sense, wordnet.sense_ids(term)[:1]):
        if term not in sense.words:
            return next((word for word in sense.words if word.lower() == term), None)
    return None


def go_together(noun: str, following: str) -> bool:
    pairs = (usage.pair_count(noun, form) for form in (following, *naming.plurals(following)))
    # "neighbor house" and "eagle nest" have lost an apostrophe.
    is_owner = field(noun) in ("person", "animal", "Tops") or bool(proper_name(noun))
    return (any(pairs) and noun != "person") or (
        not is_owner and glosses.share(noun, "NOUN") > 0.9 and field(following) in PLACE_FIELDS
    )


def single_noun(word: str) -> str | None:
    base = naming.singular(word)
    if word in UNSAFE or word in words.FUNCTION_WORDS or len(word) < 2 or not word.isalpha():
        return None
    if not wordnet.sense_ids(base) or usage.commonness(word) < 2.3:
        return None
    if word == base and (gerund := usage.inflections(word, "VERB").get("VBG")):
        # "build" stands for "building", and "paint" may stand for "painting".
        plain, with_ending = (_use_as_noun(form) for form in (word, gerund[0]))
        if with_ending > 1.5 * plain:
            return gerund[0] if with_ending > 5 * plain and wordnet.sense_ids(gerund[0]) else None
    is_noun = glosses.share(base, "NOUN") >= 0.25 or _use_as_noun(word) > usage.pair_count(
        "to", word
    )
    return word if is_noun and glosses.share(word, "ADJ") < 0.6 else None


def _use_as_noun(word: str) -> int:
    return usage.pair_count("the", word) + usage.pair_count(naming.article(word), word)


def compound(tokens: Words) -> str | None:
    if len(tokens) < 2 or tokens[0] in words.FUNCTION_WORDS or tokens[:2] == ["capital", "of"]:
        return None
    term = " ".join(tokens)
    return term if wordnet.sense_ids(naming.singular(term)) else glosses.compound(term)


def adjective_word(word: str, least_share: float) -> str | None:
    if word in UNSAFE or word in usage.DETERMINERS or word in usage.PREPOSITIONS:
        return None
    if glosses.share(word, "ADJ") < least_share or usage.commonness(word) < 2.5:
        return None
    place = wordnet.pertains_to(word)
    return word.title() if place and proper_name(place) else word


def is_verb(word: str, least_share: float) -> bool:
    verb = usage.lemma(word, "VERB")
    return (
        bool(verb) and glosses.share(verb, "VERB") >= least_share and naming.singular(word) == word
    )


def is_adverb(word: str) -> bool:
    is_plain = word in ("fast", "high", "underwater", "downhill", "outdoors", "backwards")
    return is_plain or (word.endswith("ly") and glosses.share(word, "ADV") > 0.8)


def is_phrasal(verb: str, particle: str) -> bool:
    return glosses.share(f"{verb} {particle}", "VERB") > 0


def field(noun: str) -> str:
    return next((wordnet.sense(id).field for id in wordnet.sense_ids(naming.singular(noun))), "")
