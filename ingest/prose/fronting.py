"""What to do with the words that come before a clause's subject."""

import re

from spacy.tokens import Token

from .mentions import Mentions
from .syntax import child, is_superlative, subject_of
from .wording import Unwordable, is_connective

_NO_LOSS = re.compile(
    r"(?:like|unlike|as with|despite|due to|owing to|thanks to|besides|with|although|though|while|"
    r"whereas|in common with|in spite of) |because|in addition|in fact|(?:in|by) contrast|"
    r"as a result|as such|for example|for instance|of these|in particular|on the other hand|"
    r"similar to|today|currently|more precisely|specifically|now|overall|finally|eventually|"
    r"ultimately|notably|consequently|at present|in essence|in short|in other words"
)
_MOVED_TO_END = frozenset(
    "in on at during from since by under within throughout until after before around across "
    "between when if outside over".split()
)
_AS_A_RULE = frozenset(
    "generally typically usually often historically traditionally originally formerly sometimes "
    "occasionally physically chemically geographically".split()
)
_LIMITING = tuple(
    "regarding concerning depending considering assuming excluding ignoring given according "
    "compared taken used measured counting including seen viewed".split()
)
_NOT_SETTINGS = frozenset("punct cc mark aux auxpass neg ccomp".split())
_MAX_WORDS = 7


def setting(verb: Token, mentions: Mentions) -> tuple[Token, ...]:
    """The opening phrase that a clause's truth depends on, such as "In winter", if it has one.

    Raises `Unwordable` when there is one that can be neither kept nor safely left out.
    """
    subject = subject_of(verb)
    kept: tuple[Token, ...] = ()
    for phrase in verb.lefts:
        if phrase == subject or phrase.dep_ in _NOT_SETTINGS:
            continue
        tokens = tuple(phrase.subtree)
        text = verb.doc[tokens[0].i : tokens[-1].i + 1].text.lower()
        is_in_verb_group = subject is not None and phrase.i > subject.i and phrase.dep_ == "advmod"
        if text in ("together", "collectively"):
            raise Unwordable  # "..., and together they are the only members" is of others too.
        if text == "then" and not _is_past(verb):
            raise Unwordable  # One step of a process is not true of the thing.
        if text.startswith("with ") and verb.lemma_ in ("form", "constitute"):
            raise Unwordable  # "With Saint-Nazaire, it forms one conurbation."
        is_a_viewpoint = len(tokens) == 1 and text in ("culturally", "ecologically", "economically")
        if is_in_verb_group or is_a_viewpoint or is_connective(phrase) or _NO_LOSS.match(text):
            continue
        rest = verb.doc[verb.i :]
        is_ranked = any(map(is_superlative, rest)) and not re.search("one of|among", rest.text)
        if text.startswith(("along with ", "together with ", "alongside ")):
            if is_ranked or any(
                token.lower_ in ("form", "forms", "make", "makes") for token in verb.doc[verb.i :]
            ):
                raise Unwordable
        elif text.startswith(_LIMITING):
            raise Unwordable
        elif phrase.tag_ in ("VBG", "VBN") and not child(phrase, "mark", "advmod", "nsubj"):
            continue
        elif phrase.pos_ == "NOUN" and child(phrase, "det") and mentions.topic.is_person:
            continue  # "Ideologically a socialist, he"
        elif text.startswith("at ") and is_ranked and any(token.like_num for token in tokens):
            continue  # "At 8,849 m, it is the highest"
        elif kept or len(tokens) > _MAX_WORDS + 1 or (is_ranked and text.startswith("after ")):
            raise Unwordable
        elif tokens[0].lower_ in _MOVED_TO_END or text in _AS_A_RULE:
            kept = tuple(token for token in tokens if token.text != "," or token != tokens[-1])
        else:
            raise Unwordable
    # "In the past it lived there, but now it is rare": the setting stays with its own tense.
    if verb.dep_ == "conj" and not kept and not (subject and _is_past(verb) != _is_past(verb.head)):
        return setting(verb.head, mentions)
    return kept


def changes_tense(first: Token, later: Token) -> bool:
    """ "In 150 it was listed, and is still counted": the setting may not hold of the later verb."""
    return _is_past(first) and (child(later, "aux", "auxpass") or later).tag_ in ("VBZ", "VBP")


def _is_past(verb: Token) -> bool:
    return (child(verb, "aux", "auxpass") or verb).tag_ == "VBD"
