"""Restores a worn phrase to English: "catch mouse" to "catch mice", "in wed ring" to "in a wedding
ring". The grammar is small on purpose. Whatever it does not cover gives None, and makes no clue.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from ....language import glosses, naming, usage, wordnet, words
from ...relations.values import named

Words = Sequence[str]


class Number(Enum):
    """How to write a count noun that has lost its article."""

    ONE = auto()  # a mammal
    MANY = auto()  # mice
    STUFF = auto()  # paper, but grapes
    OWNED = auto()  # a tail, but wings
    USUAL = auto()  # as it usually follows the word before it: to school, in the sky


_OWN = dict.fromkeys(("its", "their", "his", "her", "it"), "my")
_QUANTIFIERS = usage.NUMBERS | {"many", "several"}
_PRONOUNS = {"you": "you", "yourself": "yourself", "something": "things", "someone": "someone"}
_PRONOUNS |= {"itself": "myself", "themselves": "myself", "person": "people", "thing": "things"}
_DEGREES = frozenset({"very", "usually", "often"})
_PARTICLES = frozenset({"up", "down", "out", "off", "away", "together", "around"})
_UNSAFE = frozenset(
    """lot kind type sort way one other another same such more most less least much all any each
    not no be do have than so too also only just there here like else well even still back today
    will can may might must good bad nice great real certain particular various different""".split()
)
_TO_VERBS = frozenset("learn try want need help begin start like stop keep enjoy avoid go".split())
_LINKS = frozenset({"get", "stay", "keep", "feel", "look", "become", "smell", "taste"})
_PLACES = frozenset(
    {"artifact", "location", "object", "group", "plant", "substance", "body", "event"}
)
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
_COUNTED = ("artifact", "animal", "event", "group", "quantity", "shape")
_CONJUNCTIONS = ("and", "or")


def noun_phrase(tokens: Words, number: Number, *, after: str = "") -> str | None:
    """`after` is the verb or the preposition that the phrase follows."""
    if not tokens:
        return None
    if simple := _simple_noun_phrase(tokens, number, after):
        return simple
    for index, word in enumerate(tokens[1:-1], 1):
        front, back = tokens[:index], tokens[index + 1 :]
        if word in _CONJUNCTIONS and len(front) == 1:
            if glosses.share(front[0], "ADJ") >= 0.5 or len(back) > 1:
                return None
            return _join(noun_phrase(front, number, after=after), word, noun_phrase(back, number))
        if word in usage.PREPOSITIONS:
            if word == "of" and number is Number.MANY and not _is_relational(front[-1]):
                return None  # Which of the two nouns was plural is anyone's guess.
            head = _simple_noun_phrase(front, number, after)
            if word == "of" and _is_relational(front[-1]):
                head = f"the {front[-1]}" if list(front[:-1]) in ([], ["the"]) else None
            return _join(head, prepositional_phrase(tokens[index:], plural_of=head))
    return None


def prepositional_phrase(tokens: Words, *, plural_of: str | None = None) -> str | None:
    word, *rest = tokens
    if word not in usage.PREPOSITIONS or not rest or word in ("like", "about"):
        return None
    if is_verb(rest[0], 0.6) and not _compound(rest):
        form = {"to": "VB", "for": "VBG", "by": "VBG"}.get(word)
        return _join(word, form and len(rest) > 1 and verb_phrase(rest, form))
    if word in ("from", "into") or (word == "on" and field(rest[-1]) == "substance"):
        if is_stuff := field(rest[-1]) in ("substance", "food", "plant"):
            return _join(word, is_stuff and _simple_noun_phrase(rest, Number.STUFF, word))
    is_many = word in ("for", "by", "with", "between", "among") or (
        word == "of" and _is_collective(plural_of or "")
    )
    if word == "with" and plural_of:
        return _join(word, _simple_noun_phrase(rest, Number.OWNED, word))
    return _join(word, _simple_noun_phrase(rest, Number.MANY if is_many else Number.USUAL, word))


def verb_phrase(tokens: Words, form: str = "VB", *, agent: bool = False) -> str | None:
    """`form` is the verb's Penn tag. `agent` says that the concept itself acts."""
    first, *rest = tokens
    verb = usage.lemma(first, "VERB")
    if verb == "lie" and rest[:1] == ["egg"]:
        verb = "lay"
    if not verb or verb in _UNSAFE or not glosses.share(verb, "VERB"):
        return None
    opening = verb if form == "VB" else usage.inflections(verb, "VERB")[form][0]
    if rest[:1] and rest[0] in _PARTICLES and _is_phrasal(verb, rest[0]):
        opening += " " + rest.pop(0)
    if not rest:
        return opening if verb not in _LINKS or " " in opening else None
    if len(rest) == 1 and form == "VBG" and rest[0] in ("on", "in"):
        return f"{opening} {rest[0]}"
    if rest[0] == "of":
        return None
    if rest[0] in usage.PREPOSITIONS:
        return _join(opening, prepositional_phrase(rest))
    if _is_adverb(rest[-1]) and all(word in _DEGREES for word in rest[:-1]):
        return " ".join([opening, *rest])
    if verb in _LINKS and (quality := adjective_phrase(rest)):
        return f"{opening} {quality}"
    if form == "VBN" or verb in _TO_VERBS or (_compound(tokens) and not is_verb(verb, 0.5)):
        return None
    if verb in ("keep", "make") and len(rest) > 1 and glosses.share(rest[-1], "ADJ") > 0.5:
        return _join(opening, _simple_noun_phrase(rest[:-1], Number.MANY, verb), rest[-1])
    if rest[0] in _OWN and not agent:
        return None
    if len(rest) == 1 and field(rest[0]) == "body" and _usual_style(verb, rest[0]) != "bare":
        return None  # Whose? A dog wags its own tail, and bites someone else's hand.
    return _join(opening, noun_phrase(rest, Number.MANY, after=verb))


def adjective_phrase(tokens: Words) -> str | None:
    for conjunction in _CONJUNCTIONS:
        if len(tokens) == 3 and tokens[1] == conjunction:
            return _join(_adjective(tokens[0], 0.5), conjunction, _adjective(tokens[2], 0.5))
    if len(tokens) == 2 and tokens[0] in _DEGREES:
        return _join(tokens[0], _adjective(tokens[1], 0.3))
    return _adjective(tokens[0], 0.35) if len(tokens) == 1 else None


def place_phrase(tokens: Words, preposition: str = "") -> str | None:
    """ "on a farm" for "farm". `preposition` is the contributor's, where it is known."""
    if tokens[0] in usage.PREPOSITIONS:
        preposition, *tokens = tokens
    if not tokens:
        return None
    noun = naming.singular(_compound(tokens) or _compound(tokens[-2:]) or tokens[-1])
    if not preposition:
        fields = {wordnet.sense(id).field for id in wordnet.sense_ids(noun)[:3]}
        if fields.isdisjoint(_PLACES) or not (preposition := _usual_preposition(noun)):
            return None
    return _join(preposition, _simple_noun_phrase(tokens, Number.USUAL, preposition))


def noun(term: str) -> str | None:
    """The dictionary's noun for a term, with any lost ending restored."""
    found = _compound(term.split()) if " " in term else term
    return found if found and wordnet.sense_ids(naming.singular(found)) else None


def proper_name(term: str) -> str | None:
    """ "Africa" for "africa", when that is what the word usually means."""
    for sense in map(wordnet.sense, wordnet.sense_ids(term)[:1]):
        if term not in sense.words:
            return next((word for word in sense.words if word.lower() == term), None)
    return None


def _simple_noun_phrase(tokens: Words, number: Number, after: str) -> str | None:
    """A determiner, up to two modifiers, and a noun."""
    first = tokens[0]
    if len(tokens) == 1 and first in _PRONOUNS:
        return _PRONOUNS[first] if number is Number.MANY else None
    determiner = ""
    if first in _OWN or first in _QUANTIFIERS or first.isdigit():
        determiner, tokens = _OWN.get(first, first), tokens[1:]
    elif first in ("a", "an", "the", "your", "my", "one"):
        determiner, tokens = {"an": "a", "my": "your"}.get(first, first), tokens[1:]
    start = next((i for i in range(len(tokens) - 1) if _compound(tokens[i:])), len(tokens) - 1)
    head = tokens and (_compound(tokens[start:]) or single_noun(tokens[-1]))
    if not head or (modifiers := _modifiers(tokens[:start], head)) is None:
        return None
    if (name := proper_name(head)) and wordnet.sense(wordnet.sense_ids(head)[0]).is_instance:
        return named(name) if not modifiers and determiner in ("", "the") else None
    head = name or head
    base = naming.singular(head)
    style = _style(base, determiner, number, after if not modifiers else "")
    if base != head:
        style = "plural" if determiner != "a" else None
    elif style == "plural":
        head = next((form for form in naming.plurals(head) if form != head), head)
        head = {"persons": "people", "fishes": "fish"}.get(head, head)
        style = style if usage.commonness(head.rpartition(" ")[2]) > 1.5 else None
    phrase = " ".join([*modifiers, head])
    opening = determiner or {"a": "a", "the": "the"}.get(style or "", "")
    return style and f"{naming.article(phrase) if opening == 'a' else opening} {phrase}".strip()


def _style(noun: str, determiner: str, number: Number, after: str) -> str | None:
    last = noun.rpartition(" ")[2].lower()
    if determiner in _QUANTIFIERS or (determiner.isdigit() and determiner != "1"):
        return "plural"
    if determiner in ("my", "your") and field(last) == "body":
        return "plural" if _plurality(last) > -0.3 else "bare"
    if determiner:
        return "bare"
    usual = _usual_style(after, noun)
    if usage.is_mass_in_doubt(last) and number is not Number.STUFF and field(last) != "substance":
        return _doubtful_style(last, number, after)
    if usage.is_mass(last) and field(last) in _COUNTED and _plurality(last) > -1.9:
        return "the" if number is Number.USUAL else None
    if usage.is_mass(last) and not (number is Number.USUAL and usual in ("a", "the")):
        return "the" if _is_unique(noun) else "bare"
    if number is Number.STUFF:
        senses = map(wordnet.sense, wordnet.sense_ids(last)[:3])
        return "bare" if any(sense.field == "substance" for sense in senses) else "plural"
    if number is Number.ONE:
        return "a"
    if number is Number.OWNED:
        return _owned_style(last)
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
    usual = _usual_style(after, noun)
    is_stuff = usage.is_mass(noun) and (field(noun) == "food" or _plurality(noun) < -0.8)
    if number is Number.USUAL:
        is_idiom = f"{after} {noun}" in _IDIOMS or (usual == "bare" and is_stuff)
        if not is_idiom and field(noun) not in _PLACES:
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
    plurality = _plurality(noun)
    return "plural" if plurality > -0.3 else "a" if plurality < -0.45 else None


def _modifiers(tokens: Words, head: str) -> list[str] | None:
    if len(tokens) == 3 and tokens[1] == "and":
        pair = adjective_phrase(tokens)
        return [pair] if pair else None
    if len(tokens) > 2:
        return None
    if {"next", "last", "first"} & {*tokens}:
        return None
    modifiers = []
    for word, following in zip(tokens, [*tokens[1:], head.split()[0]], strict=False):
        if word == "very" and following != head and _adjective(following, 0.5):
            modifiers.append(word)
        elif adjective := _adjective(word, 0.5):
            modifiers.append(adjective)
        elif single_noun(word) and not is_verb(word, 0.3) and _go_together(word, following):
            modifiers.append(proper_name(word) or word)
        else:
            return None
    return modifiers


def _go_together(noun: str, following: str) -> bool:
    pairs = (usage.pair_count(noun, form) for form in (following, *naming.plurals(following)))
    # "neighbor house" and "eagle nest" have lost an apostrophe.
    is_owner = field(noun) in ("person", "animal") or bool(proper_name(noun))
    return any(pairs) or (
        not is_owner and glosses.share(noun, "NOUN") > 0.9 and field(following) in _PLACES
    )


def single_noun(word: str) -> str | None:
    base = naming.singular(word)
    if word in _UNSAFE or word in words.FUNCTION_WORDS or len(word) < 2 or not word.isalpha():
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


def _compound(tokens: Words) -> str | None:
    if len(tokens) < 2 or tokens[0] in words.FUNCTION_WORDS or tokens[:2] == ["capital", "of"]:
        return None
    term = " ".join(tokens)
    return term if wordnet.sense_ids(naming.singular(term)) else glosses.compound(term)


def _adjective(word: str, least_share: float) -> str | None:
    if word in _UNSAFE or word in usage.DETERMINERS or word in usage.PREPOSITIONS:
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


def _is_adverb(word: str) -> bool:
    is_plain = word in ("fast", "high", "underwater", "downhill", "outdoors", "backwards")
    return is_plain or (word.endswith("ly") and glosses.share(word, "ADV") > 0.8)


def _is_phrasal(verb: str, particle: str) -> bool:
    return glosses.share(f"{verb} {particle}", "VERB") > 0


def _is_relational(noun: str) -> bool:
    """One says "the capital of", "the top of", but "a piece of"."""
    return noun in ("capital", "top", "bottom", "end", "back", "front", "center", "centre", "study")


def _is_collective(phrase: str) -> bool:
    return field(phrase.rpartition(" ")[2]) in ("group", "quantity") or phrase.endswith("s")


def _is_unique(noun: str) -> bool:
    """The sky, the ground, the internet."""
    counted = usage.pair_count(naming.article(noun), noun) + usage.pair_count("of", noun)
    return usage.pair_count("the", noun) > 7 * max(counted, 8) and _plurality(noun) < -0.85


def _plurality(noun: str) -> float:
    """How much commoner the plural is than the singular, in powers of ten."""
    forms = (form for form in naming.plurals(noun) if form != noun)
    return max(map(usage.commonness, forms), default=0) - usage.commonness(noun)


def _usual_style(word: str, noun: str) -> str | None:
    styles = glosses.styles_after(word, noun)
    style = max(styles, key=styles.__getitem__, default=None)
    return style if style and styles[style] >= max(2, sum(styles.values()) / 2) else None


def _usual_preposition(noun: str) -> str:
    """The one that the noun itself most often takes, or else the nearest kind that it is of."""
    ids = wordnet.sense_ids(noun)
    kinds = [wordnet.sense(id).words[0] for id in wordnet.ancestors(ids[0])[:1]] if ids else []
    if proper_name(noun):
        return "on" if {"island", "planet", "terrestrial planet"} & {*kinds} else "in"
    for word in (noun, noun.rpartition(" ")[2]):
        counts = Counter(
            {p: sum(glosses.styles_after(p, word).values()) for p in ("in", "on", "at")}
        )
        [(preposition, count)] = counts.most_common(1)
        if count >= max(2, 0.6 * counts.total()):
            return preposition
    every_kind = {wordnet.sense(id).words[0] for id in wordnet.ancestors(ids[0])} if ids else set()
    return next((word for kind, word in _PREPOSITIONS_BY_KIND.items() if kind in every_kind), "")


def field(noun: str) -> str:
    return next((wordnet.sense(id).field for id in wordnet.sense_ids(naming.singular(noun))), "")


def _join(*parts: str | bool | None) -> str | None:
    return " ".join(map(str, parts)) if all(parts) else None
