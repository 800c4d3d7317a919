"""Writes out a planned riddle: its text, hints, solutions and choices."""

from random import Random

from ...errors import RiddleStale
from ...graph.riddles import Clue, Difficulty, Kind, Riddle
from ..kind import Recipe
from .profile import Profile, members
from .recipes import Plan, contrasts_of, solutions

MAX_HINTS = 3
_WORST_HINT = 0.1


def recipe_of(profile: Profile, plan: Plan, difficulty: Difficulty, level: int) -> Recipe:
    contrasts = contrasts_of(profile, difficulty)
    return (
        str(level),
        "".join(profile.cards[index].id for index in plan.cards),
        "".join(contrasts[index].id for index in plan.contrasts),
    )


def riddle_of(profile: Profile, recipe: Recipe, difficulty: Difficulty, choices: int | None) -> Riddle:
    level, card_ids, contrast_ids = recipe
    contrasts = contrasts_of(profile, difficulty)
    plan = Plan(_indices(card_ids, [c.id for c in profile.cards]), _indices(contrast_ids, [c.id for c in contrasts]))
    others = solutions(profile, plan, difficulty)
    if others is None:
        raise RiddleStale("Too many concepts fit this riddle's clues now.")
    clues, sentences = [], []
    for position, index in enumerate(plan.cards):
        card = profile.cards[index]
        clues.append(Clue(card.text, False, profile.citation(card.source)))
        sentences.append(card.text)
        if position < len(plan.contrasts):
            contrast = contrasts[plan.contrasts[position]]
            clues.append(Clue(contrast.text, True, profile.citation(contrast.source)))
            denial = contrast.text if contrast.text.startswith("I ") else _in_mid_sentence(contrast.text)
            sentences[-1] = f"{card.text.removesuffix('.')}, but {denial}"
    sentences.append("Who am I?" if profile.is_person else "What am I?")
    return Riddle(
        kind=Kind.CONCEPT,
        difficulty=difficulty,
        text=" ".join(sentences),
        clues=tuple(clues),
        hints=_hints(profile, plan, int(level)),
        choices=_choices(profile, plan, difficulty, choices, recipe) if choices else (),
        answer=profile.name,
        solutions=(profile.name, *(profile.rivals[index] for index in members(others))),
        accepted=tuple(profile.accepted),
        concept=profile.name,
        concept_key=profile.key,
    )


def _indices(joined_ids: str, ids: list[str]) -> tuple[int, ...]:
    try:
        return tuple(ids.index(joined_ids[at : at + 6]) for at in range(0, len(joined_ids), 6))
    except ValueError:
        raise RiddleStale("A fact behind this riddle has changed or left its collection.") from None


def _in_mid_sentence(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _hints(profile: Profile, plan: Plan, level: int) -> tuple[str, ...]:
    """The best topic markers that the riddle left unused, the most telling last."""
    said = sum(1 << index for index in plan.cards)
    chosen = []
    for index, card in sorted(enumerate(profile.cards), key=lambda c: -c[1].quality - c[1].telling):
        is_usable = card.is_marker and card.level <= level and card.quality >= _WORST_HINT
        if is_usable and not card.overlapping & said and len(chosen) < MAX_HINTS:
            chosen.append(card)
            said |= 1 << index
    return tuple(card.text for card in sorted(chosen, key=lambda card: card.telling))


def _choices(
    profile: Profile, plan: Plan, difficulty: Difficulty, count: int, recipe: Recipe
) -> tuple[str, ...]:
    """The answer among its likest neighbours, less any that may fit or that a clue rules out by name."""
    may_fit = -1
    for index in plan.cards:
        may_fit &= profile.cards[index].resembling
    named = 0
    for index in plan.contrasts if difficulty == Difficulty.MEDIUM else ():
        named |= profile.foils[index].excluded
    order = [*members(profile.decoys & ~may_fit & ~named), *members(profile.decoys & named)]
    wrong = list(dict.fromkeys(profile.rivals[index] for index in order))[: count - 1]
    offered = [profile.name, *wrong] if wrong else []
    Random(f"{profile.key} {recipe}").shuffle(offered)
    return tuple(offered)
