from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.engine import Store
from riddlegraph.engine.riddle_ids import RiddleKey, seal, unseal
from riddlegraph.errors import FormatTooNew
from riddlegraph.graph import database
from riddlegraph.graph.riddles import Difficulty, Kind

IDS = st.binary(min_size=8, max_size=8).map(bytes.hex)
PARTS = st.text(st.characters(codec="utf-8", exclude_characters="\x1f"))
KEYS = st.builds(
    RiddleKey,
    IDS,
    IDS,
    st.sampled_from(Kind),
    st.sampled_from(Difficulty),
    st.lists(PARTS).map(tuple),
    st.none() | st.integers(2, 8),
)


def test_a_newer_format_is_refused_untouched(store, monkeypatch):
    before = store.database.read("store/format")
    monkeypatch.setattr(database, "FORMAT", before[0]["format"] - 1)
    with pytest.raises(FormatTooNew, match="Upgrade riddlegraph"):
        Store()
    assert store.database.read("store/format") == before


def test_first_runs_may_race_to_make_the_indexes(store):
    listing = "SHOW INDEXES YIELD name, owningConstraint AS owner WHERE owner IS NULL RETURN name"
    with store.database.session() as session:
        before = {name for (name,) in session.run(listing)}
        for name in [name for name in before if name.startswith("riddlegraph")]:
            session.run(f"DROP INDEX {name}").consume()
        with ThreadPoolExecutor(4) as runs:
            list(runs.map(store.database._migrate, [1] * 4))
        assert {name for (name,) in session.run(listing)} == before


@given(KEYS)
def test_an_id_opens_with_its_own_secret_only(key):
    id = seal(key, bytes(64))
    assert unseal(id, bytes(64)) == key
    assert unseal(id, bytes(range(64))) is None


@given(st.text())
def test_any_other_text_is_no_id(text):
    assert unseal(text, bytes(64)) is None
