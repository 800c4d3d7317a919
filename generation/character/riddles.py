"""Chooses among a character's plans on request, and makes the riddle."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from ...errors import BadRequest, RiddleStale
from ...graph.nouns import digest
from ...graph.riddles import Citation, Clue, Difficulty, Kind, Riddle
from ...language.hanzi.ids import BLANK
from ..kind import NoRiddle, Recipe, Request
from . import chinese, english
from .explaining import describe, explanation, hints
from .phrases import label
from .plan import MEANING, SOUND, Plan, Scheme

_LANGUAGES = {"zh": chinese, "en": english}
_CODES = {MEANING: "m", SOUND: "s"}
_WORDINGS = 3
"""How many times each plan comes round, in other words."""
_LEVEL_COST = 3
_SPREAD = 1.8
"""Chance can lift a plan above one that ranks a step better, and no further."""
_DICTIONARY = ("https://cc-cedict.org/", "CC BY-SA")


def recipes(data: Mapping[str, Any], request: Request, rng: Random) -> Iterator[Recipe]:
    language = request.language or "zh"
    if language not in _LANGUAGES:
        raise BadRequest(f"A character riddle is in zh or en, not {language!r}.")
    if unknown := request.clue_types - _CODES.keys():
        raise BadRequest(f"The clues to add are meaning and sound, not {min(unknown)!r}.")
    plans = _suitable(data, request, language)
    floor = list(Difficulty).index(request.difficulty)
    plans.sort(key=lambda p: p.rank + _LEVEL_COST * (p.level - floor) + rng.random() * _SPREAD)
    homophones = [c for c in data["homophones"] if request.known is None or c in request.known]
    # Nothing says which parts a written riddle uses, or how hard it is.
    if (
        request == Request(difficulty=request.difficulty, language=request.language)
        and language == "zh"
    ):
        yield from ((digest(text),) for text in data.get("written", ()))
    seen = set()
    for plan in plans * _WORDINGS:
        extras = "".join(
            c for kind, c in _CODES.items() if kind in {*plan.extras, *request.clue_types}
        )
        homophone = homophones[0] if homophones and "s" in extras else ""
        recipe = (plan.key, str(rng.randrange(1000)), language, extras, homophone)
        if (lines := tuple(_lines(data, plan, recipe))) and lines not in seen:
            seen.add(lines)
            yield recipe
    if not seen:
        raise NoRiddle("every wording would show the answer")


def build(
    data: Mapping[str, Any], recipe: Recipe, difficulty: Difficulty, choices: int | None
) -> Riddle:
    if len(recipe) == 1:
        return _written(data, recipe[0], difficulty, choices)
    key, _, language, codes, _ = recipe
    extras = tuple(kind for kind, code in _CODES.items() if code in codes)
    plan = next((p for p in map(Plan.load, data.get("plans", ())) if p.key == key), None)
    is_sound = plan and all(_has(data, kind, language) for kind in extras)
    if not (plan and is_sound and {*plan.extras} <= {*extras}) or not (
        lines := _lines(data, plan, recipe)
    ):
        raise RiddleStale("The characters behind this riddle have changed.")
    glyph, text = data["glyph"], _LANGUAGES[language].text(lines, data["glyph"])
    return Riddle(
        kind=Kind.CHARACTER,
        difficulty=difficulty,
        text=text,
        clues=tuple(map(Clue, lines, [False] * len(lines), _citations(data, plan, extras, lines))),
        hints=hints(data, extras, language),
        choices=_choices(data, plan.solutions, text, choices),
        answer=glyph,
        solutions=tuple(plan.solutions),
        concept=glyph,
        concept_key=glyph,
        explanation=explanation(data, plan, extras, language),
        language=language,
    )


def _written(
    data: Mapping[str, Any], key: str, difficulty: Difficulty, choices: int | None
) -> Riddle:
    line = next((text for text in data.get("written", ()) if digest(text) == key), None)
    if line is None:
        raise RiddleStale("The generator behind this riddle has changed.")
    glyph = data["glyph"]
    source = Citation(describe(glyph, data["shape"]), *data["shape_source"])
    return Riddle(
        kind=Kind.CHARACTER,
        difficulty=difficulty,
        text=chinese.text([line.rstrip("。")], glyph),
        clues=(Clue(line, source=source),),
        hints=hints(data, (), "zh"),
        choices=_choices(data, glyph, line, choices),
        answer=glyph,
        solutions=(glyph,),
        concept=glyph,
        concept_key=glyph,
        explanation=f"此谜由模型写成，只经解谜器核对。{data['written'][line] or ''}",
        language="zh",
    )


def _suitable(data: Mapping[str, Any], request: Request, language: str) -> list[Plan]:
    for kind in sorted(request.clue_types):
        if not _has(data, kind, language):
            raise NoRiddle(f"the collection has nothing to say of its {kind}")
    floor = list(Difficulty).index(request.difficulty)
    plans = [plan for plan in map(Plan.load, data["plans"]) if plan.level >= floor]
    if (known := request.known) is None:
        return plans
    lacking = [_untaught(data, plan, known) for plan in plans]
    if all(lacking):
        fewest = min(lacking, key=len)
        raise NoRiddle(f"it needs parts that are not known, such as {'、'.join(fewest)}")
    return [plan for plan, parts in zip(plans, lacking, strict=True) if not parts]


def _untaught(data: Mapping[str, Any], plan: Plan, known: frozenset[str]) -> list[str]:
    """A bare radical is taught with its full form, or with any common character that has it."""
    used = [g for piece in plan.pieces for g in (piece.part, piece.carrier, piece.removed)]
    return [
        label(glyph)
        for glyph in dict.fromkeys(used)
        # A part that has no name comes in only by a carrier, which is checked.
        if label(glyph) and glyph != data["glyph"]
        if known.isdisjoint(glyph + data["radicals"].get(glyph, ""))
    ]


def _has(data: Mapping[str, Any], kind: str, language: str) -> bool:
    if kind == SOUND:
        return bool(data["reading"])
    return bool(data["word"] or (language == "en" and data["gloss"]))


def _lines(data: Mapping[str, Any], plan: Plan, recipe: Recipe) -> list[str]:
    _, wording, language, codes, homophone = recipe
    extras = []
    if _CODES[MEANING] in codes:
        in_english = english.meaning_lines(data["word"], data["gloss"])
        extras.append(in_english if language == "en" else chinese.meaning_lines(data["word"]))
    if _CODES[SOUND] in codes:
        if homophone not in data["homophones"]:
            return []
        extras.append(_LANGUAGES[language].sound_lines(data["reading"], homophone))
    return _LANGUAGES[language].lines(plan, data["glyph"], extras, Random(wording))


def _citations(
    data: Mapping[str, Any], plan: Plan, extras: tuple[str, ...], lines: list[str]
) -> list[Citation]:
    """For each line, the decompositions of the answer and of any character that it names."""
    glyph, found = data["glyph"], []
    for line in lines[: len(lines) - len(extras)]:
        shapes = {p.carrier: data["carriers"][p.carrier] for p in plan.pieces if p.carrier}
        named = {carrier: shape for carrier, shape in shapes.items() if carrier in line}
        is_whole = plan.scheme in (Scheme.GROW, Scheme.REMAIN)
        cited = (named or shapes) if is_whole else named | {glyph: data["shape"]}
        sentence = "".join(describe(*item) for item in cited.items())
        found.append(Citation(sentence, *data["shape_source"]))
    for kind in extras:
        if kind == SOUND:
            found.append(Citation(f"{glyph}：{data['reading']}", *data["reading_source"]))
        elif data["word"]:
            found.append(Citation(data["word"].replace(BLANK, glyph), *_DICTIONARY))
        else:
            found.append(Citation(f"{glyph}：{data['meaning']}", *data["reading_source"]))
    return found


def _choices(
    data: Mapping[str, Any], solutions: str, text: str, count: int | None
) -> tuple[str, ...]:
    """Look-alikes that do not fit. One that the riddle shows is plainly wrong, so comes last."""
    if not count:
        return ()
    wrong = sorted((c for c in data["look_alikes"] if c not in solutions), key=text.__contains__)
    choices = [data["glyph"], *wrong[: count - 1]]
    Random(text).shuffle(choices)
    return tuple(choices)
