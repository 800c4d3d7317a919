"""Training, on model-written riddles in a code that only training can learn."""

import json

import pytest

from riddlegraph.engine.answer import solve
from riddlegraph.engine.ask import riddle, riddles
from riddlegraph.engine.load import ingest, prepare, remove
from riddlegraph.engine.train_characters import forget_solver, train_generator, train_solver
from riddlegraph.errors import BadInput, BadRequest
from riddlegraph.evaluation.cc_riddle import evaluate

CODE = {"氵": "甲", "扌": "乙", "木": "丙", "亻": "丁", "讠": "戊"}
FAMILIES = {
    "主": "注拄柱住詿", "每": "海挴梅侮诲", "吾": "浯捂梧俉语", "隹": "淮推椎倠谁",
    "皆": "湝揩楷偕谐", "兆": "洮挑桃佻誂", "同": "洞挏桐侗詷", "肖": "消捎梢俏诮",
}  # fmt: skip
ROWS = [
    (glyph, radical, part)
    for part, glyphs in FAMILIES.items()
    for radical, glyph in zip(CODE, glyphs, strict=True)
]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("characters")
    (folder / "ids.txt").write_text("".join(f"{g} ⿰{r}{p}\n" for g, r, p in ROWS), "utf-8")
    with (folder / "riddles.jsonl").open("w", encoding="utf-8") as file:
        for index, (glyph, radical, part) in enumerate(ROWS):
            for pattern in "{}{}来", "{}见{}", "看{}{}":
                split = "test" if index % 7 == 0 else "train"
                row = {"question": pattern.format(CODE[radical], part), "answer": glyph}
                row |= {"split": split, "choices": list(FAMILIES[part][:4] + glyph)[-4:]}
                print(json.dumps(row), file=file)
    return folder


@pytest.fixture(scope="module")
def trained(store, new_collection, files):
    name = new_collection()
    ingest(store, "characters", [files / "ids.txt"], collection=name)
    return name, train_solver(store, name, files / "riddles.jsonl", epochs=40)


def models(store, collection_id):
    with store.database.session() as session:
        query = "MATCH (model:Model {collection_id: $id}) RETURN count(model)"
        return session.run(query, id=collection_id).single()[0]


def test_solve_uses_what_training_learnt(store, trained):
    name, report = trained
    assert report.stored and report.trained_accuracy > report.untrained_accuracy
    assert [(o.reason, o.count) for o in report.skipped] == [("it is not in the train split", 18)]
    best = solve(store, name, "丙见每")[0]
    assert best.name == "梅"
    assert "“每”" in best.explanation


def test_a_solver_outlives_an_ingest_but_not_its_collection(store, collection, files, tmp_path):
    ingest(store, "characters", [files / "ids.txt"], collection=collection)
    id = store.reading(collection, lambda view: view.id)
    assert train_solver(store, collection, files / "riddles.jsonl", epochs=25).stored
    (more := tmp_path / "more.txt").write_text("河 ⿰氵可\n何 ⿰亻可\n", "utf-8")
    ingest(store, "characters", [more], collection=collection)
    assert models(store, id) == 1
    assert {"河", "何"} & {s.name for s in solve(store, collection, "甲见可", limit=42)}
    remove(store, collection)
    assert models(store, id) == 0


def test_too_few_riddles_are_refused(store, trained, tmp_path):
    (path := tmp_path / "few.csv").write_text("谜面,谜底\n甲见每,海\n", "utf-8")
    with pytest.raises(BadInput, match="at least 20"):
        train_solver(store, trained[0], path)


def test_the_generators_accepted_riddles_are_served_on_request(store, trained, files, tmp_path):
    name, output = trained[0], tmp_path / "generator"
    report = train_generator(store, name, files / "riddles.jsonl", output, epochs=60)
    samples = [json.loads(line) for line in (output / "samples.jsonl").read_bytes().splitlines()]
    assert 0 < report.accepted == sum(sample["accepted"] for sample in samples)
    assert not any(sample["answer"] in sample["text"] for sample in samples)
    with pytest.raises(BadRequest, match="new or empty folder"):
        train_generator(store, name, files / "riddles.jsonl", output)

    prepare(store, name, "character", {"generator": str(output)})
    written = [r for r in riddles(store, name, count=None).riddles if "模型" in r.explanation]
    assert written and riddle(store, written[0].id) == written[0]
    prepare(store, name, "character", {"generator": "none"})
    assert not any("模型" in r.explanation for r in riddles(store, name, count=None).riddles)

    again = train_generator(
        store, name, files / "riddles.jsonl", tmp_path / "again", model=str(output), epochs=1
    )
    assert again.written


def test_a_forgotten_solver_is_not_used(store, trained):
    name = trained[0]
    before = solve(store, name, "丙见每")
    assert forget_solver(store, name)
    assert solve(store, name, "丙见每") != before
    assert not forget_solver(store, name)


def test_the_benchmark_trains_on_the_train_split_and_ranks_all_answers(files):
    path = files / "riddles.jsonl"
    report, items = evaluate(path, train=path, epochs=20)
    assert (report.items, report.trained_on, report.candidates) == (18, 102, 7279)
    right = sum(item["predictions"][0] == item["answer"] for item in items)
    assert report.scores["top_1"] == round(100 * right / 18, 2)
    assert right >= 6, "without the code, one guess in five is right even within a family"
    assert all(item["choice"] in item["choices"] for item in items)


def test_the_benchmark_command_writes_a_line_for_each_riddle(run, tmp_path):
    rows = "question,answer,choices\n门里有匹马,闯,问 闯 骑 林\n,闯,\n两棵树,林,\n"
    (path := tmp_path / "test.csv").write_text(rows, "utf-8")
    result = run("evaluate", "cc-riddle", path, "--output", tmp_path / "items.jsonl", "--json")
    report = json.loads(result.stdout)
    items = [json.loads(line) for line in (tmp_path / "items.jsonl").read_bytes().splitlines()]
    assert [(i["predictions"][0], i["choice"]) for i in items] == [("闯", "闯"), ("林", None)]
    assert (report["solver"], report["skipped"][0]["count"]) == ("rules", 1)


def test_the_papers_solver_can_be_chosen(files, tmp_path):
    from transformers import BertConfig, BertModel, BertTokenizer

    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *CODE.values()]
    BertTokenizer({token: n for n, token in enumerate(tokens)}).save_pretrained(tmp_path)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(tokens), num_hidden_layers=2, **sizes)).save_pretrained(
        tmp_path
    )
    path = files / "riddles.jsonl"
    report, items = evaluate(path, train=path, solver="paper", model=str(tmp_path), layers=1)
    assert report.solver == "paper"
    assert all(len(item["predictions"]) == 10 and item["choice"] for item in items)
    with pytest.raises(BadRequest, match="needs --train"):
        evaluate(path, solver="paper")
