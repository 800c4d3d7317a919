"""What a teacher reads after the answer, and the hints that lead up to it."""

from collections.abc import Mapping
from typing import Any

from ...language.hanzi.ids import BLANK, Place, is_printable, operands
from ...language.hanzi.parts import known_parts
from . import chinese, english, phrases
from .plan import SOUND, Device, Piece, Plan, Scheme


def explanation(data: Mapping[str, Any], plan: Plan, extras: tuple[str, ...], language: str) -> str:
    """How each piece is found, then the answer with its reading, meaning and any sourced origin."""
    glyph, reading, word = (
        data["glyph"],
        data["reading"],
        data["word"].replace(BLANK, data["glyph"]),
    )
    if language == "en":
        steps = [_english_step(plan, piece) for piece in plan.pieces]
        steps += [f"It is in the word {word}" for kind in extras if kind != SOUND and word]
        about = ", ".join(filter(None, [reading, data["meaning"] and f"“{data['meaning']}”"]))
        origin = f" Its origin, by Make Me a Hanzi: {data['origin']}." * bool(data["origin"])
        return ". ".join([*steps, f"The answer is {glyph}{f' ({about})' * bool(about)}.{origin}"])
    steps = [_chinese_step(plan, piece) for piece in plan.pieces]
    steps += [f"读 {reading}" if kind == SOUND else f"组词“{word}”" for kind in extras]
    about = "，".join(filter(None, [reading, data["meaning"]]))
    origin = f"字源（据 Make Me a Hanzi）：{data['origin']}。" * bool(data["origin"])
    return f"{'；'.join(steps)}。谜底是“{glyph}”{f'（{about}）' * bool(about)}。{origin}"


def hints(data: Mapping[str, Any], extras: tuple[str, ...], language: str) -> tuple[str, ...]:
    """From the vaguest to the plainest, leaving out what the riddle has said."""
    is_english, found = language == "en", []
    if structure := phrases.STRUCTURES.get(data["shape"][0]):
        found.append(f"Its parts are {structure[1]}." if is_english else f"它是{structure[0]}。")
    for place, part in operands(data["shape"]):
        if place != Place.MERGED and phrases.label(part):
            found.append(
                f"It has {english.label(part)} {english.PLACES[place]}."
                if is_english
                else f"{phrases.PLACES[place][0]}是{phrases.label(part)}。"
            )
            break
    if is_english and data["gloss"] and extras in ((), (SOUND,)):
        found += english.meaning_lines("", data["gloss"])
    elif data["word"] and extras in ((), (SOUND,)):
        words = english if is_english else chinese
        found.append(words.meaning_lines(data["word"])[0] + "。" * (not is_english))
    if reading := data["reading"]:
        found.append(f"It is read {reading}." if is_english else f"它读 {reading}。")
    return tuple(hint for hint in found if data["glyph"] not in hint)


def describe(glyph: str, shape: str) -> str:
    """A source's decomposition as a sentence, without the symbols that fonts lack."""
    parts = operands(shape)
    said = [
        f"{'含' if place == Place.MERGED else phrases.PLACES[place][0] + '是'}{_shown(part)}"
        for place, part in parts
        if phrases.label(part)
    ]
    structure = phrases.STRUCTURES.get(shape[0], ("独体或交叠结构",))[0]
    return f"“{glyph}”：{'，'.join([structure, *said])}。"


def _shown(part: str) -> str:
    name = phrases.label(part)
    is_named = name and not phrases.is_writable(part)
    return f"{name}（{part}）" if is_named and is_printable(part) else name


def _chinese_step(plan: Plan, piece: Piece) -> str:
    part, carrier = _shown(piece.part), f"“{piece.carrier}”"
    place = phrases.PLACES[piece.place][0] if piece.place else ""
    if piece.device == Device.LESS and plan.scheme == Scheme.GROW:
        return f"{part}加上{_shown(piece.removed)}是{carrier}"
    if piece.device == Device.LESS:
        left = f"剩下{part}" if part else "留下其余部分"
        return f"{carrier}去掉{_shown(piece.removed)}，{left}{f'，放在{place}' * bool(place)}"
    if piece.device == Device.SIDE:
        return f"{place}取{carrier}的{place}{f'，是{part}' * bool(part)}"
    if piece.device == Device.HALF:
        return f"{carrier}取{part or f'{_shown(piece.removed)}以外的一半'}"
    if plan.scheme == Scheme.REPEAT:
        return f"由{phrases.REPEATS[plan.layout][0]}个{part}组成"
    if plan.scheme == Scheme.STROKE:
        return f"先写{part}" if piece == plan.pieces[0] else f"再加{known_parts()[piece.part].name}"
    return f"{place}是{part}"


def _english_step(plan: Plan, piece: Piece) -> str:
    part, place = english.label(piece.part), english.PLACES.get(piece.place, "")
    if piece.device == Device.LESS:
        left = f"{piece.carrier} without {english.label(piece.removed)}"
        if not part:
            return f"{left} goes {place}"
        return f"{left} is {part}{f', which goes {place}' * bool(place)}"
    if piece.device == Device.SIDE:
        return f"The part {place} is that of {piece.carrier}{f': {part}' * bool(part)}"
    if piece.device == Device.HALF:
        return f"{piece.carrier} gives {part or f'all but {english.label(piece.removed)}'}"
    if piece.device == Device.ALLUDE and phrases.is_writable(piece.part):
        part = f"{part} ({known_parts()[piece.part].english})"
    return f"It has {part} {english.REPEATS.get(plan.layout, place)}".rstrip()
