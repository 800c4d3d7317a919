"""CC-Riddle: solving character riddles that people wrote."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from statistics import mean
from typing import Any

from ... import progress
from ...errors import BadInput, BadRequest
from ...generation.character.script import Character, Script
from ...generation.character.solving import Solver
from ...generation.character.written import EPOCHS, Example
from ...ingest.source import Omission, Reading
from ...ingest.sources.characters.installed import installed_dictionary
from ...ingest.sources.characters.written import WrittenRiddle, of_split, read_riddles
from ...language.hanzi import lexicon
from ...language.hanzi.ids import is_hanzi
from ..provenance import sha256

CANDIDATES = 7_279
"""The data set's answers. Files that name fewer are made up to it with frequent characters."""
PREDICTIONS = 10

_Scorer = Callable[[str, Sequence[str]], dict[str, float]]
"""A riddle's scores for at least its best answers and the given ones."""


@dataclass(frozen=True)
class Report:
    solver: str
    items: int
    candidates: int
    trained_on: int
    scores: dict[str, float]
    """In percent."""
    seed: int
    data_sha256: str
    train_sha256: str | None
    skipped: tuple[Omission, ...]


def evaluate(
    file: str | os.PathLike[str],
    *,
    train: str | os.PathLike[str] | None = None,
    solver: str | None = None,
    split: str = "test",
    epochs: int | None = None,
    model: str | None = None,
    layers: int | None = None,
    seed: int = 0,
) -> tuple[Report, list[dict[str, Any]]]:
    """The scores, and each riddle with its `predictions` and its `choice`. It needs no Neo4j."""
    solver = solver or ("trained" if train else "rules")
    _check(solver, train, epochs, model, layers)
    reading = Reading()
    everything = read_riddles(Path(file), reading)
    tested = of_split(everything, split, Path(file))
    others = read_riddles(Path(train), reading) if train else []
    examples = []
    if train and solver != "rules":
        examples = _unseen(of_split(others, "train", Path(train)), tested, reading)
    script = _script([*everything, *others])
    if solver == "paper":
        from .retrieval import BertRetriever

        score = BertRetriever(script, examples, model, layers, epochs, seed).scores
    else:
        score = _own_scorer(script, examples, epochs or EPOCHS, seed)
    items = [_solve(riddle, score) for riddle in progress.track(tested, "Solving")]
    report = Report(
        solver=solver,
        items=len(items),
        candidates=len(script.answers),
        trained_on=len(examples),
        scores=_scores(items),
        seed=seed,
        data_sha256=sha256(file),
        train_sha256=sha256(train) if train else None,
        skipped=tuple(reading.omissions.values()),
    )
    return report, items


def _check(
    solver: str, train: object, epochs: int | None, model: str | None, layers: int | None
) -> None:
    if solver not in ("rules", "trained", "paper"):
        raise BadRequest(f"The solver is rules, trained or paper, not {solver!r}.")
    if solver != "rules" and not train:
        raise BadRequest(f"The {solver} solver needs --train.")
    if solver != "paper" and (model or layers):
        raise BadRequest("--model and --layers go with --solver paper.")
    if any(number is not None and number < 1 for number in (epochs, layers)):
        raise BadRequest("--epochs and --layers must be at least 1.")


def _unseen(
    training: list[WrittenRiddle], tested: list[WrittenRiddle], reading: Reading
) -> list[Example]:
    asked = {(riddle.question, riddle.answer) for riddle in tested}
    examples = [Example(r.question, r.answer) for r in training if r[:2] not in asked]
    if not examples:
        raise BadInput("Every training riddle is also one of those to be solved.")
    if repeats := len(training) - len(examples):
        reading.skip("it is a training riddle that is also to be solved", count=repeats)
    return examples


def _script(riddles: Sequence[WrittenRiddle]) -> Script:
    """The candidates, and the characters that riddles use only for their parts."""
    answers = {glyph for riddle in riddles for glyph in (riddle.answer, *riddle.choices)}
    spare = [glyph for glyph in lexicon.frequencies() if glyph not in answers]
    answers.update(spare[: max(CANDIDATES - len(answers), 0)])
    used = filter(is_hanzi, chain.from_iterable(riddle.question for riddle in riddles))
    entries = installed_dictionary(sorted({*answers, *used})).entries
    characters = (Character.from_details(g, entries.get(g, {})) for g in {*entries, *answers})
    return Script(characters, answers)


def _own_scorer(script: Script, examples: Sequence[Example], epochs: int, seed: int) -> _Scorer:
    neural = None
    if examples:
        from ...generation.character.learning.solver import NeuralSolver

        neural = NeuralSolver.train(script, examples, epochs, seed)
    return Solver(script, neural).scores


def _solve(riddle: WrittenRiddle, score: _Scorer) -> dict[str, Any]:
    # Scored apart, since the choices would tell the open ranking where to look.
    scores = score(riddle.question, ())
    item = riddle._asdict() | {"choice": None}
    item["predictions"] = sorted(scores, key=lambda glyph: (-scores[glyph], glyph))[:PREDICTIONS]
    if riddle.choices:
        item["choice"] = max(
            sorted(riddle.choices), key=score(riddle.question, riddle.choices).__getitem__
        )
    return item


def _scores(items: Sequence[dict[str, Any]]) -> dict[str, float]:
    hits = {f"top_{n}": [i["answer"] in i["predictions"][:n] for i in items] for n in (1, 5, 10)}
    for source in sorted({item["source"] for item in items} - {""}):
        own = zip(hits["top_1"], items, strict=True)
        hits[f"top_1_{source}"] = [hit for hit, item in own if item["source"] == source]
    hits["choice"] = [item["choice"] == item["answer"] for item in items if item["choices"]]
    return {name: round(100 * mean(found), 2) for name, found in hits.items() if found}
