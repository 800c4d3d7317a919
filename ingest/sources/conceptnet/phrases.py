"""Restores a worn phrase to English: "catch mouse" to "catch mice", "in wed ring" to "in a wedding
ring". The grammar is small on purpose. Whatever it does not cover gives None, and makes no clue.
"""

from ....language import glosses, naming, usage, wordnet
from .articles import QUANTIFIERS, Number, style_of, usual_preposition, usual_style
from .lexicon import (
    PLACE_FIELDS,
    UNSAFE,
    Words,
    adjective_word,
    compound,
    field,
    go_together,
    is_adverb,
    is_phrasal,
    is_verb,
    proper_name,
    single_noun,
)

_OWN: dict[str, str] = dict.fromkeys(("its", "their", "his", "her", "it"), "my")
_PRONOUNS = {"you": "you", "yourself": "yourself", "something": "things", "someone": "someone"}
_PRONOUNS |= {"itself": "myself", "themselves": "myself", "person": "people", "thing": "things"}
_DEGREES = frozenset({"very", "usually", "often"})
_PARTICLES = frozenset({"up", "down", "out", "off", "away", "together", "around"})
_TO_VERBS = frozenset("learn try want need help begin start like stop keep enjoy avoid go".split())
_LINKS = frozenset({"get", "stay", "keep", "feel", "look", "become", "smell", "taste"})
_STUFF_AFTER = dict.fromkeys(("from", "into"), ("substance", "food", "plant")) | {
    "on": ("substance",)
}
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
    if is_verb(rest[0], 0.6) and not compound(rest):
        form = {"to": "VB", "for": "VBG", "by": "VBG"}.get(word)
        return _join(word, form and len(rest) > 1 and verb_phrase(rest, form))
    if field(rest[-1]) in _STUFF_AFTER.get(word, ()):
        return _join(word, _simple_noun_phrase(rest, Number.STUFF, word))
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
        verb = "lay"  # The table took "lay" for the past of "lie".
    if not verb or verb in UNSAFE or not glosses.share(verb, "VERB"):
        return None
    opening = verb if form == "VB" else usage.inflections(verb, "VERB")[form][0]
    if rest[:1] and rest[0] in _PARTICLES and is_phrasal(verb, rest[0]):
        opening += " " + rest.pop(0)
    if not rest:
        return opening if verb not in _LINKS or " " in opening else None
    if len(rest) == 1 and form == "VBG" and rest[0] in ("on", "in"):
        return f"{opening} {rest[0]}"
    if rest[0] == "of":
        return None
    if rest[0] in usage.PREPOSITIONS:
        return _join(opening, prepositional_phrase(rest))
    if is_adverb(rest[-1]) and all(word in _DEGREES for word in rest[:-1]):
        return " ".join([opening, *rest])
    if verb in _LINKS and (quality := adjective_phrase(rest)):
        return f"{opening} {quality}"
    if form == "VBN" or verb in _TO_VERBS or (compound(tokens) and not is_verb(verb, 0.5)):
        return None
    if verb in ("keep", "make") and len(rest) > 1 and glosses.share(rest[-1], "ADJ") > 0.5:
        return _join(opening, _simple_noun_phrase(rest[:-1], Number.MANY, verb), rest[-1])
    if rest[0] in _OWN and not agent:
        return None
    if len(rest) == 1 and field(rest[0]) == "body" and usual_style(verb, rest[0]) != "bare":
        return None  # Whose? A dog wags its own tail, and bites someone else's hand.
    return _join(opening, noun_phrase(rest, Number.MANY, after=verb))


def adjective_phrase(tokens: Words) -> str | None:
    for conjunction in _CONJUNCTIONS:
        if len(tokens) == 3 and tokens[1] == conjunction:
            return _join(
                adjective_word(tokens[0], 0.5), conjunction, adjective_word(tokens[2], 0.5)
            )
    if len(tokens) == 2 and tokens[0] in _DEGREES:
        return _join(tokens[0], adjective_word(tokens[1], 0.3))
    return adjective_word(tokens[0], 0.35) if len(tokens) == 1 else None


def place_phrase(tokens: Words, preposition: str = "") -> str | None:
    """ "on a farm" for "farm". `preposition` is the contributor's, where it is known."""
    if tokens[0] in usage.PREPOSITIONS:
        preposition, *tokens = tokens
    if not tokens:
        return None
    noun = naming.singular(compound(tokens) or compound(tokens[-2:]) or tokens[-1])
    if not preposition:
        fields = {wordnet.sense(id).field for id in wordnet.sense_ids(noun)[:3]}
        if fields.isdisjoint(PLACE_FIELDS) or not (preposition := usual_preposition(noun)):
            return None
    return _join(preposition, _simple_noun_phrase(tokens, Number.USUAL, preposition))


def _simple_noun_phrase(tokens: Words, number: Number, after: str) -> str | None:
    """A determiner, up to two modifiers, and a noun."""
    first = tokens[0]
    if len(tokens) == 1 and first in _PRONOUNS:
        return _PRONOUNS[first] if number is Number.MANY else None
    determiner = ""
    if first in _OWN or first in QUANTIFIERS or first.isdigit():
        determiner, tokens = _OWN.get(first, first), tokens[1:]
    elif first in ("a", "an", "the", "your", "my", "one"):
        determiner, tokens = {"an": "a", "my": "your"}.get(first, first), tokens[1:]
    start = next((i for i in range(len(tokens) - 1) if compound(tokens[i:])), len(tokens) - 1)
    head = (compound(tokens[start:]) or single_noun(tokens[-1])) if tokens else None
    if not head or (modifiers := _modifiers(tokens[:start], head)) is None:
        return None
    if (name := proper_name(head)) and wordnet.sense(wordnet.sense_ids(head)[0]).is_instance:
        return naming.with_the(name) if not modifiers and determiner in ("", "the") else None
    head = name or head
    base = naming.singular(head)
    style = style_of(base, determiner, number, after if not modifiers else "")
    if base != head:
        style = "plural" if determiner != "a" else None
    elif style == "plural":
        head = next((form for form in naming.plurals(head) if form != head), head)
        head = {"persons": "people", "fishes": "fish"}.get(head, head)
        style = style if usage.commonness(head.rpartition(" ")[2]) > 1.5 else None
    phrase = " ".join([*modifiers, head])
    opening = determiner or {"a": "a", "the": "the"}.get(style or "", "")
    return style and f"{naming.article(phrase) if opening == 'a' else opening} {phrase}".strip()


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
        if word == "very" and following != head and adjective_word(following, 0.5):
            modifiers.append(word)
        elif adjective := adjective_word(word, 0.5):
            modifiers.append(adjective)
        elif single_noun(word) and not is_verb(word, 0.3) and go_together(word, following):
            modifiers.append(proper_name(word) or word)
        else:
            return None
    return modifiers


def _is_relational(noun: str) -> bool:
    """One says "the capital of", "the top of", but "a piece of"."""
    return noun in ("capital", "top", "bottom", "end", "back", "front", "center", "centre", "study")


def _is_collective(phrase: str) -> bool:
    return field(phrase.rpartition(" ")[2]) in ("group", "quantity") or phrase.endswith("s")


def _join(*parts: str | bool | None) -> str | None:
    return " ".join(map(str, parts)) if all(parts) else None
