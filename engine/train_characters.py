"""Training a character collection's solver, and the paper's generator, on a user's own riddles."""

import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import orjson

from ..errors import BadInput, BadRequest
from ..generation.character.script import Script
from ..generation.character.solving import Solver, solver_of
from ..generation.character.written import EPOCHS, Example, distinct_ngrams, sift
from ..graph.riddles import Kind
from ..graph.snapshot import Snapshot
from ..graph.store import Store
from ..graph.trained import Trained, forget_trained, write_trained
from ..ingest.source import Omission, Reading
from .ask import prepared_kind

MIN_RIDDLES = 20
_MOST_HELD_OUT = 100
"""The paper's test set has 100 characters."""


@dataclass(frozen=True)
class SolverReport:
    collection: str
    trained_on: int
    held_out: int
    """Riddles about characters that training never saw. The two accuracies are measured on them."""
    untrained_accuracy: float
    trained_accuracy: float
    stored: bool
    """False if training did worse than no training, in which case nothing was changed."""
    skipped: tuple[Omission, ...]


@dataclass(frozen=True)
class GeneratorReport:
    output: str
    trained_on: int
    characters: int
    """How many characters, all held out from training, it was asked to write about."""
    written: int
    accepted: int
    characters_with_riddle: int
    distinct_unigrams: int
    distinct_bigrams: int
    """In each character's likeliest riddle, accepted or not, as the paper counts them."""
    skipped: tuple[Omission, ...]


def train_solver(
    store: Store,
    collection: str,
    file: str | os.PathLike[str],
    *,
    epochs: int = EPOCHS,
    seed: int = 0,
) -> SolverReport:
    """Fit a solver to a table of riddles and answers, and keep it in the graph for `solve`."""
    script, reading = store.reading(collection, _script), Reading()
    training, held_out = _examples(Path(file), script, reading, epochs, seed)
    from ..generation.character.learning.solver import NeuralSolver

    neural = NeuralSolver.train(script, training, epochs, seed)
    before, after = (_accuracy(Solver(script, model), held_out) for model in (None, neural))
    if stored := after >= before:
        write_trained(store.database, collection, Trained.SOLVER, neural.dump())
    skipped = tuple(reading.omissions.values())
    return SolverReport(collection, len(training), len(held_out), before, after, stored, skipped)


def forget_solver(store: Store, collection: str) -> bool:
    """Go back to solving by rules alone. Returns whether there was a trained solver."""
    store.reading(collection, lambda _: None)
    return forget_trained(store.database, collection, Trained.SOLVER)


def train_generator(
    store: Store,
    collection: str,
    file: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    model: str | None = None,
    epochs: int = EPOCHS,
    seed: int = 0,
) -> GeneratorReport:
    """Fit a sequence-to-sequence model, by default a small new one, and save it in a new folder.

    The folder's samples.jsonl has what it wrote for held-out characters, and the solver's verdicts.
    """
    folder = Path(output).resolve()
    if not folder.parent.is_dir() or (
        folder.exists() and (folder.is_file() or any(folder.iterdir()))
    ):
        raise BadRequest(f"{output} must be a new or empty folder, inside one that exists.")
    script, reading = store.reading(collection, _script), Reading()
    training, held_out = _examples(Path(file), script, reading, epochs, seed)
    from ..generation.character.learning.generator import NeuralGenerator

    generator = NeuralGenerator.train(script, training, model, epochs, seed)
    written = generator.write(script, sorted({example.answer for example in held_out}))
    samples = list(sift(store.reading(collection, solver_of), written))
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        generator.save(whole := Path(scratch, "model"))
        lines = (orjson.dumps(sample._asdict()) + b"\n" for sample in samples)
        (whole / "samples.jsonl").write_bytes(b"".join(lines))
        whole.replace(folder)
    firsts = [texts[0] for texts in written.values() if texts]
    return GeneratorReport(
        output=str(folder),
        trained_on=len(training),
        characters=len(written),
        written=len(samples),
        accepted=sum(sample.accepted for sample in samples),
        characters_with_riddle=len({sample.answer for sample in samples if sample.accepted}),
        distinct_unigrams=distinct_ngrams(firsts, 1),
        distinct_bigrams=distinct_ngrams(firsts, 2),
        skipped=tuple(reading.omissions.values()),
    )


def _script(snapshot: Snapshot) -> Script:
    prepared_kind(snapshot, Kind.CHARACTER)
    return Script.of(snapshot).showable()


def _examples(
    path: Path, script: Script, reading: Reading, epochs: int, seed: int
) -> tuple[list[Example], list[Example]]:
    """Riddles to train on, and those of a tenth of the answers, at most 100, to measure by."""
    from ..ingest.sources.characters.written import of_split, read_riddles

    if epochs < 1:
        raise BadRequest(f"Training takes at least one epoch, not {epochs}.")
    riddles = read_riddles(path, reading)
    chosen = of_split(riddles, "train", path)
    if others := len(riddles) - len(chosen):
        reading.skip("it is not in the train split", count=others)
    answers, usable = set(script.answers), []
    for riddle in chosen:
        if riddle.answer in answers:
            usable.append(riddle)
        else:
            reading.skip("its answer is not in the collection", riddle.answer)
    solved = sorted({riddle.answer for riddle in usable})
    if len(usable) < MIN_RIDDLES or len(solved) < 3:
        raise BadInput(
            f"{path.name} has {len(usable)} riddles about {len(solved)} characters of the "
            f"collection. Training needs at least {MIN_RIDDLES}, about at least 3."
        )
    aside = set(Random(seed).sample(solved, min(len(solved) // 10 + 1, _MOST_HELD_OUT)))
    examples = [Example(riddle.question, riddle.answer) for riddle in usable]
    return [e for e in examples if e.answer not in aside], [
        e for e in examples if e.answer in aside
    ]


def _accuracy(solver: Solver, examples: Sequence[Example]) -> float:
    right = sum([s.name for s in solver.solve(text, 1)] == [answer] for text, answer in examples)
    return round(right / len(examples), 4)
