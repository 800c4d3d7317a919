"""Trains the solver's network on riddles that people wrote, stores it, and asks it."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from ....language.hanzi.ids import is_hanzi, is_printable
from ....language.hanzi.parts import full_forms
from ....language.models import device
from ..phrases import label
from ..script import Script
from ..solving.evidence import bare
from ..solving.rules import Match
from ..written import Example
from .fitting import fit
from .network import Network
from .tables import Tables, build_tables, shared_parts, tree

_MAX_LENGTH = 48
_MIN_USES = 3
_RIVALS_IN_TRAINING, _RIVALS = 24, 60
_EXPLORATION = 0.7
_ALIGNED = 0.3


class Vocabulary(NamedTuple):
    parts: list[str]
    spellings: list[str]
    glyphs: list[str]
    meanings: Tensor
    frequencies: list[float]
    """The last two have a row for each of `glyphs`."""


class NeuralSolver:
    """The characters come from `script` when it is made, so a later ingest needs no retraining."""

    def __init__(self, script: Script, vocabulary: Vocabulary) -> None:
        self._script, self._vocabulary = script, vocabulary
        parts, spellings, known, meanings, frequencies = vocabulary
        self._glyphs = known + sorted(set(script.answers).difference(known))
        self._rows = {glyph: row for row, glyph in enumerate(self._glyphs, 2)}
        padded = torch.nn.functional.pad(
            meanings.float(), (0, 0, 0, len(self._glyphs) - len(known))
        )
        zipf = dict(zip(known, frequencies, strict=True))
        self._tables = build_tables(script, self._glyphs, parts, spellings, padded, zipf)
        self._network = Network(len(parts), len(spellings), meanings.shape[1]).eval()
        self._answers = self._encode(script.answers)
        self._columns = {glyph: column for column, glyph in enumerate(script.answers)}

    @classmethod
    def train(cls, script: Script, examples: Sequence[Example], epochs: int, seed: int) -> Self:
        from ....language.hanzi import lexicon
        from .meanings import meaning_vectors

        torch.manual_seed(seed)
        examples = [Example(bare(text)[:_MAX_LENGTH], answer) for text, answer in examples]
        uses = Counter(symbol for example in examples for symbol in example.text)
        frequencies = lexicon.frequencies()
        in_use = (glyph for glyph in script.answers if is_printable(glyph) or glyph in frequencies)
        glyphs = sorted({*uses, *in_use})
        vocabulary = Vocabulary(
            shared_parts(script, glyphs),
            sorted(symbol for symbol, count in uses.items() if count >= _MIN_USES),
            glyphs,
            meaning_vectors(glyphs).half(),
            [frequencies.get(glyph, 0.0) for glyph in glyphs],
        )
        solver = cls(script, vocabulary)
        solver._fit([example for example in examples if example.text], epochs, seed)
        return solver

    @classmethod
    def load(cls, data: bytes, script: Script) -> Self:
        saved: dict[str, Any] = torch.load(io.BytesIO(data), weights_only=True)
        solver = cls(script, Vocabulary(**saved["vocabulary"]))
        solver._network.load_state_dict(saved["weights"])
        return solver

    def dump(self) -> bytes:
        saved = {"vocabulary": self._vocabulary._asdict(), "weights": self._network.state_dict()}
        torch.save(saved, buffer := io.BytesIO())
        return buffer.getvalue()

    @torch.inference_mode()
    def matches(self, text: str, also: Iterable[str]) -> dict[str, Match]:
        """The likeliest answers, and those in `also`."""
        text, network, tables = text[:_MAX_LENGTH], self._network, self._tables
        read = network.reader(tables, self._encode(text)[None])
        rough = network.retriever(tables, read, self._answers)[0]
        best = rough.topk(min(_RIVALS, len(rough))).indices.tolist()
        columns = list(dict.fromkeys([*best, *(self._columns[glyph] for glyph in also)]))
        corrections, aligned = network.aligner(tables, read, self._answers[columns][None])
        scores = (rough[columns] + corrections[0]).tolist()
        strengths, positions = (values.tolist() for values in aligned[0].max(2))
        return {
            (glyph := self._script.answers[column]): Match(score, self._reasons(glyph, text, *how))
            for column, score, *how in zip(columns, scores, strengths, positions, strict=True)
        }

    def _reasons(
        self, glyph: str, text: str, strengths: list[float], positions: list[int]
    ) -> tuple[str, ...]:
        """The largest parts that the network found in the riddle, each with where."""
        reasons, explained = [], set()
        for index, node in enumerate(tree(self._script, glyph)):
            if index and node.parent in explained:
                explained.add(index)
            elif strengths[index] > _ALIGNED and label(node.part):
                explained.add(index)
                source = text[positions[index]]
                is_plain = full_forms().get(source, source) == node.part
                where = "见于谜面" if is_plain else f"由“{source}”得来"
                reasons += [f"{label(node.part)}：{where}"] * is_hanzi(source)
        return tuple(reasons)

    def _fit(self, examples: Sequence[Example], epochs: int, seed: int) -> None:
        # Only the answers that occur are rivals. Were the rest, it would learn that they never win.
        columns = {g: n for n, g in enumerate(sorted({example.answer for example in examples}))}
        network, candidates = self._network.to(device()), self._encode(columns).to(device())
        tables = Tables(*(table.to(device()) for table in self._tables))

        def loss(batch: Sequence[Example]) -> Tensor:
            rows = pad_sequence([self._encode(example.text) for example in batch], batch_first=True)
            right = torch.tensor([columns[example.answer] for example in batch], device=device())
            read = network.reader(tables, rows.to(device()))
            rough = network.retriever(tables, read, candidates)
            # Rivals are drawn by Gumbel noise, and the answer is put first among them.
            noisy = rough.detach() - _EXPLORATION * torch.empty_like(rough).exponential_().log()
            rivals = noisy.scatter(1, right[:, None], torch.inf)
            top = rivals.topk(min(_RIVALS_IN_TRAINING, len(columns))).indices
            fine = rough.gather(1, top) + network.aligner(tables, read, candidates[top])[0]
            return cross_entropy(rough, right) + cross_entropy(fine, torch.zeros_like(right))

        fit(
            network,
            examples,
            loss,
            step="Training the solver",
            length=lambda example: len(example.text),
            epochs=epochs,
            batch_size=64,
            rate=3e-3,
            decay=0.05,
            seed=seed,
        )
        network.cpu()

    def _encode(self, glyphs: Iterable[str]) -> Tensor:
        return torch.tensor([self._rows.get(glyph, 1) for glyph in glyphs])
