"""Finds the kind of thing that a definition names: "rodent" in "a species of small rodent"."""

from spacy.tokens import Token

from ...language import naming, taxonomy, wordnet
from .syntax import child, children
from .vocabulary import TAXA, WRAPPERS
from .wording import singles_out

_UNWRAPPED = WRAPPERS | {"kind", "type"}
VAGUE = _UNWRAPPED | frozenset(
    """form sort thing object entity item part piece process act action state condition way method
    means system set collection body unit area region place word concept idea phenomenon property
    quantity measure structure substance material device tool product result example source case
    use study branch field practice activity series range period component figure technique subject
    feature model category level point line force function role""".split()
)
_SPOILERS = frozenset(
    "former fictional false mythical legendary artificial toy dwarf minor hypothetical proposed "
    "constituent so-called alleged".split()
)
FAMILIAR = frozenset(
    "country city river lake island desert mountain sea planet star moon galaxy constellation "
    "asteroid comet language film novel game sport metal gas mineral disease".split()
) | {"noble gas", "alkali metal", "alkaline earth metal", "transition metal", "mountain range"}
_NOT_AMONG = frozenset(
    "sister related stem basal ancestral extinct former parent host prey".split()
)
""" "The sister group of the monkeys" is no monkey."""


def unwrapped(noun: Token, *, is_organism: bool) -> list[Token]:
    """From "species" down to "rodent" in "a species of rodent", where that is a living thing."""
    chain = [noun]
    while naming.singular(chain[-1].lower_) in _UNWRAPPED and not singles_out(chain[-1]):
        wrapper = chain[-1]
        if any(token.lower_ in _NOT_AMONG for token in wrapper.lefts):
            break
        links = [*children(wrapper, "prep")]
        links += [
            p
            for verb in children(wrapper, "acl")
            if verb.lemma_ == "consist"
            for p in children(verb, "prep")
        ]
        inner = [o for p in links if p.lower_ == "of" for o in children(p, "pobj")]
        if species_of(wrapper) or not inner or not inner[0].is_lower:
            break
        chain.append(inner[0])
    kind = species_of(chain[-1]) or chain[-1]
    word = naming.singular(kind.lower_.rpartition("-")[2])
    is_living = taxonomy.is_organism(word) or (
        is_organism and not wordnet.sense_ids(word) and not kind.nbor(-1).is_title
    )
    is_member = len(chain) == 2 and noun.lower_ in ("any", "either")
    return chain if (is_living or is_member) and not singles_out(chain[-1]) else [noun]


def species_of(noun: Token) -> Token | None:
    """ "antelope" in "large antelope species"."""
    before = noun.nbor(-1) if noun.lower_ in ("species", "breed") else None
    return before if before is not None and taxonomy.is_organism(before.lower_) else None


def category_of(noun: Token) -> str:
    """The kind that `noun` names, or nothing if it is too vague to be one."""
    word = naming.singular(noun.lower_)
    if word == "member" and (taxon := taxon_in(child(noun, "prep") or noun)) is not None:
        front = taxon.nbor(-1).lower_  # "a member of the horse family"
        return "animal" if taxonomy.field(front) == "animal" else ""
    preposition = child(noun, "prep")
    inner = child(preposition, "pobj") if preposition and preposition.lower_ == "of" else None
    if (
        inner is not None
        and inner.is_lower
        and word in ("type", "kind", "sort", "species", "breed")
    ):
        return category_of(inner)
    if inner is not None and taxonomy.is_organism(f"{word} of {inner.lower_}"):
        return f"{word} of {inner.lower_}"
    if any(token.lower_ in _SPOILERS for token in noun.lefts):
        return ""
    if noun.i > 1 and (triple := f"{noun.doc[noun.i - 2 : noun.i].text} {word}") in FAMILIAR:
        return triple
    if noun.i and ((pair := f"{noun.nbor(-1).lower_} {word}") in FAMILIAR or pair == "wading bird"):
        return pair
    if (
        word in VAGUE
        or (word.endswith("ing") and not wordnet.sense_ids(word))
        or not noun.is_lower
        or not noun.text.replace("-", "").isalpha()
        or noun.pos_ not in ("NOUN", "ADJ")
    ):
        return ""
    is_relational = inner is not None and not taxonomy.is_organism(word) and word not in FAMILIAR
    return "" if is_relational else word


def taxon_in(modifier: Token) -> Token | None:
    """The noun in "of the family Felidae"."""
    link = modifier if modifier.dep_ == "prep" else child(modifier, "prep")
    target = child(link, "pobj") if link is not None else child(modifier, "dobj")
    if target is None or (
        modifier.dep_ != "prep"
        and modifier.lemma_ not in ("belong", "form", "constitute", "comprise", "place")
    ):
        return None
    return target if any(token.lower_ in TAXA for token in (target, *target.children)) else None
