"""The paper's best solver: BERT embeds a riddle and each "岳，⿱丘山", and the nearest wins.

The paper fine-tunes all twelve layers on a GPU. By default this keeps the first two.
"""

from collections.abc import Sequence

import torch
import transformers
from torch.nn.functional import cross_entropy, normalize

from ... import progress
from ...errors import BadRequest
from ...generation.character.learning.fitting import fit
from ...generation.character.learning.meanings import BERT
from ...generation.character.script import Script
from ...generation.character.written import Example
from ...language.models import device, model_folder

LAYERS, EPOCHS = 2, 3
_SCALE = 20
_BEST = 100
_BATCH = 256


class BertRetriever:
    def __init__(
        self,
        script: Script,
        examples: Sequence[Example],
        model: str | None,
        layers: int | None,
        epochs: int | None,
        seed: int,
    ) -> None:
        torch.manual_seed(seed)
        self._answers = script.answers
        self._texts = {glyph: f"{glyph}，{script.shape(glyph)}" for glyph in script.answers}
        self._load(model or BERT, layers or LAYERS)
        fit(
            self._model,
            examples,
            self._loss,
            step="Training BERT",
            length=lambda example: len(example.text),
            epochs=epochs or EPOCHS,
            batch_size=32,
            rate=2e-4,
            seed=seed,
        )
        texts = list(self._texts.values())
        starts = progress.track(range(0, len(texts), _BATCH), "Embedding the candidates")
        with torch.no_grad():
            self._vectors = torch.cat([self._embed(texts[n : n + _BATCH]) for n in starts])

    @torch.no_grad()
    def scores(self, text: str, also: Sequence[str]) -> dict[str, float]:
        cosines = self._vectors @ self._embed([text])[0]
        rows = [*cosines.topk(_BEST).indices.tolist(), *map(self._answers.index, also)]
        return {self._answers[row]: cosines[row].item() for row in rows}

    def _load(self, name: str, layers: int) -> None:
        # It would list each layer that is left out.
        transformers.logging.set_verbosity_error()
        folder = model_folder(name)
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
            self._model = transformers.AutoModel.from_pretrained(folder, num_hidden_layers=layers)
        except (OSError, ValueError) as error:
            raise BadRequest(f"{name} is not a text encoder: {error}") from error
        # BERT has no token for ⿱, nor for many parts.
        symbols = sorted({symbol for text in self._texts.values() for symbol in text})
        unknown = self._tokenizer.unk_token_id
        self._tokenizer.add_tokens([s for s in symbols if unknown in self._tokenizer.encode(s)])
        self._model.resize_token_embeddings(len(self._tokenizer), mean_resizing=False)
        self._model.to(device())

    def _loss(self, batch: Sequence[Example]) -> torch.Tensor:
        """Multiple negatives ranking loss: the batch's other answers are the wrong ones."""
        answers = list(dict.fromkeys(example.answer for example in batch))
        riddles = self._embed([example.text for example in batch])
        cosines = riddles @ self._embed([self._texts[answer] for answer in answers]).T
        right = torch.tensor([answers.index(example.answer) for example in batch], device=device())
        return cross_entropy(_SCALE * cosines, right)

    def _embed(self, texts: list[str]) -> torch.Tensor:
        tokens = self._tokenizer(
            texts, padding=True, truncation=True, max_length=48, return_tensors="pt"
        ).to(device())
        states = self._model(**tokens).last_hidden_state
        return normalize((states * tokens["attention_mask"][..., None]).sum(1))
