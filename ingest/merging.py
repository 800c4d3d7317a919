"""Decides which passages are about one concept. The answer does not depend on loading order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..graph.draft import PassageHead
from ..graph.encoding import fold
from ..graph.nouns import Label

Group = list[PassageHead]


def group_passages(heads: Iterable[PassageHead]) -> list[Group]:
    """Passages merge on their key, or on a name or alias that can mean only one other concept."""
    by_key: dict[str, Group] = defaultdict(list)
    for head in sorted(heads, key=lambda head: (head.key, head.fingerprint)):
        by_key[head.key].append(head)
    named: dict[str, list[str]] = defaultdict(list)
    aliased: dict[str, list[str]] = defaultdict(list)
    for key, group in by_key.items():
        # Exhibits share titles by chance, so only their keys join them.
        for head in group if group[0].label == Label.CONCEPT else ():
            named[fold(head.name)].append(key)
            for alias in head.aliases:
                aliased[fold(alias)].append(key)
    # A name outranks an alias, so all merges by name come first.
    for candidates in (named, aliased):
        for name in sorted(candidates.keys() & named.keys()):
            groups = _distinct(by_key[key] for key in (*named[name], *candidates[name]))
            if len(groups) > 1 and _can_be_one(groups):
                merged = [head for group in groups for head in group]
                by_key.update(dict.fromkeys((head.key for head in merged), merged))
    return _distinct(by_key.values())


def _distinct(groups: Iterable[Group]) -> list[Group]:
    return list({id(group): group for group in groups}.values())


def _can_be_one(groups: Sequence[Group]) -> bool:
    """Two keys of one input, or two addresses on one site, are two things."""
    origins = [
        {o for head in group for o in (head.input, _site(head.key)) if o} for group in groups
    ]
    return sum(map(len, origins)) == len(set().union(*origins))


def _site(key: str) -> str:
    _, is_address, rest = key.partition("://")
    return f"site {rest.partition('/')[0]}" if is_address else ""
