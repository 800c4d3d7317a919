"""Draws cloze questions for blind judging: ours and the museum paper's, on the same exhibits.

    python benchmarks/cloze_sample.py SHEET.md KEY.json --count 100 --seed 1 COLLECTION...

The sheet mixes the two methods and does not say which is which. The key does.
"""

import json
from pathlib import Path
from random import Random

import click

from riddlegraph.engine import Store
from riddlegraph.engine.ask import riddles
from riddlegraph.engine.exhibits import exhibit
from riddlegraph.evaluation import museum_paper
from riddlegraph.language.masked_lm import DEFAULT_MODELS, masked_lm

SHOWN = ("maker", "date", "medium")


@click.command()
@click.argument("sheet", type=Path)
@click.argument("key", type=Path)
@click.argument("collections", nargs=-1, required=True)
@click.option("--count", default=100)
@click.option("--seed", default=1)
def main(sheet: Path, key: Path, collections: tuple[str, ...], count: int, seed: int) -> None:
    rng = Random(seed)
    blocks, methods = [], {}
    with Store() as store:
        batches = [riddles(store, name, count=None, seed=seed) for name in collections]
        for name, batch in zip(collections, batches, strict=True):
            print(f"{name}: {len(batch.riddles)} of {batch.requested} exhibits have a question")
        drawn = rng.sample([riddle for batch in batches for riddle in batch.riddles], count)
        for number, riddle in enumerate(drawn, 1):
            shown = exhibit(store, riddle.collection, riddle.concept_key)
            model = masked_lm(DEFAULT_MODELS[riddle.language])
            plain = museum_paper.question(
                model, riddle.text.replace("_____", riddle.answer), riddle.language, rng
            )
            pair = [("ours", (riddle.text, riddle.answer, riddle.choices)), ("paper", plain)]
            caption = "; ".join(str(shown.details[d]) for d in SHOWN if d in shown.details)
            blocks.append(
                f"## {shown.title}\nLabel: {caption}\n{' '.join(shown.description.split())}"
            )
            for letter, (method, question) in zip("ab", rng.sample(pair, 2), strict=True):
                if question:
                    text, answer, choices = question
                    methods[f"{number}{letter}"] = method
                    blocks[-1] += (
                        f"\n- {number}{letter}. {text} [{' | '.join(choices)}] Key: {answer}"
                    )
    sheet.write_text("\n\n".join(blocks), "utf-8")
    key.write_text(json.dumps(methods), "utf-8")


if __name__ == "__main__":
    main()
