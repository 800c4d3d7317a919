"""Statements from the participles and adjectives that follow a noun: "native to Africa"."""

from collections.abc import Iterator

from spacy.tokens import Token

from ...language import verbs, wordnet
from .extent import end_of
from .statements import Statement
from .syntax import child, conjuncts, is_choice
from .wording import Wording

_NOT_ACTIONS = frozenset(
    """making including resulting leading giving allowing being following causing excluding
    according depending meaning totaling totalling involving enabling leaving creating forming
    constituting comprising representing suggesting starting beginning ending varying ranging
    compared followed due such based given respectively earning numbering""".split()
)


def start_of(modifier: Token) -> int:
    """Where a modifier starts, with the adverb that the parser may have left outside it."""
    start, doc = modifier.left_edge.i, modifier.doc
    while doc[start - 1].pos_ == "ADV" or doc[start - 1].text == ",":
        start -= 1
    return start


def participle(modifier: Token, wording: Wording, *, is_past: bool) -> Iterator[Statement]:
    """ "I am native to Africa" from "native to Africa", and "I live in herds" from "living in"."""
    before = modifier.doc[modifier.left_edge.i - 1]
    if modifier.tag_ == "VBG" and before.dep_ == "pobj" and before.pos_ == "NOUN":
        return  # In "a galaxy with regions of emission extending far", the regions may extend.
    if not modifier.is_lower:
        return  # A name, such as Bianjing.
    for word in conjuncts(modifier) if not is_choice(conjuncts(modifier)) else ():
        end = end_of(word, word.i + 1)
        if (
            not end
            or end <= word.i + 1
            or child(word, "nsubj", "nsubjpass", "mark", "aux", "auxpass")
        ):
            continue
        adverbs = [
            t.lower_
            for t in word.doc[start_of(word) : word.i]
            if t.pos_ == "ADV" and t.lower_ != "also"
        ]
        if any(token.pos_ not in ("ADV", "PUNCT") for token in word.doc[word.left_edge.i : word.i]):
            continue
        is_compound = (
            word.nbor().dep_ == "dobj"
            and bool(wordnet.sense_ids(word.lower_))
            and word.lower_ not in ("eating", "hunting")
        )
        if word.tag_ == "VBG" and word.lower_ not in _NOT_ACTIONS and not is_compound:
            verb = verbs.base(word.lower_)
            opening = ("I", *adverbs, verbs.inflect(verb, "VBD") if is_past else verb)
        elif (
            word.tag_ in ("VBN", "JJ")
            and word.lower_ not in _NOT_ACTIONS
            and not child(word, "dobj")
        ):
            was = is_past or verbs.is_past_event(
                word.lower_, word.doc[modifier.left_edge.i : end].text
            )
            opening = (
                "I",
                "was" if was and word.lower_ not in ("known", "regarded", "considered") else "am",
                *adverbs,
                word.lower_,
            )
        else:
            continue
        yield Statement(opening, word, word.i + 1, end, wording)
