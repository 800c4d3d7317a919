"""Reads a verb with its helpers, adverbs and negation, and makes it agree with a new subject."""

from collections.abc import Iterator

from spacy.tokens import Token

from ...language import verbs
from .extent import end_of
from .number import agree_in_number
from .statements import HELPERS, Statement
from .syntax import child, children, conjuncts, is_choice, subject_of
from .wording import Wording, agreeing, is_connective

_OPENS_A_RIVAL_CLAUSE = frozenset("though although while whereas because if".split())


def predicate(
    subject: str,
    verb: Token,
    wording: Wording,
    tail: tuple[Token, ...] = (),
    *,
    singular: bool = False,
) -> Statement | None:
    """What `verb` says of a subject that is now worded as `subject`."""
    helpers = _helpers(verb)
    end = end_of(verb, verb.i + 1)
    if end is None and verb.lemma_ == "have" and not helpers:
        end = verb.i + 1  # Nothing can be worded whole, but its list of features may be read.
    if helpers is None or end is None or not verbs.tags(verb.lower_.rpartition("-")[2]):
        return None
    start = verb.i + 1
    doc = verb.doc
    own = [helper for helper in helpers if helper.head == verb]
    between = doc[own[0].i if own else verb.i : start + 1]
    negations = [token for token in between if token.lower_ in ("not", "n't")]
    if negations and (
        negations[0].nbor().lower_ in ("only", "just", "necessarily", "always", "all")
    ):
        return None
    start += any(token.i == start for token in negations)
    adverbs = [
        token
        for above in (verb, *own)
        for adverb in children(above, "advmod", "neg")
        if _is_in_verb_group(adverb, verb) and not is_connective(adverb) and adverb not in negations
        for token in adverb.subtree
    ]
    group = sorted({*helpers, *adverbs, verb}, key=lambda token: token.i)
    if _leaves_out_words(verb, group, negations):
        return None
    if _is_cut_by_aside(verb, end):
        return None
    finite = (helpers or [verb])[0]
    opening = [
        agreeing(token, first_person=subject == "I")
        if token == finite and (subject == "I" or singular)
        else token.lower_
        for token in group
    ]
    if negations and finite.lemma_ == "do" and finite != verb:
        tense = (
            "VBD"
            if finite.lower_ == "did"
            else "VBZ"
            if finite.lower_ == "does" and subject != "I"
            else "VB"
        )
        del opening[group.index(finite)]
        opening[-1] = verbs.inflect(verb.lower_, tense)
    if subject == "I" and wording.plural:
        agree_in_number(verb, wording)
    if len(tail) == 1:
        # "Historically, it lived" is "I historically lived".
        opening.insert(int(opening[0] in HELPERS or len(helpers) > 0), tail[0].lower_)
        tail = ()
    return Statement((subject, *opening), verb, start, end, wording, tail, negated=bool(negations))


def verbs_sharing_subject(first: Token) -> Iterator[Token]:
    """`first`, and the verbs joined to it that have no subject of their own."""
    members = conjuncts(first)
    if is_choice(members):
        return
    for verb in members:
        if verb != first and child(verb, "nsubj", "nsubjpass", "expl"):
            return
        # In "It occurs, though most are small and have no effect", "have" may be said of "most".
        between = first.doc[first.i : verb.i]
        if any(token.lower_ in _OPENS_A_RIVAL_CLAUSE for token in between if token.dep_ == "mark"):
            return
        if verb.pos_ in ("VERB", "AUX") and (verb == first or _is_joined(first, verb)):
            yield verb


def _is_joined(first: Token, verb: Token) -> bool:
    """Not "and her works include", nor "of which the third, Uthman, was": each has a subject."""
    between = [t for t in first.doc[first.i : verb.i] if t.pos_ not in ("ADV", "AUX") or t == first]
    if between[-1].text == ",":
        return not any(token.tag_ in ("WDT", "WP", "WP$") for token in between)
    return between[-1].pos_ not in ("NOUN", "PROPN")


def _helpers(verb: Token) -> list[Token] | None:
    """A verb's auxiliaries, its own or shared with the verb that it is joined to."""
    own = [token for token in children(verb, "aux", "auxpass") if token.i < verb.i]
    if own and own[0].tag_ in ("VBZ", "VBP", "VBD", "MD"):
        return own
    if not own and verb.tag_ in ("VBZ", "VBP", "VBD"):
        # In "is one of the best and most often performed operas", "performed" is no verb.
        first = child(verb.head, "aux", "auxpass") or verb.head
        is_tense_change = (
            verb.dep_ == "conj" and verb.tag_ == "VBD" and first.tag_ in ("VBZ", "VBP")
        )
        is_doubtful = (
            is_tense_change and "VBN" in verbs.tags(verb.lower_) and subject_of(verb) is None
        )
        return None if is_doubtful else own
    if verb.dep_ != "conj":
        # The parser often takes a past tense for a participle, and a plural verb for a base form.
        is_plain = not own and verb.tag_ in ("VBN", "VB") and not child(verb, "nsubjpass", "agent")
        return own if is_plain and not verbs.tags(verb.lower_).isdisjoint(("VBD", "VBP")) else None
    first = verb.head
    shared = _helpers(first)
    if shared is None or child(first, "neg"):
        return None
    if own:
        return (
            [shared[0], *own]
            if shared and (shared[0].tag_ == "MD" or shared[0].lemma_ == "have")
            else None
        )
    if verb.tag_ == "VB":
        return (
            shared[:1] if shared and shared[0].tag_ == "MD" else [] if first.tag_ == "VBP" else None
        )
    if verb.tag_ == "VBN" and child(verb, "dobj"):
        return shared[:1] if shared and shared[0].lemma_ == "have" else None
    if verb.tag_ == first.tag_:
        return shared
    return [first] if verb.tag_ == "VBN" and first.lemma_ == "be" and not shared else None


def _leaves_out_words(verb: Token, group: list[Token], negations: list[Token]) -> bool:
    """Whether something that may change the meaning stands between the subject and the verb."""
    doc, subject = verb.doc, subject_of(verb)
    own = [
        token for token in group if token.head == verb or token == verb or token.head.head == verb
    ]
    if subject is not None and subject.i > own[0].i:
        return True  # "nor are they related"
    start = own[0].i
    while start and doc[start - 1].pos_ in ("ADV", "AUX"):
        start -= 1
    if start and doc[start - 1].lower_ in ("nor", "neither", "either", "not"):
        return True
    is_set_off = start and doc[start - 1].text == ","
    if (
        is_set_off
        and subject is not None
        and verb.tag_ in ("VBD", "VBN")
        and len(own) == 1
        and doc[subject.i : start].text.count(",") == 1
    ):
        return True  # "The trunk, also called a proboscis"
    skipped = [t for t in doc[start : verb.i] if t not in group and t not in negations]
    in_aside = [t.i for t in skipped if t.text == ","]
    return any(
        not is_connective(t) and not (len(in_aside) > 1 and in_aside[0] <= t.i <= in_aside[-1])
        for t in skipped
    )


def _is_cut_by_aside(verb: Token, end: int) -> bool:
    """ "cement their eggs, called nits, to hairs" does not stop at "eggs"."""
    doc = verb.doc
    if (
        end == len(doc)
        or doc[end].text != ","
        or any(p.i < end for p in children(verb, "prep", "agent"))
    ):
        return False
    later = (p for p in children(verb, "prep") if p.i > end + 1 and p.nbor(-1).text == ",")
    return verb.lemma_ not in ("be", "have") and any(
        p.lower_ in ("to", "into", "as", "from", "with") for p in later
    )


def _is_in_verb_group(adverb: Token, verb: Token) -> bool:
    """Between the subject and the verb, and not set off by commas."""
    between = verb.doc[adverb.i : verb.i]
    return adverb.i < verb.i and all(
        t.pos_ in ("ADV", "AUX", "PART", "ADJ") or t.dep_ == "cc" for t in between
    )
