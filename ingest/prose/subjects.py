"""Words a clause's subject in the first person: "I", "My bill", "Males of my kind"."""

from typing import NamedTuple

from spacy.tokens import Token

from ...language import naming, taxonomy
from .mentions import Mentions
from .syntax import child, children, is_plural, phrase
from .wording import ONE_EACH, Wording

_SHARES = {"some": "Some", "many": "Many", "most": "Most", "several": "Some"}
_SEXES = {"male": "Males", "female": "Females", "adult": "Adults"}
_OFFSPRING = frozenset("young larvae chicks cubs calves pups tadpoles nymphs eggs".split())
_OWN_TO_ANIMALS = frozenset("plumage diet coat fur skin lifespan wingspan".split())
_NOT_POSSESSIONS = frozenset(
    "species genus member type kind form number group variety example majority term word name "
    "definition study concept idea use case class population rest part one most many some all "
    "family subspecies breed set list lack absence presence amount level pair sample".split()
)


class Subject(NamedTuple):
    text: str
    topic_is_plural: bool
    made_singular: bool = False


def subject_wording(noun: Token, mentions: Mentions) -> Subject | None:
    """None unless `noun` is the topic, a part of it, or some of its kind."""
    if mentions.is_topic(noun):
        return Subject("I", is_plural(noun))
    if mentions.topic.is_organism and (group := _subgroup(noun, mentions)):
        return Subject(group, False)
    return _possession(noun, mentions)


def _subgroup(noun: Token, mentions: Mentions) -> str | None:
    words = [token.lower_ for token in phrase(noun) if token.lower_ not in ("the", "of")]
    if not is_plural(noun) or not words:
        return None
    rest = " ".join(words[1:])
    names_topic = bool(mentions.topic.name.fullmatch(rest.removesuffix(" species").removeprefix("species ")))
    is_understood = mentions.is_on_topic
    if words[0] in _SHARES and (names_topic or (is_understood and rest == "species")):
        return f"{_SHARES[words[0]]} of my kind"
    if (sex := words[0].removesuffix("s")) in _SEXES and (names_topic or (is_understood and not rest)):
        return f"{_SEXES[sex]} of my kind"
    if len(words) == 1 and words[0] in _OFFSPRING and is_understood:
        return f"My {words[0]}"
    return None


def _possession(noun: Token, mentions: Mentions) -> Subject | None:
    owner = mentions.owner(noun)
    word = naming.singular(noun.lower_)
    tokens = phrase(noun)
    if noun.pos_ != "NOUN" or len(tokens) > 8:
        return None
    if owner is None:
        # In a description of an animal, "the bill" is its bill.
        is_part = word in _OWN_TO_ANIMALS or (taxonomy.is_body_part(word) and word in _VISIBLE)
        is_bare = tokens[0].lower_ == "the" and tokens[-1] == noun and len(tokens) <= 3
        if not (mentions.topic.is_organism and mentions.is_on_topic and is_part and is_bare):
            return None
        removed = [tokens[0]]
    elif owner.dep_ == "prep":
        determiner = child(noun, "det")
        if word in _NOT_POSSESSIONS - {"population"} or child(noun, "nummod", "poss"):
            return None
        if determiner.lower_ != "the" if determiner is not None else noun.tag_ != "NNS":
            return None
        if tokens[-1] != owner.right_edge and tokens[-1].i > owner.right_edge.i:
            return None
        removed = [*owner.subtree, *children(noun, "det")]
    elif word in ("name", "term", "etymology"):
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


_VISIBLE = ONE_EACH | frozenset(
    "leg wing ear eye foot tooth claw horn antler tusk feather fin limb toe hoof jaw arm".split()
)
