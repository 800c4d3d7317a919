"""Puts what is said of many into the singular: "They are kept as pets", "I am kept as a pet"."""

from spacy.tokens import Token

from ...language import naming, taxonomy
from .syntax import child, children, conjuncts
from .vocabulary import ONE_EACH
from .wording import Unwordable, Wording, singles_out

_UNITS = frozenset("m cm mm km kg g ft metre meter centimetre millimetre inch foot year".split())
_OWNING = frozenset("have possess with by lack include feature".split())
_OWN_PLURALS = frozenset("fish deer sheep antelope species shrimp squid waterfowl aircraft".split())


def agree_in_number(verb: Token, wording: Wording) -> None:
    """ "They are kept as pets" is "I am kept as a pet", and "long necks" is "a long neck"."""
    roles = children(verb, "attr", "oprd")
    for above in verb, *children(verb, "acomp", "xcomp"):
        roles += children(above, "attr") if above != verb else []
        marked = (p for p in children(above, "prep") if p.lower_ == "as")
        roles += [role for p in marked for role in children(p, "pobj") if not child(verb, "dobj")]
    for role in (member for first in roles for member in conjuncts(first)):
        if role.dep_ == "conj" and role.tag_ == "NNS" and role.head.tag_ != "NNS":
            raise Unwordable
        if role.tag_ == "NNS" or (role.lower_ in _OWN_PLURALS and not child(role, "det")):
            if child(role, "nummod") and not (
                role.lower_ == "species" or taxonomy.is_organism(role.lemma_)
            ):
                if role.lemma_ in _UNITS:
                    continue
                raise Unwordable
            wording.make_singular(role, keep_the=singles_out(role))
    make_parts_singular(verb, wording)


def make_parts_singular(head: Token, wording: Wording) -> None:
    """Reword the parts that each animal has one of, wherever `head` says that it has them."""
    for token in head.subtree if wording.mentions.topic.is_organism else ():
        if token.tag_ != "NNS" or naming.singular(token.lower_) not in ONE_EACH:
            continue
        first = token
        while first.dep_ == "conj":
            first = first.head
        is_owned = (child(first.head, "aux") or first.head).lemma_ in _OWNING
        if is_owned and not child(token, "nummod", "poss"):
            wording.make_singular(token, keep_the=singles_out(token))
