from types import SimpleNamespace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.generation.concept import rivals
from riddlegraph.graph.properties import Holders

IDS = [f"{number:03}" for number in range(400)]


@given(st.lists(st.floats(0, 1), min_size=1, max_size=11), st.integers(0, 1000))
def test_whoever_fits_two_cards_is_a_rival_or_within_a_crowd(shares, seed):
    random, own = np.random.default_rng(seed), IDS[0]
    cards = [frozenset([own, *(id for id in IDS if random.random() < share)]) for share in shares]
    neighbourhood = SimpleNamespace(
        ids=IDS,
        concepts={id: id for id in IDS},
        neighbours={},
        numbers=lambda ids: np.array([int(id) for id in ids], np.intp),
        likeness=lambda _, others: random.random(len(others)).tolist(),
    )
    holders = [Holders(fitting, frozenset(), frozenset()) for fitting in cards]
    found = rivals.Rivals(SimpleNamespace(id=own), holders, neighbourhood)
    fitted = {id: sum(1 << n for n, card in enumerate(cards) if id in card) for id in IDS[1:]}
    left = {fitted[id] for id in fitted.keys() - found.concepts if fitted[id].bit_count() > 1}
    assert own not in found.concepts and len(found.concepts) <= rivals.MAX_RIVALS
    assert found.crowds == sorted(a for a in left if not any(a != b and a & b == a for b in left))
