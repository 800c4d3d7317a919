"""Reads a riddle for the parts that it may be pointing at, by the customs of the game."""

import re
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from ....language.hanzi.ids import UNKNOWN, Place
from ....language.hanzi.parts import full_forms
from .. import phrases
from ..script import Script
from .mentions import PLACE, QUOTED, SURE, Mention, family, mentions

_PROMPT = re.compile(r"[（(]?[打猜]一个?汉?字[）)]?|（猜猜看）|Which character is it\?")
_CLAUSE = re.compile(r"(?:[^，。；！？,.;!?\n]|, (?=and|at|on))+")
_PADDING = frozenset(
    (*phrases.TOGETHER, *phrases.LEFTOVERS_JOIN, *phrases.ALL_REMAIN, *phrases.ONE_REMAINS)
)
_SIDES = {
    Place.LEFT: "左西前先头首初边畔旁",
    Place.RIGHT: "右东后末尾终边畔旁",
    Place.TOP: "上北前先头首顶初梢端",
    Place.BOTTOM: "下南后底脚尾末终",
    Place.MIDDLE: "中心间",
    Place.INSIDE: "中心里内间",
    Place.OUTSIDE: "外边周",
    Place.MERGED: "",
}
_HALVING = re.compile("[半残缺]|half")
_BORROWING = re.compile("[留取借半截]|请过来|Borrow|Keep")
_REMOVAL = re.compile("[不无没去走离别掉失丢少缺除落尽断飞出脱弃休未]")
_COUNTS = {"两": 2, "双": 2, "二": 2, "对": 2, "三": 3, "四": 4}
_ENGLISH_COUNTS = {"twice": 2, "three times": 3, "four times": 4}


class Evidence(NamedTuple):
    part: str
    weight: float
    origin: int
    """Where in the riddle it is found. One spot supplies one part, unless it is counted."""
    times: int
    places: frozenset[str]
    """The places that its clause names."""
    reason: str


def bare(text: str) -> str:
    """The riddle without its "guess a character"."""
    return _PROMPT.sub("", text).strip()


def gather(script: Script, text: str) -> Iterator[Evidence]:
    is_explicit = bool(QUOTED.search(text))
    for clause in _CLAUSE.finditer(text):
        if clause[0] not in _PADDING:
            found = list(mentions(clause[0], is_explicit))
            yield from _Clause(script, clause[0], clause.start(), found).evidence()


class _Clause:
    def __init__(self, script: Script, text: str, offset: int, found: list[Mention]) -> None:
        self._script, self._text, self._offset, self._mentions = script, text, offset, found
        self._places = frozenset(place.lastgroup or "" for place in PLACE.finditer(text))

    def evidence(self) -> Iterator[Evidence]:
        removals = list(self._removals())
        yield from (found for found, _ in removals)
        surest = max((found.weight for found, _ in removals), default=0)
        if surest == SURE:
            return
        # What a clause takes away, and what it takes it from, are less likely to be on offer.
        spent = {start for _, starts in removals for start in starts}
        for mention in self._mentions:
            sides = list(self._sides(mention)) if mention.is_whole else []
            yield from sides
            weight = mention.weight * (1 - 0.9 * surest**2 if mention.start in spent else 1)
            weight *= 0.4 if any(side.weight > 0.8 for side in sides) else 1
            for part in mention.parts:
                reason = "" if part == mention.text else f"“{mention.text}”"
                yield self._found(part, weight, mention, reason)._replace(
                    times=self._times(mention)
                )

    def _removals(self) -> Iterator[tuple[Evidence, tuple[int, int]]]:
        """A character beside a mention of one of its halves leaves the other half."""
        likely = 0.8 if _REMOVAL.search(self._text) else 0.5
        for whole in self._mentions:
            parts = [part for _, part in self._script.parts(whole.text)] if whole.is_whole else []
            for gone, left in permutations(parts) if len(parts) == 2 else ():
                for other in self._mentions:
                    if other.start != whole.start and family(gone) in map(family, other.parts):
                        is_sure = whole.weight == SURE and not self._places - {Place.INSIDE}
                        reason = f"“{whole.text}”去掉“{other.text}”"
                        found = self._found(left, SURE if is_sure else likely, whole, reason)
                        yield found._replace(places=frozenset()), (whole.start, other.start)
                        break

    def _sides(self, mention: Mention) -> Iterator[Evidence]:
        """A character offers its parts, the more so beside a word for their place: 江边, 花前."""
        start, reason = mention.start, f"取自“{mention.text}”"
        before = set(self._text[start - 1 : start])
        after = set(self._text[start + 1 : start + 4].lstrip("”字的")[:1])
        is_lent = mention.weight == SURE and _BORROWING.search(self._text)
        for place, part in self._script.parts(mention.text):
            is_followed = not after.isdisjoint(_SIDES[place])
            if is_lent and (place in self._places or is_followed):
                weight = 0.95
            elif _HALVING.search(self._text) and not self._places:
                weight = 0.9 if mention.weight == SURE else 0.65
            else:
                weight = 0.7 if is_followed else 0.3 if before.isdisjoint(_SIDES[place]) else 0.5
            yield self._found(part, weight, mention, reason)
            for _, inner in self._script.parts(part) if part not in full_forms() else ():
                yield self._found(inner, min(weight, 0.6) / 2.5, mention, reason)

    def _times(self, mention: Mention) -> int:
        before = self._text[max(mention.start - 3, 0) : mention.start]
        counts = [n for word, n in _COUNTS.items() if word in before]
        return max([1, *counts, *(n for word, n in _ENGLISH_COUNTS.items() if word in self._text)])

    def _found(self, part: str, weight: float, mention: Mention, reason: str) -> Evidence:
        weight *= UNKNOWN not in part
        return Evidence(family(part), weight, self._offset + mention.start, 1, self._places, reason)
