"""Japanese text as MeCab splits it: sentences, words, and compounds kept whole."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

_SENTENCE = re.compile(r"(?:「[^「」\n]*」|（[^（）\n]*）|[^。｡．！？\n])+[。｡．！？]?")
_IN_COMPOUND = ("名詞", "接頭辞", "接尾辞")


class Word(NamedTuple):
    text: str
    start: int
    tags: tuple[str, ...]
    """UniDic's four levels: ("名詞", "固有名詞", "人名", "姓")."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_noun(self) -> bool:
        return self.tags[0] == "名詞"


def sentences(text: str) -> list[str]:
    """A full stop inside brackets or quotation marks does not end a sentence."""
    # A line that ends in mid-clause was only wrapped.
    text = re.sub(r"(?<=[ぁ-ん、])[ \u3000]*\n[ \u3000]*(?=\S)|\n(?=[ぁ-ん、。])", "", text)
    return [found for part in _SENTENCE.findall(text) if (found := part.strip())]


def words(sentence: str) -> list[Word]:
    found, position = [], 0
    for node in _tagger()(sentence.replace("\0", " ")):
        position = sentence.index(node.surface, position)
        found.append(Word(node.surface, position, tuple(node.feature[:4])))
        position += len(node.surface)
    return found


def compounds(found: Sequence[Word]) -> Iterator[list[Word]]:
    """Each unbroken run of nouns with their prefixes and suffixes: 前方 後円 墳 is one."""
    run: list[Word] = []
    for word in found:
        belongs = word.tags[0] in _IN_COMPOUND or _is_kanji(word)
        if run and not (belongs and word.start == run[-1].end):
            yield run
            run = []
        if belongs:
            run.append(word)
    if run:
        yield run


def _is_kanji(word: Word) -> bool:
    """The dictionary takes a rare kanji in a technical term for a sign, an adverb or a stem."""
    return word.tags[0] != "動詞" and bool(re.fullmatch(r"[一-鿿々]+", word.text))


@cache
def _tagger() -> Any:
    import fugashi
    import unidic_lite

    return fugashi.Tagger(f'-d "{unidic_lite.DICDIR}"')  # pyright: ignore[reportAttributeAccessIssue]
