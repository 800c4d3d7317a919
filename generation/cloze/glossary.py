"""Families of terms of which only one can be true at a time: metals, dynasties, roof shapes."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path


@dataclass(frozen=True)
class Family:
    name: str
    role: str
    worth: float
    flags: frozenset[str]
    groups: tuple[tuple[str, ...], ...]
    """Terms that could be true of one thing. The first of each group may be offered."""
    ambiguous: frozenset[str]
    vague: frozenset[str]
    """Terms that keep others from being offered, and are never offered or asked about."""

    @cached_property
    def members(self) -> list[str]:
        return list(dict.fromkeys(group[0] for group in self.groups if group[0] not in self.vague))

    def remoteness(self, one: str, other: str) -> int:
        """How many places apart two terms are, in a family that is in order of time. Else 0."""
        if "ordered" not in self.flags:
            return 0
        first, second = ([i for i, g in enumerate(self.groups) if t in g] for t in (one, other))
        return abs(first[0] - second[0])


class Glossary:
    def __init__(self, text: str) -> None:
        text = re.sub(r"(?m)^#.*", "", text)
        sections = re.findall(r"(?m)^\[(.+)\]\n([^\[]+)", text)
        self.families = {family.name: family for family in (_family(*s) for s in sections)}
        self._having: dict[str, list[Family]] = defaultdict(list)
        self._overlapping: dict[str, set[str]] = defaultdict(set)
        for family in self.families.values():
            for term in dict.fromkeys(term for group in family.groups for term in group):
                self._having[term].append(family)
            for group in family.groups:
                for term in group:
                    self._overlapping[term].update(group)

    def families_of(self, term: str) -> list[Family]:
        """The families that hold `term`, first those in which it leads a group."""
        return sorted(self._having.get(term, ()), key=lambda family: term not in family.members)

    def overlapping(self, term: str) -> set[str]:
        """The terms that could be true of the same thing as `term`, itself among them."""
        return self._overlapping.get(term, {term})


@cache
def glossary(language: str) -> Glossary:
    return Glossary((Path(__file__).with_name("glossaries") / f"{language}.txt").read_text("utf-8"))


def _family(head: str, body: str) -> Family:
    name, role, worth, *flags = (part.strip() for part in head.split("|"))
    groups = [[term.strip() for term in group.split("/")] for group in body.split(",")]
    return Family(
        name,
        role,
        float(worth),
        frozenset(" ".join(flags).split()),
        tuple(tuple(term.rstrip("?!") for term in group) for group in groups),
        frozenset(term[:-1] for group in groups for term in group if term.endswith("?")),
        frozenset(term[:-1] for group in groups for term in group if term.endswith("!")),
    )
