"""Words a clause's subject in the first person: "I", "My bill", "Males of my kind"."""

import re
from typing import NamedTuple

from spacy.tokens import Token

from ...language import naming
from .mentions import Mentions
from .syntax import child, children, is_plural, phrase
from .vocabulary import BELONGINGS, ONE_EACH
from .wording import Wording

_SUBGROUPS = {
    **{
        share: f"{share.title()} of my kind"
        for share in ("some", "many", "most", "males", "females")
    },
    "group": "A group of my kind",
}
_CIVIC = re.compile(
    r"the (?:capital(?: city)?|(?:largest|most populous) city|official languages?|currency|climate)"
    r"(?: and (?:largest|most populous) city)?"
)
_NOT_POSSESSIONS = frozenset(
    "species genus member type kind form number group variety example majority term word name "
    "definition study concept idea use case class rest part one most many some all "
    "family subspecies breed set list lack absence presence amount level pair sample "
    "science fear love hunting killing depiction image sighting".split()
)


class Subject(NamedTuple):
    text: str
    topic_is_plural: bool
    made_singular: bool = False
    is_group: bool = False
    stage: str = ""
    """ "As an adult", where the subject is the topic at one time of its life."""


def subject_wording(noun: Token, mentions: Mentions) -> Subject | None:
    """None unless `noun` is the topic, a part of it, or some of its kind."""
    if noun.i and noun.left_edge.i and noun.left_edge.nbor(-1).lower_ == "as":
        return None  # "as gallium compounds in ores" has no verb.
    if mentions.is_topic(noun):
        return Subject("I", is_plural(noun))
    if mentions.topic.is_organism and (group := mentions.subgroup(noun)):
        if group == "adults":
            return Subject("I", is_plural(noun), stage="As an adult")
        return Subject(_SUBGROUPS.get(group) or f"My {group}", False, is_group=True)
    return _possession(noun, mentions)


def inverted(verb: Token, noun: Token, mentions: Mentions) -> Subject | None:
    """ "My capital" for the predicate of "Kabul is the country's capital"."""
    role = child(verb, "attr")
    if role is None or verb.lemma_ != "be" or noun.pos_ != "PROPN" or len(phrase(noun)) > 4:
        return None
    is_whole = (
        role.right_edge.i + 1 == len(role.doc) or role.doc[phrase(role)[-1].i + 1].text in ".,"
    )
    if not is_whole or role.lemma_ not in ("capital", "city") or child(verb, "neg", "advmod"):
        return None
    return _possession(role, mentions)


def _possession(noun: Token, mentions: Mentions) -> Subject | None:
    owner = mentions.owner(noun)
    word = naming.singular(noun.lower_)
    tokens = phrase(noun)
    if any(
        token.lower_ in ("most", "many", "some", "all", "both") and token.head == noun
        for token in tokens
    ):
        return None
    is_cut_short = any(member.i > tokens[-1].i for member in children(noun, "conj", "appos"))
    if noun.pos_ != "NOUN" or len(tokens) > 8 or is_cut_short:
        return None
    if owner is None and (maker := mentions.maker(noun)):
        removed = [*maker, *children(noun, "det")]
    elif owner is None:
        # In a description of an animal, "the bill" is its bill.
        is_part = word in BELONGINGS and not any(
            t.dep_.startswith("nsubj") for t in noun.doc[: noun.i]
        )
        is_bare = tokens[0].lower_ == "the" and tokens[-1] == noun and len(tokens) <= 3
        is_civic = _CIVIC.fullmatch(
            " ".join(t.lower_ for t in tokens)
        ) and mentions.topic.is_called("country")
        if not (
            is_civic
            or (mentions.topic.is_organism and mentions.is_on_topic and is_part and is_bare)
        ):
            return None
        removed = [tokens[0]]
    elif owner.dep_ == "prep":
        determiner = child(noun, "det")
        if word in _NOT_POSSESSIONS or child(noun, "nummod", "poss"):
            return None
        if determiner.lower_ != "the" if determiner is not None else noun.tag_ != "NNS":
            return None
        if tokens[-1] != owner.right_edge and tokens[-1].i > owner.right_edge.i:
            return None
        removed = [*owner.subtree, *children(noun, "det")]
    elif word in ("name", "term", "etymology", "demonym"):
        return None
    else:
        removed = list(owner.subtree)
    whole = child(owner, "pobj") if owner is not None and owner.dep_ == "prep" else owner
    wording = Wording(mentions, whole is not None and is_plural(whole))
    wording.drop(removed)
    made_singular = mentions.topic.is_organism and noun.tag_ == "NNS" and word in ONE_EACH
    if made_singular and not child(noun, "conj"):
        wording.edits[noun.i] = word
    text = wording.render(tokens, is_mine=False)
    if tokens[0].i == 0 and tokens[0] not in removed:
        text = text[0].lower() + text[1:]
    return Subject(f"My {text}", wording.plural, made_singular and not child(noun, "conj"))
