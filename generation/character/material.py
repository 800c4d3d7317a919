"""Works out, at ingest, each character's verified plans and all that their wording needs."""

from collections.abc import Iterator
from typing import Any

from ...graph.riddles import Difficulty
from ...language.hanzi.ids import BLANK, is_printable
from ...language.hanzi.parts import known_parts
from . import chinese
from .plan import MEANING, SOUND, Plan
from .planning import Planner
from .script import Script, is_bare_radical
from .stock import Stock
from .verify import Verifier

_EXTRAS = ((), (MEANING,), (SOUND,), (MEANING, SOUND))
_EXTRA_COST = 8
_SHARED_COST = 40
_MAX_SOLUTIONS = 3
_HOMOPHONES = 6
_FEW_FILLERS = 15


class Composer:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._stock = Stock(script)
        self._planner = Planner(script, self._stock)
        self._verifier = Verifier(script)
        self._answers = set(script.answers)

    def compose(self, glyph: str) -> tuple[dict[str, Any], dict[Difficulty, str]]:
        """A character's material, and why it has no riddle at the difficulties that it lacks."""
        character = self._script.characters[glyph]
        if glyph not in self._answers:
            return {}, dict.fromkeys(Difficulty, "it is here only as a part of other characters")
        if not character.is_showable:
            return {}, dict.fromkeys(Difficulty, "common fonts cannot show it")
        reading = character.readings[0] if character.readings else ""
        word = self._word(glyph, reading)
        narrowing = {
            SOUND: self._verifier.sounding(reading),
            MEANING: self._verifier.completing(word),
        }
        plans = list(self._verified(glyph, self._planner.plans(glyph), narrowing))
        if good := [plan for plan in plans if plan.rank < _EXTRA_COST]:
            plans = good
        else:
            plans += self._verified(glyph, self._planner.glimpses(glyph), narrowing)
        if any(len(plan.solutions) == 1 for plan in plans):
            plans = [plan for plan in plans if len(plan.solutions) == 1]
        parts = {part for plan in plans for p in plan.pieces for part in (p.part, p.removed)}
        carriers = sorted({piece.carrier for plan in plans for piece in plan.pieces} - {""})
        data = {
            "glyph": glyph,
            "shape": self._plain_shape(glyph),
            "reading": reading,
            "homophones": "".join(self._stock.homophones(glyph, reading)[:_HOMOPHONES]),
            "word": word,
            "meaning": character.meaning,
            "gloss": _gloss(character.meaning),
            "origin": character.origin if all(map(_is_in_fonts, character.origin)) else "",
            "plans": [plan.dump() for plan in {plan.key: plan for plan in plans}.values()],
            "carriers": {carrier: self._plain_shape(carrier) for carrier in carriers},
            "radicals": {
                part: self._stock.taught_with(part).replace(glyph, "")
                for part in sorted(parts)
                if part in known_parts() and is_bare_radical(part)
            },
            "look_alikes": self._stock.look_alikes(glyph),
        }
        hardest = max((plan.level for plan in plans), default=-1)
        reason = (
            "its parts cannot be hidden in enough familiar characters"
            if plans
            else "its shape, meaning and sound do not set it apart"
        )
        return data, {level: reason for index, level in enumerate(Difficulty) if index > hardest}

    def _verified(
        self, glyph: str, plans: Iterator[Plan], narrowing: dict[str, set[str]]
    ) -> Iterator[Plan]:
        """Each plan that can be worded, with the fewest extra clues that leave fewest solutions."""
        possible = [e for e in _EXTRAS if all(glyph in narrowing[kind] for kind in e)]
        for plan in plans:
            fitting = self._verifier.fitting(plan)
            if fitting is not None and glyph not in fitting:
                continue
            shape = [] if fitting is None else [fitting]
            outcomes = {
                extras: set.intersection(*shape, *(narrowing[kind] for kind in extras))
                for extras in possible
                # With no shape to go on, one word or one sound is a guess, not a riddle.
                if shape or len(extras) > 1
            }
            extras = min(outcomes, key=lambda extras: len(outcomes[extras]), default=None)
            if extras is None or len(outcomes[extras]) > _MAX_SOLUTIONS:
                continue
            # Where a plan merely leaves too much unsaid, another plan says it.
            if extras and not plan.layout and plan.level:
                continue
            others = sorted(outcomes[extras] - {glyph})
            if not plan.pieces or chinese.can_word(plan, glyph):
                rank = plan.rank + _EXTRA_COST * len(extras) + _SHARED_COST * len(others)
                yield plan._replace(extras=extras, solutions=glyph + "".join(others), rank=rank)

    def _word(self, glyph: str, reading: str) -> str:
        """Of its commonest words, the first whose gap few others fill, and no homophone."""
        words = self._stock.gapped_words(glyph)
        plain = [w for w in words if self._stock.familiar.issuperset(w.replace(BLANK, ""))] or words

        def vagueness(word: str) -> tuple[int, int]:
            fillers = self._verifier.completing(word)
            return len(fillers & self._verifier.sounding(reading)), len(fillers) // _FEW_FILLERS

        return min(plain, key=vagueness, default="")

    def _plain_shape(self, glyph: str) -> str:
        """With each part as one character where there is one."""
        parts = "".join(part for _, part in self._script.parts(glyph))
        shape = self._script.shape(glyph)
        return shape[0] + parts if shape[0] != "\u31ef" and parts else glyph


def _gloss(meaning: str) -> str:
    """The first senses that show no character."""
    senses = [sense.strip() for sense in meaning.split(";") if sense.isascii()]
    return "; ".join(sense for sense in senses[:2] if sense)


def _is_in_fonts(symbol: str) -> bool:
    return symbol < "\u2e80" or is_printable(symbol)
