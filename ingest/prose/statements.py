"""A statement: one thing that a clause says of the topic, ready to be worded."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from spacy.tokens import Token

from ...language import naming, taxonomy, verbs
from .extent import end_of, shorter_ends
from .syntax import child, children, conjuncts, is_choice, subject_of
from .wording import ONE_EACH, Unwordable, Wording, agreeing, is_connective, singles_out

MAX_WORDS = 18
COMFORTABLE_WORDS = 14
_FEWEST_WORDS_LEFT = 6
"""A sentence cut to less than this has lost its point: "I trail my arms." """

_HELPERS = frozenset("am is are was were can could may might must will would should".split())
_UNITS = frozenset("m cm mm km kg g ft metre meter centimetre millimetre inch foot year".split())
_OWN_PLURALS = frozenset("fish deer sheep antelope species shrimp squid waterfowl aircraft".split())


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
        for end, is_free in (self.end, True), *cuts:
            if fitting is not None and not is_free:
                continue
            try:
                rest = self._rest(end)
            except Unwordable:
                continue  # What cannot be worded may lie in the part that a shorter cut leaves out.
            length = len(" ".join((*self.opening, rest)).split())
            if end < self.end and length < _FEWEST_WORDS_LEFT:
                break
            if length <= COMFORTABLE_WORDS:
                fitting = rest
                break
            if length <= MAX_WORDS and fitting is None:
                fitting = rest
        if fitting is None:
            raise Unwordable
        subject, *verb = self.opening
        claim, denial = (" ".join([subject, *v, *fitting.split()]) for v in (verb, _denied(verb)))
        return f"{claim}.", f"{denial}."

    def _rest(self, end: int) -> str:
        wording, doc = self.wording.copy(), self.head.doc
        _close_list(wording, list(doc[self.start : end]))
        rest = wording.render(doc[self.start : end], is_mine=self.is_mine)
        if tail := wording.render(self.tail, is_mine=self.is_mine):
            rest += f" {tail[0].lower()}{tail[1:]}"
        return rest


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
        _agree_in_number(verb, wording)
    if len(tail) == 1:
        # "Historically, it lived" is "I historically lived".
        opening.insert(int(opening[0] in _HELPERS or len(helpers) > 0), tail[0].lower_)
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


def stands_alone(noun: Token) -> bool:
    """Of "a long neck and legs", the first can be a clue of its own, and the second cannot."""
    is_described = child(noun, "amod", "nummod", "compound") is not None
    return (
        noun.pos_ == "NOUN"
        and is_described
        and (noun.tag_ == "NNS" or child(noun, "det") is not None)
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
    is_set_off = start and doc[start - 1].text == "," and subject is not None
    if (
        is_set_off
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


def _denied(verb: list[str]) -> list[str]:
    position = next((i for i, word in enumerate(verb) if word in _HELPERS), None)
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


def _agree_in_number(verb: Token, wording: Wording) -> None:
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
    for token in head.subtree:
        if token.tag_ != "NNS" or naming.singular(token.lower_) not in ONE_EACH:
            continue
        first = token
        while first.dep_ == "conj":
            first = first.head
        is_owned = (child(first.head, "aux") or first.head).lemma_ in (
            "have",
            "possess",
            "with",
            "by",
            "lack",
            "include",
            "feature",
        )
        if is_owned and not child(token, "nummod", "poss") and wording.mentions.topic.is_organism:
            wording.make_singular(token, keep_the=singles_out(token))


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
            if not token.nbor().text[0].isdigit():
                wording.edits[token.i] = " and"
            return
