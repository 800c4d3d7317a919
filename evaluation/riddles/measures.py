"""Coverage, leaks, clue length and variety: the figures that need no judge."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from ...engine import Store
from ...engine.ask import riddles
from ...graph.riddles import Difficulty, Kind, Riddle, RiddleBatch
from ...language import naming, words

VARIETY = 5
_SHARED_START = 5


@dataclass(frozen=True)
class Level:
    """One riddle for each concept, at one difficulty."""

    riddles: int
    counted: int
    """Easy riddles, or the others that have two contrasts or more and three solutions at most."""
    with_one_solution: int
    skipped: dict[str, int]


@dataclass(frozen=True)
class Report:
    concepts: int
    levels: dict[str, Level]
    with_five_easy_riddles: int
    leaks: list[str]
    """Clues and hints with a word of the answer's name, or one that starts as it does."""
    mean_clue_words: float
    longest_clue_words: int
    commonest_opening: str
    commonest_opening_share: float
    """The share of positive clues that open with the same three words."""


def measure(
    store: Store, collection: str, *, seed: int = 1, reading_level: str = "general"
) -> tuple[Report, list[Riddle]]:
    """The figures, and the riddles behind them."""

    def ask(difficulty: Difficulty, seen: Sequence[Riddle] = ()) -> RiddleBatch:
        return riddles(
            store,
            collection,
            kind=Kind.CONCEPT,
            difficulty=difficulty,
            count=None,
            seed=seed,
            reading_level=reading_level,
            exclude=[riddle.id for riddle in seen],
        )

    batches = {difficulty: ask(difficulty) for difficulty in Difficulty}
    easy = list(batches[Difficulty.EASY].riddles)
    for _ in range(VARIETY - 1):
        easy += ask(Difficulty.EASY, easy).riddles
    different = Counter(key for key, _ in {(r.concept_key, frozenset(r.clues)) for r in easy})
    made = [riddle for batch in batches.values() for riddle in batch.riddles]
    clues = [clue for riddle in made for clue in riddle.clues]
    lengths = [len(clue.text.split()) for clue in clues] or [0]
    openings = Counter(" ".join(c.text.split()[:3]) for c in clues if not c.negated)
    [(opening, times)] = openings.most_common(1) or [("", 0)]
    report = Report(
        concepts=batches[Difficulty.EASY].requested,
        levels={
            difficulty.value: Level(
                riddles=len(batch.riddles),
                counted=sum(map(_counts, batch.riddles)),
                with_one_solution=sum(len(riddle.solutions) == 1 for riddle in batch.riddles),
                skipped=dict(Counter(skipped.reason for skipped in batch.skipped).most_common()),
            )
            for difficulty, batch in batches.items()
        },
        with_five_easy_riddles=sum(count >= VARIETY for count in different.values()),
        leaks=sorted({f"{r.answer}: {text}" for r in (*made, *easy) for text in leaks(r)}),
        mean_clue_words=round(fmean(lengths), 1),
        longest_clue_words=max(lengths),
        commonest_opening=opening,
        commonest_opening_share=round(times / max(openings.total(), 1), 3),
    )
    return report, made


def leaks(riddle: Riddle) -> list[str]:
    """A plain test, apart from the generator's own, so that it can catch that one out."""
    name = words.split(words.plain(naming.bare(riddle.answer)))
    patterns = [
        re.escape(word[:_SHARED_START]) + (r"\w*" if len(word) >= _SHARED_START else "(?:e?s)?")
        for word in name
        if word not in words.FUNCTION_WORDS and len(word) > 1
    ]
    patterns += [re.escape(words.plain(alias)) for alias in riddle.accepted if len(alias) > 2]
    found = re.compile(rf"\b(?:{'|'.join(patterns) or '(?!)'})\b")
    said = (*(clue.text for clue in riddle.clues), *riddle.hints)
    return [text for text in said if found.search(words.plain(text))]


def _counts(riddle: Riddle) -> bool:
    contrasts = sum(clue.negated for clue in riddle.clues)
    return riddle.difficulty == Difficulty.EASY or (contrasts >= 2 and len(riddle.solutions) <= 3)
