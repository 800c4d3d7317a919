"""Random samples for a judge, a file for each question. The first is blind: it has no answers."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

from ...graph.riddles import Difficulty, Riddle

_TO_SOLVE = {Difficulty.EASY: 100, Difficulty.MEDIUM: 50, Difficulty.HARD: 50}
_TO_REVIEW, _CLUES, _NEGATIVES = 50, 200, 100

Item = TypeVar("Item")


def write_sheets(folder: Path, riddles: Sequence[Riddle], names: Iterable[str], seed: int) -> None:
    """Write solve.txt with its key, usable.txt, clues.txt and negatives.txt."""
    rng = Random(seed)

    def sample(items: Iterable[Item], size: int) -> list[Item]:
        distinct = list(dict.fromkeys(items))
        return rng.sample(distinct, min(size, len(distinct)))

    def write(name: str, task: str, entries: Iterable[str]) -> None:
        numbered = (f"{number}. {entry}" for number, entry in enumerate(entries, 1))
        (folder / name).write_text("\n".join([task, "", *numbered, ""]), "utf-8")

    folder.mkdir(parents=True, exist_ok=True)
    levels = {level: [r for r in riddles if r.difficulty == level] for level in Difficulty}
    to_solve = [r for level, size in _TO_SOLVE.items() for r in sample(levels[level], size)]
    rng.shuffle(to_solve)
    write(
        "solve.txt",
        f"Answer each riddle with one of these names: {'; '.join(sorted(names))}",
        (riddle.text for riddle in to_solve),
    )
    write(
        "solve-key.txt",
        "The difficulty and the solutions of each riddle in solve.txt.",
        (f"{riddle.difficulty}: {'; '.join(riddle.solutions)}" for riddle in to_solve),
    )
    write(
        "usable.txt",
        "Would a teacher hand this riddle, unedited, to a class that has studied the topic?",
        (
            f"[{riddle.difficulty}] {riddle.text} ({riddle.answer})"
            for level in Difficulty
            for riddle in sample(levels[level], _TO_REVIEW)
        ),
    )
    clues = [(riddle.answer, clue) for riddle in riddles for clue in riddle.clues]
    write(
        "clues.txt",
        "Is the clue grammatical, and true to the source sentence, when the concept speaks it?",
        (
            f"{answer}: {clue.text}\n   Source: {clue.source and clue.source.sentence}"
            for answer, clue in sample((pair for pair in clues if not pair[1].negated), _CLUES)
        ),
    )
    write(
        "negatives.txt",
        "Is the clue true in the world, when the concept speaks it?",
        sample((f"{answer}: {clue.text}" for answer, clue in clues if clue.negated), _NEGATIVES),
    )
