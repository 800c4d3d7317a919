"""How much of a sentence a clue takes: one unbroken stretch, so nothing is glued together."""

from collections.abc import Iterator

from spacy.tokens import Token

from ...language import wordnet
from .chunks import is_adjective
from .syntax import (
    child,
    children,
    conjuncts,
    follows_comma,
    is_choice,
    is_finite,
    is_superlative,
    subject_of,
)

_BREAKS = frozenset({";", ":", "—", "–", "-", ".", "!", "?"})
_CONDITIONS = frozenset("if unless when whenever until except excluding only provided".split())
_NEW_THOUGHTS = frozenset(
    "although though while whereas because since so but yet however hence thus".split()
)
_NEW_SUBJECTS = frozenset("some many most others there this these".split())
_SPANS = frozenset("range vary extend stretch span".split())
_CAN_FOLLOW = frozenset(", . : CC IN TO WDT WP WP$ WRB RB VBG VBN HYPH".split())
_HAVING = frozenset("have feature include with by for possess".split())
_EXAMPLES = ("such as ", "including ", "especially ", "particularly ", "notably ", "as well as ")
_BOUND_PREPOSITIONS = frozenset("of to between than as per into".split())
_WAITING_NOUNS = frozenset(
    "role part way ability number range variety kind type form effect source means method series "
    "set group area place process result use point time factor basis term condition".split()
)
_NEEDS_ALL_MEMBERS = frozenset(
    "between both consist comprise compose make combination mixture mix blend hybrid cross alloy "
    "compound divide split connect link separate join combine union offspring total form".split()
)
_NEED_NO_OBJECT = frozenset("swim fly dive climb run jump burrow hibernate migrate".split())
_SECOND_ARGUMENTS = frozenset("to into from as with of than".split())
_SETS_SCOPE = frozenset("no not never every all each any few than least rather instead".split())


def end_of(head: Token, start: int) -> int | None:
    """Where the phrase that `head` governs stops saying one thing, read from `start` on.

    None if what follows that point qualifies it, so that stopping there would make it false.
    """
    doc, limit = head.doc, head.right_edge.i + 1
    end = next((i for i in range(start, limit) if _is_stop(doc[i], head, start)), limit)
    while end > start and (doc[end - 1].dep_ == "cc" or doc[end - 1].text == ","):
        end -= 1
    rest = [token.lower_ for token in doc[end : end + 4] if token.text not in (",", "but", "and")]
    is_choice_cut = doc[end : end + 1].text in ("or", "nor") or doc[end : end + 2].text == ", or"
    if is_choice_cut or (rest[:1] and rest[0] in _CONDITIONS) or rest[:2] == ["apart", "from"]:
        return None
    if end < len(doc) and doc[end].tag_ not in _CAN_FOLLOW:
        return None  # The phrase goes on, so the parse is wrong.
    ranked = any(is_superlative(token) for token in doc[start:end])
    is_second = any(t.lower_.startswith(("second", "third", "fourth")) for t in doc[start:end])
    if ranked and not is_second and rest[:1] in (["after"], ["behind"], ["along"], ["alongside"]):
        return None
    return end if _is_closed(head, start, end) else None


def shorter_ends(head: Token, start: int, end: int) -> Iterator[tuple[int, bool]]:
    """Earlier places to stop, the latest first, at which what is left stays true.

    Each comes with whether stopping there is free: it loses only examples or an afterthought.
    """
    doc = head.doc
    # A condition must stay, and so must all that follows "the largest", "no" or "every".
    conditions = [token.i for token in doc[start + 2 : end] if token.lower_ in _CONDITIONS]
    scopes = (t.i for t in doc[head.i : end] if is_superlative(t) or t.lower_ in _SETS_SCOPE)
    for cut in range(min(end - 1, next(scopes, end)), max(conditions, default=start + 1), -1):
        stop = cut - (doc[cut - 1].text == ",")
        is_free = _opens_examples(doc[cut]) or _opens_adjunct(doc[cut], head)
        can_cut = is_free or _opens_late_member(doc[cut]) or _opens_detail(doc[cut], head)
        if can_cut and _is_closed(head, start, stop) and _ends_well(doc[stop - 1], doc[cut]):
            yield stop, is_free


def _is_stop(token: Token, head: Token, start: int) -> bool:
    doc = token.doc
    if token.text in _BREAKS:
        return True
    if token.lower_ == "and" and doc[token.i + 1 : token.i + 2].text in _NEW_SUBJECTS:
        return doc[token.i - 1].pos_ != "ADJ" and any(map(is_finite, doc[token.i :]))
    if token.text == ",":
        return not _is_inner_comma(token, start)
    opened = _phrase_opened_by(token)
    if opened.dep_ == "conj" and (is_finite(opened) or subject_of(opened) or opened.head == head):
        is_or = doc[token.i - 1].lower_ == "or" and opened.head != head and not subject_of(opened)
        return not is_or and (head.pos_ in ("VERB", "AUX") or opened.pos_ in ("VERB", "AUX"))
    if token.lower_ in _NEW_THOUGHTS and token.dep_ in ("mark", "cc", "advmod"):
        return token.lower_ != "but" or token.head.dep_ not in ("amod", "acomp")
    return token.lower_ == "which" and token.i > start and opened.dep_ not in ("relcl", "prep")


def _is_inner_comma(comma: Token, start: int) -> bool:
    """One in a list, between adjectives or in a date: the phrase is not over at it."""
    doc = comma.doc
    if comma.i + 1 == len(doc) or comma.i == start:
        return False
    following = comma.nbor()
    if any(t.head.i > comma.i and t.dep_ not in ("punct", "cc") for t in doc[start : comma.i]):
        return True
    if following.lower_ == "except" or (following.like_num and comma.nbor(-1).like_num):
        return True
    if following.lower_ in ("and", "or") and following.i + 1 < len(doc):
        member = _phrase_opened_by(following.nbor())
        # ", and" after a lone member starts a new thought, not the end of a list.
        is_list = member.head.dep_ in ("conj", "appos") and member.head.i >= start
        return member.dep_ == "conj" and is_list and not is_finite(member)
    member = _phrase_opened_by(following)
    has_end = any(children(other, "cc") for other in conjuncts(member))
    is_listed = member.dep_ == "conj" or (member.dep_ == "appos" and _is_list_member(member))
    return is_listed and has_end and member.head.i >= start and not is_finite(member)


def _is_list_member(member: Token) -> bool:
    """The parser takes the second member of a list for an apposition to the first."""
    if member.head.dep_ == "pobj" and (member.head.like_num or child(member.head, "nummod")):
        return False
    if member.head.pos_ == "PROPN" and (child(member, "det") or member).lower_ in ("a", "an"):
        return False  # "James Watt, a Scottish inventor, engineer, and chemist"
    is_serial = any(
        follows_comma(cc) for other in conjuncts(member) for cc in children(other, "cc")
    )
    return is_serial or child(member, "det") is None or member.head.head.lemma_ in _HAVING


def _phrase_opened_by(token: Token) -> Token:
    """The head of the largest phrase that starts at `token`."""
    head = token
    while head.head != head and head.head.left_edge == token:
        head = head.head
    return head


def _is_closed(head: Token, start: int, end: int) -> bool:
    """Whether nothing in the stretch still waits for a word that comes after it."""
    doc = head.doc
    if end <= start:
        return True
    last = doc[end - 1]
    if last.tag_ in ("IN", "TO", "DT", "CC", "PRP$", "WDT", "WP", "WRB", "MD", "POS", "HYPH"):
        return last.dep_ == "prt"
    if (
        last.pos_ in ("ADJ", "ADV")
        and last.dep_ in ("dobj", "pobj", "amod", "attr", "advmod")
        and end < len(doc) - 1
    ):
        is_complete = last.head == head and last.dep_ == "advmod"
        if (
            not is_complete
            and doc[end].text == ","
            and not (last.is_title or (wordnet.sense_ids(last.lower_) and last.dep_ == "attr"))
        ):
            return False  # "to provide still, deep water"
    if (
        doc[end : end + 1].text == ","
        and is_adjective(last.text)
        and is_adjective(doc[end + 1 : end + 2].text)
        and last.dep_ not in ("acomp", "attr", "conj", "pobj")
    ):
        return False  # "using long, spread-out digits"
    is_list_cut = doc[end : end + 1].text == "," and doc[end + 1 : end + 2].text.endswith(
        ("one", "two", "three", "four", "five", "six")
    )
    if is_list_cut and head.lemma_ in _NEEDS_ALL_MEMBERS:
        return False  # "consist of three plays, two epics and two poems"
    is_gerund_list = doc[end : end + 1].text == "," and doc[end + 1 : end + 2].text.endswith("ing")
    if is_gerund_list and last.lower_.endswith("ing") and last.nbor(-1).tag_ == "IN":
        return False  # "the craft of creating, managing and using forests"
    said = [token.lower_ for token in doc[start:end]]
    if head.lemma_ in _SPANS and "from" in said and "to" not in said[said.index("from") :]:
        return False
    for token in doc[start:end]:
        if token.head.i >= end and token.dep_ != "punct":
            return False
        if any(c.i >= end for c in children(token, "pobj", "pcomp", "dobj", "attr", "acomp")):
            return False
        if token.lower_ in ("both", "either", "between") and not _has_partner(token, end):
            return False
    return True


def shares_an_object(verb: Token) -> bool:
    """True of "stores" in "stores and retrieves data", but not in "swims and catches fish"."""
    is_verb = verb.pos_ == "VERB" or verb.dep_ == "relcl"
    if not is_verb or verb.lemma_ in _NEED_NO_OBJECT or child(verb, "auxpass"):
        return False
    return any(child(other, "dobj") for other in conjuncts(verb)[1:])


def _has_partner(token: Token, end: int) -> bool:
    rest = token.doc[token.i + 1 : end]
    is_alone = token.doc[end : end + 1].text not in ("and", "or")
    return any(
        other.lower_ in ("and", "or") or (is_alone and other.tag_ == "NNS") for other in rest
    )


def _opens_examples(token: Token) -> bool:
    return f"{token.doc[token.i : token.i + 3].text.lower()} ".startswith(_EXAMPLES)


def _opens_adjunct(token: Token, verb: Token) -> bool:
    opened = _phrase_opened_by(token)
    if opened.head != verb or verb.pos_ not in ("VERB", "AUX"):
        return False
    return opened.dep_ == "advcl" or (
        opened.dep_ == "prep" and token.lower_ not in _SECOND_ARGUMENTS
    )


def _opens_late_member(token: Token) -> bool:
    """The third or a later member of a list of things, each of which holds by itself."""
    member = _phrase_opened_by(token.nbor() if token.dep_ == "cc" else token)
    if member.dep_ != "conj" or member.head.dep_ not in ("conj", "appos"):
        return False
    if token.dep_ != "cc" and token.nbor(-1).text != ",":
        return False
    listed = conjuncts(member.head)
    # In "the origin, evolution and decline of a species", the ending belongs to all.
    shares_ending = (
        child(listed[-1], "prep") and not child(member.head, "prep") and member.head.tag_ == "NN"
    )
    above = [other.lemma_ for other in member.ancestors]
    is_plain = member.pos_ in ("NOUN", "PROPN") and not is_choice(listed)
    return is_plain and not shares_ending and _NEEDS_ALL_MEMBERS.isdisjoint(above)


def _opens_detail(token: Token, head: Token) -> bool:
    """A phrase that narrows down an indefinite noun, or adds a circumstance to an inner verb."""
    opened = _phrase_opened_by(token)
    above = opened.head
    if opened.dep_ not in ("prep", "acl", "relcl", "advcl") or token.lower_ in _BOUND_PREPOSITIONS:
        return False
    if above.pos_ == "VERB":
        return above.i < token.i - 1 and token.lower_ not in _SECOND_ARGUMENTS
    is_kind_itself = above == head or (above.dep_ == "attr" and above.i == token.i - 1)
    # "The amount of energy" is nothing without "emitted by a star".
    is_defining = opened.dep_ != "prep" and any(
        noun.dep_ == "attr" and (child(noun, "det") or noun).lower_ == "the"
        for noun in above.ancestors
    )
    return above.pos_ in ("NOUN", "PROPN") and not is_kind_itself and not is_defining


def _ends_well(last: Token, following: Token) -> bool:
    """Not inside a name, and not on a noun that waits for its complement: "as the co-founder"."""
    if last.pos_ == "PROPN":
        after = (t for t in last.doc[following.i : following.i + 3] if not t.is_stop)
        return (
            following.lower_ not in ("for", "of", "and")
            or not next(after, last).is_title
            or following.dep_ == "cc"
        )
    if last.pos_ != "NOUN":
        return last.pos_ in ("NUM", "ADV")
    determiner = child(last, "det")
    is_definite = (
        determiner is not None
        and determiner.lower_ == "the"
        and not any(t.is_title for t in last.lefts)
    )
    return last.lemma_ not in _WAITING_NOUNS and not is_definite
