"""Small questions about a dependency parse."""

from spacy.tokens import Token

from ...language import naming
from .vocabulary import PLURAL_PRONOUNS

_FINITE = frozenset({"VBZ", "VBP", "VBD", "MD"})
_SUPERLATIVE_WORDS = frozenset(
    "only sole lone first last second third fourth fifth earliest foremost".split()
)


def children(token: Token, *dependencies: str) -> list[Token]:
    return [dependent for dependent in token.children if dependent.dep_ in dependencies]


def child(token: Token, *dependencies: str) -> Token | None:
    for dependent in token.children:
        if dependent.dep_ in dependencies:
            return dependent
    return None


def subject_of(verb: Token) -> Token | None:
    """A verb's own subject: the last one before it."""
    subjects = [s for s in children(verb, "nsubj", "nsubjpass", "expl", "csubj") if s.i < verb.i]
    return subjects[-1] if subjects else None


def is_plural(noun: Token) -> bool:
    if noun.tag_ in ("PRP", "PRP$"):
        return noun.lower_ in PLURAL_PRONOUNS
    if noun.dep_ in ("nsubj", "nsubjpass"):
        verb = (child(noun.head, "aux", "auxpass") or noun.head).lower_
        if verb in ("is", "was", "has", "are", "were", "have"):
            return verb in ("are", "were", "have")
    return noun.tag_ in ("NNS", "NNPS") or (
        noun.is_lower and naming.singular(noun.text) != noun.text
    )


def is_finite(verb: Token) -> bool:
    return verb.tag_ in _FINITE or any(a.tag_ in _FINITE for a in children(verb, "aux", "auxpass"))


def is_superlative(token: Token) -> bool:
    """A word that singles one thing out, so that cutting what follows it changes the truth."""
    if token.lower_ in ("most", "least"):
        return token.i > 0 and token.nbor(-1).lower_ in ("the", "-", "'s", "and", "second", "third")
    return token.tag_ in ("JJS", "RBS") or token.lower_.partition("-")[0] in _SUPERLATIVE_WORDS


def phrase(noun: Token) -> list[Token]:
    """A noun with its modifiers, as far as the first comma after it."""
    tokens = []
    for token in noun.doc[noun.left_edge.i : noun.right_edge.i + 1]:
        if token.i > noun.i and token.text == ",":
            break
        tokens.append(token)
    return tokens


def conjuncts(first: Token) -> list[Token]:
    """The members of the list that starts at `first`."""
    found = [first]
    for member in found:
        found += [other for other in children(member, "conj") if other.i > member.i]
    return sorted(found, key=lambda token: token.i)


def is_choice(members: list[Token]) -> bool:
    """Whether a list is joined by "or", so that no one member is sure to hold."""
    return any(cc.lower_ in ("or", "nor") for member in members for cc in children(member, "cc"))


def follows_comma(token: Token) -> bool:
    """Whether a comma comes just before the phrase that `token` heads."""
    start = token.left_edge
    return start.text == "," or (start.i > 0 and start.nbor(-1).text == ",")
