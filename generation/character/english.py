"""Words a plan in English, for learners. Only the characters themselves stay Chinese."""

from collections.abc import Sequence
from random import Random

from ...language.hanzi.ids import is_printable
from ...language.hanzi.parts import known_parts
from .phrases import is_writable
from .plan import Device, Piece, Plan, Scheme

PLACES = {
    "left": "on the left",
    "right": "on the right",
    "top": "on top",
    "bottom": "at the bottom",
    "middle": "in the middle",
    "outside": "on the outside",
    "inside": "inside",
    **{
        place: f"at the {height} {side}"
        for height in ("top", "bottom")
        for side in ("left", "right")
        for place in (f"{height} {side}", f"{side} {height}")
    },
    "inside top": "inside, at the top",
    "inside bottom": "inside, at the bottom",
    "inside left": "inside, on the left",
    "inside right": "inside, on the right",
}
REPEATS = {
    "⿰00": "twice, side by side",
    "⿱00": "twice, one above the other",
    "⿲000": "three times in a row",
    "⿱0⿰00": "three times, in a pyramid",
    "⿱⿰00⿰00": "four times, in a square",
}
_ARRIVALS = ("Put {} {}.", "Set {} {}.", "Make room for {} {}.", "Now find {} a home {}.")
_DEPARTURES = ("Take {1} away from {0}.", "Let {0} lose {1}.", "Rob {0} of {1}.")
_SIDES = ("Borrow the {1} of {0}.", "Keep only the {1} of {0}.")


def lines(plan: Plan, answer: str, extras: Sequence[Sequence[str]], rng: Random) -> list[str]:
    """As `chinese.lines`."""
    found = [*_shape_lines(plan, rng), *(options[0] for options in extras)]
    return [] if answer in "".join(found) else found


def text(lines: Sequence[str], answer: str) -> str:
    return " ".join([*lines, "Which character is it?"])


def sound_lines(reading: str, homophone: str) -> list[str]:
    return [f"It sounds just like {homophone}." if homophone else f"It is read {reading}."]


def meaning_lines(gapped: str, gloss: str = "") -> list[str]:
    said = [f"It means “{gloss}”."] * bool(gloss) + [f"It completes {gapped}."] * bool(gapped)
    return [" ".join(said)]


def label(part: str) -> str:
    """A part as itself or by its name, or nothing if it can be neither shown nor named."""
    entry = known_parts().get(part)
    if is_writable(part) or not entry:
        return part * is_printable(part)
    return f"{entry.english} ({part})" if is_printable(part) else entry.english


def _shape_lines(plan: Plan, rng: Random) -> list[str]:
    pieces = plan.pieces
    if plan.scheme == Scheme.REPEAT:
        return [f"Draw {_thing(pieces[0])} {REPEATS[plan.layout]}."]
    if plan.scheme == Scheme.STROKE:
        return [f"Add {known_parts()[pieces[1].part].english} to {pieces[0].part}."]
    if plan.scheme == Scheme.GROW:
        return [f"Give it {_removed(piece)}, and it becomes {piece.carrier}." for piece in pieces]
    if plan.scheme == Scheme.MEET and pieces[0].device == Device.HALF:
        word = "".join(piece.carrier for piece in pieces)
        return [f"Take half of each character in {word}.", "Put the two halves together."]
    if plan.scheme == Scheme.MEET and pieces[0].device != Device.LESS:
        return [f"Bring {_thing(pieces[0])} and {_thing(pieces[1])} together."]
    found = [_piece_line(piece, index, rng) for index, piece in enumerate(pieces)]
    if plan.scheme == Scheme.MEET:
        found.append("Join what is left.")
    elif plan.scheme == Scheme.REMAIN:
        found.append("The same thing is left." if len(pieces) > 1 else "See what is left.")
    elif plan.scheme == Scheme.GLIMPSE and pieces:
        found = [f"It has {_thing(pieces[0])} {PLACES[pieces[0].place]}."]
    return found


def _piece_line(piece: Piece, index: int, rng: Random) -> str:
    if piece.device == Device.SIDE:
        side = f"{piece.place} side" if piece.place in ("left", "right") else piece.place
        return rng.choice(_SIDES).format(piece.carrier, side)
    if piece.device == Device.LESS:
        return rng.choice(_DEPARTURES).format(piece.carrier, _removed(piece))
    patterns = _ARRIVALS if index else _ARRIVALS[:-1]
    return rng.choice(patterns).format(_thing(piece), PLACES[piece.place])


def _thing(piece: Piece) -> str:
    alluded = piece.device == Device.ALLUDE and (is_writable(piece.part) or _has_form(piece.part))
    return known_parts()[piece.part].english if alluded else label(piece.part)


def _removed(piece: Piece) -> str:
    entry = known_parts().get(piece.removed)
    return _thing(
        Piece(Device.ALLUDE if entry and entry.departures else Device.NAME, piece.removed)
    )


def _has_form(part: str) -> bool:
    return bool(known_parts()[part].form_of)
