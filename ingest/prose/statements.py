"""A statement: one thing that a clause says of the topic, ready to be worded."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from spacy.tokens import Token

from ...language import naming, taxonomy, verbs
from .extent import end_of, shorter_ends
from .syntax import child, children, conjuncts, is_choice
from .wording import ONE_EACH, Unwordable, Wording, agreeing, is_connective, singles_out

MAX_WORDS = 18
COMFORTABLE_WORDS = 14

_HELPERS = frozenset("am is are was were can could may might must will would should".split())
_ROLE_VERBS = frozenset("be become remain consider call make keep use regard know class".split())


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
        return self.opening[0] == "I"

    def worded(self) -> tuple[str, str]:
        """The claim and its denial, cut to a clue's length. Raises `Unwordable`."""
        fitting = None
        ends = [self.end, *([] if self.negated else shorter_ends(self.head, self.start, self.end))]
        for end in ends:
            rest = self._rest(end)
            length = len(" ".join((*self.opening, rest)).split())
            if length <= COMFORTABLE_WORDS:
                fitting = fitting if fitting and length < 7 else rest
                break
            if length <= MAX_WORDS and fitting is None:
                fitting = rest
        if fitting is None:
            raise Unwordable
        subject, *verb = self.opening
        return tuple(f"{subject} {' '.join(v)} {fitting}".strip() + "." for v in (verb, _denied(subject, verb)))  # type: ignore[return-value]

    def _rest(self, end: int) -> str:
        wording, doc = self.wording.copy(), self.head.doc
        if end < self.end and doc[end + (doc[end].text == ",")].dep_ != "prep":
            _close_list(wording, list(doc[self.start : end]))
        rest = wording.render(doc[self.start : end], is_mine=self.is_mine)
        if tail := wording.render(self.tail, is_mine=self.is_mine):
            rest += f" {tail[0].lower()}{tail[1:]}"
        return rest


def predicate(
    subject: str, verb: Token, wording: Wording, tail: tuple[Token, ...] = (), *, singular: bool = False
) -> Statement | None:
    """What `verb` says of a subject that is now worded as `subject`."""
    helpers = _helpers(verb)
    end = end_of(verb, verb.i + 1)
    if helpers is None or end is None:
        return None
    start = verb.i + 1
    negations = [token for token in children(verb, "neg") if token.i <= start]
    if any(token.lower_ not in ("not", "n't") for token in negations):
        negations = []  # "never" and "no longer" stay in the wording.
    if negations and (negations[0].nbor().lower_ in ("only", "just", "necessarily", "always", "all")):
        return None
    start += any(token.i == start for token in negations)
    adverbs = [
        token
        for adverb in children(verb, "advmod", "neg")
        if _is_in_verb_group(adverb, verb) and not is_connective(adverb) and adverb not in negations
        for token in adverb.subtree
    ]
    group = sorted({*helpers, *adverbs, verb}, key=lambda token: token.i)
    finite = (helpers or [verb])[0]
    opening = [
        agreeing(token, first_person=subject == "I") if token == finite and (subject == "I" or singular)
        else token.lower_
        for token in group
    ]
    if negations and finite.lemma_ == "do" and finite != verb:
        tense = "VBD" if finite.lower_ == "did" else "VBZ" if finite.lower_ == "does" and subject != "I" else "VB"
        opening = [*opening[1:-1], verbs.inflect(verb.lower_, tense)]
    if subject == "I" and wording.plural:
        _agree_in_number(verb, wording)
    return Statement((subject, *opening), verb, start, end, wording, tail, negated=bool(negations))


def verbs_sharing_subject(first: Token) -> Iterator[Token]:
    """`first`, and the verbs joined to it that have no subject of their own."""
    members = conjuncts(first)
    if is_choice(members):
        return
    for verb in members:
        if verb != first and child(verb, "nsubj", "nsubjpass", "expl"):
            return
        if verb.pos_ in ("VERB", "AUX"):
            yield verb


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


def _helpers(verb: Token) -> list[Token] | None:
    """A verb's auxiliaries, its own or shared with the verb that it is joined to."""
    own = [token for token in children(verb, "aux", "auxpass") if token.i < verb.i]
    if own and own[0].tag_ in ("VBZ", "VBP", "VBD", "MD"):
        return own
    if not own and verb.tag_ in ("VBZ", "VBP", "VBD"):
        return own
    if verb.dep_ != "conj":
        # The parser often takes a past tense for a participle, and a plural verb for a base form.
        is_plain = not own and verb.tag_ in ("VBN", "VB") and not child(verb, "nsubjpass", "agent")
        return own if is_plain and not verbs.tags(verb.lower_).isdisjoint(("VBD", "VBP")) else None
    first = verb.head
    shared = _helpers(first)
    if shared is None or child(first, "neg"):
        return None
    if own:
        return [shared[0], *own] if shared and (shared[0].tag_ == "MD" or shared[0].lemma_ == "have") else None
    if verb.tag_ == "VB":
        return shared[:1] if shared and shared[0].tag_ == "MD" else [] if first.tag_ == "VBP" else None
    if verb.tag_ == "VBN" and child(verb, "dobj"):
        return shared[:1] if shared and shared[0].lemma_ == "have" else None
    if verb.tag_ == first.tag_:
        return shared
    return [first] if verb.tag_ == "VBN" and first.lemma_ == "be" and not shared else None


def _is_in_verb_group(adverb: Token, verb: Token) -> bool:
    """Between the subject and the verb, and not set off by commas."""
    between = verb.doc[adverb.i : verb.i]
    return adverb.i < verb.i and all(t.pos_ in ("ADV", "AUX", "PART", "ADJ") or t.dep_ == "cc" for t in between)


def _denied(subject: str, verb: list[str]) -> list[str]:
    position = next((i for i, word in enumerate(verb) if word in _HELPERS), None)
    if position is None and len(verb) > 1 and verb[0] in ("have", "has", "had"):
        position = 0
    if position is not None:
        negative = ["cannot"] if verb[position] == "can" else [verb[position], "not"]
        return [*verb[:position], *negative, *verb[position + 1 :]]
    tags = verbs.tags(verb[-1])
    helper = "do" if "VBP" in tags or "VB" in tags else "does" if "VBZ" in tags else "did"
    return [helper, "not", *verb[:-1], verbs.base(verb[-1]) if helper != "do" else verb[-1]]


def _agree_in_number(verb: Token, wording: Wording) -> None:
    """ "They are kept as pets" is "I am kept as a pet", and "long necks" is "a long neck"."""
    roles = children(verb, "attr", "oprd")
    for above in verb, *children(verb, "acomp", "xcomp"):
        roles += children(above, "attr") if above != verb else []
        marked = (p for p in children(above, "prep") if p.lower_ == "as")
        roles += [role for p in marked for role in children(p, "pobj") if not child(verb, "dobj")]
    for role in (member for first in roles for member in conjuncts(first)):
        if role.tag_ == "NNS" or (role.tag_ == "NN" and taxonomy.is_organism(role.lower_) and not child(role, "det")):
            if child(role, "nummod") and verb.lemma_ == "be":
                raise Unwordable
            wording.make_singular(role, keep_the=singles_out(role))
    make_parts_singular(verb, wording)


def make_parts_singular(head: Token, wording: Wording) -> None:
    """Reword the parts that each animal has one of, wherever `head` says that it has them."""
    for token in head.subtree:
        if token.tag_ != "NNS" or naming.singular(token.lower_) not in ONE_EACH:
            continue
        first = token
        while first.dep_ == "conj":
            first = first.head
        is_owned = first.head.lemma_ in ("have", "possess", "with", "by", "lack")
        if is_owned and not child(token, "nummod", "poss") and wording.mentions.topic.is_organism:
            wording.make_singular(token, keep_the=singles_out(token))


def _close_list(wording: Wording, tokens: list[Token]) -> None:
    """ "A, B" becomes "A and B" when the list's later members have been cut."""
    for token in reversed(tokens):
        if token.dep_ == "cc":
            return
        if token.text == "," and token.head.right_edge.i > tokens[-1].i:
            wording.edits[token.i] = " and"
            return
