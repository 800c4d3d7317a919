"""Takes "is a small, nocturnal mammal native to Africa" apart into the things that it says."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from spacy.tokens import Token

from ...language import naming, taxonomy, verbs, wordnet
from .extent import end_of
from .statements import Statement, make_parts_singular, members, stands_alone
from .syntax import child, children, conjuncts, follows_comma, is_choice
from .wording import Wording, singles_out

TAXA = frozenset(
    "species subspecies genus genera family subfamily superfamily order suborder infraorder "
    "familia families parvorder superorder class subclass phylum clade tribe taxon".split()
)
_WRAPPERS = TAXA | frozenset(
    "group breed any one either member name term number variety lineage division".split()
)
_SORTS = frozenset("type kind form sort".split())
_VAGUE = (
    _WRAPPERS
    | _SORTS
    | frozenset(
        """thing object entity item part piece process act action state condition way method means
    system set collection body unit area region place term word concept idea phenomenon property
    quantity measure structure substance material device tool product result example source case
    use study branch field practice activity series range period component element figure
    technique subject feature model class category level point line force function role""".split()
    )
    - {"element"}
)
_STANDS_ALONE = re.compile(
    r"\w+(?:vorous|less|aquatic|social)|nocturnal|diurnal|crepuscular|venomous|poisonous|toxic|"
    r"aquatic|arboreal|terrestrial|domesticated|extinct|migratory|solitary|social|gregarious|"
    r"predatory|parasitic|radioactive|landlocked|flammable|brittle|malleable|ductile|reactive|"
    r"synthetic|soft|dense|intelligent|colou?rful|transparent|magnetic|edible|evergreen|deciduous"
)
_NAMED_TAXON = re.compile(rf"the (?:(?:{'|'.join(sorted(TAXA))}) [A-Z][a-z]+|[a-z]+ family)\b")
_SPOILERS = frozenset(
    "former fictional false mythical legendary artificial toy dwarf minor hypothetical proposed "
    "constituent so-called alleged".split()
)
_FAMILIAR = frozenset(
    "country city river lake island desert mountain sea planet star moon galaxy constellation "
    "asteroid comet language film novel game sport metal gas mineral disease".split()
) | {"noble gas", "alkali metal", "alkaline earth metal", "transition metal", "mountain range"}
_NOT_AMONG = frozenset(
    "sister related stem basal ancestral extinct former parent host prey".split()
)
""" "The sister group of the monkeys" is no monkey."""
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
    if is_choice(listed):
        yield whole
        return
    if len(listed) > 1 and all(
        child(member, "det") or member.lower_ == "one" for member in listed[1:]
    ):
        for part in members(whole, noun, whole.opening):
            if part.head == listed[-1] or _can_stand_first(part):
                yield from _one_kind(replace(part, is_fragment=False), part.head, clauses)
    else:
        yield from _one_kind(whole, noun, clauses, listed[-1])


def _can_stand_first(part: Statement) -> bool:
    """In "the capital and the largest city of Peru", the first member needs the last one's "of"."""
    determiner = child(part.head, "det")
    return part.end > part.head.i + 1 or (determiner is not None and determiner.lower_ != "the")


def _one_kind(
    whole: Statement, noun: Token, clauses: Clauses, last: Token | None = None
) -> Iterator[Statement]:
    wording, last = whole.wording.copy(), last or noun
    chain = _unwrapped(noun, is_organism=wording.mentions.topic.is_organism)
    kind = chain[-1]
    named = None if singles_out(kind) else _species_of(kind)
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
    category = _category(named or kind)
    determiner = child(kind, "det", "poss")
    is_definite = determiner is not None and determiner.lower_ not in ("a", "an", "any")
    is_one_of = kind.lower_ == "one"
    if is_one_of and (among := child(child(kind, "prep") or kind, "pobj")) is not None:
        yield from _bare_kind(whole, among, _category(among))
    if singles_out(kind) or (is_definite and kind.i not in wording.edits) or kind.pos_ != "NOUN":
        yield replace(whole, category=category if kind.pos_ == "NOUN" else "")
        yield from _bare_kind(whole, kind, category)
        yield from _modifiers(whole, [m for m in _after(chain, last) if follows_comma(m)], clauses)
        return
    modifiers = _after(chain, last)
    inside = [m for m in modifiers if m.left_edge.i < whole.end]
    split = [m for m in inside if _can_split(m, category, whole.wording.mentions.topic.is_organism)]
    end = min((_left_edge(m) for m in split), default=whole.end)
    core = replace(whole, head=last, end=end, category=category)
    if kind.lower_ not in _VAGUE or end > kind.i + 1 or not split:
        yield core
    if split and (not category or kind.lower_ in _VAGUE) and not wording.mentions.topic.is_organism:
        yield replace(whole, category=category)
    for member in conjuncts(kind) if last != kind else [named or kind]:
        yield from _bare_kind(whole, member, _category(member))
    yield from _qualities(whole, kind)
    yield from _modifiers(whole, [m for m in modifiers if m in split or m not in inside], clauses)


def _unwrapped(noun: Token, *, is_organism: bool) -> list[Token]:
    """From "species" down to "rodent" in "a species of rodent", where that is a living thing."""
    chain = [noun]
    while naming.singular(chain[-1].lower_) in _WRAPPERS | {"kind", "type"} and not singles_out(
        chain[-1]
    ):
        wrapper = chain[-1]
        if any(token.lower_ in _NOT_AMONG for token in wrapper.lefts):
            break
        links = [*children(wrapper, "prep")]
        links += [
            p
            for verb in children(wrapper, "acl")
            if verb.lemma_ == "consist"
            for p in children(verb, "prep")
        ]
        inner = [o for p in links if p.lower_ == "of" for o in children(p, "pobj")]
        if _species_of(wrapper) or not inner or not inner[0].is_lower:
            break
        chain.append(inner[0])
    kind = _species_of(chain[-1]) or chain[-1]
    word = naming.singular(kind.lower_.rpartition("-")[2])
    is_living = taxonomy.is_organism(word) or (
        is_organism and not wordnet.sense_ids(word) and not kind.nbor(-1).is_title
    )
    is_member = len(chain) == 2 and noun.lower_ in ("any", "either")
    return chain if (is_living or is_member) and not singles_out(chain[-1]) else [noun]


def _species_of(noun: Token) -> Token | None:
    """ "antelope" in "large antelope species"."""
    before = noun.nbor(-1) if noun.lower_ == "species" else None
    return before if before is not None and taxonomy.is_organism(before.lower_) else None


def _category(noun: Token) -> str:
    """The kind that `noun` names, or nothing if it is too vague to be one."""
    word = naming.singular(noun.lower_)
    if word == "member" and (taxon := _taxon(child(noun, "prep") or noun)) is not None:
        front = taxon.nbor(-1).lower_  # "a member of the horse family"
        return "animal" if taxonomy.field(front) == "animal" else ""
    preposition = child(noun, "prep")
    inner = child(preposition, "pobj") if preposition and preposition.lower_ == "of" else None
    if (
        inner is not None
        and inner.is_lower
        and word in ("type", "kind", "sort", "species", "breed")
    ):
        return _category(inner)
    if inner is not None and taxonomy.is_organism(f"{word} of {inner.lower_}"):
        return f"{word} of {inner.lower_}"
    if any(token.lower_ in _SPOILERS for token in noun.lefts):
        return ""
    if noun.i > 1 and (triple := f"{noun.doc[noun.i - 2 : noun.i].text} {word}") in _FAMILIAR:
        return triple
    if noun.i and (
        (pair := f"{noun.nbor(-1).lower_} {word}") in _FAMILIAR or pair == "wading bird"
    ):
        return pair
    if (
        word in _VAGUE
        or not noun.is_lower
        or not noun.text.replace("-", "").isalpha()
        or noun.pos_ not in ("NOUN", "ADJ")
    ):
        return ""
    is_relational = inner is not None and not taxonomy.is_organism(word) and word not in _FAMILIAR
    return "" if is_relational else word


def _bare_kind(whole: Statement, noun: Token, category: str) -> Iterator[Statement]:
    """ "I am a mammal", which many concepts share."""
    topic = whole.wording.mentions.topic
    is_role = topic.is_person and taxonomy.field(category) == "person" and category != "host"
    is_clear = (
        is_role or category in _FAMILIAR or (topic.is_organism and taxonomy.is_organism(category))
    )
    is_compound = any(c.i == noun.i - 1 for c in children(noun, "compound")) and " " not in category
    if not is_clear or whole.tail:
        return
    if whole.opening[1:] in (("am",), ("was",)) and not (is_compound and is_role):
        opening = (*whole.opening, naming.article(category), category)
        yield replace(whole, opening=opening, start=0, end=0, category=category, is_fragment=True)


def _qualities(whole: Statement, noun: Token) -> Iterator[Statement]:
    """ "I am nocturnal" from "a nocturnal mammal", and "I have long legs" from "long-legged"."""
    if whole.opening[1:] != ("am",):
        return
    before = [token for left in noun.lefts for token in left.subtree]
    if any(token.lower_ in ("or", "to", "not", "non") for token in before):
        return
    for word in before:
        size, _, part = word.lower_.partition("-")
        if part in _PARTS and size in ("long", "short"):
            opening = ("I", "have", _PARTS[part].format(size))
            yield replace(whole, opening=opening, start=0, end=0, is_fragment=True)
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
    for taxon in [_taxon(modifier) for modifier in found]:
        for name in (taxon, *children(taxon, "appos")) if taxon else ():
            found += [
                m
                for m in children(name, "prep", "acl", "amod")
                if m.lower_ in ("with", "native", "found", "known")
            ]
    return sorted(found, key=lambda token: token.i)


def _taxon(modifier: Token) -> Token | None:
    """The noun in "of the family Felidae"."""
    link = modifier if modifier.dep_ == "prep" else child(modifier, "prep")
    target = child(link, "pobj") if link is not None else child(modifier, "dobj")
    if target is None or (
        modifier.dep_ != "prep"
        and modifier.lemma_ not in ("belong", "form", "constitute", "comprise", "place")
    ):
        return None
    return target if any(token.lower_ in TAXA for token in (target, *target.children)) else None


def _can_split(modifier: Token, category: str, is_organism: bool) -> bool:
    if modifier.dep_ == "prep":
        return bool(_taxon(modifier)) or (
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


def _left_edge(modifier: Token) -> int:
    """Where a modifier starts, with the adverb that the parser may have left outside it."""
    start, doc = modifier.left_edge.i, modifier.doc
    while doc[start - 1].pos_ == "ADV" or doc[start - 1].text == ",":
        start -= 1
    return start


def _modifiers(whole: Statement, modifiers: list[Token], clauses: Clauses) -> Iterator[Statement]:
    is_past = whole.opening[1] == "was"
    for modifier in modifiers:
        wording = Wording(whole.wording.mentions, whole.wording.plural)
        if modifier.dep_ == "prep" and (taxon := _taxon(modifier)) is not None:
            if (
                name := _NAMED_TAXON.match(taxon.doc[taxon.left_edge.i :].text)
            ) and "animal" not in name[0]:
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
        elif modifier.dep_ != "prep" and not _taxon(modifier):
            yield from clauses(modifier, wording)


def participle(modifier: Token, wording: Wording, *, is_past: bool) -> Iterator[Statement]:
    """ "I am native to Africa" from "native to Africa", and "I live in herds" from "living in"."""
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
            for t in word.doc[_left_edge(word) : word.i]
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


_NOT_ACTIONS = frozenset(
    "making including resulting leading giving allowing being following causing excluding according "
    "depending meaning totaling totalling involving enabling leaving creating forming constituting "
    "comprising representing suggesting starting beginning ending varying ranging compared followed "
    "due such based given respectively earning numbering".split()
)
