"""Applies an editor's wording to a riddle, and checks the result again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ..errors import BadRequest, CollectionNotFound, LimitExceeded, RiddlegraphError
from ..generation.guesses import normalise
from ..generation.kind import riddle_kind
from ..graph.nouns import digest
from ..graph.quizzes import Flag, Problem
from ..graph.riddles import GAP, Kind, Riddle
from ..graph.store import Store
from .answer import MAX_GUESS_LENGTH, guess, solve
from .ask import MAX_CHOICES
from .concepts import concepts_named, facts_of

MAX_CLUE_LENGTH = 2_000
MAX_HINTS = 10
_STOPS = ".,;!?。，；！？"


def edited(
    riddle: Riddle,
    clues: Sequence[str] | None,
    choices: Sequence[str] | None,
    hints: Sequence[str] | None,
) -> Riddle:
    """`riddle` in the new words. Raises `BadRequest` if it could no longer be played."""
    if clues is not None:
        riddle = _with_clues(riddle, _tidy(clues, "clue", MAX_CLUE_LENGTH))
    if choices is not None:
        riddle = _with_choices(riddle, _tidy(choices, "choice", MAX_GUESS_LENGTH))
    if hints is not None:
        riddle = replace(riddle, hints=tuple(filter(None, _tidy(hints, "hint", MAX_CLUE_LENGTH))))
        if len(riddle.hints) > MAX_HINTS:
            raise LimitExceeded(f"A riddle has at most {MAX_HINTS} hints.")
    return riddle


def problems_of(store: Store, riddle: Riddle, generated: Riddle) -> tuple[Problem, ...]:
    """What has gone wrong with `riddle` in the course of all its edits."""
    return (
        *_leaks(riddle, generated),
        *_clue_problems(store, riddle, generated),
        *_choice_problems(store, riddle, generated),
    )


def _tidy(texts: Sequence[str], noun: str, limit: int) -> list[str]:
    if any(len(text) > limit for text in texts):
        raise LimitExceeded(f"A {noun} has at most {limit:,} characters.")
    return [text.strip() for text in texts]


def _with_clues(riddle: Riddle, texts: Sequence[str]) -> Riddle:
    if len(texts) != len(riddle.clues):
        raise BadRequest(
            f"Give a text for each of the riddle's {len(riddle.clues)} clues, not {len(texts)}. "
            "An empty one drops its clue."
        )
    clues = tuple(replace(c, text=t) for c, t in zip(riddle.clues, texts, strict=True) if t)
    if not clues:
        raise BadRequest("A riddle needs at least one clue.")
    if riddle.kind == Kind.CLOZE and not any(GAP in clue.text for clue in clues):
        raise BadRequest(f"A cloze riddle needs its gap, written {GAP}.")
    if clues == riddle.clues:
        return riddle
    return replace(riddle, clues=clues, text=_reworded_text(riddle, texts))


def _reworded_text(riddle: Riddle, texts: Sequence[str]) -> str:
    """The riddle's text around new clues, keeping its joins ("…, but") and its closing question."""
    rest, joins = riddle.text, []
    for clue in riddle.clues:
        join, found, rest = rest.partition(clue.text.rstrip(_STOPS))
        if not found:
            return " ".join(filter(None, texts))
        joins.append(join)
    for place, text in enumerate(texts[:-1]):
        if not text and riddle.clues[place + 1].negated:
            joins[place + 1] = joins[place]
    (_, text), *later = [pair for pair in zip(joins, texts, strict=True) if pair[1]]
    for join, following in [*later, (rest, "")]:
        # One stop between two clues: the editor's own, unless the join carries the sentence on.
        if join.startswith((",", "，")):
            text = text.rstrip(".。")
        if text.endswith(tuple(_STOPS)):
            join = join.lstrip(_STOPS)
        text += join + following
    return joins[0] + text


def _with_choices(riddle: Riddle, texts: Sequence[str]) -> Riddle:
    choices = tuple(filter(None, texts))
    if len(choices) == 1 or len(choices) > MAX_CHOICES:
        raise BadRequest(f"A riddle has 2 to {MAX_CHOICES} choices, or none, not {len(choices)}.")
    if len({choice.casefold() for choice in choices}) < len(choices):
        raise BadRequest("Two of the choices are the same.")
    if choices and riddle.answer not in choices:
        raise BadRequest(f"One of the choices must be the answer, written {riddle.answer!r}.")
    return replace(riddle, choices=choices)


def _leaks(riddle: Riddle, generated: Riddle) -> Iterator[Problem]:
    checked = {*(clue.text for clue in generated.clues), *generated.hints}
    for noun, texts in (("Clue", [clue.text for clue in riddle.clues]), ("Hint", riddle.hints)):
        for number, text in enumerate(texts, 1):
            if text not in checked and riddle_kind(riddle.kind).gives_away(text, generated):
                yield Problem(Flag.LEAKS_ANSWER, f"{noun} {number} gives the answer away.")


def _clue_problems(store: Store, riddle: Riddle, generated: Riddle) -> Iterator[Problem]:
    sourced = {normalise(text) for text in (*(c.text for c in generated.clues), *generated.hints)}
    with suppress(CollectionNotFound):
        [facts] = facts_of(store, riddle.collection, [digest(riddle.concept_key)])
        sourced |= {normalise(fact.clue) for fact in facts}
    for noun, texts in (("Clue", [clue.text for clue in riddle.clues]), ("Hint", riddle.hints)):
        for number, text in enumerate(texts, 1):
            if normalise(text) not in sourced:
                yield Problem(
                    Flag.UNVERIFIED,
                    f"{noun} {number} is in new words, so it is not verified against the source.",
                )
    kept = {normalise(clue.text) for clue in riddle.clues}
    if any(normalise(clue.text) not in kept for clue in generated.clues):
        yield _second_opinion(store, riddle)


def _second_opinion(store: Store, riddle: Riddle) -> Problem:
    """The solution set was proved for other clues. The solver can only say what is likeliest."""
    unproved = "It is no longer proved that nothing else fits the clues"
    # A cloze riddle's answer is no concept, and the character solver is too often wrong to quote.
    with suppress(RiddlegraphError):
        if riddle.kind == Kind.CONCEPT:
            for best in solve(store, riddle.collection, riddle.text, kind=riddle.kind, limit=1):
                if best.name not in riddle.solutions:
                    return Problem(Flag.AMBIGUOUS, f"The clues now point to {best.name} first.")
                return Problem(Flag.UNVERIFIED, f"{unproved}, but they still point to {best.name}.")
    return Problem(Flag.UNVERIFIED, f"{unproved}.")


def _choice_problems(store: Store, riddle: Riddle, generated: Riddle) -> Iterator[Problem]:
    for choice in riddle.choices:
        if choice == riddle.answer or choice in generated.choices:
            continue
        if guess(store, replace(riddle, choices=()), choice):
            yield Problem(Flag.AMBIGUOUS, f"The choice “{choice}” is right too.")
        elif not _is_ruled_out(store, riddle, choice):
            yield Problem(Flag.UNVERIFIED, f"The choice “{choice}” is not verified to be wrong.")


def _is_ruled_out(store: Store, riddle: Riddle, choice: str) -> bool:
    """The solution set speaks for the collection's concepts, and for nothing else."""
    with suppress(CollectionNotFound):
        return riddle.kind != Kind.CLOZE and bool(concepts_named(store, riddle.collection, choice))
    return False
