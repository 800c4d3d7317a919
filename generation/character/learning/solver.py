"""Trains the solver's network on riddles that people wrote, stores it, and asks it."""

import io
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any, Self

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from ....language.hanzi import lexicon
from ....language.hanzi.ids import is_hanzi, is_printable
from ....language.hanzi.parts import full_forms
from ....language.models import device
from ..phrases import label
from ..script import Script
from ..solving.evidence import bare
from ..solving.rules import Match
from ..written import Example
from .fitting import fit
from .network import Candidates, Network
from .tables import Tables, Vocabulary, build_tables, shared_parts, tree
from .variations import variations

_MAX_LENGTH = 48
_MIN_USES = 3
_RIVALS_IN_TRAINING, _RIVALS = 24, 40
_EXPLORATION = 0.7
_ALIGNED = 0.3
_VARIED = 0.35


class NeuralSolver:
    """The characters come from `script` when it is made, so a later ingest needs no retraining."""

    def __init__(self, script: Script, vocabulary: Vocabulary) -> None:
        self._script, self._vocabulary = script, vocabulary
        glyphs = vocabulary.glyphs + sorted(set(script.answers).difference(vocabulary.glyphs))
        self._rows = {glyph: row for row, glyph in enumerate(glyphs, 2)}
        self._tables = build_tables(script, vocabulary, glyphs)
        self._network = Network(vocabulary).eval()
        self._answers = self._encode(script.answers)
        self._columns = {glyph: column for column, glyph in enumerate(script.answers)}

    @classmethod
    def train(cls, script: Script, examples: Sequence[Example], epochs: int, seed: int) -> Self:
        torch.manual_seed(seed)
        examples = [Example(bare(text)[:_MAX_LENGTH] or text, answer) for text, answer in examples]
        solver = cls(script, _vocabulary(script, [example.text for example in examples]))
        solver._fit(examples, epochs, seed)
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

    @cached_property
    def _candidates(self) -> Candidates:
        return self._network.retriever.prepare(self._tables, self._answers)

    @torch.inference_mode()
    def matches(self, text: str, also: Iterable[str]) -> dict[str, Match]:
        """The likeliest answers, and those in `also`."""
        text, network, tables = text[:_MAX_LENGTH], self._network, self._tables
        read = network.reader(tables, self._encode(text)[None])
        rough = network.retriever(tables, read, self._candidates)[0]
        best = rough.topk(min(_RIVALS, len(rough))).indices.tolist()
        columns = list(dict.fromkeys([*best, *(self._columns[glyph] for glyph in also)]))
        corrections, aligned = network.aligner(tables, read, self._answers[columns][None])
        # The aligner has met a candidate from outside the best only when that was the answer, so
        # it overrates them all.
        corrections[0, len(best) :].clamp_(max=corrections[0, : len(best)].median())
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

        rng = Random(seed)
        varied = dict(zip(examples, variations(self._script, examples, rng), strict=True))

        def loss(batch: Sequence[Example]) -> Tensor:
            batch = [rng.choice(varied[e] or [e]) if rng.random() < _VARIED else e for e in batch]
            rows = pad_sequence([self._encode(example.text) for example in batch], batch_first=True)
            right = torch.tensor([columns[example.answer] for example in batch], device=device())
            read = network.reader(tables, rows.to(device()))
            rough = network.retriever(tables, read, network.retriever.prepare(tables, candidates))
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
            rate=3.5e-3,
            decay=0.1,
            seed=seed,
        )
        network.cpu()

    def _encode(self, glyphs: Iterable[str]) -> Tensor:
        return torch.tensor([self._rows.get(glyph, 1) for glyph in glyphs])


def _vocabulary(script: Script, texts: Sequence[str]) -> Vocabulary:
    from .meanings import meaning_vectors

    uses = Counter(symbol for text in texts for symbol in text)
    frequencies = lexicon.frequencies()
    glyphs = sorted({*uses, *(g for g in script.answers if is_printable(g) or g in frequencies)})
    known = set(glyphs)
    return Vocabulary(
        parts=shared_parts(script, glyphs),
        spellings=sorted(symbol for symbol, count in uses.items() if count >= _MIN_USES),
        words=sorted({w for w, _, _ in lexicon.entries() if len(w) == 2 and known.issuperset(w)}),
        glyphs=glyphs,
        meanings=meaning_vectors(glyphs).half(),
        frequencies=torch.tensor([frequencies.get(glyph, 0.0) for glyph in glyphs]),
    )
