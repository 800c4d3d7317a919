"""The paper's neural generator: parts, pinyin and meaning in, and a riddle out."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any, Self

import torch
import transformers
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers, processors

from .... import progress
from ....errors import BadRequest
from ....language.hanzi.ids import is_hanzi, leaves
from ....language.models import device, model_folder
from ..script import Script
from ..written import Example
from .fitting import fit

BEAMS = 5
_MAX_TOKENS = 48
_GLOSS_WORDS = 4
_SPECIAL = {"pad_token": "<pad>", "eos_token": "</s>", "unk_token": "<unk>"}
_SYMBOL = r"[a-z\u00e0-\u01dc]+|\S"
_BATCH = 32

transformers.logging.disable_progress_bar()


class NeuralGenerator:
    def __init__(self, model: Any, tokenizer: Any) -> None:
        self._model, self._tokenizer = model.to(device()), tokenizer

    @classmethod
    def load(cls, name: str) -> Self:
        """A sequence-to-sequence model of the hub, or a folder."""
        folder = model_folder(name)
        try:
            model = transformers.AutoModelForSeq2SeqLM.from_pretrained(folder)
            return cls(model, transformers.AutoTokenizer.from_pretrained(folder))
        except (OSError, ValueError) as error:
            cause = str(error).splitlines()[0]
            raise BadRequest(f"{name} is not a sequence-to-sequence model: {cause}") from error

    @classmethod
    def train(
        cls, script: Script, examples: Sequence[Example], name: str | None, epochs: int, seed: int
    ) -> Self:
        """Fine-tune the model called `name`, or with None fit a small one from scratch."""
        torch.manual_seed(seed)
        pairs = [(prompt(script, answer), text) for text, answer in examples]
        generator = cls.load(name) if name else cls._untrained([*chain.from_iterable(pairs)])
        if name:
            generator._learn_symbols({symbol for pair in pairs for symbol in "".join(pair)})
        fit(
            generator._model,
            pairs,
            generator._loss,
            step="Training the generator",
            length=lambda pair: len(pair[1]),
            epochs=epochs,
            batch_size=16 if name else 64,
            rate=5e-5 if name else 1.5e-3,
            seed=seed,
        )
        return generator

    def save(self, folder: Path) -> None:
        self._model.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)

    @torch.inference_mode()
    def write(self, script: Script, glyphs: Sequence[str]) -> dict[str, list[str]]:
        """Each character's riddles by beam search, the likeliest first. None shows its answer."""
        written = {}
        for start in progress.track(range(0, len(glyphs), _BATCH), "Writing riddles"):
            batch = glyphs[start : start + _BATCH]
            tokens = self._model.generate(
                **self._encode([prompt(script, glyph) for glyph in batch]),
                logits_processor=transformers.LogitsProcessorList([_Ban(self._tokenizer, batch)]),
                num_beams=BEAMS,
                num_return_sequences=BEAMS,
                max_length=_MAX_TOKENS // 2,
                no_repeat_ngram_size=2,
            )
            decoded = self._tokenizer.batch_decode(tokens, skip_special_tokens=True)
            texts = ["".join(text.split()) for text in decoded]
            for index, glyph in enumerate(batch):
                # A model that spells in bytes can get round the ban.
                own = texts[index * BEAMS : (index + 1) * BEAMS]
                written[glyph] = [t for t in dict.fromkeys(own) if t and glyph not in t]
        return written

    @classmethod
    def _untrained(cls, texts: Sequence[str]) -> Self:
        counts = Counter(symbol for text in texts for symbol in re.findall(_SYMBOL, text))
        symbols = [*_SPECIAL.values(), *(symbol for symbol, n in counts.most_common() if n > 1)]
        core = Tokenizer(models.WordLevel({s: n for n, s in enumerate(symbols)}, "<unk>"))
        core.pre_tokenizer = pre_tokenizers.Split(Regex(_SYMBOL), "removed", invert=True)
        core.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", 1)])
        core.decoder = decoders.Fuse()
        # mBART normalises before each layer. From scratch, BART learns to ignore its input.
        layers = {"layers": 2, "attention_heads": 4, "ffn_dim": 384}
        config = transformers.MBartConfig.from_dict(
            {
                **{f"{side}_{k}": v for side in ("encoder", "decoder") for k, v in layers.items()},
                **dict.fromkeys(["eos_token_id", "forced_eos_token_id"], 1),
                **dict.fromkeys(["pad_token_id", "bos_token_id"], 0),
                "decoder_start_token_id": 1,
                "vocab_size": len(symbols),
                "d_model": 128,
                "init_std": 0.06,
                "max_position_embeddings": _MAX_TOKENS,
            }
        )
        tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=core, **_SPECIAL)
        return cls(transformers.MBartForConditionalGeneration(config), tokenizer)

    def _learn_symbols(self, symbols: set[str]) -> None:
        """Give a token to each symbol that a pretrained model would read as unknown."""
        tokenizer = self._tokenizer
        unknown = [s for s in sorted(symbols) if tokenizer.unk_token_id in tokenizer.encode(s)]
        if tokenizer.add_tokens(unknown):
            self._model.resize_token_embeddings(len(tokenizer), mean_resizing=False)

    def _loss(self, pairs: Sequence[tuple[str, str]]) -> torch.Tensor:
        target = self._encode([text for _, text in pairs])
        labels = target["input_ids"].masked_fill(target["attention_mask"] == 0, -100)
        return self._model(**self._encode([source for source, _ in pairs]), labels=labels).loss

    def _encode(self, texts: list[str]) -> Any:
        return self._tokenizer(
            texts,
            padding=True,
            truncation=True,
            max_length=_MAX_TOKENS,
            return_token_type_ids=False,
            return_tensors="pt",
        ).to(device())


class _Ban(transformers.LogitsProcessor):
    """Keeps each answer, and the unknown token, out of its own riddle."""

    def __init__(self, tokenizer: Any, answers: Sequence[str]) -> None:
        tokens = tokenizer.get_vocab().items()
        self._banned = [
            [n for token, n in tokens if answer in token or n == tokenizer.unk_token_id]
            for answer in answers
        ]

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        for index, banned in enumerate(self._banned):
            scores[index * BEAMS : (index + 1) * BEAMS, banned] = -torch.inf
        return scores


def prompt(script: Script, glyph: str) -> str:
    """The character, its shape, its parts' parts, its pinyin and the start of its meaning."""
    character = script.characters[glyph]
    parts = [part for _, part in leaves(character.shape) if part != glyph]
    deeper = [inner for part in parts for _, inner in script.parts(part) if is_hanzi(inner)]
    gloss = re.findall(r"[a-z]{3,}", character.meaning.lower())[:_GLOSS_WORDS]
    return " ".join([glyph, character.shape, "".join(deeper), *character.readings[:1], *gloss])
