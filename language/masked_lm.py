"""A masked language model: which words could stand in a gap, and how likely each is."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import torch

from ..errors import BadInput
from .models import device, model_folder, precision

MASK = "[MASK]"
"""How callers write the gap, whatever the model's own mask token is."""
DEFAULT_MODELS = {"en": "google-bert/bert-base-uncased", "ja": "FacebookAI/xlm-roberta-base"}

_MAX_TOKENS = 128
_TOKENS_A_BATCH = 1024


class Fill(NamedTuple):
    word: str
    probability: float


class MaskedLM:
    """Get one from `masked_lm`. Every text must hold `MASK` exactly once."""

    def __init__(self, name: str) -> None:
        self.tokenizer, model = load_pretrained(name, precision())
        self._model = model.eval().to(device())
        self._size = len(self.tokenizer)

    def fill(self, texts: Sequence[str], top: int = 10) -> list[list[Fill]]:
        """For each text, the likeliest whole words for its gap, best first."""
        fills = []
        # A row spans the whole vocabulary, so only a few are held at once.
        for start in range(0, len(texts), 256):
            scores = self.log_probabilities(texts[start : start + 256])
            best = scores.masked_fill(~self.is_word, -torch.inf).topk(top)
            fills += [
                [Fill(self.words[id], probability) for id, probability in zip(*row, strict=True)]
                for row in zip(best.indices.tolist(), best.values.exp().tolist(), strict=True)
            ]
        return fills

    def log_probabilities(self, texts: Sequence[str]) -> torch.Tensor:
        """A row for each text, and a column for each token of the vocabulary."""
        rows = [self._around_mask(text) for text in texts]
        order = sorted(range(len(rows)), key=lambda index: -len(rows[index]))
        scores = torch.empty(len(rows), self._size)
        while order:
            size = _TOKENS_A_BATCH // len(rows[order[0]])
            batch, order = order[:size], order[size:]
            scores[batch] = self._predict([rows[index] for index in batch])
        return scores

    def token_ids(self, phrase: str) -> list[int]:
        """The tokens of `phrase` as it would stand in the middle of a sentence."""
        return self.tokenizer.encode(" " + phrase, add_special_tokens=False)

    @cached_property
    def words(self) -> list[str]:
        """The text of each token of the vocabulary."""
        ids = [[id] for id in range(self._size)]
        return [word.strip() for word in self.tokenizer.backend_tokenizer.decode_batch(ids)]

    @cached_property
    def is_word(self) -> torch.Tensor:
        """Which tokens can stand alone: not a mark, and not the tail of a longer word."""
        alone = torch.tensor([word.isalnum() for word in self.words])
        latin = [id for id, word in enumerate(self.words) if word.isascii() and word.isalnum()]
        spelt = self.tokenizer.backend_tokenizer.encode_batch_fast(
            [" " + self.words[id] for id in latin], add_special_tokens=False
        )
        alone[[id for id, own in zip(latin, spelt, strict=True) if own.ids != [id]]] = False
        return alone

    def _around_mask(self, text: str) -> list[int]:
        """The tokens of `text`, of which a long one keeps those nearest its gap."""
        before, after = text.split(MASK)
        left, right = (
            self.tokenizer.encode(side, add_special_tokens=False, verbose=False)
            for side in (before.rstrip(), after)
        )
        left = left[-max(_MAX_TOKENS // 2, _MAX_TOKENS - len(right)) :]
        inner = [*left, self.tokenizer.mask_token_id, *right[: _MAX_TOKENS - len(left)]]
        return [self.tokenizer.cls_token_id, *inner, self.tokenizer.sep_token_id]

    @torch.inference_mode()
    def _predict(self, rows: list[list[int]]) -> torch.Tensor:
        inputs = self.tokenizer.pad({"input_ids": rows}, return_tensors="pt").to(device())
        gaps = inputs["input_ids"] == self.tokenizer.mask_token_id
        logits = logits_at(self._model, inputs, gaps)
        return logits[:, : self._size].float().log_softmax(-1).cpu()


@lru_cache(maxsize=2)
def masked_lm(name: str = DEFAULT_MODELS["en"]) -> MaskedLM:
    """The model with this hub name, or in this folder."""
    return MaskedLM(name)


def load_pretrained(name: str, dtype: torch.dtype = torch.float32) -> tuple[Any, Any]:
    """A new copy of a model's tokenizer and weights."""
    from transformers import AutoModelForMaskedLM, AutoTokenizer
    from transformers.utils import logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()
    folder = model_folder(name)
    try:
        model = AutoModelForMaskedLM.from_pretrained(folder, dtype=dtype)
        return AutoTokenizer.from_pretrained(folder), model
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise BadInput(f"{name} is not a masked language model: {cause}") from error


def logits_at(model: Any, inputs: Any, gaps: torch.Tensor) -> torch.Tensor:
    """The model's scores at `gaps` alone. Elsewhere they would be a third of its work."""

    def keep_gaps(_module: Any, _arguments: Any, output: Any) -> None:
        output.last_hidden_state = output.last_hidden_state[gaps][None]

    with model.base_model.register_forward_hook(keep_gaps):
        return model(**inputs).logits[0]
