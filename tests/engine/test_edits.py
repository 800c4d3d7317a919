from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.engine.edits import edited
from riddlegraph.errors import BadRequest
from riddlegraph.graph.riddles import Clue, Difficulty, Kind, Riddle

RIDDLE = Riddle(
    kind=Kind.CONCEPT,
    difficulty=Difficulty.MEDIUM,
    text="I am grey, but I am not a seal. I have a trunk. What am I?",
    clues=(Clue("I am grey."), Clue("I am not a seal.", True), Clue("I have a trunk.")),
    answer="Elephant",
    solutions=("Elephant",),
    concept="Elephant",
    concept_key="Elephant",
)


@pytest.mark.parametrize(
    ("clues", "text"),
    [
        (["I am big.", "I am no whale", "Mine!"], "I am big, but I am no whale. Mine! What am I?"),
        (["I am grey.", "", "I have a trunk."], "I am grey. I have a trunk. What am I?"),
        (["", "I am not a seal.", ""], "I am not a seal. What am I?"),
    ],
)
def test_the_text_follows_the_clues(clues, text):
    assert edited(RIDDLE, clues, None, None).text == text


def test_a_denial_is_not_joined_to_a_clue_that_it_was_not_set_against():
    riddle = replace(
        RIDDLE,
        text="I have a trunk. I am grey, but I am not a seal.",
        clues=RIDDLE.clues[2:] + RIDDLE.clues[:2],
    )
    text = edited(riddle, ["I have a trunk.", "", "I am not a seal."], None, None).text
    assert text == "I have a trunk. I am not a seal."


@given(st.lists(st.lists(st.text("ab <{.,?。", min_size=1), min_size=3, max_size=3), max_size=3))
def test_after_any_edits_the_text_holds_every_clue_in_order(edits):
    riddle = RIDDLE
    for texts in edits:
        riddle = edited(riddle, [f"I {text}" for text in texts], None, None)
    rest = riddle.text
    for clue in riddle.clues:
        _, found, rest = rest.partition(clue.text.rstrip(".。"))
        assert found


@pytest.mark.parametrize(
    ("clues", "choices", "complaint"),
    [
        (["only one"], None, "each of the riddle's 3 clues"),
        (["", " ", ""], None, "at least one clue"),
        (None, ["Seal", "Whale"], "must be the answer"),
        (None, ["Elephant", "Seal", "seal"], "the same"),
        (None, ["Elephant"], "2 to 8 choices"),
    ],
)
def test_an_edit_that_cannot_be_played_is_refused(clues, choices, complaint):
    with pytest.raises(BadRequest, match=complaint):
        edited(RIDDLE, clues, choices, None)


def test_a_cloze_keeps_its_gap():
    cloze = replace(RIDDLE, kind=Kind.CLOZE, text="A _____.", clues=(Clue("A _____."),))
    with pytest.raises(BadRequest, match="gap"):
        edited(cloze, ["A jar."], None, None)
