"""The DGen benchmark, on model-written items in its format."""

import hashlib
import json

import pytest

from riddlegraph.errors import BadInput, BadRequest
from riddlegraph.evaluation.dgen import evaluate

ITEMS = [
    {"sentence": "The **blank** pumps blood", "answer": "heart", "distractors": ["lung", "Liver"]},
    {"sentence": "Bees gather **blank**", "answer": "nectar", "distractors": ["zorbic acid"]},
]


@pytest.fixture
def save(tmp_path):
    def save(items, name="items.json"):
        (tmp_path / name).write_text(json.dumps(items))
        return tmp_path / name

    return save


def test_results_are_scored_as_cdgp_scores_them(save, run, tmp_path):
    gold = ["a", "B", "c"]
    path = save([{"distractors": gold, "generations": list(own)} for own in ("bxaz", "xyzc")])
    output = tmp_path / "out.jsonl"
    report = json.loads(run("evaluate", "dgen", path, "--json", "--output", output).stdout)
    expected = {"P@1": 50, "F1@3": 33.33, "MRR": 62.5, "NDCG@10": 65.77}
    assert report["scores"] == pytest.approx(expected, abs=0.01)
    assert report["data_sha256"] == hashlib.sha256(path.read_bytes()).hexdigest()
    lines = map(json.loads, output.read_text("utf-8").splitlines())
    assert ["".join(line["predictions"]) for line in lines] == ["bxaz", "xyzc"]


def test_the_shipped_ranker_offers_contrasts(save):
    report, [heart, _] = evaluate(save(ITEMS))
    assert {"lung", "liver"} <= set(heart["predictions"])
    assert not {"heart", "hearts", "organ"}.intersection(heart["predictions"])
    assert (report.ranker, report.model) == ("shipped", "google-bert/bert-base-uncased")


def test_the_papers_method_offers_the_models_guesses(save):
    _, [heart, _] = evaluate(save(ITEMS), ranker="paper")
    assert len(heart["predictions"]) == 10
    assert "heart" not in heart["predictions"]


def test_a_researchers_ranker_sees_the_bank(save, tmp_path):
    (tmp_path / "mine.py").write_text("def rank(found):\n    return [*map(len, found.words)]")
    past = [{"sentence": "Flowers make **blank**", "answer": "nectar", "distractors": ["z" * 40]}]
    past.append(ITEMS[1])
    ranker = f"{tmp_path / 'mine.py'}:rank"
    _, [_, nectar] = evaluate(save(ITEMS), train=save(past, "train.json"), ranker=ranker)
    assert nectar["predictions"][0] == "z" * 40
    assert "zorbic acid" not in nectar["predictions"], "A test item leaked from the training file."


def test_fitting_repeats_with_the_seed(save):
    organs = ["lung", "liver", "kidney", "brain"]
    past = [
        {
            "sentence": f"The **blank** is organ {n}",
            "answer": own,
            "distractors": organs[n - 1 :][:1],
        }
        for n, own in enumerate(organs)
    ]
    first, second = (evaluate(save(ITEMS), train=save(past, "t.json"), seed=3) for _ in range(2))
    assert first == second
    assert first[0].ranker == "fitted"


def test_bad_items_and_rankers_are_named(save):
    with pytest.raises(BadInput, match="item 2"):
        evaluate(save([ITEMS[0], ITEMS[1] | {"sentence": "No gap"}]))
    with pytest.raises(BadRequest, match="Cannot load the ranker"):
        evaluate(save(ITEMS), ranker="riddlegraph.errors:nothing")
