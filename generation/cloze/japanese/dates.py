"""Years and centuries as gaps: 元禄12年（1699）, 昭和45年, 1926年, 17世紀."""

import re
import unicodedata
from collections.abc import Iterator

from .. import numbers
from ..gaps import Gap, Subject
from ..questions import Question, Term

# Each era with its first year. Before 1394 two courts named the years differently.
_ERA_TABLE = """応永1394 正長1428 永享1429 嘉吉1441 文安1444 宝徳1449 享徳1452 康正1455 長禄1457
寛正1460 文正1466 応仁1467 文明1469 長享1487 延徳1489 明応1492 文亀1501 永正1504 大永1521 享禄1528
天文1532 弘治1555 永禄1558 元亀1570 天正1573 文禄1592 慶長1596 元和1615 寛永1624 正保1644 慶安1648
承応1652 明暦1655 万治1658 寛文1661 延宝1673 天和1681 貞享1684 元禄1688 宝永1704 正徳1711 享保1716
元文1736 寛保1741 延享1744 寛延1748 宝暦1751 明和1764 安永1772 天明1781 寛政1789 享和1801 文化1804
文政1818 天保1830 弘化1844 嘉永1848 安政1854 万延1860 文久1861 元治1864 慶応1865 明治1868 大正1912
昭和1926 平成1989 令和2019"""
_ERAS = {entry[:2]: int(entry[2:]) for entry in _ERA_TABLE.split()}
_PERIODS = {
    "室町": range(1336, 1574),
    "桃山": range(1573, 1604),
    "江戸時代": range(1603, 1868),
    "幕末": range(1840, 1868),
    "明治時代": range(1868, 1913),
    "戦後": range(1946, 1990),
}
_KANJI = "〇一二三四五六七八九"
_YEAR = re.compile(
    rf"(?P<era>{'|'.join(_ERAS)})(?P<count>\d\d?|元|[{_KANJI}十]{{1,3}})年"
    rf"(?:(?P<open>[（(])(?P<western>[\d{_KANJI}]{{4}})(?P<close>年?[）)]))?"
    r"|(?<![\d（(])(?P<plain>[12１２]\d{3})年"
)
_CENTURY = re.compile(r"(?<![\d～〜~・、-])(\d\d?)世紀")
_GOES_ON = re.compile(r"[（(～〜~・間代前-]|から|まで|以[前後降来]|度")
_ROUGHLY = re.compile("頃|ごろ|ころ|前後")
_TO_KANJI, _FROM_KANJI = str.maketrans("0123456789", _KANJI), str.maketrans(_KANJI, "0123456789")
_WIDE = str.maketrans("0123456789", "０１２３４５６７８９")


def gaps(sentence: str, title: str) -> Iterator[Gap]:
    for kind, pattern in ("year", _YEAR), ("century", _CENTURY):
        for match in pattern.finditer(sentence):
            before, after = sentence[: match.start()], sentence[match.end() :]
            rest = _years(f"{title} {before} {after}")
            if match[0][:2] in title + before + after and match[0][:2] in _ERAS:
                continue
            if _GOES_ON.match(after) and not after.startswith("前半"):
                continue
            if (
                kind == "year"
                and _is_consistent(match)
                and _year(match) not in rest
                and not _years(title)
            ):
                # When a thing was listed or mended matters less than when it was made.
                is_recent = _year(match) > 1912
                yield Gap(before, Term(match[0], kind), after, 1.7 if is_recent else 2.4)
            elif (
                kind == "century"
                and not rest
                and not re.search("世紀|時代", title + before + after)
            ):
                yield Gap(before, Term(match[0], kind), after, 2.1)


def question(gap: Gap, subject: Subject) -> Question | None:
    match = _YEAR.fullmatch(gap.answer)
    if match:
        answer, taken = _year(match), _years(subject.everything)
        free = numbers.bounds(answer, _years(gap.before + gap.after))
        limits = [years for period, years in _PERIODS.items() if period in gap.sentence]
        limits = [free, *(years for years in limits if answer in years)]
        limits.append(range(min(_ERAS.values()) if match["era"] else 1000, free.stop))
        steps = numbers.ROUGH_YEAR_STEPS if _ROUGHLY.match(gap.after) else numbers.YEAR_STEPS
    else:
        answer, limits, steps = int(gap.answer[:-2]), [range(1, 21)], numbers.CENTURY_STEPS
        taken = [*map(int, re.findall(r"(\d\d?)世紀", subject.everything))]
    is_wide = re.search("[０-９]", gap.answer) and not re.search("[0-9]", gap.answer)

    def is_fit(number: int) -> bool:
        return number not in taken and all(number in limit for limit in limits)

    def write(number: int) -> str:
        written = _written(number, match) if match else f"{number}世紀"
        return written.translate(_WIDE) if is_wide else written

    return gap.question(numbers.wrong_dates(answer, steps, is_fit, write, gap.dice()), "")


def _year(match: re.Match[str]) -> int:
    if match["plain"]:
        return int(match["plain"])
    tens, ten, units = match["count"].replace("元", "1").translate(_FROM_KANJI).rpartition("十")
    return _ERAS[match["era"]] + (10 * int(tens or 1) if ten else 0) + int(units or 0) - 1


def _is_consistent(match: re.Match[str]) -> bool:
    """A label that converts its year wrongly would make its right answer the odd one out."""
    return not match["western"] or int(match["western"].translate(_FROM_KANJI)) == _year(match)


def _years(text: str) -> list[int]:
    western = re.findall(
        r"(?<!\d)[12]\d{3}(?!\d)", unicodedata.normalize("NFKC", text).translate(_FROM_KANJI)
    )
    return [*map(int, western), *map(_year, _YEAR.finditer(text))]


def _written(year: int, model: re.Match[str]) -> str:
    """`year` in the style of the answer."""
    if model["plain"]:
        return f"{year}年"
    era = max((era for era in _ERAS if _ERAS[era] <= year), key=_ERAS.__getitem__)
    count = str(year - _ERAS[era] + 1)
    if not model["count"].isdecimal() and (
        model["count"] != "元" or not re.search(r"\d", model[0])
    ):
        count = re.sub(r"^(\d)(\d)$", r"\1十\2", count).removeprefix("1" * (len(count) - 1))
        count = count.rstrip("0").translate(_TO_KANJI)
    written = f"{era}{count if year > _ERAS[era] else '元'}年"
    if not model["western"]:
        return written
    western = str(year) if model["western"].isdecimal() else str(year).translate(_TO_KANJI)
    return f"{written}{model['open']}{western}{model['close']}"
