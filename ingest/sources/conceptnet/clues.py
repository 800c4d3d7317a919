"""Words an assertion as a clue about its start and, for some relations, about its end."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ....graph.nouns import Fact
from ....language import naming, usage, words
from ...relations import relation_words, wording_fact, wording_of
from ...relations.wordings import Slot, Wording
from . import lexicon, phrases
from .articles import Number
from .assertions import Assertion, Wear
from .lexicon import Words

Worded = tuple[Wording, str | None]

_DENIED_KINDS = ("distinct from", "antonym")
# "You are likely to find ... in" was a form to fill in, so that "in" is no one's choice.
_SURFACE_PLACE = re.compile(r"\b(?:you find|might find) (in|on|at|under|inside|near) ")
_OPINIONS = frozenset(
    """useful useless important expensive cheap cute beautiful pretty boring funny interesting
    popular difficult easy wonderful awesome cool excellent annoying necessary common old new young
    helpful enjoyable pleasant lovely yummy gross scary smart intelligent friendly best favorite
    exciting simple complex complicated handy convenient amazing fantastic terrible strange weird
    delicious tasty nutritious unique essential special valuable entire whole main primary typical
    modern""".split()
)
_EMPTY_KINDS = frozenset(
    """thing things object item word name term noun verb concept idea place person people example
    something matter entity product result creature""".split()
)
_STATES = frozenset(
    """descend comprise compose relate locate get create require need mean design name call know
    make""".split()
)
_EMPTY_VERBS = frozenset(
    """use make find see get give take put go come need buy sell mean call consider know
    exist""".split()
)


@dataclass(frozen=True, slots=True)
class Clue:
    subject: str
    relation: str
    phrase: str
    """What the clue says of the subject: "cutting paper"."""
    fact: Fact
    weight: float
    is_verbatim: bool
    licence: str | None


def has_wording(relation: str) -> bool:
    name = _affirmed(relation)[0]
    return name in _WORDERS or (relation.startswith("dbpedia/") and bool(wording_of(name)))


def clues_of(assertion: Assertion) -> Iterator[Clue]:
    relation, holds = _affirmed(assertion.relation)
    start = _tokens(assertion.start_label or assertion.start)
    end = _tokens(assertion.end_label or assertion.end)
    if not start or not end or (assertion.wear is Wear.SMALL_WORDS and len(end) > 2):
        return
    place = _SURFACE_PLACE.search(assertion.sentence)
    if place and relation == "at location" and end[0] not in usage.PREPOSITIONS:
        end = [place[1], *end]
    sides = []
    # "Some birds are eagles" says nothing of birds.
    if start[0] not in ("some", "many", "few", "one", "this", "that", "not", "no"):
        sides.append((assertion.start, relation, _WORDERS.get(relation, _infobox(relation))(end)))
    if holds and (inverse := _INVERSES.get(relation)):
        sides.append((assertion.end, f"{relation}, reversed", inverse(start)))
    sentence = str(assertion)
    for subject, name, (wording, phrase) in sides:
        if phrase and _OPINIONS.isdisjoint(phrase.split()) and not _repeats(phrase, subject):
            fact = wording_fact(wording, phrase, sentence, holds=holds)
            if fact and fact.category not in _EMPTY_KINDS:
                is_verbatim = assertion.wear is Wear.NONE
                yield Clue(
                    subject, name, phrase, fact, assertion.weight, is_verbatim, assertion.licence
                )


def _repeats(phrase: str, subject: str) -> bool:
    """ "You can find me in a pizza parlor" says nothing new of pizza."""
    return not set(words.terms(phrase)).isdisjoint(words.terms(subject))


def _affirmed(relation: str) -> tuple[str, bool]:
    name = relation_words(relation)
    if name in _DENIED_KINDS:
        return "is a", False
    return name.removeprefix("not "), not name.startswith("not ")


def _tokens(text: str) -> list[str]:
    tokens = text.lower().strip(" .!").split()
    return ["clothes" if token == "clothe" else token for token in tokens]


def _known(relation: str) -> Wording:
    wording = wording_of(relation)
    assert wording
    return wording


def _infobox(relation: str) -> Callable[[Words], Worded]:
    def word(tokens: Words) -> Worded:
        wording = _known(relation)
        if wording.slot is Slot.KIND:
            return _kind(tokens)
        name = phrases.noun_phrase(tokens, Number.MANY)
        return wording, name if wording.slot is Slot.QUALITY else " ".join(tokens).title()

    return word


def _kind(tokens: Words) -> Worded:
    if tokens[0] == "in" and lexicon.proper_name(" ".join(tokens[1:])):
        return _place(tokens)
    if len(tokens) > 2 and " ".join(tokens[tokens[0] == "a" :][:2]) in _KIND_OF:
        tokens = tokens[tokens.index("of") + 1 :]
    phrase = phrases.noun_phrase(naming.singular(" ".join(tokens)).split(), Number.ONE)
    if phrase and not phrase.startswith(("a ", "an ")):
        is_plain = phrase.islower() and phrase.split()[0] not in usage.DETERMINERS
        phrase = f"a kind of {phrase}" if is_plain and phrase[0].isalpha() else None
    return _known("is a"), phrase


def _definition(tokens: Words) -> Worded:
    """A definition has lost its "the", and "largest" has become "large": only a few are safe."""
    phrase = phrases.noun_phrase(tokens, Number.ONE)
    if phrase and phrase.startswith("the capital of "):
        return _known("capital of"), phrase.removeprefix("the capital of ")
    if phrase and phrase.startswith("the ") and " of " in phrase:
        return _known("defined as"), phrase
    return _kind(tokens) if len(tokens) == 1 else (_known("defined as"), None)


def _quality(tokens: Words) -> Worded:
    """ "Cake is baked in an oven" was filed as a property too."""
    if tokens[1:2] and tokens[1] in usage.PREPOSITIONS and lexicon.is_verb(tokens[0], 0.6):
        return _treatment(tokens)
    return _known("has property"), phrases.adjective_phrase(tokens)


def _part(tokens: Words) -> Worded:
    wording = _known("has a")
    phrase = phrases.noun_phrase(tokens, Number.OWNED)
    if phrase and len(tokens) == 2 and tokens[0] in usage.NUMBERS:
        wording = replace(wording, attribute=f"number of {phrase.split()[1]}")
    return wording, phrase if phrase and not phrase.startswith(("the ", "your ")) else None


def _use(tokens: Words) -> Worded:
    if tokens[0] == "to" and tokens[1:]:
        tokens = tokens[1:]
    activity = phrases.verb_phrase(tokens, "VBG") if lexicon.is_verb(tokens[0], 0.15) else None
    if len(tokens) == 1 and not lexicon.is_verb(tokens[0], 0.4) and not tokens[0].endswith("ing"):
        activity = None
    if not activity and lexicon.field(tokens[-1]) == "act" and usage.is_mass(tokens[-1]):
        activity = phrases.noun_phrase(tokens, Number.MANY)
    return _known("used for"), None if _is_empty(tokens) else activity


def _ability(tokens: Words) -> Worded:
    is_clear = lexicon.is_verb(tokens[0], 0.25 if len(tokens) == 1 else 0.1)
    action = phrases.verb_phrase(tokens, agent=True) if is_clear else None
    return _known("capable of"), None if _is_empty(tokens) else action


def _treatment(tokens: Words) -> Worded:
    """ "I can be" is true more often than "I am": not all cheese is made from milk of goats."""
    if tokens[0] in ("find", "found") and tokens[1:2] and tokens[1] in usage.PREPOSITIONS:
        return _place(tokens[1:])
    if tokens[0] in ("make", "made") and len(tokens) > 2 and tokens[1] in ("of", "from"):
        return _material(tokens[2:])
    if usage.lemma(tokens[0], "VERB") in _STATES:
        return _known("receives action"), None
    if tokens[0] in ("use", "used") and tokens[1:2] in (["for"], ["to"]) and tokens[2:]:
        return _use(tokens[2:])
    phrase = phrases.verb_phrase(tokens, "VBN")
    is_history = phrase and any(word[0].isupper() for word in phrase.split())
    return _known("receives action"), None if is_history or _is_empty(tokens) else phrase


def _place(tokens: Words) -> Worded:
    wording = replace(_known("at location"), claim="You can find me {}")
    return wording, phrases.place_phrase(tokens)


def _material(tokens: Words) -> Worded:
    wording = replace(_known("made of"), claim="I can be made from {}")
    is_stuff = lexicon.field(tokens[-1]) in ("substance", "food", "plant")
    return wording, phrases.noun_phrase(tokens, Number.STUFF) if is_stuff else None


def _wish(tokens: Words) -> Worded:
    wording = replace(_known("desires"), claim="I like {}")
    if lexicon.is_verb(tokens[0], 0.5):
        action = phrases.verb_phrase(tokens, agent=True)
        return wording, action and f"to {action}"
    return wording, phrases.noun_phrase(tokens, Number.MANY)


def _nouns(relation: str, number: Number) -> Callable[[Words], Worded]:
    def word(tokens: Words) -> Worded:
        is_action = lexicon.is_verb(tokens[0], 0.5)
        return _known(relation), None if is_action else phrases.noun_phrase(tokens, number)

    return word


def _content(tokens: Words) -> Worded:
    is_thing = lexicon.field(lexicon.noun(" ".join(tokens)) or "") in ("artifact", "food", "animal")
    phrase = phrases.noun_phrase(tokens, Number.MANY) if is_thing else None
    return Wording("You can find {} in me"), phrase


def _product(tokens: Words) -> Worded:
    return Wording("I am used to make {}"), phrases.noun_phrase(tokens, Number.MANY)


def _is_empty(tokens: Words) -> bool:
    rest = [word for word in tokens[1:] if word not in ("thing", "things", "something")]
    return not rest and (usage.lemma(tokens[0], "VERB") or "") in _EMPTY_VERBS


_KIND_OF = ("kind of", "type of", "form of", "sort of", "species of")
_WORDERS: dict[str, Callable[[Words], Worded]] = {
    "is a": _kind,
    "instance of": _kind,
    "defined as": _definition,
    "has a": _part,
    "used for": _use,
    "capable of": _ability,
    "receives action": _treatment,
    "at location": _place,
    "made of": _material,
    "desires": _wish,
    "has property": _quality,
    "causes desire": lambda tokens: (_known("causes desire"), phrases.verb_phrase(tokens)),
    "part of": _nouns("part of", Number.ONE),
    "located near": _nouns("located near", Number.ONE),
    "causes": _nouns("causes", Number.MANY),
    "created by": _nouns("created by", Number.MANY),
    "symbol of": _nouns("symbol of", Number.MANY),
    "has prerequisite": _nouns("has prerequisite", Number.ONE),
}
_INVERSES: dict[str, Callable[[Words], Worded]] = {
    "part of": _part,
    "at location": _content,
    "made of": _product,
}
