import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypinyin import Style, lazy_pinyin

from riddlegraph.generation.character.rhymes import LEVEL_TONES, RHYMES
from riddlegraph.language.hanzi import lexicon
from riddlegraph.language.hanzi.cjk_decomp import parse_rows, to_ids
from riddlegraph.language.hanzi.ids import is_well_formed, leaves, operands, respell
from riddlegraph.language.hanzi.parts import known_parts

shapes = st.recursive(
    st.sampled_from("日月木口？𠂇"),
    lambda inner: st.one_of(
        st.tuples(st.sampled_from("⿰⿱⿴⿺⿻"), inner, inner).map("".join),
        st.tuples(st.sampled_from("⿲⿳"), inner, inner, inner).map("".join),
        st.tuples(st.just("〾"), inner).map("".join),
    ),
    max_leaves=12,
)


@given(shapes)
def test_a_shape_is_its_operator_and_its_operands(shape):
    assert is_well_formed(shape)
    assert shape[0] + "".join(part for _, part in operands(shape)) == shape
    assert [leaf for _, leaf in leaves(shape)] == re.findall("[日月木口？𠂇]", shape)


@given(shapes)
def test_a_shape_with_a_part_too_few_or_too_many_is_malformed(shape):
    assert not is_well_formed(shape[:-1])
    assert not is_well_formed(shape + "日")


def test_what_is_subtracted_is_not_a_part():
    assert [leaf for _, leaf in leaves("\u31ef鸟丶")] == ["鸟"]


def test_one_printed_form_has_one_spelling():
    assert respell("⿰⺡\u2f47⺝") == "⿰氵日月"


@pytest.mark.parametrize(
    ("rows", "shape"),
    [
        ("好:a(女,子)", "⿰女子"),
        ("森:r3tr(木)", "⿱木⿰木木"),
        ("学:d(37044,子)\n37044:d(⺍,冖)", "⿱⿱⺍冖子"),
        ("我:a/m(手,戈)", "⿻手戈"),
        ("本:wb(木,㇐)", "⿻木一"),
        ("那:a(38068,阝)", "⿰？阝"),
    ],
)
def test_cjk_decomp_becomes_ids(rows, shape):
    assert to_ids(parse_rows(rows), rows[0]) == shape


def test_a_cycle_of_numbered_parts_ends():
    assert is_well_formed(to_ids(parse_rows("甲:a(10001,10001)\n10001:a(10001,10001)"), "甲"))


def test_every_line_of_the_table_scans():
    for part in known_parts().values():
        for line in part.arrivals + part.departures:
            assert len(line.replace("@", "左边")) in (5, 7), line
        assert all(line.count("#") == 1 for line in part.departures)
        assert part.english


def test_the_rhymes_agree_with_pypinyin():
    finals = {c: lazy_pinyin(c, Style.FINALS_TONE3)[0] for rhyme in RHYMES for c in rhyme}
    assert {c for c, final in finals.items() if final[-1] in "12"} == LEVEL_TONES
    for rhyme in RHYMES:
        assert len({re.sub(r".*?(ng|n|)\d?$", r"\1", finals[c], count=1) for c in rhyme}) == 1


def test_the_lexicon_has_readings_meanings_and_words():
    assert lexicon.readings("行")[:2] == ["xíng", "háng"]
    assert "forest" in lexicon.meaning("森")
    assert "晴" in lexicon.completions("□天")
    assert "朋友" in lexicon.everyday_words()
    assert "妓女" not in lexicon.everyday_words()
