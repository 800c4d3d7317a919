"""Gaps and wrong choices, a sentence at a time. The sentences are model-written."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.generation.cloze import KIND, numbers
from riddlegraph.generation.cloze.english import sentences
from riddlegraph.generation.cloze.english.meaning import Mentions, overlap
from riddlegraph.generation.cloze.english.writer import EnglishWriter
from riddlegraph.generation.cloze.gaps import Gap, Subject, graded
from riddlegraph.generation.cloze.glossary import glossary
from riddlegraph.generation.cloze.japanese import dates as japanese_dates
from riddlegraph.generation.cloze.japanese.writer import JapaneseWriter
from riddlegraph.generation.cloze.questions import Term
from riddlegraph.graph.riddles import Difficulty
from riddlegraph.language import japanese, japanese_wordnet, naming

ENGLISH = EnglishWriter("google-bert/bert-base-uncased")


def subject(text, title="Exhibit", **details):
    return Subject(titles=(title,), texts=(text,), details=details)


def answers(text, title="Exhibit", writer=ENGLISH):
    return {gap.answer for gap in writer.survey(subject(text, title)).gaps}


def wrong(text, answer, pool=None, **details):
    own = subject(text, **details)
    [gap] = [gap for gap in ENGLISH.survey(own).gaps if gap.answer == answer]
    question = ENGLISH.asker(own, [gap], pool or {})(gap)
    return question.wrong["hard"]


@pytest.mark.parametrize(
    ("text", "title", "asked", "not_asked"),
    [
        ("This view was painted by Paul Cézanne near his home.", "View", "Paul Cézanne", "Cézanne"),
        ("This cup is set with lapis lazuli around its rim.", "Cup", "lapis lazuli", "lazuli"),
        ("This French jug of pewter was made in France.", "Jug", "pewter", "France"),
        ("This marble head was found in Rome.", "Head in Marble", "Rome", "marble"),
        ('This silver cup is inscribed "Made in London" below.', "Cup", "silver", "London"),
        ("This gold-rimmed cup is made of porcelain.", "Cup", "porcelain", "gold"),
        ("This iron lock was finished by 1820 at the latest.", "Lock", "iron", "1820"),
    ],
)
def test_a_gap_is_whole_and_not_given_away(text, title, asked, not_asked):
    found = answers(text, title)
    assert asked in found
    assert not_asked not in found


def test_choices_agree_with_the_answer():
    assert all(naming.article(w) == "a" for w in wrong("This lid is topped by a swan.", "swan"))
    plurals = wrong("Rubies are set in the rim of this cup.", "Rubies")
    assert all(word.istitle() and word.endswith("s") for word in plurals)
    assert {"Florence", "Milan"} <= set(wrong("This glass was blown in Venice.", "Venice"))
    centuries = wrong("This lock was made in the sixteenth century.", "sixteenth century")
    assert all(choice.endswith("th century") and choice.islower() for choice in centuries)


def test_no_choice_is_also_true():
    found = wrong("This bell is made of bronze. Its clapper is iron.", "bronze", medium="Tin")
    assert "silver" in found
    assert not {"brass", "copper", "metal", "iron", "steel", "tin", "pewter"}.intersection(found)
    years = wrong("This picture was begun in 1882 near the coast.", "1882", date="1882-83")
    assert not any(1882 <= int(year) <= 1883 for year in years)


def test_a_maker_draws_the_makers_of_sister_exhibits():
    peers = [Term(name, "artist", "male", "", 1670) for name in ("Dirk Hoeve", "Karel Zandt")]
    others = [
        Term("Anna Roos", "artist", "female", "", 1660),
        peers[0]._replace(text="Tom Reed", year=1950),
    ]
    text = "Jan Vermolen painted this view from his window."
    pool = dict.fromkeys([*others, *peers], 1)
    found = wrong(text, "Jan Vermolen", pool, maker="Jan Vermolen (Dutch)", date="1661")
    assert found == ["Dirk Hoeve", "Karel Zandt"]


@pytest.mark.parametrize(
    ("one", "other"),
    [("theater", "theatres"), ("oak", "tree"), ("robes", "cloaks"), ("Paris", "France")],
)
def test_terms_that_overlap(one, other):
    assert overlap(one, other)
    assert overlap(other, one)
    assert not overlap(one, "granite")


def test_a_title_hints_at_parts_and_misspellings():
    assert Mentions("Snuffbox with Majun").hints_at("box")
    assert Mentions("Snuffbox with Majun").hints_at("Majnun")
    assert not Mentions("Snuffbox with Majun").hints_at("ivory")


def test_sentences_survive_initials_quotations_and_wrapped_lines():
    text = '"The camp\nis quiet. We rest." A. J. Miller drew St. Louis.'
    expected = ["The camp is quiet.", "We rest.", "A. J. Miller drew St. Louis."]
    assert list(sentences.split(text)) == expected


@given(st.text('aB .!"“\n-(', max_size=40))
def test_a_sentence_is_always_the_texts_own_words(text):
    assert all(sentence in " ".join(text.split()) for sentence in sentences.split(text))


@given(st.text("古墳は、の。（）「」 a1\n", max_size=30))
def test_japanese_words_know_their_place(text):
    assert all(text[word.start : word.end] == word.text for word in japanese.words(text))


def test_a_japanese_gap_is_not_given_away():
    writer = JapaneseWriter(None)
    assert "寄木造" in answers("この像は寄木造で、玉眼を入れています。", "坐像", writer)
    assert "寄木造" not in answers(
        "この像は寄木造（よせぎづくり）で、玉眼を入れています。", "坐像", writer
    )
    assert "銅製" not in answers("この鐘は銅製で、寺の門前にありました。", "銅鐘", writer)


def test_the_japanese_wordnet_knows_broader_terms():
    assert japanese_wordnet.overlap("太鼓", "楽器")
    assert not japanese_wordnet.overlap("太鼓", "フルート")


@given(
    st.integers(1400, 2015),
    st.sampled_from(["元禄12年（1699）", "享和二年（一八〇二）", "昭和9年"]),
)
def test_an_era_year_reads_back_as_itself(year, style):
    written = japanese_dates._written(year, japanese_dates._YEAR.fullmatch(style))
    assert set(japanese_dates._years(written)) == {year}


def test_the_right_year_is_as_often_earliest_middle_and_last():
    ranks, spans = Counter(), Counter()
    for seed in range(900):
        levels = numbers.wrong_dates(
            1800, numbers.YEAR_STEPS, lambda n: n != 1800, str, Random(seed)
        )
        ranks[sum(int(year) < 1800 for year in levels[Difficulty.EASY][:2])] += 1
        spans.update({level: abs(int(years[0]) - 1800) for level, years in levels.items()})
    assert all(250 < ranks[rank] < 350 for rank in range(3))
    assert spans[Difficulty.HARD] < spans[Difficulty.MEDIUM] < spans[Difficulty.EASY]


def test_the_answers_position_is_uniform():
    question = Gap("Of ", Term("gold", "metal"), ".", 3).question(graded(["tin", "iron"]), "")
    data = {"questions": [question], "sources": [[None, None]], "language": "en", "name": ""}
    data |= {"number": None, "credit": None}
    places = Counter(
        KIND.build(data | {"key": key}, (question.key,), Difficulty.EASY, None).choices.index(
            "gold"
        )
        for key in range(900)
    )
    assert all(250 < places[place] < 350 for place in range(3))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_family_has_enough_members(language):
    for family in glossary(language).families.values():
        assert len(family.members) >= 3, family.name
        assert all(term and term == term.strip() for group in family.groups for term in group)
