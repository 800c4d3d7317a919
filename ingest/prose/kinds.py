"""Takes "is a small, nocturnal mammal native to Africa" apart into the things that it says."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from spacy.tokens import Token

from ...language import naming, taxonomy, wordnet
from .categories import FAMILIAR, VAGUE, category_of, species_of, taxon_in, unwrapped
from .extent import end_of
from .number import make_parts_singular
from .participles import start_of
from .statements import Statement, members, stands_alone
from .syntax import child, children, conjuncts, follows_comma, is_choice
from .vocabulary import TAXA
from .wording import Wording, singles_out

_STANDS_ALONE = re.compile(
    r"\w+(?:vorous|less|aquatic|social)|nocturnal|diurnal|crepuscular|venomous|poisonous|toxic|"
    r"aquatic|arboreal|terrestrial|domesticated|extinct|migratory|solitary|social|gregarious|"
    r"predatory|parasitic|radioactive|landlocked|flammable|brittle|malleable|ductile|reactive|"
    r"synthetic|soft|dense|intelligent|colou?rful|transparent|magnetic|edible|evergreen|deciduous"
)
_LOOKS = frozenset(
    """tiny huge oily slender stocky plump furry hairy spiny scaly slimy agile shy noisy striped
    spotted black white grey gray brown green red yellow blue pink shiny silvery""".split()
)
_SIZES = frozenset({"small", "large"})
"""Said alone, these mislead: a large beetle is not large."""
_NAMED_TAXON = re.compile(
    r"the (?!(?:animal|plant|mammal|bird|fish|insect|genera|families|\w+ical|taxonomic|same) )"
    rf"(?:(?:{'|'.join(sorted(TAXA))}) [A-Z][a-z]+|[a-z]+ family)\b"
)
_WORTH_SAYING = frozenset("device tool process substance material place".split())
_NO_ROLE = frozenset(
    "host winner man woman person recipient successor founder reformer leader".split()
)
_OF_TWO = frozenset("son daughter child offspring hybrid cross mixture combination".split())
_PARTS = {
    "legged": "{} legs",
    "eared": "{} ears",
    "winged": "{} wings",
    "necked": "a {} neck",
    "tailed": "a {} tail",
    "billed": "a {} bill",
    "bodied": "a {} body",
    "nosed": "a {} nose",
}

Clauses = Callable[[Token, Wording], Iterator[Statement]]
"""Gives the statements of a relative clause or a participle whose subject is the topic."""


def kind_statements(whole: Statement, noun: Token, clauses: Clauses) -> Iterator[Statement]:
    """What "I am `noun`" says, in small parts where it can be split with safety."""
    listed = [member for member in conjuncts(noun) if member.i < whole.end]
    # In "a son of Pepin and a noblewoman", the list is not one of kinds.
    if is_choice(listed) or (len(listed) > 1 and noun.lemma_ in _OF_TWO):
        yield whole
        return
    if len(listed) > 1 and all(
        child(member, "det") or member.lower_ == "one" for member in listed[1:]
    ):
        for part in members(whole, noun, whole.opening):
            # In "part of the Caribbean and the West Indies", the last name is no kind.
            is_name = part.head != noun and part.head.pos_ == "PROPN"
            # Nor is what ends "the law that regulates war and the conduct of armies".
            is_in_clause = part.head != noun and _may_end_a_clause(part, noun)
            if not (is_name or is_in_clause) and (
                part.head == listed[-1] or _can_stand_first(part)
            ):
                yield from _one_kind(replace(part, is_fragment=False), part.head, clauses)
    else:
        yield from _one_kind(whole, noun, clauses, listed[-1])


def _may_end_a_clause(part: Statement, first: Token) -> bool:
    doc, clause = first.doc, child(first, "relcl")
    return clause is not None and clause.i < part.start and doc[part.start - 2].text != ","


def _can_stand_first(part: Statement) -> bool:
    """In "the capital and the largest city of Peru", the first member needs the last one's "of"."""
    determiner = child(part.head, "det")
    return part.end > part.head.i + 1 or (determiner is not None and determiner.lower_ != "the")


def _one_kind(
    whole: Statement, noun: Token, clauses: Clauses, last: Token | None = None
) -> Iterator[Statement]:
    wording, last = whole.wording.copy(), last or noun
    chain = unwrapped(noun, is_organism=wording.mentions.topic.is_organism)
    kind = chain[-1]
    named = None if singles_out(kind) else species_of(kind)
    if kind != noun or named is not None:
        last = kind
        wording.make_singular(kind)
        if named is not None:
            wording.edits |= {named.i: "", kind.i: named.text}
            if named.i in wording.articles:
                wording.articles = {kind.i}
        whole = replace(whole, start=kind.left_edge.i, wording=wording)
        if whole.end <= kind.i:
            return
    elif kind.left_edge.lower_ == "any" or (
        kind.tag_ == "NNS" and taxonomy.is_organism(kind.lemma_) and not singles_out(kind)
    ):
        wording.make_singular(kind)
        whole = replace(whole, wording=wording)
    category = category_of(named or kind)
    determiner = child(kind, "det", "poss")
    is_definite = determiner is not None and determiner.lower_ not in ("a", "an", "any")
    is_one_of = kind.lower_ == "one"
    if is_one_of and (among := child(child(kind, "prep") or kind, "pobj")) is not None:
        yield from _bare_kind(whole, among, category_of(among))
    if singles_out(kind) or (is_definite and kind.i not in wording.edits) or kind.pos_ != "NOUN":
        yield replace(whole, category=category if kind.pos_ == "NOUN" else "")
        yield from _bare_kind(whole, kind, category)
        yield from _modifiers(whole, [m for m in _after(chain, last) if follows_comma(m)], clauses)
        return
    modifiers = _after(chain, last)
    inside = [m for m in modifiers if m.left_edge.i < whole.end]
    split = [m for m in inside if _can_split(m, category, whole.wording.mentions.topic.is_organism)]
    end = min((start_of(m) for m in split), default=whole.end)
    core = replace(whole, head=last, end=end, category=category)
    if kind.lower_ not in VAGUE - _WORTH_SAYING or end > kind.i + 1 or not split:
        yield core
    if split and (not category or kind.lower_ in VAGUE) and not wording.mentions.topic.is_organism:
        yield replace(whole, category=category)
    for member in conjuncts(kind) if last != kind else [named or kind]:
        yield from _bare_kind(whole, member, category_of(member))
    yield from _qualities(whole, kind)
    yield from _modifiers(whole, [m for m in modifiers if m in split or m not in inside], clauses)


def _bare_kind(whole: Statement, noun: Token, category: str) -> Iterator[Statement]:
    """ "I am a mammal", which many concepts share."""
    topic = whole.wording.mentions.topic
    is_role = topic.is_person and taxonomy.field(category) == "person" and category not in _NO_ROLE
    is_clear = (
        is_role or category in FAMILIAR or (topic.is_organism and taxonomy.is_organism(category))
    )
    is_compound = any(c.i == noun.i - 1 for c in children(noun, "compound")) and " " not in category
    is_past_role = any(t.lower_ in ("former", "retired") for t in noun.doc[whole.start : noun.i])
    if not is_clear or is_past_role or whole.tail:
        return
    # What "was the first virus to be discovered" is still a virus.
    if whole.opening[1:] in (("am",), ("was",) if topic.is_past else ()) and not (
        is_compound and is_role
    ):
        opening = (*whole.opening, naming.article(category), category)
        yield replace(whole, opening=opening, start=0, end=0, category=category, is_fragment=True)


def _qualities(whole: Statement, noun: Token) -> Iterator[Statement]:
    """ "I am nocturnal" from "a nocturnal mammal", and "I have long legs" from "long-legged"."""
    if whole.opening[1:] != ("am",):
        return
    before = [token for left in noun.lefts for token in left.subtree]
    if any(token.lower_ in ("or", "to", "not", "non") for token in before):
        return
    looks = [t.lower_ for t in noun.lefts if t.lower_ in _LOOKS | _SIZES and not any(t.children)]
    is_organism = whole.wording.mentions.topic.is_organism
    if is_organism and 0 < len(looks) < 3 and set(looks) - _SIZES:
        opening = ("I", "am", " and ".join(looks))
        yield replace(whole, opening=opening, start=0, end=0, is_fragment=True)
    for word in before:
        size, _, part = word.lower_.partition("-")
        if part in _PARTS and size in ("long", "short"):
            opening = ("I", "have", _PARTS[part].format(size))
            yield replace(whole, opening=opening, start=0, end=0, is_fragment=True)
        elif not is_organism and wordnet.sense_ids(f"{word.text} {noun.lemma_}"):
            continue  # A social movement is not social.
        elif _STANDS_ALONE.fullmatch(word.text.replace("-", "", word.text.startswith("semi"))):
            start = word.i - (word.nbor(-1).pos_ == "ADV")
            wording = Wording(whole.wording.mentions, whole.wording.plural)
            yield replace(
                whole, head=word, start=start, end=word.i + 1, wording=wording, is_fragment=True
            )


def _after(chain: list[Token], last: Token) -> list[Token]:
    """The phrases that follow the kind and describe it."""
    found = [
        modifier
        for noun in dict.fromkeys((*chain, last))
        for modifier in children(noun, "prep", "acl", "relcl", "amod", "advcl")
        if modifier.i > last.i
    ]
    # The parser often hangs these on the taxon in "birds of the family Laridae with long wings".
    for taxon in [taxon_in(modifier) for modifier in found]:
        for name in (taxon, *children(taxon, "appos")) if taxon else ():
            found += [
                m
                for m in children(name, "prep", "acl", "amod")
                if m.lower_ in ("with", "native", "found", "known")
            ]
    return sorted(found, key=lambda token: token.i)


def _can_split(modifier: Token, category: str, is_organism: bool) -> bool:
    if modifier.dep_ == "prep":
        return bool(taxon_in(modifier)) or (
            modifier.lower_ == "with" and (bool(category) or is_organism)
        )
    if modifier.dep_ == "relcl":
        subject = child(modifier, "nsubj", "nsubjpass")
        return (
            subject is not None
            and subject.lower_ in ("that", "which", "who")
            and subject == modifier.left_edge
        )
    return modifier.tag_ in ("VBN", "VBG", "JJ") and not child(modifier, "aux")


def _modifiers(whole: Statement, modifiers: list[Token], clauses: Clauses) -> Iterator[Statement]:
    is_past = whole.opening[1] == "was"
    for modifier in modifiers:
        wording = Wording(whole.wording.mentions, whole.wording.plural)
        if modifier.dep_ == "prep" and (taxon := taxon_in(modifier)) is not None:
            if _NAMED_TAXON.match(taxon.doc[taxon.left_edge.i :].text):
                yield replace(
                    whole,
                    opening=("I", "belong", "to"),
                    head=taxon,
                    start=taxon.left_edge.i,
                    end=taxon.left_edge.i + 3,
                    wording=wording,
                    tail=(),
                )
        elif modifier.lower_ == "with" and (owned := child(modifier, "pobj")) is not None:
            end = end_of(owned, owned.i + 1)
            if (
                end
                and not child(modifier, "pcomp")
                and not (follows_comma(modifier) and child(owned, "acl"))
            ):
                make_parts_singular(modifier, wording)
                opening = ("I", "had" if is_past else "have")
                having = Statement(opening, owned, modifier.i + 1, end, wording, whole.tail)
                yield having
                yield from (m for m in members(having, owned, opening) if stands_alone(m.head))
        elif modifier.dep_ != "prep" and not taxon_in(modifier):
            yield from clauses(modifier, wording)
