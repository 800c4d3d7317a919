import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.language import naming
from riddlegraph.language.claims import Signature, follows, signature
from riddlegraph.language.embedding import UNIT, embed, to_matrix


def verdict(stated, claim):
    one, other = to_matrix(embed([stated, claim]))
    return follows(signature(stated), signature(claim), float(one @ other) / UNIT)


@pytest.mark.parametrize(
    ("stated", "claim"),
    [
        ("I am native to Africa.", "I live in Africa."),
        ("I feed on ants and termites.", "I eat termites."),
        ("I am a large seabird.", "I am a bird."),
        ("I live in Kenya.", "I am found in Africa."),
        ("My bill is long.", "I have a long bill."),
    ],
)
def test_a_claim_follows_from_another_wording_or_a_narrower_one(stated, claim):
    assert verdict(stated, claim) is True


@pytest.mark.parametrize(
    ("stated", "claim"),
    [
        ("I live in Central Africa.", "I live in East Africa."),
        ("My atomic number is 43.", "My atomic number is 44."),
        ("I am the largest land animal.", "I am the fastest land animal."),
        ("I have long legs.", "I have short legs."),
        ("I live on every continent except Antarctica.", "I live in Antarctica."),
        ("I eat fish.", "I am a fish."),
        ("I am a predator of mammals.", "I am a mammal."),
    ],
)
def test_claims_that_only_look_alike_are_told_apart(stated, claim):
    assert verdict(stated, claim) is False


def test_what_is_true_of_some_may_be_shared_but_does_not_follow():
    assert verdict("I sometimes eat fruit.", "I eat fruit.") is None


@given(st.text())
def test_a_signature_survives_storage(claim):
    assert Signature.load(signature(claim).dump()) == signature(claim)


def test_a_vector_does_not_depend_on_its_batch():
    texts = [f"I have {count} long legs." for count in range(300)]
    assert embed(texts)[7] == embed(texts[7:8])[0]


@pytest.mark.parametrize(
    ("name", "reference"),
    [
        ("Elephant", "an elephant"),
        ("Unicorn", "a unicorn"),
        ("Iron", "iron"),
        ("Norway", "Norway"),
        ("Swift (bird)", "a swift"),
    ],
)
def test_a_name_gets_its_article(name, reference):
    assert naming.guess_reference(name) == reference


@pytest.mark.parametrize(
    ("one", "many"),
    [("goose", "geese"), ("bird of prey", "birds of prey"), ("sea lion", "sea lions")],
)
def test_plurals(one, many):
    assert many in naming.plurals(one)
