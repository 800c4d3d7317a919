"""Judges a typed guess: forgiving about how it is written, and strict about what it means."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..graph.nouns import Concept
from ..graph.riddles import Kind, Riddle

_ARTICLE = re.compile(r"^(?:(?:it s|it is|you are|you re) )?(?:an?|the) (?=\w)")
_NUMBERS = re.compile(r"\d+|\b[ivx]+\b")
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_EVERYDAY_WORD = 2.8
"""The Zipf frequency from which a near miss is taken as another word, and not as a typo."""


def normalise(text: str) -> str:
    """Without case, accents, punctuation or a leading article."""
    bare = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    spaced = " ".join(re.findall(r"[\w+#]+", unicodedata.normalize("NFC", bare).replace("_", " ")))
    return _ARTICLE.sub("", spaced) or text.strip()


class Names:
    """Every way of writing every concept of a collection."""

    def __init__(self, concepts: Iterable[Concept]) -> None:
        self.meanings: dict[str, set[str]] = {}
        aliases: dict[str, set[str]] = {}
        for concept in concepts:
            for form in concept.name, *concept.forms:
                self.meanings.setdefault(normalise(form), set()).add(concept.name)
            for alias in concept.aliases:
                for form in alias, f"{alias}s":
                    aliases.setdefault(normalise(form), set()).add(concept.name)
        # The moose is also called an elk, but where Elk is a concept, "elk" means that one.
        self.meanings = aliases | self.meanings
        self.forms: dict[str, list[str]] = {}
        for form, meant in self.meanings.items():
            for name in meant:
                self.forms.setdefault(name, []).append(form)


def is_right(guess: str, riddle: Riddle, names: Names) -> bool:
    """Whether `guess` names one of the riddle's solutions."""
    # A gap is filled by a word, so the names of the exhibits have no say in it.
    names = Names(()) if riddle.kind == Kind.CLOZE else names
    solutions, choices, accepted = (
        set(map(normalise, forms)) for forms in (riddle.solutions, riddle.choices, riddle.accepted)
    )

    def verdict(form: str) -> bool | None:
        """None for what is nobody's name."""
        if form in solutions or form in choices:
            return form in solutions
        if form in names.meanings:
            return not names.meanings[form].isdisjoint(riddle.solutions)
        return form in accepted or None

    typed = normalise(guess)
    if (exact := verdict(typed)) is not None:
        return exact
    own = (form for name in riddle.solutions for form in names.forms.get(name, ()))
    right = {
        form: OSA.distance(typed, form) for form in (*solutions, *accepted, *own) if verdict(form)
    }
    least = min(right.values(), default=0)
    if not any(distance == least and _is_typo(typed, form) for form, distance in right.items()):
        return False
    known = [*choices, *names.meanings]
    as_near = process.extract(typed, known, scorer=OSA.distance, score_cutoff=least, limit=None)
    return all(verdict(form) for form, _, _ in as_near)


def _is_typo(typed: str, form: str) -> bool:
    if typed.replace(" ", "") == form.replace(" ", ""):
        return True
    allowed = 2 if len(form) >= 10 else 1 if len(form) >= 4 else 0
    if not form.isascii() or OSA.distance(typed, form) > allowed:
        return False
    if _NUMBERS.findall(typed) != _NUMBERS.findall(form):
        return False
    from wordfreq import zipf_frequency

    changed = set(typed.split()) - set(form.split())
    return all(zipf_frequency(word, "en") < _EVERYDAY_WORD for word in changed)
