import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.ingest.relations import relation_fact
from riddlegraph.ingest.relations.wordings import OMITTED, WORDINGS


@pytest.mark.parametrize(
    ("relation", "value", "claim", "denial"),
    [
        ("IsA", "Mammal", "I am a mammal.", "I am not a mammal."),
        ("is a", "birds of prey", "I am a bird of prey.", "I am not a bird of prey."),
        ("is_a", "furniture", "I am a kind of furniture.", "I am not a kind of furniture."),
        ("is", "red", "I am red.", "I am not red."),
        ("HasA", "long trunk", "I have a long trunk.", "I do not have a long trunk."),
        ("has", "fur", "I have fur.", "I do not have fur."),
        ("/r/CapableOf", "to fly", "I can fly.", "I cannot fly."),
        (
            "UsedFor",
            "cut paper",
            "I am used for cutting paper.",
            "I am not used for cutting paper.",
        ),
        ("birthPlace", "Ulm", "I was born in Ulm.", "I was not born in Ulm."),
        ("Birth Date", "1879-03-14", "I was born in 1879.", "I was not born in 1879."),
        ("capital", "Paris", "My capital is Paris.", "My capital is not Paris."),
        ("hunts", "mice", "I hunt mice.", "I do not hunt mice."),
        ("wrote", "Hamlet", "I wrote Hamlet.", "I did not write Hamlet."),
        ("painted by", "Monet", "I was painted by Monet.", "I was not painted by Monet."),
        ("color", "black", "My color is black.", "My color is not black."),
        ("moons", "28", "I have 28 moons.", "I do not have 28 moons."),
    ],
)
def test_wording(relation, value, claim, denial):
    fact = relation_fact(relation, value, "The row.")
    assert (fact.claim, fact.denial, fact.holds) == (claim, denial, True)


@pytest.mark.parametrize("relation", ["NotCapableOf", "cannot", "can not"])
def test_a_negative_relation_is_a_denial_of_the_same_property(relation):
    fact = relation_fact(relation, "fly", "The row.")
    assert (fact.claim, fact.clue, fact.holds) == ("I can fly.", "I cannot fly.", False)


def test_only_what_can_have_one_value_is_an_attribute():
    assert relation_fact("capital", "Oslo", "The row.").attribute
    assert not relation_fact("birthPlace", "Ulm", "The row.").attribute


@pytest.mark.parametrize(
    ("relation", "value"),
    [("RelatedTo", "dog"), ("x17", "3"), ("birthDate", "unknown"), ("capital", "http://a.b/c")],
)
def test_what_cannot_be_worded_gives_nothing(relation, value):
    assert relation_fact(relation, value, "The row.") is None


def test_no_relation_is_both_worded_and_omitted():
    assert not WORDINGS.keys() & OMITTED.keys()


@given(
    st.sampled_from(sorted(WORDINGS)) | st.text(max_size=20),
    st.text(max_size=30) | st.sampled_from(["to", "a", "of x", "{}", "1999", "the", "kind of"]),
)
def test_any_triple_gives_a_sentence_with_a_different_denial_or_nothing(relation, value):
    if fact := relation_fact(relation, value, "The row."):
        assert fact.claim.endswith(".")
        assert "not" in fact.denial
        assert fact.denial != fact.claim
