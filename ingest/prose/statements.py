"""A statement: one thing that a clause says of the topic, ready to be worded."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from spacy.tokens import Token

from ...language import verbs
from .extent import shares_an_object, shorter_ends
from .syntax import child, conjuncts, is_choice, is_finite
from .wording import Unwordable, Wording

_MAX_WORDS = 18
_COMFORTABLE_WORDS = 14
_FEWEST_WORDS_LEFT = 6
"""A sentence cut to less than this has lost its point: "I trail my arms." """

HELPERS = frozenset("am is are was were can could may might must will would should".split())


@dataclass(frozen=True)
class Statement:
    opening: tuple[str, ...]
    """The subject, then the verb with its helpers and adverbs: ("I", "can", "often", "be")."""
    head: Token
    """The word that governs the rest."""
    start: int
    end: int
    wording: Wording
    tail: tuple[Token, ...] = ()
    """A setting from the front of the sentence, which keeps the statement true: "in winter"."""
    negated: bool = False
    category: str = ""
    is_fragment: bool = False
    """Whether it is one small part of what another statement says."""

    @property
    def is_mine(self) -> bool:
        return self.opening[0].split()[-1] == "I"

    def worded(self) -> tuple[str, str]:
        """The claim and its denial, cut to a clue's length. Raises `Unwordable`."""
        fitting: str | None = None
        cuts = [] if self.negated else shorter_ends(self.head, self.start, self.end)
        for end, is_free in chain([(self.end, True)], cuts):
            if (fitting is not None and not is_free) or shares_an_object(self.head.doc[end - 1]):
                continue
            try:
                rest = self._rest(end)
            except Unwordable:
                continue  # What cannot be worded may lie in the part that a shorter cut leaves out.
            length = len(" ".join((*self.opening, rest)).split())
            if end < self.end and length < _FEWEST_WORDS_LEFT:
                break
            if length <= _COMFORTABLE_WORDS:
                fitting = rest
                break
            if length <= _MAX_WORDS and fitting is None:
                fitting = rest
        if fitting is None:
            raise Unwordable
        subject, *verb = self.opening
        claim, denial = (" ".join([subject, *v, *fitting.split()]) for v in (verb, _denied(verb)))
        return f"{claim}.", f"{denial}."

    def _rest(self, end: int) -> str:
        wording, doc = self.wording.copy(), self.head.doc
        if doc[end : end + 1].text in (",", "and") or end < self.end:
            _close_list(wording, list(doc[self.start : end]))
        rest = wording.render(doc[self.start : end], is_mine=self.is_mine)
        if tail := wording.render(self.tail, is_mine=self.is_mine):
            rest += f" {tail[0].lower()}{tail[1:]}"
        return rest


def members(statement: Statement, first: Token, opening: tuple[str, ...]) -> Iterator[Statement]:
    """A statement for each member of the list that starts at `first`."""
    listed = [member for member in conjuncts(first) if member.i < statement.end]
    if len(listed) < 2 or is_choice(conjuncts(first)) or statement.negated:
        return
    doc = first.doc
    for member, following in zip(listed, [*listed[1:], None], strict=True):
        start = max(member.left_edge.i, statement.start)
        start += doc[start].lower_ in ("both", "also")
        end = min(member.right_edge.i + 1, statement.end)
        if following is not None:
            end = following.left_edge.i
            while doc[end - 1].dep_ == "cc" or doc[end - 1].text in (",", "as", "well"):
                end -= 1
        if start <= member.i < end:
            yield replace(
                statement, opening=opening, head=member, start=start, end=end, is_fragment=True
            )


def stands_alone(noun: Token) -> bool:
    """Of "a long neck and legs", the first can be a clue of its own, and the second cannot."""
    is_described = child(noun, "amod", "nummod", "compound") is not None
    return (
        noun.pos_ == "NOUN"
        and is_described
        and (noun.tag_ == "NNS" or child(noun, "det") is not None)
    )


def _denied(verb: list[str]) -> list[str]:
    position = next((i for i, word in enumerate(verb) if word in HELPERS), None)
    if position is None and len(verb) > 1 and verb[0] in ("have", "has", "had"):
        position = 0
    if position is not None:
        negative = ["cannot"] if verb[position] == "can" else [verb[position], "not"]
        return [*verb[:position], *negative, *verb[position + 1 :]]
    main = next((i for i, word in enumerate(verb) if verbs.tags(word)), len(verb) - 1)
    tags = verbs.tags(verb[main])
    helper = "do" if "VBP" in tags or "VB" in tags else "does" if "VBZ" in tags else "did"
    plain = verb[main] if helper == "do" else verbs.base(verb[main])
    return [helper, "not", *verb[:main], plain, *verb[main + 1 :]]


def _close_list(wording: Wording, tokens: list[Token]) -> None:
    """ "A, B" becomes "A and B" when the list's later members have been cut."""
    for token in reversed(tokens):
        if token.lower_ in ("and", "or", "except"):
            return
        if (
            token.text == ","
            and token != tokens[-1]
            and token.nbor(-1).pos_ in ("NOUN", "PROPN")
            and token.nbor().tag_ not in ("IN", "WDT", "RB", "VBG")
        ):
            after = token.nbor()
            if is_finite(after) or (after.pos_, after.dep_) == ("PROPN", "appos"):
                raise Unwordable  # "east of the capital, Ottawa" is no list.
            if not after.text[0].isdigit():
                wording.edits[token.i] = " and"
            return
