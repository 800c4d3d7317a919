"""Writes out a planned riddle: its text, hints, solutions and choices."""

from collections.abc import Sequence
from random import Random

from ...errors import RiddleStale
from ...graph.riddles import Clue, Difficulty, Kind, Riddle
from ..kind import Recipe
from .profile import GOOD_QUALITY, ID_LENGTH, Card, Contrast, Profile, members
from .validator import Plan, contrasts_of, doubtful, solutions

MAX_HINTS = 3


def recipe_of(profile: Profile, plan: Plan, difficulty: Difficulty, level: int) -> Recipe:
    contrasts = contrasts_of(profile, difficulty)
    return (
        f"{level}{plan.opposed}",
        "".join(profile.cards[index].id for index in plan.cards),
        "".join(contrasts[index].id for index in plan.contrasts),
    )


def riddle_of(
    profile: Profile, recipe: Recipe, difficulty: Difficulty, choices: int | None
) -> Riddle:
    contrasts = contrasts_of(profile, difficulty)
    plan, level = _plan_of(profile, recipe, difficulty)
    others = solutions(profile, plan, difficulty)
    if others is None:
        raise RiddleStale("Too many concepts fit this riddle's clues now.")
    positives = [_clue(profile, profile.cards[index]) for index in plan.cards]
    negatives = [_clue(profile, contrasts[index]) for index in plan.contrasts]
    groups = [[clue] for clue in positives]
    for position, negative in enumerate(negatives):
        if plan.opposed:
            groups[min(position, plan.opposed - 1)].append(negative)
        else:
            groups.append([negative])
    sentences = [_sentence(*group) for group in groups]
    sentences.append("Who am I?" if profile.is_person else "What am I?")
    return Riddle(
        kind=Kind.CONCEPT,
        difficulty=difficulty,
        text=" ".join(sentences),
        clues=tuple(clue for group in groups for clue in group),
        hints=_hints(profile, plan, level),
        choices=_choices(profile, plan, difficulty, choices, recipe) if choices else (),
        answer=profile.name,
        solutions=(profile.name, *(profile.rivals[index] for index in members(others))),
        accepted=tuple(profile.accepted),
        concept=profile.name,
        concept_key=profile.key,
    )


def _plan_of(profile: Profile, recipe: Recipe, difficulty: Difficulty) -> tuple[Plan, int]:
    """The plan and the reading level that `recipe_of` was given."""
    try:
        (level, opposed), card_ids, contrast_ids = recipe
        cards = _indices(card_ids, profile.cards)
        contrasts = _indices(contrast_ids, contrasts_of(profile, difficulty))
        return Plan(cards, contrasts, int(opposed)), int(level)
    except ValueError:
        raise RiddleStale("A fact behind this riddle has changed or left its collection.") from None


def _indices(joined_ids: str, among: Sequence[Card | Contrast]) -> tuple[int, ...]:
    ids = [each.id for each in among]
    starts = range(0, len(joined_ids), ID_LENGTH)
    return tuple(ids.index(joined_ids[start : start + ID_LENGTH]) for start in starts)


def _clue(profile: Profile, said: Card | Contrast) -> Clue:
    return Clue(said.text, isinstance(said, Contrast), profile.citation(said.source))


def _sentence(clue: Clue, *contrasts: Clue) -> str:
    text = clue.text
    for joint, contrast in zip(("but", "and"), contrasts, strict=False):
        denial = contrast.text if contrast.text.startswith("I ") else _uncapitalised(contrast.text)
        text = f"{text.removesuffix('.')}, {joint} {denial}"
    return text


def _uncapitalised(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _hints(profile: Profile, plan: Plan, level: int) -> tuple[str, ...]:
    """The best topic markers that the riddle left unused, the most telling last."""
    said = sum(1 << index for index in plan.cards)
    chosen = []
    for index, card in sorted(enumerate(profile.cards), key=lambda c: -c[1].quality - c[1].telling):
        is_usable = card.is_marker and card.level <= level and card.quality >= GOOD_QUALITY
        if is_usable and not card.overlapping & said and len(chosen) < MAX_HINTS:
            chosen.append(card)
            said |= 1 << index
    return tuple(card.text for card in sorted(chosen, key=lambda card: card.telling))


def _choices(
    profile: Profile, plan: Plan, difficulty: Difficulty, count: int, recipe: Recipe
) -> tuple[str, ...]:
    """The answer among its likest neighbours that cannot fit. Those that a clue names come last."""
    excluded = 0
    for index in plan.contrasts:
        excluded |= contrasts_of(profile, difficulty)[index].excluded
    may_fit = doubtful(profile, plan) & ~excluded
    named = excluded if difficulty == Difficulty.MEDIUM else 0
    order = [*members(profile.decoys & ~may_fit & ~named), *members(profile.decoys & named)]
    wrong = list(dict.fromkeys(profile.rivals[index] for index in order))[: count - 1]
    offered = [profile.name, *wrong] if wrong else []
    Random(f"{profile.key} {recipe}").shuffle(offered)
    return tuple(offered)
