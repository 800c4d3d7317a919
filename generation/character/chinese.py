"""Words a plan in Chinese: lines of five or seven syllables that never show the answer."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from ...language.hanzi.ids import BLANK, Place
from ...language.hanzi.parts import known_parts
from . import phrases
from .phrases import is_writable, label
from .plan import Device, Piece, Plan, Scheme
from .rhymes import LEVEL_TONES, RHYMES

_TRIES = 8
_LONG_LINES = 0.75
_SYLLABLE = re.compile(f"[\u4e00-\u9fff{BLANK}]")


def lines(plan: Plan, answer: str, extras: Sequence[Sequence[str]], rng: Random) -> list[str]:
    """A line for each piece, any closing line, and one of each of `extras`, or else no lines."""
    choices = [
        [line for line in options if answer not in line]
        for options in (*_options(plan, answer, rng), *extras)
    ]
    if not all(choices):
        return []
    metres = (7, 5) if rng.random() < _LONG_LINES else (5, 7)
    metre = max(metres, key=lambda n: sum(n in map(_length, options) for options in choices))
    fitting = [[line for line in found if _length(line) == metre] or found for found in choices]
    drafts = ([rng.choice(options) for options in fitting] for _ in range(_TRIES))
    return min(drafts, key=_faults)


def can_word(plan: Plan, answer: str) -> bool:
    """Whether `lines` finds any, without the work of choosing among them."""
    found = _options(plan, answer, Random(0))
    return all(any(answer not in line for line in options) for options in found)


def text(lines: Sequence[str], answer: str) -> str:
    prompt = "猜猜看" if answer in "打一字" else "打一字"
    return f"{'，'.join(lines)}。（{prompt}）"


def sound_lines(reading: str, homophone: str) -> list[str]:
    if homophone:
        return _fill(phrases.HOMOPHONES, part=f"“{homophone}”")
    return [f"它的读音是 {reading}", f"念作 {reading}"]


def meaning_lines(gapped: str) -> list[str]:
    return _fill(phrases.WORDS if len(gapped) == 2 else phrases.IDIOMS, part=f"“{gapped}”")


def _options(plan: Plan, answer: str, rng: Random) -> list[Sequence[str]]:
    pieces = plan.pieces
    if plan.scheme == Scheme.REPEAT:
        number, endings = phrases.REPEATS[plan.layout]
        part = pieces[0].part
        counted = known_parts()[part].counted if pieces[0].device == Device.ALLUDE else ""
        return [[number + (counted or f"个“{part}”")], endings]
    if plan.scheme == Scheme.STROKE:
        stroke = known_parts()[pieces[1].part].name
        return [
            _fill((p.format(stroke) for p in phrases.STROKES_ADDED), part=label(pieces[0].part))
        ]
    if plan.scheme == Scheme.GROW:
        pattern = rng.choice([p for p in phrases.GROWTHS if answer not in p])
        grown = [
            _fill([pattern], piece.carrier, phrases.brief(piece.removed, answer))
            for piece in pieces
        ]
        return [*grown, phrases.ONE_GROWS] if len(pieces) == 1 else [*grown]
    if plan.scheme == Scheme.MEET and pieces[0].device == Device.HALF:
        first, second = rng.choice(
            [p for p in phrases.HALVES if answer not in "".join(p)] or [("", "")]
        )
        return [[first.format(*(piece.carrier for piece in pieces))] * bool(first), [second]]
    if plan.scheme == Scheme.MEET and pieces[0].device != Device.LESS:
        return [[p.format(*map(phrases.noun, pieces)) for p in phrases.MEETINGS], phrases.TOGETHER]
    options: list[Sequence[str]] = [_piece_lines(piece) for piece in pieces]
    if plan.scheme == Scheme.MEET:
        options.append(phrases.LEFTOVERS_JOIN)
    elif plan.scheme == Scheme.REMAIN:
        options.append(phrases.ALL_REMAIN if len(pieces) > 1 else phrases.ONE_REMAINS)
    return options


@lru_cache(maxsize=20_000)
def _piece_lines(piece: Piece) -> Sequence[str]:
    if piece.device == Device.SIDE:
        return _fill(phrases.SIDES[piece.place], piece.carrier)
    if piece.device == Device.LESS:
        removed = known_parts().get(piece.removed)
        plain = phrases.CHARACTER_LEAVES if is_writable(piece.removed) else phrases.RADICAL_LEAVES
        return _fill((removed and removed.departures) or plain, piece.carrier, label(piece.removed))
    part, name = known_parts().get(piece.part), label(piece.part)
    if piece.place.startswith(f"{Place.INSIDE} "):
        # A place of four syllables leaves no room for a verb.
        patterns, name = ["@有%"], phrases.noun(piece) or name
    elif part and piece.device == Device.ALLUDE:
        patterns = phrases.arrivals(part, piece.place)
    elif part and part.name and (piece.place == Place.OUTSIDE or not is_writable(piece.part)):
        patterns, name = phrases.RADICAL_ARRIVES, part.name
    else:
        patterns = phrases.CHARACTER_ARRIVES
    placed = (p.replace("@", place) for p in patterns for place in phrases.PLACES[piece.place])
    return _fill(placed, part=name)


def _fill(patterns: Iterable[str], carrier: str = "", part: str = "") -> list[str]:
    return [pattern.replace("#", f"“{carrier}”").replace("%", part) for pattern in patterns]


@lru_cache(maxsize=20_000)
def _length(line: str) -> int:
    return len(_SYLLABLE.findall(line))


def _faults(draft: Sequence[str]) -> int:
    """A short verse limps if a syllable comes twice. It sings if it rhymes, on a level tone."""
    syllables = _SYLLABLE.findall("".join(draft))
    before, last = [line.rstrip("”")[-1] for line in (draft[0], *draft)][-2:]
    is_rhymed = before != last and any(before in rhyme and last in rhyme for rhyme in RHYMES)
    echoes = len(syllables) - len(set(syllables)) + 2 * (before == last)
    return echoes - 2 * is_rhymed - (last in LEVEL_TONES)
