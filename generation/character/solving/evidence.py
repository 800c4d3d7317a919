"""Reads a riddle for the parts that it may be pointing at. No model: a table and some rules."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ....language.hanzi.ids import UNKNOWN, Place, is_hanzi
from ....language.hanzi.parts import full_forms, known_parts
from ..script import Script

_PROMPT = re.compile(r"[（(]?[打猜]一个?[汉]?字[）)]?|（猜猜看）|Which character is it\?")
_CLAUSE = re.compile(r"(?:[^，。；！？,.;!?\n]|, (?=and|at|on))+")
_SIDES = {
    Place.LEFT: "左西前先头首初边畔旁",
    Place.RIGHT: "右东后末尾终边畔旁",
    Place.TOP: "上北前先头首顶初梢端",
    Place.BOTTOM: "下南后底脚尾末终",
    Place.MIDDLE: "中心间",
    Place.INSIDE: "中心里内间",
    Place.OUTSIDE: "外边周",
}
_PLACE = re.compile(
    r"(?P<left>左|\bleft\b(?<!is left))|(?P<right>右|\bright\b)|(?P<top>上[边面头方半]|[头顶]上|\btop\b)"
    r"|(?P<bottom>下[边面头方半]|[底脚]下|\bbottom\b)|(?P<middle>中间|当中|\bmiddle\b)"
    r"|(?P<inside>里[边面头]|\binside\b)|(?P<outside>外[边面]|\boutside\b)"
)
_HALVING = re.compile("[半残缺]|half")
_REMOVAL = re.compile("[不无没去走离别掉失丢少缺除落尽断飞出脱弃休未]|away|lose|Rob")
_COUNTS = {"两": 2, "双": 2, "二": 2, "对": 2, "三": 3, "四": 4}
_ENGLISH_COUNTS = {"twice": 2, "three times": 3, "four times": 4}
_GRAMMAR = frozenset("字的了是在有不个来着一边面")
# Stock images of the tradition, which the generator does not use.
_CONVENTIONS = {
    "丶": "点 滴 星 珠", "丿": "新月 撇 柳丝", "丨": "直 竖", "一": "横", "氵": "三点 三星",
    "人": "他 客 君 郎 夫", "口": "方 吃 品", "土": "地", "日": "天 晴", "宀": "家 安", "匕": "残月",
    "厶": "远山 三角", "丰": "远树", "冖": "桥 小桥", "女": "红颜 佳人 妇 妹 千金", "心": "思 情",
    "木": "十八", "艹": "二十 花", "寸": "十分", "夕": "晚 夜", "目": "看 望", "言": "说 讲 谈",
    "王": "帝 皇", "乂": "错 叉", "厂": "厂房", "车": "轮", "酉": "鸡 酒", "辶": "帆 舟",
}  # fmt: skip


class Mention(NamedTuple):
    text: str
    start: int
    parts: tuple[str, ...]
    weight: float


class Evidence(NamedTuple):
    part: str
    weight: float
    origin: int
    """Where in the riddle it is found. One spot supplies one part, unless it is counted."""
    count: int
    places: frozenset[str]
    """The places that its clause names."""
    reason: str


def bare(text: str) -> str:
    """The riddle without its "guess a character"."""
    return _PROMPT.sub("", text).strip()


def gather(script: Script, text: str) -> Iterator[Evidence]:
    for clause in _CLAUSE.finditer(text):
        yield from _Clause(script, clause[0], clause.start()).evidence()


def family(part: str) -> str:
    return full_forms().get(part, part)


class _Clause:
    def __init__(self, script: Script, text: str, offset: int) -> None:
        self._script, self._text, self._offset = script, text, offset
        self._places = frozenset(found.lastgroup or "" for found in _PLACE.finditer(text))
        self._mentions = list(self._find_mentions())

    def evidence(self) -> Iterator[Evidence]:
        removals = list(self._removals())
        yield from (found for found, _ in removals)
        # What a clause takes away, and what it takes it from, are no longer on offer.
        doubt = 1 - max((found.weight for found, _ in removals), default=0) ** 2 * 0.9
        spent = {start for _, starts in removals for start in starts}
        for mention in self._mentions:
            sides = list(self._sides(mention))
            yield from sides
            weight = mention.weight * (doubt if mention.start in spent or doubt < 0.3 else 1)
            weight *= 0.4 if any(side.weight > 0.8 for side in sides) else 1
            for part in mention.parts:
                reason = "" if part == mention.text else f"“{mention.text}”"
                yield self._found(part, weight, mention, reason, self._count(mention))

    def _find_mentions(self) -> Iterator[Mention]:
        text, (pattern, allusions) = self._text, _allusions()
        placing = {i for found in _PLACE.finditer(text) for i in range(*found.span())}
        quoted = {
            i
            for i, symbol in enumerate(text)
            if is_hanzi(symbol)
            and re.fullmatch(r"[“\"「 (].[”\"」 ),]?|.?.字", text[max(i - 1, 0) : i + 2])
        }
        named = {
            i for found in pattern.finditer(text) if len(found[0]) > 1 for i in range(*found.span())
        }
        quoted = {i for i in quoted if i not in named or text[i - 1 : i] == "“"}
        aside = 0.7 if quoted or named else 1
        for found in pattern.finditer(text):
            if found.start() not in quoted:
                yield Mention(
                    found[0], found.start(), allusions[found[0]], 0.5 + 0.3 * (len(found[0]) > 1)
                )
        for index, symbol in enumerate(text):
            if index in quoted:
                yield Mention(symbol, index, (symbol,), 1.0)
            elif is_hanzi(symbol):
                faint = symbol in _GRAMMAR or index in placing or index in named
                weight = 0.35 if faint else 0.75 if symbol in known_parts() else 0.65 * aside
                yield Mention(symbol, index, (symbol,), weight)

    def _removals(self) -> Iterator[tuple[Evidence, tuple[int, int]]]:
        """A character beside a mention of one of its halves leaves the other half."""
        for whole in self._mentions:
            parts = (
                [part for _, part in self._script.parts(whole.text)]
                if whole.text in whole.parts
                else []
            )
            for gone, left in (parts, parts[::-1]) if len(parts) == 2 else ():
                for other in self._mentions:
                    if other.start != whole.start and family(gone) in map(family, other.parts):
                        signalled = _REMOVAL.search(self._text)
                        weight = 1.0 if whole.weight == 1 else 0.8 if signalled else 0.5
                        reason = f"“{whole.text}”去掉“{other.text}”"
                        found = self._found(left, weight, whole, reason)._replace(
                            places=frozenset()
                        )
                        yield found, (whole.start, other.start)
                        break

    def _sides(self, mention: Mention) -> Iterator[Evidence]:
        """A character offers its parts, the more so beside a word for their place: 江边, 花前."""
        if mention.text not in mention.parts or mention.text in _GRAMMAR:
            return
        start, is_quoted = mention.start, mention.weight == 1
        after = self._text[start + 1 : start + 4].lstrip("”字的")[:1]
        beside = {after, self._text[start - 1 : start]} - {""}
        is_borrowing = is_quoted and re.search("[留取借半截]|请过来|Borrow|Keep", self._text)
        for place, part in self._script.parts(mention.text):
            weight = 0.3
            if is_borrowing and (place in self._places or after in {*_SIDES.get(place, "")}):
                weight = 0.95
            elif not beside.isdisjoint(_SIDES.get(place, "")):
                weight = 0.7 if after in _SIDES[place] else 0.5
            elif _HALVING.search(self._text) and not self._places:
                weight = 0.65
            yield self._found(part, weight, mention, f"取自“{mention.text}”")
            for _, inner in self._script.parts(part) if part not in full_forms() else ():
                yield self._found(inner, min(weight, 0.6) / 2.5, mention, f"取自“{mention.text}”")

    def _count(self, mention: Mention) -> int:
        before = self._text[max(mention.start - 3, 0) : mention.start]
        counts = [n for word, n in _COUNTS.items() if word in before]
        return max([1, *counts, *(n for word, n in _ENGLISH_COUNTS.items() if word in self._text)])

    def _found(
        self, part: str, weight: float, mention: Mention, reason: str, count: int = 1
    ) -> Evidence:
        weight *= UNKNOWN not in part
        return Evidence(
            family(part), weight, self._offset + mention.start, count, self._places, reason
        )


@cache
def _allusions() -> tuple[re.Pattern[str], dict[str, tuple[str, ...]]]:
    meant: dict[str, list[str]] = {}
    for glyph, part in known_parts().items():
        conventions = _CONVENTIONS.get(glyph, "").split()
        for phrase in (*part.allusions, *conventions, part.name, part.english, part.form_of):
            if phrase and phrase != family(glyph):
                meant.setdefault(phrase, []).append(family(glyph))
    pattern = "|".join(map(re.escape, sorted(meant, key=len, reverse=True)))
    return re.compile(pattern), {phrase: tuple(dict.fromkeys(p)) for phrase, p in meant.items()}
