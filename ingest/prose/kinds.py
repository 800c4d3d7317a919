"""Takes "is a small, nocturnal mammal native to Africa" apart into the things that it says."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from spacy.tokens import Token

from ...language import naming, taxonomy, verbs, wordnet
from .extent import end_of
from .statements import Statement, make_parts_singular, members
from .syntax import child, children, conjuncts, follows_comma, is_choice
from .wording import Wording, singles_out

TAXA = frozenset(
    "species subspecies genus genera family subfamily superfamily order suborder infraorder "
    "superorder class subclass phylum clade tribe taxon".split()
)
_WRAPPERS = TAXA | frozenset("group breed any one member name term number variety lineage".split())
_SORTS = frozenset("type kind form sort".split())
_VAGUE = _WRAPPERS | _SORTS | frozenset(
    """thing object entity item part piece process act action state condition way method means
    system set collection body unit area region place term word concept idea phenomenon property
    quantity measure structure substance material device tool product result example source case
    use study branch field practice activity series range period component element figure
    technique subject feature model class category level point line force function role""".split()
) - {"element"}
_STANDS_ALONE = re.compile(
    r"\w+(?:vorous|less|aquatic|social)|nocturnal|diurnal|crepuscular|venomous|poisonous|toxic|"
    r"aquatic|arboreal|terrestrial|domesticated|extinct|migratory|solitary|social|gregarious|"
    r"predatory|parasitic|radioactive|landlocked|flammable|brittle|malleable|ductile|reactive|"
    r"synthetic|soft|dense|intelligent|colou?rful|transparent|magnetic|edible|evergreen|deciduous"
)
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
    if len(listed) > 1 and all(child(member, "det") or member.lower_ == "one" for member in listed[1:]):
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
    chain = _unwrapped(noun)
    if (kind := chain[-1]) != noun:
        last = kind
        wording.make_singular(kind)
        whole = replace(whole, start=kind.left_edge.i, wording=wording)
        if whole.end <= kind.i:
            return
    category = _category(kind)
    determiner = child(kind, "det", "poss")
    is_definite = determiner is not None and determiner.lower_ not in ("a", "an", "any")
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
    if split and (not category or kind.lower_ in _VAGUE):
        yield replace(whole, category=category)
    for member in conjuncts(kind) if last != kind else [kind]:
        yield from _bare_kind(whole, member, _category(member))
    yield from _qualities(whole, kind)
    yield from _modifiers(whole, [m for m in modifiers if m in split or m not in inside], clauses)


def _unwrapped(noun: Token) -> list[Token]:
    """From "species" down to "rodent" in "a species of rodent", where that is a living thing."""
    chain = [noun]
    while naming.singular(chain[-1].lower_) in _WRAPPERS and not singles_out(chain[-1]):
        wrapper = chain[-1]
        compound = [c for c in children(wrapper, "compound") if taxonomy.is_organism(c.lower_)]
        given = [verb for verb in children(wrapper, "acl") if verb.lemma_ in ("give", "use", "apply")]
        links = children(given[0] if given else wrapper, "prep", "dative")
        inner = [o for p in links if p.lower_ in ("of", "for", "to") for o in children(p, "pobj")]
        if compound or not inner or not inner[0].is_lower:
            break
        chain.append(inner[0])
    kind = chain[-1]
    is_living = taxonomy.is_organism(naming.singular(kind.lower_)) or (
        any(link.lower_ == "species" for link in chain[:-1]) and kind.lower_ not in _WRAPPERS
    )
    return chain if is_living and not singles_out(kind) and not child(kind, "conj") else [noun]


def _category(noun: Token) -> str:
    """The kind that `noun` names, or nothing if it is too vague to be one."""
    word = naming.singular(noun.lower_)
    preposition = child(noun, "prep")
    inner = child(preposition, "pobj") if preposition and preposition.lower_ == "of" else None
    if inner is not None and inner.is_lower and word in _SORTS | {"species", "breed"}:
        return _category(inner)
    if inner is not None and wordnet.sense_ids(f"{word} of {inner.lower_}"):
        return f"{word} of {inner.lower_}"
    if noun.i and wordnet.sense_ids(pair := f"{noun.nbor(-1).lower_} {word}") and word in ("gas", "metal", "ape", "planet"):
        return pair
    if word in _VAGUE or not noun.is_lower or not noun.is_alpha or noun.pos_ != "NOUN":
        return ""
    is_relational = inner is not None and not taxonomy.is_organism(word) and word not in ("city", "country", "state")
    return "" if is_relational else word


def _bare_kind(whole: Statement, noun: Token, category: str) -> Iterator[Statement]:
    """ "I am a mammal", which many concepts share."""
    spoils = {"former", "fictional", "false", "mythical", "legendary", "extinct", "artificial", "toy"}
    is_clear = taxonomy.is_organism(category) or taxonomy.field(category) in ("person", "location")
    is_compound = any(c.i == noun.i - 1 for c in children(noun, "compound")) or noun.nbor(-1).text == "-"
    if not is_clear or whole.tail or any(t.lower_ in spoils for t in noun.lefts):
        return
    if whole.opening[1:] in (("am",), ("was",)) and not (is_compound and not taxonomy.is_organism(category)):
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
        is_hyphenated = word.i > 1 and word.nbor(-1).text == "-"
        if is_hyphenated and word.lower_ in _PARTS and word.nbor(-2).lower_ in ("long", "short"):
            opening = ("I", "have", _PARTS[word.lower_].format(word.nbor(-2).lower_))
            yield replace(whole, opening=opening, start=0, end=0, is_fragment=True)
        elif _STANDS_ALONE.fullmatch(word.text) and not is_hyphenated and word.nbor().text != "-":
            start = word.i - (word.nbor(-1).pos_ == "ADV")
            wording = Wording(whole.wording.mentions, whole.wording.plural)
            yield replace(whole, head=word, start=start, end=word.i + 1, wording=wording, is_fragment=True)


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
            found += [m for m in children(name, "prep", "acl", "amod") if m.lower_ in ("with", "native", "found", "known")]
    return sorted(found, key=lambda token: token.i)


def _taxon(modifier: Token) -> Token | None:
    """The noun in "of the family Felidae"."""
    link = modifier if modifier.dep_ == "prep" else child(modifier, "prep")
    target = child(link, "pobj") if link is not None else child(modifier, "dobj")
    if target is None or (modifier.dep_ != "prep" and modifier.lemma_ not in ("belong", "form", "constitute", "comprise", "place")):
        return None
    return target if any(token.lower_ in TAXA for token in (target, *target.children)) else None


def _can_split(modifier: Token, category: str, is_organism: bool) -> bool:
    if modifier.dep_ == "prep":
        return bool(_taxon(modifier)) or (modifier.lower_ == "with" and bool(category))
    if modifier.dep_ == "relcl":
        subject = child(modifier, "nsubj", "nsubjpass")
        return subject is not None and subject.lower_ in ("that", "which", "who") and subject == modifier.left_edge
    return modifier.tag_ in ("VBN", "VBG", "JJ") and not child(modifier, "aux") and (bool(category) or is_organism)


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
            name = re.match(r"the (?:\w+ )?(?:%s) [A-Z][a-z]+" % "|".join(TAXA), taxon.doc[taxon.left_edge.i :].text)
            if name:
                yield replace(whole, opening=("I", "belong", f"to {name[0]}"), start=0, end=0, tail=())
        elif modifier.lower_ == "with" and (owned := child(modifier, "pobj")) is not None:
            end = end_of(owned, owned.i + 1)
            if end and not child(modifier, "pcomp") and not (follows_comma(modifier) and child(owned, "acl")):
                make_parts_singular(modifier, wording)
                opening = ("I", "had" if is_past else "have")
                having = Statement(opening, owned, modifier.i + 1, end, wording, whole.tail)
                yield having
                yield from members(having, owned, opening)
        elif modifier.dep_ != "prep":
            yield from clauses(modifier, wording)


def participle(modifier: Token, wording: Wording, *, is_past: bool) -> Iterator[Statement]:
    """ "I am native to Africa" from "native to Africa", and "I live in herds" from "living in"."""
    for word in conjuncts(modifier) if not is_choice(conjuncts(modifier)) else ():
        end = end_of(word, word.i + 1)
        if not end or end <= word.i + 1 or child(word, "nsubj", "nsubjpass", "mark", "aux", "auxpass"):
            continue
        adverbs = [t.lower_ for t in word.doc[_left_edge(word) : word.i] if t.pos_ == "ADV" and t.lower_ != "also"]
        if any(token.pos_ not in ("ADV", "PUNCT") for token in word.doc[word.left_edge.i : word.i]):
            continue
        if word.tag_ == "VBG" and word.lower_ not in _NOT_ACTIONS:
            verb = verbs.base(word.lower_)
            opening = ("I", *adverbs, verbs.inflect(verb, "VBD") if is_past else verb)
        elif word.tag_ in ("VBN", "JJ") and word.lower_ not in _NOT_ACTIONS and not child(word, "dobj"):
            was = is_past or verbs.is_past_event(word.lower_, word.doc[word.left_edge.i : end].text)
            opening = ("I", "was" if was and word.lower_ not in ("known", "regarded", "considered") else "am", *adverbs, word.lower_)
        else:
            continue
        yield Statement(opening, word, word.i + 1, end, wording)


_NOT_ACTIONS = frozenset(
    "making including resulting leading giving allowing being following causing excluding according "
    "depending meaning totaling totalling involving enabling leaving creating forming constituting "
    "comprising representing suggesting starting beginning ending varying ranging compared followed "
    "due such based given respectively earning numbering".split()
)
