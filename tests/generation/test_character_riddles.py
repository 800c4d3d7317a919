import json
import re
import subprocess
import sys

import pytest

from riddlegraph.engine.answer import guess, solve
from riddlegraph.engine.ask import riddle, riddles
from riddlegraph.engine.characters import anatomies
from riddlegraph.engine.load import ingest
from riddlegraph.errors import BadRequest, RiddleStale
from riddlegraph.generation.character.written import distinct_ngrams
from riddlegraph.ingest.sources.characters.installed import common_characters


@pytest.fixture(scope="module")
def common(store, new_collection):
    name = new_collection()
    ingest(store, "characters", collection=name)
    return name


@pytest.fixture(scope="module")
def one_each(store, common):
    return riddles(store, common, count=None, choices=4, seed=0).riddles


@pytest.fixture
def load(store, collection, tmp_path):
    def load(name, rows):
        (path := tmp_path / name).write_text(rows.replace(";", "\n"), "utf-8")
        ingest(store, "characters", [path], collection=collection)

    return load


def every(store, collection, glyph, **options):
    return riddles(store, collection, [glyph], count=200, seed=0, **options).riddles


def test_nearly_every_common_character_has_a_riddle_with_one_solution(one_each):
    unique = [r for r in one_each if r.solutions == (r.answer,)]
    by_shape = [r for r in unique if not re.search("□|音|念作 ", r.text)]
    assert len(unique) > 0.99 * len(common_characters())
    assert len(by_shape) > 0.9 * len(common_characters())


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_no_riddle_shows_its_answer_or_a_part_that_fonts_lack(store, common, language, difficulty):
    batch = riddles(store, common, count=600, seed=1, language=language, difficulty=difficulty)
    assert len(batch.riddles) == 600
    for found in batch.riddles:
        shown = "".join([found.text, *found.hints])
        assert found.answer not in shown
        cited = "".join(clue.source.sentence for clue in found.clues)
        assert not re.search(
            "[？\u2e80-\u2fff\u31c0-\u4dff\U00020000-\U0003ffff]", shown + found.explanation + cited
        )
        assert not re.search("[@#%{}]|“”", found.text), found.text
        assert all(clue.text in found.text and clue.source.licence for clue in found.clues)
    assert len({len(found.id) for found in batch.riddles}) == 1


def test_choices_are_look_alikes_of_which_one_fits(store, common, one_each):
    for found in one_each:
        assert len(set(found.choices)) == 4
        assert set(found.choices) & set(found.solutions) == {found.answer}
    [found] = riddles(store, common, ["晴"], count=1, choices=4).riddles
    for anatomy in anatomies(store, common, found.choices):
        assert anatomy.character in "清情请精睛静猜" or "日" in [p.glyph for p in anatomy.parts]


def test_the_wording_is_more_varied_than_the_papers(store, common):
    texts = [r.text.partition("（")[0] for r in riddles(store, common, count=100, seed=2).riddles]
    assert distinct_ngrams(texts, 1) > 353
    assert distinct_ngrams(texts, 2) > 612


def test_position_tells_apart_two_characters_of_the_same_parts(store, collection, load):
    load("a", "呆 ⿱口木;杏 ⿱木口")
    for found in every(store, collection, "呆") + every(store, collection, "杏"):
        assert found.solutions == (found.answer,)
        assert re.search("上|下", found.text)
        assert solve(store, collection, found.text)[0].name == found.answer


def test_a_new_rival_makes_a_riddle_without_positions_stale(store, collection, load):
    load("a", "呆 ⿱口木")
    [loose, *_] = every(store, collection, "呆", difficulty="medium")
    [placed, *_] = every(store, collection, "呆")
    load("b", "杏 ⿱木口")
    assert riddle(store, placed.id).text == placed.text
    with pytest.raises(RiddleStale):
        riddle(store, loose.id)


def test_count_tells_apart_repetitions(store, common):
    wood, forest = riddles(store, common, ["林", "森"], count=None, seed=0).riddles
    assert wood.text.startswith("两棵树") and forest.text.startswith("三棵树")


def test_two_characters_of_one_shape_are_both_accepted_until_sound_splits_them(
    store, collection, load
):
    # They are split differently, and have no words in the dictionary.
    load("a", "丵 ⿱立早;丱 ⿱音十;音 ⿱立日;早 ⿱日十")
    [found, *_] = every(store, collection, "丵")
    assert found.solutions == ("丵", "丱")
    assert guess(store, found, "丱") and not guess(store, found, "音")
    load("b", "U+4E35\tkMandarin\tzhuó;U+4E31\tkMandarin\tguàn")
    for found in every(store, collection, "丵"):
        assert found.solutions == ("丵",)
        assert "zhuó" in found.text


def test_an_unknown_part_is_never_taken_for_another(store, collection, load):
    load("a", "U+5728\t在\t⿸{1}土;U+5B58\t存\t⿸{2}子")
    assert not any("存" in found.text for found in every(store, collection, "在"))


def test_a_character_that_contains_itself_does_no_harm(store, collection, load):
    load("a", "明 ⿰日月;甲 ⿰乙口;乙 ⿰甲甲")
    assert solve(store, collection, "太阳遇见月亮")[0].name == "明"


def test_origin_is_claimed_only_where_a_source_does(store, collection, load):
    row = '{{"character":"{}","decomposition":"{}","etymology":{}}}'
    hinted = row.format("休", "⿰亻木", '{"type":"ideographic","hint":"Resting by a tree"}')
    load("a", f"{hinted};{row.format('林', '⿰木木', 'null')}")
    rest, wood = riddles(store, collection, ["休", "林"], count=None).riddles
    assert "Resting by a tree" in rest.explanation and "字源" not in wood.explanation


def test_known_limits_the_parts(store, common):
    known = "日月人木女子"
    for glyph in "明休林好":
        found = every(store, common, glyph, known=known)
        assert found
        assert set(re.findall("“(.)”", "".join(r.text for r in found))) <= set(known)
    [skipped] = riddles(store, common, ["晴"], known=known).skipped
    assert "“青”" in skipped.reason


def test_meaning_and_sound_are_added_on_request(store, common):
    [found] = riddles(store, common, ["晴"], count=1, clue_types=["meaning", "sound"]).riddles
    assert "□" in found.clues[-2].text and "“情”" in found.clues[-1].text
    assert riddle(store, found.id) == found
    with pytest.raises(BadRequest, match="zh or en"):
        riddles(store, common, language="fr")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_untrained_solver_solves_the_generated_riddles(store, common, language):
    batch = riddles(store, common, count=120, seed=3, language=language).riddles
    assert sum(solve(store, common, r.text)[0].name == r.answer for r in batch) >= 114


@pytest.mark.parametrize(
    ("text", "answer", "reason"),
    [
        ("江边有个姑娘", "汝", "取自“江”"),
        ("门里有匹马（打一字）", "闯", "“马”"),
        ("千里草", "董", "草字头"),
    ],
)
def test_the_solver_explains_riddles_in_other_words(store, common, text, answer, reason):
    found = {s.name: s.explanation for s in solve(store, common, text, limit=3)}
    assert reason in found[answer]


def test_a_text_with_no_clue_has_no_solution(store, common):
    assert solve(store, common, "?!") == []


def test_anatomy_names_parts_and_hides_those_that_fonts_lack(store, common):
    spring, missing = anatomies(store, common, ["春", "x"])
    assert [(p.glyph, p.position, p.name) for p in spring.parts] == [
        (None, "top", "春字头"),
        ("日", "bottom", None),
    ]
    assert (spring.pinyin, missing) == (("chūn",), None)


def test_the_command_asks_without_loading_a_model(common, tmp_path, settings):
    (known := tmp_path / "taught.txt").write_text("日、月", "utf-8")
    arguments = ["riddles", "明", "-c", common, "--known", str(known), "--json"]
    script = (
        "import sys, atexit; from riddlegraph.cli.main import main;"
        "atexit.register(lambda: print({'torch', 'pypinyin', 'wordfreq'} & {*sys.modules},"
        " file=sys.stderr)); main()"
    )
    result = subprocess.run(
        [sys.executable, "-P", "-c", script, *arguments], capture_output=True, text=True
    )
    assert json.loads(result.stdout)["riddles"][0]["answer"] == "明"
    assert result.stderr.strip().endswith("set()")
