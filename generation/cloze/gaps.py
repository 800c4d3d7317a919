"""What the two languages have in common: a text to ask about, its gaps, and picking the best."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from rapidfuzz import fuzz

from ...graph.riddles import GAP, Difficulty
from .questions import Question, Term

MOST_WRONG = 7
GOOD = 1.4
"""The worth from which a question counts toward those that are wanted."""
PASSABLE = 0.8
"""The worth from which it is kept if its concept has no other."""

_STRONG = 1.8
"""An exhibit's further questions must reach this: one good question is better than filler."""
_FEWEST_WANTED, _MOST_WANTED = 2, 60
_TRIES_A_QUESTION, _SPARE = 3, 2
_SAME_SENTENCE = 68

_NEAR_ENOUGH = 4
"""Even an easy question draws on the closest few choices, for an absurd one is no choice at all."""

Levels = Mapping[Difficulty, Sequence[str]]
Pool = Mapping[Term, float]
"""The terms of a concept's sisters. The nearer and the more the sisters, the higher the number."""


@dataclass(frozen=True, kw_only=True)
class Subject:
    """An exhibit, or any concept with text."""

    titles: tuple[str, ...]
    texts: tuple[str, ...]
    details: Mapping[str, str] = field(default_factory=dict)
    is_exhibit: bool = True
    asked_elsewhere: frozenset[str] = frozenset()
    """Sentences that it shares with a concept that will ask about them."""

    @property
    def everything(self) -> str:
        """All that is said of it. What appears here may be true of it, and is no wrong choice."""
        return "\n".join((*self.titles, *self.texts, *self.details.values()))


@dataclass(frozen=True)
class Gap:
    before: str
    term: Term
    after: str
    worth: float
    """About 3 for a material or a place in a plain sentence; below 1 it is hardly worth asking."""
    passage: int = 0
    lemma: str = ""
    """The term as a dictionary or the glossary has it."""
    families: tuple[str, ...] = ()
    """The glossary's families that it may belong to."""
    is_from_caption: bool = False
    """It is the catalogue's medium: the last resort, which no other fault marks down."""

    @property
    def answer(self) -> str:
        return self.term.text

    @property
    def sentence(self) -> str:
        return self.before + self.answer + self.after

    def dice(self) -> Random:
        """Chance that depends on the gap alone."""
        return Random(self.before + GAP + self.after)

    def question(self, wrong: Levels, role: str, bonus: float = 0) -> Question | None:
        """None unless there are two wrong choices at every difficulty."""
        if min(map(len, wrong.values())) < 2:
            return None
        accepted = [self.lemma] if self.lemma not in ("", self.answer) else []
        worth = round(self.worth + (0 if self.is_from_caption else bonus), 2)
        kept = {level.value: list(choices[:MOST_WRONG]) for level, choices in wrong.items()}
        return Question(
            self.before, self.answer, self.after, kept, accepted, role, worth, self.passage
        )


Asker = Callable[[Gap], Question | None]
"""Gives a gap's question, or None if it has no sound wrong choices."""


def graded(ranked: Sequence[str], plausible: int = _NEAR_ENOUGH) -> Levels:
    """Hard takes the closest of `ranked`, and easy the last two of those that are `plausible`."""
    spare = max(0, min(plausible, len(ranked), _NEAR_ENOUGH) - 2)
    starts = {Difficulty.HARD: 0, Difficulty.MEDIUM: spare // 2, Difficulty.EASY: spare}
    return {
        level: [*ranked[start : start + 2], *ranked[:start], *ranked[start + 2 :]]
        for level, start in starts.items()
    }


@dataclass(frozen=True)
class Survey:
    """What a subject's own text gives, whatever else is in the collection."""

    gaps: Sequence[Gap]
    terms: Sequence[Term]
    words: int


class Writer(ABC):
    """Writes questions in one language.

    A subject's texts go to the model in batches of their own. A model's arithmetic varies a little
    with the batch, and the questions must not vary with what else was loaded.
    """

    @abstractmethod
    def survey(self, subject: Subject) -> Survey: ...

    @abstractmethod
    def asker(self, subject: Subject, gaps: Sequence[Gap], pool: Pool) -> Asker:
        """Does any work that is cheaper for all of `gaps` at once. Not all will be asked."""

    def questions(self, subject: Subject, survey: Survey, pool: Pool) -> list[Question]:
        """The best few. No two share a sentence, for one would show the other's answer."""
        wanted = min(
            max(_FEWEST_WANTED, survey.words // (40 if subject.is_exhibit else 20)), _MOST_WANTED
        )
        waiting = [
            gap
            for gap in sorted(survey.gaps, key=lambda gap: -gap.worth)
            if gap.worth >= PASSABLE and gap.sentence not in subject.asked_elsewhere
        ]
        written: list[Question] = []
        good: list[Question] = []
        further = _STRONG if subject.is_exhibit else GOOD
        tries = wanted * _TRIES_A_QUESTION
        while len(good) < wanted and (tries > 0 or not good):
            floor = further if good else max([PASSABLE, *(question.worth for question in written)])
            open_gaps = [gap for gap in waiting if gap.worth >= floor and _is_apart(gap, good)]
            batch: list[Gap] = []
            # A weak gap is only for a concept with no good one, so it waits for a later round.
            for gap in [gap for gap in open_gaps if gap.worth >= GOOD] or open_gaps:
                if len(batch) < wanted - len(good) + _SPARE and gap.answer not in [
                    g.answer for g in batch
                ]:
                    batch.append(gap)
            if not batch:
                break
            waiting = [gap for gap in waiting if gap not in batch]
            tries -= len(batch)
            ask = self.asker(subject, batch, pool)
            for gap in batch:
                # The model is most of the work, so it is spared a gap that has lost already.
                better = _best(written, max(gap.worth, GOOD))
                has_lost = len(better) >= wanted or not _is_apart(gap, better)
                if not has_lost and (question := ask(gap)):
                    written.append(question)
            good = _best(written, GOOD)[:wanted]
        best = good or _best(written, PASSABLE)[:1]
        return best[:1] + [q for q in best[1:] if q.worth >= further]


def _best(questions: Sequence[Question], floor: float) -> list[Question]:
    best: list[Question] = []
    for question in sorted(questions, key=lambda question: -question.worth):
        if question.worth >= floor and _is_apart(question, best):
            best.append(question)
    return best


def _is_apart(one: Gap | Question, others: Sequence[Gap | Question]) -> bool:
    """A short description often repeats a sentence of the long one in nearly the same words."""
    return all(
        one.answer.casefold() != other.answer.casefold()
        and fuzz.ratio(one.sentence, other.sentence) < _SAME_SENTENCE
        for other in others
    )
