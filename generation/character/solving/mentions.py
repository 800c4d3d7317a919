"""Finds the words of a clause that may stand for a part: characters, names and allusions."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ....language.hanzi.ids import is_hanzi
from ....language.hanzi.parts import full_forms, known_parts

SURE = 1.0
"""The weight of a character that the riddle sets apart, with quotation marks or as "X字"."""
FAINT = 0.35

PLACE = re.compile(
    r"(?P<left>左|(?<!is )\bleft\b)|(?P<right>右|\bright\b)"
    r"|(?P<top>上[边面头方半]|[头顶]上|(?<=[左右])上|\btop\b)"
    r"|(?P<bottom>下[边面头方半]|[底脚]下|(?<=[左右])下|\bbottom\b)"
    r"|(?P<middle>中间|当中|\bmiddle\b)"
    r"|(?P<inside>里[边面头]|\binside\b)|(?P<outside>外[边面]|\boutside\b)"
)
QUOTED = re.compile(r"(?<=[“\"「‘ (])[\u3400-\u9fff]{1,2}(?=[”\"」’ ),]|$)")
_SPELLED = re.compile(r".(?=字)")
_GRAMMAR = frozenset("字的了是在有不个来着一边面")
# Stock images of the tradition, which the generator does not use.
_CONVENTIONS = {
    "丶": "点 滴 珠",
    "丿": "撇 柳丝",
    "丨": "直 竖",
    "一": "横",
    "氵": "三点 三星",
    "人": "他 客 君 郎 夫",
    "口": "方 吃",
    "土": "地",
    "日": "天 晴",
    "宀": "家",
    "匕": "残月",
    "厶": "远山 三角",
    "丰": "远树",
    "冖": "桥 小桥",
    "女": "红颜 佳人 妇 妹 千金",
    "心": "思 情",
    "木": "十八",
    "艹": "二十 花",
    "寸": "十分",
    "夕": "晚 夜",
    "目": "看 望",
    "言": "说 讲 谈",
    "王": "帝 皇",
    "乂": "错 叉",
    "酉": "鸡 酒",
    "辶": "帆",
}


class Mention(NamedTuple):
    text: str
    start: int
    parts: tuple[str, ...]
    weight: float
    is_whole: bool = False
    """Whether it is a character that a riddle might take apart."""


def family(part: str) -> str:
    """水 for both 水 and 氵."""
    return full_forms().get(part, part)


def mentions(text: str, is_explicit: bool) -> Iterator[Mention]:
    """In an explicit riddle, one that quotes its characters, the other words are mostly scenery."""
    pattern, meanings = _allusions()
    allusions = list(pattern.finditer(text))
    named = _covered(found for found in allusions if len(found[0]) > 1)
    quoted = _covered(QUOTED.finditer(text)) | (_covered(_SPELLED.finditer(text)) - named)
    placing = _covered(PLACE.finditer(text))
    for found in allusions:
        if found.start() not in quoted | placing:
            weight = 0.8 if len(found[0]) > 1 else 0.5
            yield Mention(found[0], found.start(), meanings[found[0]], weight)
    for index, symbol in enumerate(text):
        if not is_hanzi(symbol):
            continue
        if index in quoted:
            yield Mention(symbol, index, (symbol,), SURE, is_whole=True)
        elif symbol in _GRAMMAR or index in placing | named:
            is_whole = not is_explicit and symbol not in _GRAMMAR
            yield Mention(symbol, index, (symbol,), FAINT, is_whole)
        else:
            weight = 0.75 if symbol in known_parts() else FAINT if is_explicit else 0.6
            yield Mention(symbol, index, (symbol,), weight, not is_explicit)


def _covered(matches: Iterator[re.Match[str]]) -> set[int]:
    return {index for found in matches for index in range(*found.span())}


@cache
def _allusions() -> tuple[re.Pattern[str], dict[str, tuple[str, ...]]]:
    meant: dict[str, list[str]] = {}
    for glyph, part in known_parts().items():
        conventions = _CONVENTIONS.get(glyph, "").split()
        names = (part.name, part.english, part.form_of, part.counted)
        for phrase in (*part.allusions, *conventions, *names):
            if phrase and phrase != family(glyph):
                meant.setdefault(phrase, []).append(family(glyph))
    pattern = "|".join(map(re.escape, sorted(meant, key=len, reverse=True)))
    return re.compile(pattern), {phrase: tuple(dict.fromkeys(p)) for phrase, p in meant.items()}
