"""How much of a sentence a clue takes: always one unbroken stretch, so nothing is glued together."""

from collections.abc import Iterator

from spacy.tokens import Token

from .syntax import child, children, conjuncts, is_choice, is_finite, is_superlative, subject_of

_BREAKS = frozenset({";", ":", "—", "–", "-", ".", "!", "?"})
_CONDITIONS = frozenset("if unless when whenever until except excluding only provided".split())
_NEW_THOUGHTS = frozenset(
    "although though while whereas because since so but yet however hence thus".split()
)
_EXAMPLES = ("such as", "including", "especially", "particularly", "notably", "like", "as well as")
_NEEDS_ALL_MEMBERS = frozenset(
    "between both consist comprise compose make combination mixture mix blend hybrid cross alloy "
    "compound divide split connect link separate join combine union offspring total form".split()
)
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
    if rest[:1] and (rest[0] in _CONDITIONS or rest[0] in ("or", "nor") or rest[:2] == ["apart", "from"]):
        return None
    ranked = any(is_superlative(token) for token in doc[start:end])
    is_second = any(token.lower_ in ("second", "third", "fourth") for token in doc[start:end])
    if ranked and not is_second and rest[:1] in (["after"], ["behind"], ["along"], ["alongside"]):
        return None
    return end if _is_closed(head, start, end) else None


def shorter_ends(head: Token, start: int, end: int) -> Iterator[int]:
    """Earlier places to stop, the latest first, at which what is left stays true."""
    doc = head.doc
    for cut in range(end - 1, start, -1):
        if any(is_superlative(t) or t.lower_ in _SETS_SCOPE for t in doc[head.i : cut]):
            continue
        if any(token.lower_ in _CONDITIONS for token in doc[cut:end]):
            return
        stop = cut - (doc[cut - 1].text == ",")
        if _opens_extra(doc[cut], head, start) and stop > start and _is_closed(head, start, stop):
            yield stop


def _is_stop(token: Token, head: Token, start: int) -> bool:
    doc = token.doc
    if token.text in _BREAKS:
        # A dash with no space before it joins words or numbers.
        return token.text not in ("-", "–") or bool(doc[token.i - 1].whitespace_)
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
    if following.like_num and comma.nbor(-1).like_num:
        return True
    if following.lower_ in ("and", "or") and following.i + 1 < len(doc):
        member = _phrase_opened_by(following.nbor())
        # ", and" after a lone member starts a new thought, not the end of a list.
        is_list = member.head.dep_ in ("conj", "appos") and member.head.i >= start
        return member.dep_ == "conj" and is_list and not is_finite(member)
    member = _phrase_opened_by(following)
    has_end = any(children(other, "cc") for other in conjuncts(member))
    is_listed = member.dep_ == "conj" or (member.dep_ == "appos" and not child(member, "det"))
    return is_listed and has_end and member.head.i >= start and not is_finite(member)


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
    for token in doc[start:end]:
        if token.head.i >= end and token.dep_ != "punct":
            return False
        if any(c.i >= end for c in children(token, "pobj", "pcomp", "dobj", "attr", "acomp")):
            return False
        if token.lower_ in ("both", "either", "between") and not _has_partner(token, end):
            return False
    return True


def _has_partner(token: Token, end: int) -> bool:
    rest = token.doc[token.i + 1 : end]
    return any(other.lower_ in ("and", "or") or other.tag_ == "NNS" for other in rest)


def _opens_extra(token: Token, head: Token, start: int) -> bool:
    """Whether the sentence could stop before `token`: an example, an adjunct or a last member."""
    doc = token.doc
    if f"{doc[token.i : token.i + 3].text.lower()} ".startswith(tuple(f"{e} " for e in _EXAMPLES)):
        return token.i > start + 1 and doc[token.i - 1].tag_ in ("NNS", "NN", "NNP", ",")
    opened = _phrase_opened_by(token.nbor() if token.dep_ == "cc" else token)
    if opened.dep_ == "conj" and (token.dep_ == "cc" or doc[token.i - 1].text == ","):
        above = [other.lemma_.lower() for other in opened.ancestors]
        members = conjuncts(opened.head)
        is_plain = opened.pos_ in ("NOUN", "PROPN") and not is_choice(members)
        return is_plain and _NEEDS_ALL_MEMBERS.isdisjoint(above)
    if opened.head != head or opened.dep_ not in ("prep", "advcl") or token.i < start + 2:
        return False
    return opened.dep_ == "advcl" or token.lower_ not in _SECOND_ARGUMENTS
