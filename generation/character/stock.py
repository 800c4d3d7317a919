"""What a riddle can draw on: the characters and words that a class can be expected to know."""

from collections import defaultdict
from functools import cache, cached_property
from itertools import islice, product

from ...language.hanzi import lexicon
from ...language.hanzi.ids import BLANK, UNKNOWN, Place, is_printable, leaves
from ...language.hanzi.parts import STROKES, known_parts
from .plan import Device, Piece
from .script import Script, is_bare_radical, pieces
from .verify import alike_in_allusion

_FAMILIAR = 2_600
_UNFIT = frozenset(
    "妓娼嫖奸淫婊屎尿屁粪尸死杀毒赌骚贱妈奶肛裸癌娘逼操屌妾奴葬殴蠢傻滚混尼乳臀孕寡耻"
)
"""Characters that a riddle does not bring up unless they are its answer."""
_EXAMPLES = 40
_WORDS = 6
_LOOK_ALIKES = 12


class Stock:
    def __init__(self, script: Script) -> None:
        self._script = script
        self.can_remove = cache(self._can_remove)
        self._frequencies = lexicon.frequencies()
        common = islice(self._frequencies, _FAMILIAR)
        self.familiar = {c for c in common if is_printable(c) and not is_bare_radical(c)} - _UNFIT
        self._commonest_first = sorted(script.answers, key=lambda c: -self.frequency(c))
        self._holders: dict[str, list[str]] = defaultdict(list)
        self._sharers: dict[tuple[Place, str], list[str]] = defaultdict(list)
        self._carriers: dict[str, list[Piece]] = defaultdict(list)
        self._homophones: dict[str, list[str]] = defaultdict(list)
        for glyph in filter(is_printable, self._commonest_first):
            for part in self._within(glyph):
                self._holders[part].append(glyph)
            for side in script.parts(glyph):
                self._sharers[side].append(glyph)
            if glyph in self.familiar:
                for piece in self._halves(glyph):
                    self._carriers[piece.part].append(piece)
                if len(readings := script.characters[glyph].readings) == 1:
                    self._homophones[readings[0]].append(glyph)

    def frequency(self, glyph: str) -> float:
        return self._frequencies.get(glyph, 0.0)

    def is_well_known(self, part: str) -> bool:
        """Whether a class knows it on sight, or by its name."""
        entry = known_parts().get(part)
        return part in self.familiar or bool(entry and (entry.name or entry.arrivals))

    def carriers(self, part: str) -> list[Piece]:
        """The familiar characters of which `part` is one half, with its place there."""
        return self._carriers.get(part, [])

    def _can_remove(self, piece: Piece) -> bool:
        """Whether a line can take the rest of the carrier away, and mean only one thing."""
        # 立 is seen whole: nobody takes its lid off to find a nameless rest.
        is_whole = piece.carrier in known_parts() and not self.is_well_known(piece.part)
        if is_whole or not self.is_well_known(piece.removed):
            return False
        same = alike_in_allusion(piece.removed) if piece.removed in known_parts() else []
        left = {self._script.form(part) for part in [piece.part, *self._within(piece.part)]}
        return left.isdisjoint(map(self._script.form, [piece.removed, *same]))

    def words_with_halves(self, first: str, second: str) -> list[tuple[Piece, Piece]]:
        """Everyday words of which one character has `first` as a half, and the other `second`."""
        return [
            *self._word_halves.get((first, second), ()),
            *self._word_halves.get((second, first), ()),
        ]

    def gapped_words(self, glyph: str) -> list[str]:
        """Its commonest few words and idioms, each with a gap for it."""
        return [word.replace(glyph, BLANK) for word in self._words.get(glyph, [])[:_WORDS]]

    def homophones(self, glyph: str, reading: str) -> list[str]:
        """Familiar characters that are read this way and no other."""
        return [other for other in self._homophones.get(reading, ()) if other != glyph]

    def taught_with(self, radical: str) -> str:
        """The characters with which a class comes to know a bare radical."""
        entry = known_parts().get(radical)
        return (entry.form_of if entry else "") + "".join(self._holders[radical][:_EXAMPLES])

    def look_alikes(self, glyph: str) -> str:
        """Characters with one of its parts in the same place, then with one anywhere."""
        inner = [glyph, *self._within(glyph), *pieces(self._script.outline(glyph))]
        found: list[str] = []
        for lists in (
            [self._sharers.get(side, []) for side in self._script.parts(glyph)],
            [self._holders.get(part, []) for part in inner],
            [self._commonest_first],
        ):
            found += [held[n] for n in range(_LOOK_ALIKES + 1) for held in lists if n < len(held)]
        fit = dict.fromkeys(other for other in found if other != glyph and other not in _UNFIT)
        return "".join(fit)[:_LOOK_ALIKES]

    def _within(self, glyph: str) -> list[str]:
        """Its parts, and theirs."""
        parts = [part for _, part in self._script.parts(glyph)]
        parts += [leaf for _, leaf in leaves(self._script.shape(glyph)) if leaf != glyph]
        deeper = [inner for part in parts for _, inner in self._script.parts(part)]
        wanted = (p for p in parts + deeper if UNKNOWN not in p and p not in STROKES)
        return list(dict.fromkeys(wanted))

    def _halves(self, glyph: str) -> list[Piece]:
        match self._script.parts(glyph):
            case [(here, a), (there, b)] if here != Place.MERGED and glyph != "字":
                both = [
                    Piece(Device.HALF, a, here, glyph, b),
                    Piece(Device.HALF, b, there, glyph, a),
                ]
                # The cut is plain to see only if one of the halves is known.
                if self.is_well_known(a) or self.is_well_known(b):
                    return [
                        piece
                        for piece in both
                        if UNKNOWN not in piece.part and piece.removed not in STROKES
                    ]
        return []

    @cached_property
    def _words(self) -> dict[str, list[str]]:
        words = defaultdict(list)
        for word in lexicon.everyday_words():
            for glyph in word:
                if word.count(glyph) == 1 and _UNFIT.isdisjoint(word.replace(glyph, "")):
                    words[glyph].append(word)
        return words

    @cached_property
    def _word_halves(self) -> dict[tuple[str, str], list[tuple[Piece, Piece]]]:
        halves = defaultdict(list)
        for found in self._carriers.values():
            for piece in found:
                halves[piece.carrier].append(piece._replace(place=""))
        index = defaultdict(list)
        for word in filter(lexicon.is_common, lexicon.everyday_words()):
            if len(set(word)) == len(word) == 2:
                for first, second in product(halves[word[0]], halves[word[1]]):
                    index[first.part, second.part].append((first, second))
        return index
