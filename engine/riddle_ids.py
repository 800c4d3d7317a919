"""A riddle's id is its recipe, encrypted. Nothing is stored, and every worker reads it alike."""

import base64
from typing import NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from ..generation.kind import Recipe
from ..graph.riddles import Difficulty, Kind

# These orders are part of the stored format: add to the end only.
_KINDS = (Kind.CONCEPT, Kind.CLOZE, Kind.CHARACTER)
_DIFFICULTIES = (Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)
_SEPARATOR = "\x1f"
_HEAD_LENGTH = 19
_BLOCK = 80
"""Ids are padded to a multiple of this, so that their length says nothing of the answer."""


class RiddleKey(NamedTuple):
    collection_id: str
    concept_id: str
    kind: Kind
    difficulty: Difficulty
    recipe: Recipe
    choices: int | None = None


def seal(key: RiddleKey, secret: bytes) -> str:
    """The same id for the same key and secret."""
    numbers = (_KINDS.index(key.kind), _DIFFICULTIES.index(key.difficulty), key.choices or 0)
    plain = bytes.fromhex(key.collection_id + key.concept_id) + bytes(numbers)
    plain += "".join(part + _SEPARATOR for part in key.recipe).encode()
    sealed = AESSIV(secret).encrypt(plain + bytes(-len(plain) % _BLOCK), None)
    return base64.urlsafe_b64encode(sealed).decode().rstrip("=")


def unseal(id: str, secret: bytes) -> RiddleKey | None:
    """The key in an id, or None if this graph did not issue it."""
    try:
        plain = AESSIV(secret).decrypt(base64.urlsafe_b64decode(id + "=="), None)
    except (ValueError, InvalidTag):
        return None
    kind, difficulty, choices = plain[16:_HEAD_LENGTH]
    recipe = tuple(plain[_HEAD_LENGTH:].decode().split(_SEPARATOR)[:-1])
    return RiddleKey(
        plain[:8].hex(),
        plain[8:16].hex(),
        _KINDS[kind],
        _DIFFICULTIES[difficulty],
        recipe,
        choices or None,
    )
