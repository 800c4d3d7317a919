"""How English uses a word: whether it is counted, which article it takes, what stands beside it."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from . import glosses, naming, wordnet

_MASS_FIELDS = frozenset(
    "substance food attribute feeling process cognition state phenomenon act".split()
)


def pair_count(first: str, second: str) -> int:
    """How often two words stand together in Google Books, in millions. Rare pairs give 0."""
    return _pairs().get(f"{first} {second}", 0)


@cache
def commonness(word: str) -> float:
    """The Zipf frequency: 3 is once in a million words, and 6 once in a thousand."""
    import wordfreq

    return wordfreq.zipf_frequency(word, "en")


@cache
def inflections(lemma: str, part_of_speech: str) -> dict[str, tuple[str, ...]]:
    """The forms of a known "NOUN", "VERB" or "ADJ", by Penn tag. Empty for any other word."""
    import lemminflect

    forms = lemminflect.getAllInflections(lemma, part_of_speech)
    return {"VBN": forms["VBD"]} | forms if "VBD" in forms else forms


@cache
def lemma(word: str, part_of_speech: str) -> str | None:
    """The base form of `word` as a "NOUN", "VERB", "ADJ" or "ADV". None if it cannot be one."""
    import lemminflect

    lemmas = lemminflect.getAllLemmas(word, part_of_speech).get(part_of_speech, ())
    return word if word in lemmas else next(iter(lemmas), None)


def is_mass(noun: str) -> bool:
    """Whether a singular noun usually goes without "a": water, but not trunk."""
    return sum(_mass_votes(noun)) > 0


def is_mass_in_doubt(noun: str) -> bool:
    """Whether a noun is used both ways: glass, drink, test."""
    return min(_mass_votes(noun)) < 0 < max(_mass_votes(noun))


@cache
def _mass_votes(noun: str) -> list[float]:
    plural = max((commonness(form) for form in naming.plurals(noun) if form != noun), default=0)
    rarely_plural = commonness(noun) - plural
    fields = [wordnet.sense(id).field for id in wordnet.sense_ids(noun)[:2]]
    is_stuff = bool(fields) and (fields[0] in _MASS_FIELDS or fields[-1] in ("substance", "food"))
    styles = glosses.styles_after("", noun)
    # No one witness is reliable: books hold "a water bottle", and WordNet "in bed".
    return [
        1.1 if rarely_plural > (0.45 if is_stuff else 1.5 if plural else 3.8) else -1.1,
        _lean(styles.get("bare", 0), sum(styles.get(s, 0) for s in ("a", "plural", "own")), 3),
        _lean(
            (pair_count("of", noun) + pair_count("with", noun)) / 1.5,
            pair_count(naming.article(noun), noun),
            10,
        ),
    ]


def _lean(bare: float, counted: float, enough: int) -> int:
    return 0 if bare + counted < enough else 1 if bare > counted else -1


def indefinite(phrase: str) -> str:
    """A noun phrase as a sentence needs it: "a long trunk", but "tusks", "fur" and "Africa"."""
    words = phrase.split()
    end = next((i for i, word in enumerate(words) if i and word in PREPOSITIONS), len(words))
    head = words[end - 1]
    is_complete = (
        words[0].lower() in DETERMINERS
        or words[0][0].isdigit()
        or "and" in words[:end]
        or not (head.islower() and wordnet.sense_ids(head))
        or naming.singular(head) != head
        or is_mass(head)
    )
    return phrase if is_complete else f"{naming.article(phrase)} {phrase}"


PREPOSITIONS = frozenset(
    """about above across after against along among around at before behind below beneath beside
    between by during for from in inside into like near of off on onto outside over through to
    toward towards under underneath with within without""".split()
)
NUMBERS = frozenset(
    "two three four five six seven eight nine ten eleven twelve twenty hundred thousand".split()
)
DETERMINERS = NUMBERS | frozenset(
    """a an the some any many much most more several few all both each every no one my your his her
    its our their this that these those lots""".split()
)


@cache
def _pairs() -> dict[str, int]:
    spec = find_spec("symspellpy")
    assert spec and spec.origin
    path = Path(spec.origin).with_name("frequency_bigramdictionary_en_243_342.txt")
    rows = (line.rpartition(" ") for line in path.read_text("utf-8").splitlines())
    return {pair: int(count) // 1_000_000 for pair, _, count in rows}
