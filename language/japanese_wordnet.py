"""The Japanese WordNet. It gives Japanese words to the senses of the English one."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from xopen import xopen

from ..downloads import conda_file
from ..settings import wordnet_folder
from . import wordnet

_MEMBER = "lib/nltk_data/corpora/omw/jpn/wn-data-jpn.tab"
_FILES = ("wn-data-jpn.tab*", "wnjpn-ok.tab*", "omw-ja*.xml*")
_TAB_LINE = re.compile(r"^(\d{8})-n\t(?:jpn:lemma\t|(?!jpn:))([^\t\n]+)", re.MULTILINE)
_LMF_SENSE = re.compile(r'<Sense id="omw-ja-([^"]+)-(\d{8})-n"')


def sense_ids(noun: str) -> list[str]:
    """The senses of a noun, as `wordnet.sense` knows them. They are in no order of commonness."""
    return _tables()[0].get(noun, [])


def sisters(noun: str) -> list[str]:
    """The words for the other kinds of what `noun` is a kind of."""
    parents = [parent for id in sense_ids(noun) for parent in wordnet.sense(id).parents]
    ids = [child for parent in parents for child in wordnet.children(parent)]
    return list(dict.fromkeys(word for id in ids for word in _tables()[1].get(id, ())))


def overlap(one: str, other: str) -> bool:
    """Whether, in any sense, two nouns are synonyms or one is a kind of the other."""
    return any(
        a == b or a in wordnet.ancestors(b) or b in wordnet.ancestors(a)
        for a in sense_ids(one)
        for b in sense_ids(other)
    )


@cache
def _tables() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    with xopen(_file(), encoding="utf-8", threads=0) as stream:
        text = stream.read()
    pairs = _TAB_LINE.findall(text) or [(id, word) for word, id in _LMF_SENSE.findall(text)]
    senses, words = defaultdict(list), defaultdict(list)
    for id, word in sorted({(id.lstrip("0"), word) for id, word in pairs}):
        senses[word].append(id)
        words[id].append(word)
    return senses, words


def _file() -> Path:
    folder = wordnet_folder()
    own = [path for name in _FILES for path in sorted(folder.glob(name))] if folder else []
    what = "the Japanese WordNet (5 MB, in an archive of 450 MB)"
    return own[0] if own else conda_file("nltk_data", "2019.07.04", _MEMBER, what)
