"""More riddles to train on, made by swapping one part in both a riddle and its answer.

If 江边姑娘 is 汝, then 树边姑娘 would be a character of 木 and 女. Such riddles read badly, but
they teach the rules of the game, where the originals alone would be learnt by heart.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from ....language.hanzi.ids import Place
from ..script import Script
from ..solving.mentions import family
from ..written import Example

_MOST = 10

_Half = tuple[Place, str]


def variations(script: Script, examples: Sequence[Example], rng: Random) -> list[list[Example]]:
    """For each example, others like it. Their answers are all answers of the examples."""
    answers = _by_half(script, {example.answer for example in examples})
    carriers = _by_half(script, {symbol for example in examples for symbol in example.text})
    found = (list(_vary(script, example, answers, carriers, rng)) for example in examples)
    return [rng.sample(varied, min(len(varied), _MOST)) for varied in found]


def _halves(script: Script, glyph: str) -> list[tuple[_Half, _Half]]:
    parts = script.parts(glyph)
    return [(parts[0], parts[1]), (parts[1], parts[0])] if len(parts) == 2 else []


def _by_half(script: Script, glyphs: Iterable[str]) -> dict[_Half, list[tuple[str, str]]]:
    """The characters that have each half, with their other half."""
    index = defaultdict(list)
    for glyph in sorted(glyphs):
        for half, (_, rest) in _halves(script, glyph):
            index[half].append((glyph, rest))
    return index


def _vary(
    script: Script,
    example: Example,
    answers: dict[_Half, list[tuple[str, str]]],
    carriers: dict[_Half, list[tuple[str, str]]],
    rng: Random,
) -> Iterator[Example]:
    text = example.text
    for kept, (_, part) in _halves(script, example.answer):
        spots = [(index, None, "") for index, symbol in enumerate(text) if symbol == part]
        spots += [
            (index, place, rest)
            for index, symbol in enumerate(text)
            for (place, inner), (_, rest) in _halves(script, symbol)
            if inner == part
        ]
        if len(spots) != 1:
            continue
        [(index, place, rest)] = spots
        before, after = text[:index], text[index + 1 :]
        # If the riddle takes the rest of the carrier away, the new carrier must have the same rest.
        around = [*before, *after, *(p for s in before + after for _, p in script.parts(s))]
        is_taken = family(rest) in map(family, around)
        for answer, new in answers[kept]:
            holders = carriers.get((place, new), []) if place else [(new, "")] * (len(new) == 1)
            alike = [holder for holder, other in holders if other == rest]
            symbols = [s for s in alike or [h for h, _ in holders if not is_taken] if s != answer]
            if symbols and new != part and answer not in text:
                yield Example(before + rng.choice(symbols) + after, answer)
