"""Finds the clauses of a sentence that are about the topic, and what each of them states."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from spacy.tokens import Doc, Token

from ...language import taxonomy
from .extent import end_of
from .fronting import changes_tense, setting
from .kinds import kind_statements
from .mentions import Mentions
from .participles import participle
from .predicates import predicate, verbs_sharing_subject
from .statements import Statement, members, stands_alone
from .subjects import Subject, inverted, subject_wording
from .syntax import child, children, follows_comma, is_plural, phrase, subject_of
from .wording import Unwordable, Wording, singles_out

_FOOD_VERBS = frozenset("eat consume hunt feed prey subsist".split())
_PLACE_VERBS = frozenset("live find occur native endemic inhabit".split())
_TAKEN_AS_TRUE = frozenset("although though because while whereas".split())
_EMPHASIS = frozenset(
    "mainly mostly primarily only exclusively chiefly largely predominantly almost entirely "
    "principally".split()
)


def statements(doc: Doc, mentions: Mentions) -> Iterator[Statement]:
    """Everything that a parsed unit states of the topic."""
    for verb in doc:
        noun = subject_of(verb) if verb.pos_ in ("VERB", "AUX") else None
        if noun is None:
            continue
        with suppress(Unwordable):
            if verb.dep_ == "relcl":
                yield from _object_relative(verb, noun, mentions)
            elif _is_asserted(verb) and (subject := subject_wording(noun, mentions)):
                yield from _clause(verb, subject, mentions)
            elif _is_asserted(verb) and (subject := inverted(verb, noun, mentions)):
                name = phrase(noun)
                wording = Wording(mentions, plural=False)
                yield Statement(
                    (subject.text, verb.lower_), noun, name[0].i, name[-1].i + 1, wording
                )
            elif verb.dep_ == "ROOT":
                yield from _done_to_topic(verb, noun, mentions)


def _done_to_topic(verb: Token, noun: Token, mentions: Mentions) -> Iterator[Statement]:
    """ "Some cultures revere me" from a sentence about what people do with the topic."""
    targets = children(verb, "dobj") + [
        o for p in children(verb, "prep") for o in children(p, "pobj")
    ]
    named = [target for target in targets if target.i > verb.i and mentions.is_name(target)]
    doers = phrase(noun)
    is_people = noun.tag_ == "NNS" and taxonomy.field(noun.lemma_) in ("person", "group")
    if (
        len(named) != 1
        or not is_people
        or len(doers) > 4
        or any(doer.lower_ == "other" for doer in doers)
        or child(noun, "det", "poss", "prep")
        not in (None, *(d for d in doers if d.lower_ in ("some", "many")))
    ):
        return
    wording = Wording(mentions, is_plural(named[0]), is_of_others=True)
    wording.drop(phrase(named[0]))
    wording.edits[named[0].i] = "me"
    subject = " ".join(token.text for token in doers)
    whole = predicate(subject[0].upper() + subject[1:], verb, wording, setting(verb, mentions))
    if whole and named[0].i < whole.end and not whole.negated:
        yield whole


def _is_asserted(verb: Token) -> bool:
    """A main clause, or one after "although" or "because". Not a condition or someone's claim."""
    subject = subject_of(verb)
    if verb.dep_ == "ROOT" or (verb.dep_ == "ccomp" and subject is not None and subject.i == 0):
        return True
    if verb.dep_ == "conj":
        return _is_asserted(verb.head) and not any(
            cc.lower_ == "or" for cc in children(verb.head, "cc")
        )
    mark = child(verb, "mark")
    is_conceded = mark is not None and mark.lower_ in _TAKEN_AS_TRUE
    return verb.dep_ == "advcl" and is_conceded and verb.head.dep_ == "ROOT"


def _clause(first: Token, subject: Subject, mentions: Mentions) -> Iterator[Statement]:
    tail = setting(first, mentions)
    for verb in verbs_sharing_subject(first):
        if tail and changes_tense(first, verb):
            continue
        with suppress(Unwordable):
            wording = Wording(mentions, subject.topic_is_plural, is_of_others=subject.is_group)
            whole = predicate(subject.text, verb, wording, tail, singular=subject.made_singular)
            if whole and subject.stage:
                yield replace(whole, opening=(f"{subject.stage}, I", *whole.opening[1:]))
            elif whole:
                yield from _parts(whole, verb)


def _parts(whole: Statement, verb: Token) -> Iterator[Statement]:
    """A predicate, and the smaller things that it says."""
    noun = child(verb, "attr")
    if not whole.is_mine or whole.negated:
        yield whole
        return
    clauses = partial(_attached, is_past=whole.opening[1] in ("was", "had") or verb.tag_ == "VBD")
    if verb.lemma_ == "be" and noun is not None and whole.start <= noun.i < whole.end:
        if whole.wording.plural and whole.wording.mentions.topic.is_collective and is_plural(noun):
            return
        if (
            whole.wording.plural
            and child(noun, "conj")
            and not child(noun, "det", "amod")
            and noun.tag_ == "NN"
        ):
            return  # "They are lithium, sodium and potassium."
        yield from kind_statements(whole, noun, clauses)
    else:
        yield whole
        yield from _listed(whole, verb)
    if not whole.tail:
        for modifier in children(verb, "advcl"):
            # After "is a bird", a participle describes the bird. After other verbs it may not.
            is_action = modifier.tag_ == "VBG" and verb.tag_ in ("VBZ", "VBP")
            if (
                modifier.i > verb.i
                and (is_action or verb.lemma_ == "be")
                and not child(verb, "aux")
            ):
                yield from clauses(modifier, Wording(whole.wording.mentions, whole.wording.plural))


def _attached(modifier: Token, wording: Wording, *, is_past: bool) -> Iterator[Statement]:
    """The statements of a relative clause or a participle whose subject is the topic."""
    if modifier.dep_ != "relcl":
        for statement in participle(modifier, wording, is_past=is_past):
            yield statement
            yield from _listed(statement, statement.head)
        return
    pronoun = subject_of(modifier)
    if pronoun is None or pronoun != modifier.left_edge:
        return
    if pronoun.lower_ in ("that", "which", "who"):
        for verb in verbs_sharing_subject(modifier):
            with suppress(Unwordable):
                if whole := predicate("I", verb, wording.copy()):
                    yield from _parts(whole, verb)


def _listed(whole: Statement, verb: Token) -> Iterator[Statement]:
    """ "I eat ants" and "I eat termites": each is shared with other concepts than the whole is."""
    opening = tuple(word for word in whole.opening if word not in _EMPHASIS)
    adjective = child(verb, "acomp")
    if verb.lemma_ == "be" and adjective is not None and adjective.i == whole.start:
        if adjective.lower_ not in _PLACE_VERBS:
            yield from (m for m in members(whole, adjective, whole.opening) if m.end > m.head.i + 1)
            return
        verb, opening = adjective, (*opening, adjective.lower_)
    direct = child(verb, "dobj")
    if verb.lemma_ in ("have", "inhabit", *_FOOD_VERBS) and direct is not None:
        parts = members(whole, direct, opening)
        if verb.lemma_ != "have":
            yield from (part for part in parts if not _shares_words(part))
        elif not singles_out(direct):
            yield from (part for part in parts if stands_alone(part.head))
            yield from _about_part(whole, direct)
    elif verb.lemma_ in _FOOD_VERBS or verb.lemma_ in _PLACE_VERBS:
        for link in children(verb, "prep")[:1]:
            target = child(link, "pobj")
            if target is not None and link.lower_ in ("on", "in", "to", "throughout", "across"):
                parts = list(members(whole, target, (*opening, link.lower_)))
                if not any(_shares_words(part) for part in parts):
                    yield from parts


def _shares_words(part: Statement) -> bool:
    """In "North and South America", "North" is not a place."""
    head = part.head
    is_food = not _FOOD_VERBS.isdisjoint(part.opening)
    is_whole = head.tag_ in ("NNS", "NNP") or (is_food and head.tag_ == "NN")
    return not is_whole or head.lower_ in ("north", "south", "east", "west", "central")


def _about_part(whole: Statement, part: Token) -> Iterator[Statement]:
    """ "My snout is used to sniff out food" from "has a snout, which is used to sniff out food"."""
    clause = child(part, "relcl")
    pronoun = subject_of(clause) if clause is not None else None
    if clause is None or pronoun is None or pronoun.lower_ != "which" or not follows_comma(clause):
        return
    if (
        clause.left_edge.i == part.i + 2
        and taxonomy.is_body_part(part.lemma_)
        and not child(part, "conj")
    ):
        wording = Wording(whole.wording.mentions, whole.wording.plural)
        name = whole.wording.edits.get(part.i, part.text)
        if statement := predicate(f"My {name}", clause, wording, singular=name != part.text):
            yield statement


def _object_relative(verb: Token, noun: Token, mentions: Mentions) -> Iterator[Statement]:
    """ "I dig ants out of their hills" from "ants, which it digs out of their hills"."""
    pronoun, thing = child(verb, "dobj"), verb.head
    while thing.dep_ == "conj":
        thing = thing.head
    if pronoun is None or pronoun.lower_ != "which" or not mentions.is_topic(noun):
        return
    end = end_of(verb, verb.i + 1)
    before = list(verb.doc[thing.left_edge.i : pronoun.i - 1])
    if not end or pronoun.i + 1 != noun.left_edge.i or not follows_comma(verb) or len(before) > 5:
        return
    if thing.dep_ not in ("dobj", "pobj") or (
        thing.dep_ == "pobj" and thing.head.head.pos_ != "VERB"
    ):
        return
    wording = Wording(mentions, is_plural(noun))
    if (whole := predicate("I", verb, wording)) and not whole.negated and end > verb.i + 1:
        opening = [word for word in whole.opening if word != "will"]
        for token in verb.doc[whole.start : end]:
            if token.tag_ == "PRP$" and is_plural(token) != is_plural(noun):
                wording.edits[token.i] = token.text
        owner = "my " if thing.head.lemma_ == "have" and before[0].pos_ != "NUM" else ""
        before = before[1:] if owner and before[0].dep_ == "det" else before
        yield replace(whole, opening=(*opening, owner + wording.render(before)))
